//! Who has come to play on phones, before the game starts.

use std::collections::HashSet;
use std::{
    cell::{Cell, RefCell},
    sync::LazyLock,
};

use glib::{
    prelude::*,
    subclass::{Signal, prelude::*},
};

use super::{Lineup, SetupModel, lineup::names_to_offer};
use crate::{
    history::identity::Identity,
    model::objects::{connect_weakly, set_if_new},
    rules::{Level, MAX_PLAYERS, Player},
    words::players,
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::LobbyModel)]
    pub(crate) struct LobbyModel {
        /// Has the rules, and is given the players.
        #[property(get, construct_only)]
        setup: RefCell<Option<SetupModel>>,
        pub(super) players: RefCell<Vec<Player>>,
        /// The people that the set-up had before it was given the players.
        pub(super) earlier_people: RefCell<Option<Vec<Player>>>,
        #[property(get)]
        pub(super) can_add: Cell<bool>,
        #[property(get)]
        pub(super) can_start: Cell<bool>,
        #[property(get)]
        pub(super) has_computers: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LobbyModel {
        const NAME: &str = "FivefoldLobby";
        type Type = super::LobbyModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for LobbyModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> = LazyLock::new(|| {
                [
                    Signal::builder("changed").build(),
                    Signal::builder("arrival").param_types([String::static_type()]).build(),
                ]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub(crate) struct LobbyModel(ObjectSubclass<imp::LobbyModel>);
}

impl LobbyModel {
    /// It starts empty: the players of the last game need not be here today.
    pub(crate) fn new(setup: &SetupModel) -> Self {
        let lobby: Self = glib::Object::builder().property("setup", setup).build();
        lobby.set_players(Vec::new());
        let changed = glib::clone!(
            #[weak]
            lobby,
            move |_: &SetupModel| lobby.emit_by_name::<()>("changed", &[])
        );
        setup.connect_rules_notify(changed.clone());
        setup.connect_real_dice_notify(changed.clone());
        setup.connect_known_names_notify(changed);
        lobby
    }

    fn model(&self) -> SetupModel {
        self.setup().expect("set by new")
    }

    /// In the order of play, each with a name and a color of their own.
    pub(crate) fn players(&self) -> Vec<Player> {
        self.imp().players.borrow().clone()
    }

    pub(crate) fn lineup(&self) -> Lineup {
        Lineup::new(self.model().rules().0, self.players(), self.model().real_dice())
    }

    /// Of people who have been named in New Game or have played before, and are not here.
    pub(crate) fn names_to_offer(&self) -> Vec<String> {
        let people = self.people_in_setup();
        let mut names: Vec<_> = people.iter().map(|person| person.name().to_owned()).collect();
        names.extend(self.model().known_names());
        let mut seen = HashSet::new();
        names.retain(|name| seen.insert(Identity::of_person(name)));
        names_to_offer(&names, &self.players())
    }

    /// The people who were named in New Game.
    fn people_in_setup(&self) -> Vec<Player> {
        if let Some(earlier) = &*self.imp().earlier_people.borrow() {
            return earlier.clone();
        }
        let mut people = self.model().lineup().players;
        people.retain(|player| player.is_person() && !player.name().is_empty());
        people
    }

    /// Does nothing if they are here already, or if every seat is taken.
    pub(crate) fn add_person(&self, name: &str, face: Option<char>) {
        let is_here =
            |player: &Player| Identity::of_person(player.name()) == Identity::of_person(name);
        if !self.players().iter().any(is_here) {
            let mut person = Player::person(name);
            person.look.face = face;
            self.add(person);
        }
    }

    /// Somebody without a phone, or a computer. A name that is empty or taken is made unique.
    pub(crate) fn add_player(&self, typed: &str, level: Option<Level>) {
        self.add(players::latecomer(&self.players(), typed, level));
    }

    /// Whoever has been given a head start in New Game keeps it.
    fn add(&self, mut player: Player) {
        let person = Identity::of_person(player.name());
        let mut earlier = self.people_in_setup().into_iter();
        if let Some(same) = earlier.find(|one| Identity::of_person(one.name()) == person) {
            player.head_start = same.head_start;
        }
        if self.can_add() {
            self.set_players([self.players(), vec![player]].concat());
        }
    }

    pub(crate) fn give_head_start(&self, name: &str, points: u16) {
        let mut players = self.players();
        if let Some(player) = players.iter_mut().find(|player| player.name() == name) {
            player.head_start = points;
            self.set_players(players);
        }
    }

    pub(crate) fn remove(&self, name: &str) {
        self.set_players(
            self.players().into_iter().filter(|player| player.name() != name).collect(),
        );
    }

    /// Gives the set-up these players, if they can make a game.
    pub(crate) fn fill_setup(&self) {
        if self.can_start() {
            self.imp().earlier_people.replace(Some(self.people_in_setup()));
            self.model().seat_players(&self.players());
        }
    }

    fn set_players(&self, players: Vec<Player>) {
        let mut looks = self.model().looks();
        players.iter().for_each(|player| looks.choose_face(player));
        let people = players.iter().filter(|player| player.is_person()).count();
        let imp = self.imp();
        imp.players.replace(looks.dress(&players));
        set_if_new(&imp.can_add, players.len() < MAX_PLAYERS, || self.notify_can_add());
        set_if_new(&imp.can_start, people > 0, || self.notify_can_start());
        set_if_new(&imp.has_computers, people < players.len(), || self.notify_has_computers());
        self.emit_by_name::<()>("changed", &[]);
    }

    /// Calls `handler` when the players, the rules or the names to offer change.
    pub(crate) fn connect_changed(
        &self,
        handler: impl Fn(&Self) + 'static,
    ) -> glib::SignalHandlerId {
        self.connect_closure(
            "changed",
            false,
            glib::closure_local!(move |lobby: Self| handler(&lobby)),
        )
    }

    /// Somebody has taken a seat with their phone.
    pub(crate) fn tell_of_arrival(&self, name: &str) {
        self.emit_by_name::<()>("arrival", &[&name]);
    }

    /// Calls `handler` with the name for as long as `watcher` lives, without keeping it alive.
    pub(crate) fn connect_arrival<Watcher: IsA<glib::Object>>(
        &self,
        watcher: &Watcher,
        handler: impl Fn(&Watcher, String) + 'static,
    ) {
        connect_weakly(self, "arrival", watcher, move |watcher, _, name| handler(watcher, name));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    #[test]
    fn the_last_game_s_people_are_offered_and_only_those_who_come_are_seated() {
        let mut last_game = ["Ada", "", "Ben"].map(Player::person).to_vec();
        last_game[2].head_start = 30;
        let setup = SetupModel::new(&Lineup::new(RuleSet::standard().clone(), last_game, false));
        let lobby = LobbyModel::new(&setup);
        lobby.add_player("", Some(Level::Hard));
        assert!(!lobby.can_start());
        for name in ["Cy", "ben", "CY", "Typo"] {
            lobby.add_person(name, Some('🦊'));
            lobby.fill_setup();
        }
        lobby.remove("Typo");
        lobby.fill_setup();
        let names: Vec<_> =
            setup.lineup().players.iter().map(|one| one.name().to_owned()).collect();
        assert_eq!(names, ["Computer", "Cy", "ben"]);
        lobby.give_head_start("Cy", 5);
        assert!(lobby.lineup().players.iter().map(|one| one.head_start).eq([0, 5, 30]));
        assert_eq!(setup.looks().dress(&[Player::person("Cy")])[0].look.face, Some('🦊'));
        assert_eq!(lobby.names_to_offer(), ["Ada"]);
    }
}
