//! The page on which a rule set is chosen, and house rules are kept.

use std::cell::OnceCell;

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::{house_rules_dialog::HouseRulesDialog, rule_set_row::RuleSetRow, rules_files};
use crate::{
    i18n::{gettext, gettext_f},
    model::{
        house_rules::{RuleSetItem, RulesShelf},
        items::SharedRules,
        setup::SetupModel,
    },
    rules::RuleSet,
    store::{Folder, KeptRules, LoadError, RecordEntry},
    ui::{
        a11y::stray_input, dialogs::alerts, lists, resources, toasts, widget_tree::descendants,
        widgets::ScrollingColumn,
    },
    words::{errors, join},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/new_game/rules_page.ui")]
    pub(crate) struct RulesPage {
        #[template_child]
        pub(super) built_in: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) house: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) problem: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) new_rules: TemplateChild<adw::ActionRow>,
        pub(super) models: OnceCell<(SetupModel, RulesShelf)>,
    }

    template_subclass!(RulesPage: adw::NavigationPage, callbacks, uses [ScrollingColumn]);

    #[gtk::template_callbacks]
    impl RulesPage {
        #[template_callback]
        fn on_new_activated(&self) {
            self.obj().create();
        }

        #[template_callback]
        fn on_import_activated(&self) {
            self.obj().import();
        }
    }

    impl ObjectImpl for RulesPage {}
    impl WidgetImpl for RulesPage {}
    impl NavigationPageImpl for RulesPage {}
}

widget_wrapper!(RulesPage: adw::NavigationPage);

type RowAction = fn(&RulesPage, &'static RuleSet);

impl RulesPage {
    /// Opens at the rule set that is chosen now, and closes when one is chosen.
    pub(super) fn show(navigation: &adw::NavigationView, setup: &SetupModel, shelf: &RulesShelf) {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        imp.models.get_or_init(|| (setup.clone(), shelf.clone()));
        for (group, items) in [(&imp.built_in, shelf.built_in()), (&imp.house, shelf.house())] {
            let (page, setup) = (page.downgrade(), setup.clone());
            lists::bind_group(group, &items, move |item| row(&page, &setup, item));
        }
        shelf.bind_property("problem", &*imp.problem, "label").sync_create().build();
        shelf.refresh();
        navigation.push(&page);
        page.focus_row(setup.rules().0);
    }

    fn setup(&self) -> &SetupModel {
        &self.imp().models.get().expect("set by show").0
    }

    fn shelf(&self) -> &RulesShelf {
        &self.imp().models.get().expect("set by show").1
    }

    fn focus_row(&self, rules: &RuleSet) {
        let mut rows = descendants(self).flat_map(Cast::downcast::<RuleSetRow>);
        if let Some(row) = rows.find(|row| row.item().is_some_and(|item| item.rules().0 == rules)) {
            row.grab_focus();
        }
    }

    fn choose(&self, rules: &'static RuleSet) {
        stray_input::block_second_click();
        self.setup().set_rules(SharedRules(rules));
        self.activate_action("navigation.pop", None).ok();
    }

    fn add(&self, rules: &'static RuleSet) {
        save(self, self.shelf(), None, Some(rules));
        self.choose(rules);
    }

    fn create(&self) {
        HouseRulesDialog::show(self, self.setup().rules().0.base(), Self::add);
    }

    fn import(&self) {
        rules_files::import(self, Self::add);
    }

    fn edit(&self, old: &'static RuleSet) {
        HouseRulesDialog::show(self, old, move |page, new| {
            page.replace(old, Some(new));
            page.focus_row(new);
        });
    }

    fn delete(&self, rules: &'static RuleSet) {
        let Some(window) = self.root().and_downcast::<gtk::Window>() else { return };
        let (setup, shelf) = (self.setup().clone(), self.shelf().clone());
        let was_chosen = setup.rules().0 == rules;
        self.imp().new_rules.grab_focus();
        self.replace(rules, None);
        let toast: adw::Toast = resources::build("undo_toast", "toast");
        toast.set_title(&gettext("House rules deleted"));
        let weak_window = window.downgrade();
        toast.connect_button_clicked(move |_| {
            let Some(window) = weak_window.upgrade() else { return };
            save(&window, &shelf, None, Some(rules));
            if was_chosen {
                setup.set_rules(SharedRules(rules));
            }
        });
        toasts::add(&window, &toast);
    }

    fn replace(&self, old: &'static RuleSet, new: Option<&'static RuleSet>) {
        save(self, self.shelf(), Some(old), new);
        if self.setup().rules().0 == old {
            self.setup().set_rules(SharedRules(new.unwrap_or(old.base())));
        }
    }
}

/// Changes the house rules, and says so in the window of `widget` if that does not reach the disk.
fn save(
    widget: &impl IsA<gtk::Widget>,
    shelf: &RulesShelf,
    old: Option<&'static RuleSet>,
    new: Option<&'static RuleSet>,
) {
    let written = shelf.replace(old, new);
    let window = widget.root().map(|root| root.downgrade()).unwrap_or_default();
    glib::spawn_future_local(async move {
        if let (Err(error), Some(window)) = (written.await, window.upgrade()) {
            let cause = errors::cannot_change(KeptRules::FILE.as_ref(), &error);
            let heading = gettext("Cannot Save the House Rules");
            alerts::show_error(&window, &heading, &join::sentences([cause, outlook(&error)]));
        }
    });
}

fn outlook(error: &LoadError) -> String {
    if matches!(error, LoadError::Unreadable(_)) {
        return gettext("You can play on. The change will be saved as soon as possible.");
    }
    let path = Folder::of_user().file(KeptRules::FILE);
    gettext_f(
        "The change will be saved once you have repaired or removed {path}.",
        &[("path", &path.display())],
    )
}

fn row(page: &glib::WeakRef<RulesPage>, setup: &SetupModel, item: &RuleSetItem) -> RuleSetRow {
    let (row, rules) = (RuleSetRow::new(setup, item), item.rules().0);
    let on_page = |run: RowAction| {
        let page = page.clone();
        move || {
            if let Some(page) = page.upgrade() {
                run(&page, rules);
            }
        }
    };
    let choose = on_page(RulesPage::choose);
    row.connect_activated(move |_| choose());
    if item.editable() {
        let group = gio::SimpleActionGroup::new();
        let actions: [(&str, RowAction); 3] = [
            ("edit", RulesPage::edit),
            ("export", rules_files::export),
            ("delete", RulesPage::delete),
        ];
        for (name, run) in actions {
            let (action, run) = (gio::SimpleAction::new(name, None), on_page(run));
            action.connect_activate(move |_, _| run());
            group.add_action(&action);
        }
        row.insert_action_group("rules", Some(&group));
    }
    row
}
