//! A row that ends in a number.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{model::items::FigureItem, ui::a11y::speech, words::join};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/widgets/figure_row.ui")]
    #[properties(wrapper_type = super::FigureRow)]
    pub(crate) struct FigureRow {
        #[property(get, set)]
        item: RefCell<Option<FigureItem>>,
    }

    template_subclass!(FigureRow: adw::ActionRow);

    #[glib::derived_properties]
    impl ObjectImpl for FigureRow {}
    impl WidgetImpl for FigureRow {}
    impl ListBoxRowImpl for FigureRow {}
    impl PreferencesRowImpl for FigureRow {}
    impl ActionRowImpl for FigureRow {}
}

row_wrapper!(FigureRow: adw::ActionRow);

impl FigureRow {
    pub(crate) fn new(item: &FigureItem) -> Self {
        // During construction, the row would still read a player's name as markup.
        let row: Self = glib::Object::new();
        row.set_item(item);
        speech::set_description(&row, &join::sentences([item.figure(), item.subtitle()]));
        row
    }
}
