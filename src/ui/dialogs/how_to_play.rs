//! The turn, and one rule set's boxes with examples.

use adw::{prelude::*, subclass::prelude::*};

use super::{box_example_row::BoxExampleRow, set_up_dialog};
use crate::{
    model::how_to_play::HowToPlayModel,
    rules::RuleSet,
    ui::{lists, widgets::ScrollingColumn},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/dialogs/how_to_play.ui")]
    pub(crate) struct HowToPlayDialog {
        #[template_child]
        pub(super) model: TemplateChild<HowToPlayModel>,
        #[template_child]
        pub(super) boxes: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) bonuses: TemplateChild<adw::PreferencesGroup>,
    }

    template_subclass!(HowToPlayDialog: adw::Dialog, uses [ScrollingColumn]);

    impl ObjectImpl for HowToPlayDialog {}
    impl WidgetImpl for HowToPlayDialog {}
    impl AdwDialogImpl for HowToPlayDialog {}
}

widget_wrapper!(HowToPlayDialog: adw::Dialog);

impl HowToPlayDialog {
    pub(crate) fn new(rules: &RuleSet) -> Self {
        let dialog: Self = glib::Object::new();
        let imp = dialog.imp();
        imp.model.explain(rules);
        lists::bind_group(&imp.boxes, &imp.model.examples(), BoxExampleRow::new);
        lists::bind_group(&imp.bonuses, &imp.model.bonuses(), paragraph_row);
        set_up_dialog(&dialog);
        dialog
    }
}

fn paragraph_row(text: &gtk::StringObject) -> adw::ActionRow {
    let row = adw::ActionRow::builder().use_markup(false).build();
    row.set_title(&text.string());
    row
}
