//! One high score.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{model::history::HighScoreItem, ui::a11y::speech, words::join};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/high_score_row.ui")]
    #[properties(wrapper_type = super::HighScoreRow)]
    pub(crate) struct HighScoreRow {
        #[property(get, set)]
        item: RefCell<Option<HighScoreItem>>,
    }

    template_subclass!(HighScoreRow: adw::ActionRow);

    #[glib::derived_properties]
    impl ObjectImpl for HighScoreRow {}
    impl WidgetImpl for HighScoreRow {}
    impl ListBoxRowImpl for HighScoreRow {}
    impl PreferencesRowImpl for HighScoreRow {}
    impl ActionRowImpl for HighScoreRow {}
}

row_wrapper!(HighScoreRow: adw::ActionRow);

impl HighScoreRow {
    pub(crate) fn new(item: &HighScoreItem) -> Self {
        let row: Self = glib::Object::new();
        // Only once it is built does a row heed `use-markup`.
        row.set_item(item);
        speech::set_description(&row, &join::sentences([item.score().to_string(), item.details()]));
        row
    }
}
