//! The rule sets to choose from: the built-in ones, and the house rules that are kept.

use std::cell::{OnceCell, RefCell};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};

use super::lesson_keys;
use crate::{
    i18n::gettext,
    model::{
        items::SharedRules,
        job::Job,
        objects::{ListOf, connect_weakly, list_item, replace_all, set_and_notify},
        settings::Settings,
        worker,
    },
    rules::RuleSet,
    store::{Edit, KeptRules, LoadError, Progress, RecordEntry, Store},
    words::{errors, house_rules, join, rule_sets},
};

list_item! {
    /// A rule set to choose.
    RuleSetItem in rule_set_item {
        rules: SharedRules,
        title: String,
        summary: String,
        editable: bool,
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::RulesShelf)]
    pub(crate) struct RulesShelf {
        pub(super) settings: OnceCell<Settings>,
        pub(super) store: OnceCell<Store>,
        /// Reads the house rules.
        #[property(get)]
        job: Job,
        /// Why some house rules cannot be read; empty if all can.
        #[property(get)]
        pub(super) problem: RefCell<String>,
        /// That of a first game, and then the usual one.
        #[property(get)]
        built_in: ListOf<RuleSetItem>,
        #[property(get)]
        house: ListOf<RuleSetItem>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RulesShelf {
        const NAME: &str = "FivefoldRulesShelf";
        type Type = super::RulesShelf;
    }

    #[glib::derived_properties]
    impl ObjectImpl for RulesShelf {}
}

glib::wrapper! {
    pub(crate) struct RulesShelf(ObjectSubclass<imp::RulesShelf>);
}

impl RulesShelf {
    /// Has no house rules before [`RulesShelf::refresh`].
    pub(crate) fn new(store: &Store, settings: &Settings) -> Self {
        let shelf: Self = glib::Object::new();
        shelf.imp().settings.get_or_init(|| settings.clone());
        shelf.imp().store.get_or_init(|| store.clone());
        let usual = usual_rules();
        let mut all: Vec<_> = RuleSet::all().iter().collect();
        all[1..].sort_by_key(|rules| Some(*rules) != usual);
        let item = |rules: &'static RuleSet| {
            // Translators: marks the rules that most people play where the user lives.
            let mark = (Some(rules) == usual).then(|| gettext("Usual in your country"));
            let summary = join::with_dots(mark.into_iter().chain([house_rules::summary(rules)]));
            RuleSetItem::new(SharedRules(rules), rule_sets::title(rules), summary, false)
        };
        replace_all(&shelf.built_in(), all.into_iter().map(item));
        shelf
    }

    pub(crate) fn all(&self) -> Vec<&'static RuleSet> {
        [rules_in(&self.built_in()), rules_in(&self.house())].concat()
    }

    /// Reads the house rules anew, which another copy of the game may have changed.
    pub(crate) fn refresh(&self) {
        let store = self.store().clone();
        let read = move || store.read_record::<KeptRules>();
        self.job().run(self, read, |shelf, (entries, mut problem)| {
            let mut kept = Vec::new();
            for rules in entries.iter().filter_map(KeptRules::rules) {
                match rules {
                    Ok(rules) => kept.push(rules),
                    Err(error) => problem = Some(error.into()),
                }
            }
            shelf.list_house_rules(&kept);
            let problem =
                problem.map(|error| errors::cannot_open(KeptRules::FILE.as_ref(), &error));
            set_and_notify!(shelf, problem: problem.unwrap_or_default());
        });
    }

    /// Calls `handler` whenever the house rules have been read, for as long as `watcher` lives.
    pub(crate) fn connect_changed<Watcher: IsA<glib::Object>>(
        &self,
        watcher: &Watcher,
        handler: impl Fn(&Watcher, &Self) + 'static,
    ) {
        let shelf = self.downgrade();
        let on_done = move |watcher: &Watcher, job: &Job, _: glib::ParamSpec| {
            if let Some(shelf) = shelf.upgrade().filter(|_| job.done()) {
                handler(watcher, &shelf);
            }
        };
        connect_weakly(&self.job(), "notify::done", watcher, on_done);
    }

    /// Adds, replaces or deletes house rules, in the list at once. The same ones are never kept
    /// twice. If the result is an error, the store goes on trying.
    pub(crate) fn replace(
        &self,
        old: Option<&'static RuleSet>,
        new: Option<&'static RuleSet>,
    ) -> impl Future<Output = Result<(), LoadError>> + use<> {
        let edit = Edit::replace_rules(old, new);
        let mut entries: Vec<_> = rules_in(&self.house()).into_iter().map(KeptRules::of).collect();
        KeptRules::apply(&mut entries, &edit);
        self.list_house_rules(
            &entries.iter().filter_map(KeptRules::rules).flatten().collect::<Vec<_>>(),
        );
        let written = self.store().edit_house_rules(edit);
        self.refresh();
        if let Some(old) = old {
            self.imp().settings.get().expect("set by new").replace_rules(old, new);
            // After a new name, nothing would find these lessons.
            let upgrade = move |record: &mut Vec<Progress>| lesson_keys::upgrade(record, old);
            drop(self.store().change_record(upgrade));
        }
        async move { worker::run(written).await.map_err(std::io::Error::other)? }
    }

    fn store(&self) -> &Store {
        self.imp().store.get().expect("set by new")
    }

    /// Rows that stay the same keep the focus.
    fn list_house_rules(&self, kept: &[&'static RuleSet]) {
        if rules_in(&self.house()) == kept {
            return;
        }
        let item = |(title, rules): (String, &&'static RuleSet)| {
            RuleSetItem::new(SharedRules(rules), title, house_rules::summary(rules), true)
        };
        replace_all(
            &self.house(),
            rule_sets::distinct_titles(kept).into_iter().zip(kept).map(item),
        );
    }
}

fn rules_in(list: &gio::ListStore) -> Vec<&'static RuleSet> {
    list.iter::<RuleSetItem>().flatten().map(|item| item.rules().0).collect()
}

/// The formats say more about where somebody lives than the language does.
fn usual_rules() -> Option<&'static RuleSet> {
    let names = ["LC_ALL", "LC_MONETARY", "LANG", "LANGUAGE"];
    names.into_iter().find_map(|name| rule_sets::usual_in(&std::env::var(name).ok()?))
}
