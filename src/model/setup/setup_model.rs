//! What New Game edits: the seats and the rule set.

use std::cell::{Cell, RefCell};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};

use super::{Lineup, SeatModel};
use crate::{
    model::objects::{list_item, set_and_notify},
    rules::{MAX_PLAYERS, Player, RuleSet},
    words::rule_sets,
};

list_item! {
    /// A rule set to choose.
    RuleSetItem in rule_set_item {
        id: String,
        title: String,
        summary: String,
    }
}

mod imp {
    use super::*;

    #[derive(glib::Properties)]
    #[properties(wrapper_type = super::SetupModel)]
    pub(crate) struct SetupModel {
        /// In the order of play.
        #[property(get)]
        seats: gio::ListStore,
        #[property(get)]
        rule_sets: gio::ListStore,
        /// The id of the chosen rule set.
        #[property(get, set)]
        rules: RefCell<String>,
        #[property(get)]
        pub(super) seat_count: Cell<u32>,
        #[property(get)]
        pub(super) can_add: Cell<bool>,
        #[property(get)]
        pub(super) can_start: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SetupModel {
        const NAME: &str = "FivefoldSetup";
        type Type = super::SetupModel;

        fn new() -> Self {
            let item = |rules: &RuleSet| {
                let id = rules.id().to_owned();
                RuleSetItem::new(id, rule_sets::title(rules), rule_sets::summary(rules))
            };
            Self {
                seats: gio::ListStore::new::<SeatModel>(),
                rule_sets: RuleSet::all().iter().map(item).collect(),
                rules: RefCell::default(),
                seat_count: Cell::default(),
                can_add: Cell::default(),
                can_start: Cell::default(),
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
    pub(crate) fn new(lineup: &Lineup) -> Self {
        let setup: Self = glib::Object::builder().property("rules", lineup.rules.id()).build();
        for player in &lineup.players {
            setup.add_player(player);
        }
        setup
    }

    pub(crate) fn lineup(&self) -> Lineup {
        let rules = RuleSet::find(&self.rules()).unwrap_or(RuleSet::standard());
        Lineup { rules, players: self.seat_models().iter().map(SeatModel::player).collect() }
    }

    /// Does nothing if every seat is taken.
    pub(crate) fn add_player(&self, player: &Player) {
        if self.seat_count() as usize == MAX_PLAYERS {
            return;
        }
        let seat = SeatModel::new(self.seat_count(), player);
        seat.connect_kind_notify(glib::clone!(
            #[weak(rename_to = setup)]
            self,
            move |_| setup.update()
        ));
        self.seats().append(&seat);
        self.update();
    }

    pub(crate) fn swap_players(&self, one: u32, other: u32) {
        let seats = self.seat_models();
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
        for pair in self.seat_models()[index as usize..].windows(2) {
            pair[0].set_player(&pair[1].player());
        }
        self.seats().remove(last);
        self.update();
    }

    fn seat_models(&self) -> Vec<SeatModel> {
        self.seats().iter().flatten().collect()
    }

    fn update(&self) {
        let lineup = self.lineup();
        set_and_notify!(self,
            seat_count: lineup.players.len() as u32,
            can_add: lineup.players.len() < MAX_PLAYERS,
            can_start: lineup.to_setup().is_ok(),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Level;

    fn setup(players: &[Player]) -> SetupModel {
        SetupModel::new(&Lineup { rules: RuleSet::standard(), players: players.to_vec() })
    }

    #[test]
    fn players_move_between_seats_that_stay() {
        let [ada, hal, cy] =
            [Player::person("Ada"), Player::computer("HAL", Level::Hard), Player::person("Cy")];
        let setup = setup(&[ada.clone(), hal.clone(), cy.clone()]);
        let seats = setup.seat_models();
        setup.swap_players(1, 2);
        setup.swap_players(2, 3);
        assert_eq!(setup.lineup().players, [ada, cy.clone(), hal.clone()]);
        setup.remove_player(0);
        assert_eq!(setup.lineup().players, [cy, hal]);
        assert_eq!(setup.seat_models(), seats[..2]);
    }

    #[test]
    fn there_are_one_to_six_seats() {
        let setup = setup(&[Player::person("Ada")]);
        setup.remove_player(0);
        assert_eq!((setup.seat_count(), setup.can_add()), (1, true));
        for _ in 0..9 {
            setup.add_player(&Player::person(""));
        }
        assert_eq!((setup.seat_count(), setup.can_add()), (6, false));
    }

    #[test]
    fn computers_alone_cannot_start() {
        let setup = setup(&[Player::person("Ada"), Player::computer("", Level::Easy)]);
        assert!(setup.can_start());
        setup.seat_models()[0].set_kind("hard");
        assert!(!setup.can_start());
    }
}
