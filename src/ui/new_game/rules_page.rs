//! The page on which a rule set is chosen, and house rules are kept, imported and exported.

use std::cell::OnceCell;

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::{house_rules_dialog::HouseRulesDialog, rule_set_row::RuleSetRow};
use crate::{
    i18n::{gettext, gettext_f},
    model::{
        house_rules::{RuleSetItem, RuleSetList},
        items::SharedRules,
        setup::SetupModel,
    },
    rules::RuleSet,
    store::{Folder, KeptRules, LoadError, RecordEntry},
    ui::{
        a11y::speech,
        blueprint::{Blueprint, TemplateFunctions},
        dialogs::alerts,
        files,
        input::stray_input,
        toasts,
        widget_tree::{bind_group, descendants},
    },
    words::{errors, join, rule_sets},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/new_game/rules_page.ui")]
    pub(crate) struct RulesPage {
        #[template_child]
        pub(super) built_in: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) more: TemplateChild<adw::ExpanderRow>,
        #[template_child]
        pub(super) house: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) problem: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) new_rules: TemplateChild<adw::ActionRow>,
        pub(super) setup: OnceCell<SetupModel>,
        pub(super) rule_set_list: OnceCell<RuleSetList>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RulesPage {
        const NAME: &str = "FivefoldRulesPage";
        type Type = super::RulesPage;
        type ParentType = adw::NavigationPage;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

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

glib::wrapper! {
    pub(crate) struct RulesPage(ObjectSubclass<imp::RulesPage>)
        @extends adw::NavigationPage, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

type RowAction = fn(&RulesPage, &RuleSet);

impl RulesPage {
    /// Opens at the rule set that is chosen now, and closes when one is chosen.
    pub(super) fn show(
        navigation: &adw::NavigationView,
        setup: &SetupModel,
        rule_set_list: &RuleSetList,
    ) {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        imp.setup.get_or_init(|| setup.clone());
        imp.rule_set_list.get_or_init(|| rule_set_list.clone());
        page.add_built_in_rules();
        let weak_page = page.downgrade();
        let own_setup = setup.clone();
        bind_group(&imp.house, rule_set_list.house(), move |item| {
            row(&weak_page, &own_setup, item)
        });
        rule_set_list.bind_property("problem", &*imp.problem, "label").sync_create().build();
        rule_set_list.refresh();
        navigation.push(&page);
        page.focus_row(&setup.rules().0);
    }

    fn add_built_in_rules(&self) {
        let imp = self.imp();
        let row = |item| row(&self.downgrade(), self.setup(), item);
        let usual = self.rule_set_list().usual().to_vec();
        let others = self.rule_set_list().others().to_vec();
        usual.iter().for_each(|item| imp.built_in.add(&row(item)));
        for item in &others {
            let row = row(item);
            imp.more.add_row(&row);
            if item.rules.other_edition().is_some() {
                imp.more.add_row(&self.chips_switch(&row));
            }
        }
        imp.more.set_subtitle(&join::with_commas(others.iter().map(|item| item.title.clone())));
        let chosen = self.setup().rules().0;
        let is_chosen = |item: &RuleSetItem| {
            item.rules == chosen || item.rules.other_edition() == Some(&chosen)
        };
        imp.more.set_expanded(others.iter().any(is_chosen));
        speech::set_label(&*imp.more, &imp.more.title());
        imp.built_in.add(&*imp.more);
    }

    /// Turns `row` from one edition of its game into the other, and chooses that.
    fn chips_switch(&self, row: &RuleSetRow) -> adw::SwitchRow {
        let switch: adw::SwitchRow = Blueprint::load("new_game/chips_switch").get("row");
        switch.add_css_class("edition");
        let chosen = self.setup().rules();
        if row.rules().0.other_edition() == Some(&chosen.0) {
            row.set_rules(chosen);
            switch.set_active(true);
        }
        switch.connect_active_notify(glib::clone!(
            #[weak]
            row,
            #[weak(rename_to = setup)]
            self.setup(),
            move |_| {
                let Some(other) = row.rules().0.other_edition() else { return };
                row.set_rules(SharedRules(other.clone()));
                setup.set_rules(row.rules());
            }
        ));
        switch
    }

    fn setup(&self) -> &SetupModel {
        self.imp().setup.get().expect("set by show")
    }

    fn rule_set_list(&self) -> &RuleSetList {
        self.imp().rule_set_list.get().expect("set by show")
    }

    fn focus_row(&self, rules: &RuleSet) {
        let mut rows = descendants(self).flat_map(Cast::downcast::<RuleSetRow>);
        if let Some(row) = rows.find(|row| row.rules().0 == *rules) {
            row.grab_focus();
        }
    }

    fn choose(&self, rules: &RuleSet) {
        stray_input::block_second_click();
        self.setup().set_rules(SharedRules(rules.clone()));
        self.activate_action("navigation.pop", None).ok();
    }

    fn add(&self, rules: &RuleSet) {
        // That one is in the list already.
        if !rules.is_short_game() {
            save(self, self.rule_set_list(), None, Some(rules));
        }
        self.choose(rules);
    }

    fn create(&self) {
        let chosen = self.setup().rules().0;
        let start = if chosen.is_short_game() { &chosen } else { chosen.base() };
        HouseRulesDialog::show(self, start, Self::add);
    }

    fn import(&self) {
        let Some(window) = self.root().and_downcast() else { return };
        let page = self.clone();
        glib::spawn_future_local(async move {
            match read_rules(&window).await {
                Ok(Some(rules)) => page.add(&rules),
                Ok(None) => {}
                Err(cause) => {
                    alerts::show_error(&window, &gettext("Cannot Import the Rules"), &cause)
                }
            }
        });
    }

    fn edit(&self, old: &RuleSet) {
        let edited = old.clone();
        HouseRulesDialog::show(self, old, move |page, new| {
            page.replace(&edited, Some(new));
            page.focus_row(new);
        });
    }

    fn delete(&self, rules: &RuleSet) {
        let Some(window) = self.root().and_downcast::<gtk::Window>() else { return };
        let setup = self.setup().clone();
        let rule_set_list = self.rule_set_list().clone();
        let was_chosen = setup.rules().0 == *rules;
        self.imp().new_rules.grab_focus();
        self.replace(rules, None);
        // Translators: {name} is that of some house rules.
        let toast = toasts::with_undo(&gettext_f(
            "“{name}” deleted",
            &[("name", &rule_sets::title(rules))],
        ));
        let weak_window = window.downgrade();
        let rules = rules.clone();
        toast.connect_button_clicked(move |_| {
            let Some(window) = weak_window.upgrade() else { return };
            save(&window, &rule_set_list, None, Some(&rules));
            if was_chosen {
                setup.set_rules(SharedRules(rules.clone()));
            }
        });
        toasts::add(&window, &toast);
    }

    fn replace(&self, old: &RuleSet, new: Option<&RuleSet>) {
        save(self, self.rule_set_list(), Some(old), new);
        if self.setup().rules().0 == *old {
            self.setup().set_rules(SharedRules(new.unwrap_or(old.base()).clone()));
        }
    }
}

/// Changes the house rules, and says so in the window of `widget` if that does not reach the disk.
fn save(
    widget: &impl IsA<gtk::Widget>,
    rule_set_list: &RuleSetList,
    old: Option<&RuleSet>,
    new: Option<&RuleSet>,
) {
    let written = rule_set_list.replace(old, new);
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
    let row = RuleSetRow::new(setup, item);
    let on_page = |run: RowAction| {
        let page = page.clone();
        let rules = item.rules.clone();
        move || {
            if let Some(page) = page.upgrade() {
                run(&page, &rules);
            }
        }
    };
    let weak_page = page.clone();
    row.connect_activated(move |row| {
        if let Some(page) = weak_page.upgrade() {
            page.choose(&row.rules().0);
        }
    });
    if item.is_kept {
        let group = gio::SimpleActionGroup::new();
        let actions: [(&str, RowAction); 3] =
            [("edit", RulesPage::edit), ("export", export), ("delete", RulesPage::delete)];
        for (name, run) in actions {
            let action = gio::SimpleAction::new(name, None);
            let run = on_page(run);
            action.connect_activate(move |_, _| run());
            group.add_action(&action);
        }
        row.insert_action_group("rules", Some(&group));
    }
    row
}

fn export(page: &RulesPage, rules: &RuleSet) {
    let json = rules.to_json();
    let Some(window) = page.root().and_downcast() else { return };
    glib::spawn_future_local(async move {
        let name = format!("{}.json", gettext("House Rules"));
        files::save(&window, &name, || Ok(json.into_bytes())).await;
    });
}

async fn read_rules(window: &gtk::Window) -> Result<Option<RuleSet>, String> {
    let Some(path) = files::choose(window).await? else { return Ok(None) };
    let load = move || Ok(RuleSet::load(&path).map_err(|error| errors::cannot_open(&path, &error)));
    files::on_worker(load).await?.map(Some)
}
