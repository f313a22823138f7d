//! The choice of a rule set in a combo row.

use std::cell::{Cell, RefCell};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use super::objects::{ListOf, connect_weakly, replace_texts, set_and_notify};
use crate::{
    rules::RuleSet,
    words::{house_rules, rule_sets},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::RulesChoice)]
    pub(crate) struct RulesChoice {
        pub(super) rule_sets: RefCell<Vec<&'static RuleSet>>,
        /// What [`super::RulesChoice::suggest`] last started at.
        pub(super) suggested: Cell<Option<&'static RuleSet>>,
        #[property(get)]
        titles: ListOf<gtk::StringObject>,
        #[property(get, set)]
        selected: Cell<u32>,
        /// What the chosen house rules change, which their name may not tell; empty for others.
        #[property(get)]
        pub(super) details: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RulesChoice {
        const NAME: &str = "FivefoldRulesChoice";
        type Type = super::RulesChoice;
    }

    #[glib::derived_properties]
    impl ObjectImpl for RulesChoice {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_selected_notify(|choice| {
                let house = Some(choice.chosen()).filter(|rules| rules.house_name().is_some());
                set_and_notify!(choice, details: house.map(house_rules::summary).unwrap_or_default());
            });
        }
    }
}

glib::wrapper! {
    pub(crate) struct RulesChoice(ObjectSubclass<imp::RulesChoice>);
}

impl Default for RulesChoice {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl RulesChoice {
    /// Starts at `chosen`, or at the rules that play like it. Always notifies `selected`.
    pub(crate) fn offer(&self, all: Vec<&'static RuleSet>, chosen: &RuleSet) {
        let same = all.iter().position(|rules| *rules == chosen);
        let index = same.or_else(|| all.iter().position(|rules| rules.plays_like(chosen)));
        if self.imp().rule_sets.replace(all.clone()) != all {
            replace_texts(&self.titles(), rule_sets::distinct_titles(&all));
        }
        self.set_selected(index.unwrap_or_default() as u32);
    }

    /// The same, but rules that the person has chosen in place of the last suggestion stay.
    pub(crate) fn suggest(&self, all: Vec<&'static RuleSet>, suggested: &'static RuleSet) {
        let (chosen, earlier) = (self.chosen(), self.imp().suggested.replace(Some(suggested)));
        let is_own_choice = earlier.is_some_and(|earlier| !earlier.plays_like(chosen));
        let stays = is_own_choice && all.iter().any(|rules| rules.plays_like(chosen));
        self.offer(all, if stays { chosen } else { suggested });
    }

    /// Calls `handler` at each choice, for as long as `watcher` lives.
    pub(crate) fn connect_chosen<Watcher: IsA<glib::Object>>(
        &self,
        watcher: &Watcher,
        handler: fn(&Watcher),
    ) {
        let handler = move |watcher: &_, _: &_, _: glib::ParamSpec| handler(watcher);
        connect_weakly(self, "notify::selected", watcher, handler);
    }

    pub(crate) fn chosen(&self) -> &'static RuleSet {
        let all = self.imp().rule_sets.borrow();
        all.get(self.selected() as usize).copied().unwrap_or(RuleSet::standard())
    }
}
