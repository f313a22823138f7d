//! One player's dice, with a chart and what it means.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{model::history::DiceItem, ui::widgets::Chart};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/dice_row.ui")]
    #[properties(wrapper_type = super::DiceRow)]
    pub(crate) struct DiceRow {
        #[property(get, set, nullable)]
        item: RefCell<Option<DiceItem>>,
        /// The title and the text, for a screen reader.
        #[property(get, set)]
        summary: RefCell<String>,
    }

    template_subclass!(DiceRow: gtk::Box, uses [Chart]);

    #[glib::derived_properties]
    impl ObjectImpl for DiceRow {}
    impl WidgetImpl for DiceRow {}
    impl BoxImpl for DiceRow {}
}

widget_wrapper!(DiceRow: gtk::Box; gtk::Orientable);
