//! The rule sets to choose from: the built-in ones, and the house rules that are kept.

use std::cell::{OnceCell, RefCell};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use super::lesson_keys;
use crate::{
    i18n::gettext,
    model::{
        objects::{List, connect_weakly, set_if_new},
        settings::Settings,
        worker,
        worker::Job,
    },
    rules::RuleSet,
    store::{Edit, KeptRules, LoadError, Progress, RecordEntry, Store},
    words::{errors, join, rule_sets},
};

/// A rule set to choose.
#[derive(Clone)]
pub(crate) struct RuleSetItem {
    pub(crate) rules: RuleSet,
    pub(crate) title: String,
    pub(crate) summary: String,
    /// True for house rules that can be edited and deleted.
    pub(crate) is_kept: bool,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::RuleSetList)]
    pub(crate) struct RuleSetList {
        pub(super) settings: OnceCell<Settings>,
        pub(super) store: OnceCell<Store>,
        /// Reads the house rules.
        #[property(get)]
        job: Job,
        /// Why some house rules cannot be read; empty if all can.
        #[property(get)]
        pub(super) problem: RefCell<String>,
        pub(super) usual: List<RuleSetItem>,
        pub(super) others: List<RuleSetItem>,
        pub(super) house: List<RuleSetItem>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RuleSetList {
        const NAME: &str = "FivefoldRuleSetList";
        type Type = super::RuleSetList;
    }

    #[glib::derived_properties]
    impl ObjectImpl for RuleSetList {}
}

glib::wrapper! {
    pub(crate) struct RuleSetList(ObjectSubclass<imp::RuleSetList>);
}

impl RuleSetList {
    /// That of a first game, that of the country, the classic one and the short one.
    pub(crate) fn usual(&self) -> &List<RuleSetItem> {
        &self.imp().usual
    }

    /// The rest of the built-in ones. An edition with saved rolls has no entry of its own.
    pub(crate) fn others(&self) -> &List<RuleSetItem> {
        &self.imp().others
    }

    pub(crate) fn house(&self) -> &List<RuleSetItem> {
        &self.imp().house
    }

    /// Has no house rules before [`RuleSetList::refresh`].
    pub(crate) fn new(store: &Store, settings: &Settings) -> Self {
        let list: Self = glib::Object::new();
        list.imp().settings.get_or_init(|| settings.clone());
        list.imp().store.get_or_init(|| store.clone());
        let local = rules_of_the_country();
        let first = [
            Some(RuleSet::standard()),
            local,
            Some(RuleSet::official()),
            Some(RuleSet::short_game()),
        ];
        let mut usual: Vec<_> = first.into_iter().flatten().collect();
        usual.dedup();
        let mut others: Vec<_> = RuleSet::all()
            .iter()
            .filter(|rules| !usual.contains(rules) && !rules.saves_rolls())
            .collect();
        // It differs from the classic rules only in a rare case.
        others.sort_by_key(|rules| rules.id() == "free-joker");
        let item = |rules: &RuleSet| {
            // Translators: marks the rules that most people play where the user lives.
            let mark = (Some(rules) == local).then(|| gettext("Usual in your country"));
            let summary = join::with_dots(mark.into_iter().chain([rule_sets::summary(rules)]));
            RuleSetItem {
                rules: rules.clone(),
                title: rule_sets::title(rules),
                summary,
                is_kept: false,
            }
        };
        list.usual().replace(usual.into_iter().map(item));
        list.others().replace(others.into_iter().map(item));
        list
    }

    pub(crate) fn all(&self) -> Vec<RuleSet> {
        let listed = [self.usual(), self.others(), self.house()].map(rules_in).concat();
        listed
            .iter()
            .flat_map(|rules| [Some(rules), rules.other_edition()])
            .flatten()
            .cloned()
            .collect()
    }

    /// Reads the house rules anew, which another copy of the game may have changed.
    pub(crate) fn refresh(&self) {
        let store = self.store().clone();
        let read = move || store.read_record::<KeptRules>();
        self.job().run(self, read, |list, (entries, mut problem)| {
            let mut kept = Vec::new();
            for rules in entries.iter().filter_map(KeptRules::rules) {
                match rules {
                    Ok(rules) => kept.push(rules),
                    Err(error) => problem = Some(error.into()),
                }
            }
            list.list_house_rules(&kept);
            let problem =
                problem.map(|error| errors::cannot_open(KeptRules::FILE.as_ref(), &error));
            set_if_new(&list.imp().problem, problem.unwrap_or_default(), || list.notify_problem());
        });
    }

    /// Calls `handler` whenever the house rules have been read, for as long as `watcher` lives.
    pub(crate) fn connect_changed<Watcher: IsA<glib::Object>>(
        &self,
        watcher: &Watcher,
        handler: impl Fn(&Watcher, &Self) + 'static,
    ) {
        let list = self.downgrade();
        let on_done = move |watcher: &Watcher, job: &Job, _: glib::ParamSpec| {
            if let Some(list) = list.upgrade().filter(|_| job.done()) {
                handler(watcher, &list);
            }
        };
        connect_weakly(&self.job(), "notify::done", watcher, on_done);
    }

    /// Adds, replaces or deletes house rules, in the list at once. The same ones are never kept
    /// twice. If the result is an error, the store goes on trying.
    pub(crate) fn replace(
        &self,
        old: Option<&RuleSet>,
        new: Option<&RuleSet>,
    ) -> impl Future<Output = Result<(), LoadError>> + use<> {
        let edit = Edit::replace_rules(old, new);
        let mut entries: Vec<_> = rules_in(self.house()).iter().map(KeptRules::of).collect();
        KeptRules::apply(&mut entries, &edit);
        self.list_house_rules(
            &entries.iter().filter_map(KeptRules::rules).flatten().collect::<Vec<_>>(),
        );
        let written = self.store().edit_house_rules(edit);
        self.refresh();
        if let Some(old) = old {
            self.imp().settings.get().expect("set by new").replace_rules(old, new);
            // After a new name, nothing would find these lessons.
            let old = old.clone();
            let upgrade = move |record: &mut Vec<Progress>| lesson_keys::upgrade(record, &old);
            drop(self.store().change_record(upgrade));
        }
        async move { worker::run(written).await.map_err(std::io::Error::other)? }
    }

    fn store(&self) -> &Store {
        self.imp().store.get().expect("set by new")
    }

    /// Rows that stay the same keep the focus.
    fn list_house_rules(&self, kept: &[RuleSet]) {
        if rules_in(self.house()) == kept {
            return;
        }
        let item = |(title, rules): (String, &RuleSet)| RuleSetItem {
            rules: rules.clone(),
            title,
            summary: rule_sets::summary(rules),
            is_kept: true,
        };
        self.house().replace(rule_sets::distinct_titles(kept).into_iter().zip(kept).map(item));
    }
}

fn rules_in(list: &List<RuleSetItem>) -> Vec<RuleSet> {
    list.to_vec().into_iter().map(|item| item.rules).collect()
}

/// The formats say more about where somebody lives than the language does.
fn rules_of_the_country() -> Option<&'static RuleSet> {
    let names = ["LC_ALL", "LC_MONETARY", "LANG", "LANGUAGE"];
    names.into_iter().find_map(|name| rule_sets::usual_in(&std::env::var(name).ok()?))
}
