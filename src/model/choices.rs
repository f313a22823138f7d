//! The choice of a rule set or of a player, in a combo row.

use std::cell::{Cell, RefCell};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use super::objects::{TextList, connect_weakly, set_if_new};
use crate::{
    history::identity::Identity,
    rules::RuleSet,
    words::{players, rule_sets},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::RulesChoice)]
    pub(crate) struct RulesChoice {
        pub(super) rule_sets: RefCell<Vec<RuleSet>>,
        /// What [`super::RulesChoice::suggest`] last started at.
        pub(super) suggested: RefCell<Option<RuleSet>>,
        #[property(get)]
        titles: TextList,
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
                let house = Some(choice.chosen()).filter(|rules| rules.is_house());
                set_if_new(
                    &choice.imp().details,
                    house.as_ref().map(rule_sets::summary).unwrap_or_default(),
                    || choice.notify_details(),
                );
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
    pub(crate) fn offer(&self, all: Vec<RuleSet>, chosen: &RuleSet) {
        let same = all.iter().position(|rules| rules == chosen);
        let index = same.or_else(|| all.iter().position(|rules| rules.is_ranked_with(chosen)));
        if self.imp().rule_sets.replace(all.clone()) != all {
            self.titles().replace(rule_sets::distinct_titles(&all));
        }
        self.set_selected(index.unwrap_or_default() as u32);
    }

    /// The same, but rules that the person has chosen in place of the last suggestion stay.
    pub(crate) fn suggest(&self, all: Vec<RuleSet>, suggested: &RuleSet) {
        let chosen = self.chosen();
        let earlier = self.imp().suggested.replace(Some(suggested.clone()));
        let is_own_choice = earlier.is_some_and(|earlier| !earlier.is_ranked_with(&chosen));
        let stays = is_own_choice && all.iter().any(|rules| rules.is_ranked_with(&chosen));
        self.offer(all, if stays { &chosen } else { suggested });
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

    pub(crate) fn chosen(&self) -> RuleSet {
        let all = self.imp().rule_sets.borrow();
        all.get(self.selected() as usize).unwrap_or(RuleSet::standard()).clone()
    }
}

/// The players to choose from.
#[derive(Default)]
pub(super) struct PlayerList {
    players: RefCell<Vec<Identity>>,
    pub(super) names: TextList,
}

impl PlayerList {
    pub(super) fn get(&self, index: u32) -> Option<Identity> {
        self.players.borrow().get(index as usize).cloned()
    }

    /// Gives the index to select: that of the first of the `wanted` who is there.
    pub(super) fn replace(
        &self,
        players: Vec<Identity>,
        wanted: impl IntoIterator<Item = Identity>,
    ) -> u32 {
        // Nobody, while a combo row goes over the new names.
        self.players.take();
        self.names.replace(players.iter().map(players::known_as));
        let index = |wanted| players.iter().position(|player| *player == wanted);
        let selected = wanted.into_iter().find_map(index).unwrap_or_default();
        self.players.replace(players);
        selected as u32
    }
}
