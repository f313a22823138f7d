//! The page on which a rule set is chosen.

use adw::{prelude::*, subclass::prelude::*};

use super::rule_set_row::RuleSetRow;
use crate::{
    model::setup::SetupModel,
    ui::{a11y::stray_input, lists, widget_tree::descendants, widgets::ScrollingColumn},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/new_game/rules_page.ui")]
    pub(crate) struct RulesPage {
        #[template_child]
        pub(super) rule_sets: TemplateChild<adw::PreferencesGroup>,
    }

    template_subclass!(RulesPage: adw::NavigationPage, uses [ScrollingColumn]);

    impl ObjectImpl for RulesPage {}
    impl WidgetImpl for RulesPage {}
    impl NavigationPageImpl for RulesPage {}
}

widget_wrapper!(RulesPage: adw::NavigationPage);

impl RulesPage {
    /// Opens at the rule set that is chosen now, and closes when one is chosen.
    pub(super) fn show(navigation: &adw::NavigationView, setup: &SetupModel) {
        let page: Self = glib::Object::new();
        lists::bind_group(&page.imp().rule_sets, &setup.rule_sets(), |item| {
            let row = RuleSetRow::new(item);
            row.connect_activated(|row| {
                stray_input::block_second_click();
                row.activate_action("navigation.pop", None).ok();
            });
            row
        });
        navigation.push(&page);
        let mut rows = descendants(&page).flat_map(Cast::downcast::<RuleSetRow>);
        if let Some(row) =
            rows.find(|row| row.item().is_some_and(|item| item.id() == setup.rules()))
        {
            row.grab_focus();
        }
    }
}
