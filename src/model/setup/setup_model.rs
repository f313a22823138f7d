//! What New Game edits: the seats and the rule set.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};

use super::{
    GameMode, Lineup, SeatModel,
    lineup::{find_known_names, is_unnamed_person, names_to_offer},
};
use crate::{
    history::{History, looks, looks::Looks},
    model::{
        items::SharedRules,
        objects::{List, set_if_new},
        preparation::Preparation,
        worker::Job,
    },
    rules::{DiceSource, Look, MAX_PLAYERS, Player},
    words::players,
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SetupModel)]
    pub(crate) struct SetupModel {
        pub(super) seats: List<SeatModel>,
        #[property(get, set)]
        rules: RefCell<SharedRules>,
        /// Whether the rules come with saved rolls and without.
        #[property(get = |this: &Self| this.rules.borrow().0.other_edition().is_some())]
        has_editions: PhantomData<bool>,
        /// Setting it chooses the other edition.
        #[property(get = |this: &Self| this.rules.borrow().0.saves_rolls(), set = Self::set_saves_rolls, explicit_notify)]
        saves_rolls: PhantomData<bool>,
        /// Counts only while no computer has a seat.
        #[property(get, set)]
        real_dice: Cell<bool>,
        /// Follows from the seats. Setting it changes them.
        #[property(get, set = Self::set_mode, explicit_notify, builder(GameMode::Friends))]
        pub(super) mode: Cell<GameMode>,
        /// The players as they were last left in each mode, so that looking at another loses no name.
        pub(super) left_as: RefCell<[Option<Vec<Player>>; 3]>,
        /// The id of the level that all computers have, or else empty. Setting it changes them.
        #[property(get, set = Self::set_level, explicit_notify)]
        pub(super) level: RefCell<String>,
        /// Whether one window is to show whoever is to move.
        #[property(get, set)]
        one_window: Cell<bool>,
        /// What is known of people from earlier games.
        pub(super) looks: RefCell<Looks>,
        #[property(get)]
        pub(super) has_several_people: Cell<bool>,
        /// Its level is then asked for in large buttons, and not in its row.
        #[property(get)]
        pub(super) has_one_computer: Cell<bool>,
        /// The names that people have played under, the latest first.
        #[property(get)]
        pub(super) known_names: RefCell<Vec<String>>,
        pub(super) known_names_job: Job,
        pub(super) offered_names: List<String>,
        #[property(get)]
        pub(super) seat_count: Cell<u32>,
        #[property(get)]
        pub(super) can_add: Cell<bool>,
        #[property(get)]
        pub(super) can_start: Cell<bool>,
        /// That of the rules while a computer has a seat, so that it need not wait in the game.
        #[property(get)]
        pub(super) preparation: RefCell<Preparation>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SetupModel {
        const NAME: &str = "FivefoldSetup";
        type Type = super::SetupModel;
    }

    impl SetupModel {
        fn set_mode(&self, mode: GameMode) {
            let players = self.obj().lineup().players;
            let mut seated = mode.seat(&players);
            let first = seated[0].clone();
            self.left_as.borrow_mut()[self.mode.get() as usize] = Some(players);
            if let Some(earlier) = self.left_as.borrow()[mode as usize].clone() {
                seated = earlier;
            }
            // Whoever is setting the game up is in every mode.
            if !first.name().is_empty()
                && !seated.iter().any(|player| player.name() == first.name())
                && let Some(person) = seated.iter_mut().find(|player| player.is_person())
            {
                *person = first;
            }
            self.obj().seat_players(&seated);
        }

        fn set_saves_rolls(&self, saves_rolls: bool) {
            let other = self.obj().rules().0.other_edition();
            if let Some(other) = other.filter(|other| other.saves_rolls() == saves_rolls) {
                self.obj().set_rules(SharedRules(other.clone()));
            }
        }

        fn set_level(&self, level: &str) {
            let seats = self.obj().seats().to_vec();
            for seat in seats.iter().filter(|seat| !seat.player().is_person()) {
                seat.set_kind(level);
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for SetupModel {}
}

glib::wrapper! {
    pub(crate) struct SetupModel(ObjectSubclass<imp::SetupModel>);
}

impl SetupModel {
    /// In the order of play.
    pub(crate) fn seats(&self) -> &List<SeatModel> {
        &self.imp().seats
    }

    /// The known names that have no seat, while there is one for them.
    pub(crate) fn offered_names(&self) -> &List<String> {
        &self.imp().offered_names
    }

    pub(crate) fn new(lineup: &Lineup) -> Self {
        let setup: Self = glib::Object::builder()
            .property("rules", SharedRules(lineup.rules.clone()))
            .property("real-dice", lineup.dice_source == DiceSource::Real)
            .build();
        for player in &lineup.players {
            setup.add_player(player);
        }
        setup.connect_rules_notify(|setup| {
            setup.notify_has_editions();
            setup.notify_saves_rolls();
            setup.prepare_solver();
        });
        setup
    }

    pub(crate) fn lineup(&self) -> Lineup {
        let players: Vec<_> = self.seats().to_vec().iter().map(SeatModel::player).collect();
        Lineup::new(self.rules().0, players, self.real_dice())
    }

    /// Does nothing if every seat is taken.
    pub(crate) fn add_player(&self, player: &Player) {
        if self.seat_count() as usize == MAX_PLAYERS {
            return;
        }
        let seat = SeatModel::new(self.seat_count(), player);
        for property in ["name", "kind", "head-start"] {
            seat.connect_notify_local(
                Some(property),
                glib::clone!(
                    #[weak(rename_to = setup)]
                    self,
                    move |_, _| setup.update()
                ),
            );
        }
        self.seats().push(seat);
        self.update();
    }

    pub(crate) fn set_looks(&self, looks: Looks) {
        self.imp().looks.replace(looks);
        self.update();
    }

    /// Those that were known, and those that have been chosen here.
    pub(crate) fn looks(&self) -> Looks {
        let mut looks = self.imp().looks.borrow().clone();
        let players = players::with_unique_names(&self.lineup().players);
        looks.choose(&players, |index| players[index].look.color.is_some());
        looks
    }

    fn dressed_players(&self) -> Vec<Player> {
        self.looks().dress(&players::with_unique_names(&self.lineup().players))
    }

    /// The look stays with the player, whatever name is typed afterwards.
    pub(crate) fn choose_look(&self, index: u32, look: Look) {
        let before = self.dressed_players();
        let mut after = before.clone();
        looks::swap_look(&mut after, index as usize, look);
        for ((seat, before), after) in self.seats().to_vec().iter().zip(before).zip(after) {
            if before.look != after.look {
                seat.choose_look(after.look);
            }
        }
        self.update();
    }

    pub(crate) fn swap_players(&self, one: u32, other: u32) {
        let seats = self.seats().to_vec();
        if let (Some(one), Some(other)) = (seats.get(one as usize), seats.get(other as usize)) {
            let first = one.player();
            one.set_player(&other.player());
            other.set_player(&first);
        }
    }

    /// The later players move up, and the last seat goes. An only player stays.
    pub(crate) fn remove_player(&self, index: u32) {
        let last = self.seat_count() - 1;
        if last == 0 || index > last {
            return;
        }
        for pair in self.seats().to_vec()[index as usize..].windows(2) {
            pair[0].set_player(&pair[1].player());
        }
        self.seats().store().remove(last);
        self.update();
    }

    /// Reads them from the latest games, on another thread.
    pub(crate) fn find_known_names(&self, history: History) {
        self.imp().known_names_job.run(
            self,
            move || find_known_names(&history),
            |setup, names| {
                setup.imp().known_names.replace(names);
                setup.notify_known_names();
                setup.update();
            },
        );
    }

    pub(crate) fn rename_player(&self, from: &str, to: &str) {
        if let Some(lineup) = self.lineup().renamed(from, to) {
            self.seat_players(&lineup.players);
        }
    }

    /// Gives the name to the first person who has none, or else to a new one.
    pub(crate) fn seat_by_name(&self, name: &str) {
        match self.seats().to_vec().iter().find(|seat| is_unnamed_person(&seat.player())) {
            Some(seat) => seat.set_name(name),
            None => self.add_player(&Player::person(name)),
        }
    }

    pub(super) fn seat_players(&self, players: &[Player]) {
        for index in (players.len() as u32..self.seat_count()).rev() {
            self.seats().store().remove(index);
        }
        self.update();
        for (index, player) in players.iter().enumerate() {
            match self.seats().to_vec().get(index) {
                Some(seat) => seat.set_player(player),
                None => self.add_player(player),
            }
        }
    }

    fn offer_names(&self, players: &[Player]) {
        let names = names_to_offer(&self.imp().known_names.borrow(), players);
        if self.offered_names().to_vec() != names {
            self.offered_names().replace(names);
        }
    }

    fn update(&self) {
        let lineup = self.lineup();
        let levels: BTreeSet<_> = lineup.players.iter().filter_map(Player::level).collect();
        self.offer_names(&lineup.players);
        let imp = self.imp();
        set_if_new(&imp.mode, GameMode::of(&lineup.players), || self.notify_mode());
        set_if_new(
            &imp.level,
            levels.first().filter(|_| levels.len() == 1).map_or("", |level| level.id()).to_owned(),
            || self.notify_level(),
        );
        let people = lineup.players.iter().filter(|player| player.is_person()).count();
        set_if_new(&imp.has_several_people, people > 1, || self.notify_has_several_people());
        set_if_new(&imp.has_one_computer, lineup.players.len() - people == 1, || {
            self.notify_has_one_computer()
        });
        for (seat, player) in self.seats().to_vec().iter().zip(self.dressed_players()) {
            seat.show_look(&player);
        }
        set_if_new(&imp.seat_count, lineup.players.len() as u32, || self.notify_seat_count());
        set_if_new(&imp.can_add, lineup.players.len() < MAX_PLAYERS, || self.notify_can_add());
        set_if_new(&imp.can_start, lineup.to_setup().is_ok(), || self.notify_can_start());
        self.prepare_solver();
    }

    fn prepare_solver(&self) {
        let lineup = self.lineup();
        let are_all_people = lineup.players.iter().all(Player::is_person);
        let preparation =
            if are_all_people { Preparation::default() } else { Preparation::of(&lineup.rules) };
        preparation.start_unless_cancelled();
        set_if_new(&self.imp().preparation, preparation, || self.notify_preparation());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Level, RuleSet};

    fn setup(players: &[Player]) -> SetupModel {
        SetupModel::new(&Lineup::new(RuleSet::standard().clone(), players.to_vec(), false))
    }

    #[test]
    fn players_move_between_seats_that_stay() {
        let [ada, hal, cy] =
            [Player::person("Ada"), Player::computer("HAL", Level::Hard), Player::person("Cy")];
        let setup = setup(&[ada.clone(), hal.clone(), cy.clone()]);
        let seats = setup.seats().to_vec();
        setup.swap_players(1, 2);
        setup.swap_players(2, 3);
        assert_eq!(setup.lineup().players, [ada, cy.clone(), hal.clone()]);
        setup.remove_player(0);
        assert_eq!(setup.lineup().players, [cy, hal]);
        assert_eq!(setup.seats().to_vec(), seats[..2]);
    }

    #[test]
    fn there_are_one_to_eight_seats() {
        let setup = setup(&[Player::person("Ada")]);
        setup.remove_player(0);
        assert_eq!((setup.seat_count(), setup.can_add()), (1, true));
        for _ in 0..9 {
            setup.add_player(&Player::person(""));
        }
        assert_eq!((setup.seat_count(), setup.can_add()), (8, false));
    }

    #[test]
    fn looking_at_another_company_loses_no_name() {
        let friends = ["Ada", "Ben", "Cy"].map(Player::person);
        let setup = setup(&friends);
        setup.set_mode(GameMode::Computer);
        setup.set_level("hard");
        let duel = [friends[0].clone(), Player::computer("", Level::Hard)];
        assert_eq!((setup.lineup().players, setup.level()), (duel.to_vec(), "hard".into()));
        setup.set_mode(GameMode::Solo);
        assert_eq!(setup.lineup().players, friends[..1]);
        setup.set_mode(GameMode::Friends);
        assert_eq!((setup.lineup().players, setup.mode()), (friends.to_vec(), GameMode::Friends));
        setup.set_mode(GameMode::Computer);
        assert_eq!(setup.lineup().players, duel);
    }

    #[test]
    fn a_head_start_moves_with_its_player_and_waits_while_they_are_alone() {
        let setup = setup(&["Ada", "Mia"].map(Player::person));
        let head_starts = || {
            let seated = setup.lineup().to_setup().unwrap();
            Vec::from_iter(seated.players().iter().map(|one| one.head_start))
        };
        setup.seats().to_vec()[1].set_head_start(30);
        setup.swap_players(0, 1);
        assert_eq!(head_starts(), [30, 0]);
        setup.set_mode(GameMode::Solo);
        assert_eq!(head_starts(), [0]);
        setup.set_mode(GameMode::Friends);
        setup.rename_player("Mia", "Maria");
        assert_eq!(head_starts(), [30, 0]);
    }

    #[test]
    fn computers_alone_cannot_start() {
        let setup = setup(&[Player::person("Ada"), Player::computer("", Level::Easy)]);
        assert!(setup.can_start());
        setup.seats().to_vec()[0].set_kind("hard");
        assert!(!setup.can_start());
    }
}
