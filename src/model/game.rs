//! The shared game object.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
    sync::LazyLock,
};

use glib::subclass::{Signal, prelude::*};
use gtk::{gio, prelude::*};

use super::{DieModel, HintModel, PlayerModel};
use crate::{
    rules::{Category, DICE, Game, IllegalMove, Move, Seat},
    strategy::Solver,
};

/// What has just happened. Sent after every property is up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "FivefoldEvent")]
pub(crate) enum Event {
    Kept,
    Rolled,
    Scored(Seat, Category),
    Undone,
    /// The same players have started again.
    Restarted,
    /// The player whose turn it is has been shown the best move.
    Hinted,
}

/// The game at one moment, for bindings whose words depend on all of it.
#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "FivefoldSnapshot", nullable)]
pub(crate) struct Snapshot(pub(crate) Rc<Game>);

mod imp {
    use super::*;

    #[derive(glib::Properties)]
    #[properties(wrapper_type = super::GameModel)]
    pub(crate) struct GameModel {
        #[property(get)]
        pub(super) snapshot: RefCell<Option<Snapshot>>,
        pub(super) dice: [DieModel; DICE],
        pub(super) players: OnceCell<Vec<PlayerModel>>,
        #[property(get)]
        pub(super) rolls_left: Cell<u32>,
        #[property(get)]
        pub(super) dice_on: Cell<u32>,
        #[property(get)]
        pub(super) can_roll: Cell<bool>,
        #[property(get)]
        pub(super) can_undo: Cell<bool>,
        #[property(get)]
        pub(super) over: Cell<bool>,
        #[property(get)]
        hint: HintModel,
        /// The players, best first; empty until the game is over.
        #[property(get)]
        pub(super) ranking: gio::ListStore,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameModel {
        const NAME: &str = "FivefoldGame";
        type Type = super::GameModel;

        fn new() -> Self {
            Self {
                snapshot: RefCell::default(),
                dice: std::array::from_fn(DieModel::new),
                players: OnceCell::new(),
                rolls_left: Cell::default(),
                dice_on: Cell::default(),
                can_roll: Cell::default(),
                can_undo: Cell::default(),
                over: Cell::default(),
                hint: glib::Object::new(),
                ranking: gio::ListStore::new::<PlayerModel>(),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for GameModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("happened").param_types([Event::static_type()]).build()]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub(crate) struct GameModel(ObjectSubclass<imp::GameModel>);
}

impl GameModel {
    pub(crate) fn new(game: Game) -> Self {
        let model: Self = glib::Object::new();
        let players = game.setup().seats().map(|seat| PlayerModel::new(&game, seat));
        model.imp().players.get_or_init(|| players.collect());
        model.adopt(game, Event::Restarted);
        model
    }

    /// The game as it stands now. Later moves do not change what this returns.
    pub(crate) fn game(&self) -> Rc<Game> {
        self.snapshot().expect("set by new").0
    }

    pub(crate) fn dice(&self) -> &[DieModel] {
        &self.imp().dice
    }

    pub(crate) fn players(&self) -> &[PlayerModel] {
        self.imp().players.get().expect("set by new")
    }

    pub(crate) fn play(&self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        let mut game = Game::clone(&self.game());
        game.play(seat, wanted)?;
        let event = match wanted {
            Move::Keep(_) => Event::Kept,
            Move::Roll => Event::Rolled,
            Move::Score(category) => Event::Scored(seat, category),
            Move::Undo => Event::Undone,
        };
        self.adopt(game, event);
        Ok(())
    }

    /// Answers at once if the solver is ready, and otherwise when it is, unless play has moved on.
    pub(crate) fn ask_for_hint(&self) {
        if !self.hint().available() {
            return;
        }
        let (model, rules) = (self.clone(), self.game().rules());
        let answer = move || model.adopt(Game::clone(&model.game()), Event::Hinted);
        if Solver::ready(rules).is_some() {
            return answer();
        }
        let hint = self.hint();
        hint.start_thinking();
        glib::spawn_future_local(async move {
            if super::solver(rules).await.is_some() && hint.thinking() {
                answer();
            }
        });
    }

    pub(crate) fn rematch(&self, seed: u64) {
        self.adopt(Game::new(self.game().setup().clone(), seed), Event::Restarted);
    }

    /// Calls `handler` for as long as `watcher` lives, without keeping it alive.
    pub(crate) fn watch<Watcher: IsA<glib::Object>>(
        &self,
        watcher: &Watcher,
        handler: impl Fn(&Watcher, Event) + 'static,
    ) {
        super::connect_weakly(self, "happened", watcher, move |watcher, _, event| {
            handler(watcher, event)
        });
    }

    fn adopt(&self, game: Game, event: Event) {
        let game = Rc::new(game);
        let all_at_once = self.freeze_notify();
        publish!(self, snapshot: Some(Snapshot(game.clone())));
        self.hint().follow(&game, event);
        let tip = self.hint().tip().map(|tip| tip.0);
        let to_keep = tip.as_ref().and_then(|tip| tip.places(game.kept())).unwrap_or_default();
        for die in self.dice() {
            die.follow(&game, event == Event::Rolled, to_keep);
        }
        for player in self.players() {
            player.follow(&game, tip.as_ref().map(|tip| tip.best.choice));
        }
        if game.is_over() != self.over() {
            let seats = if game.is_over() { game.ranking() } else { Vec::new() };
            let ranked: Vec<_> =
                seats.iter().map(|seat| self.players()[seat.index()].clone()).collect();
            self.ranking().splice(0, self.ranking().n_items(), &ranked);
        }
        publish!(self,
            rolls_left: u32::from(game.rolls_left()),
            dice_on: game.kept().complement().count() as u32,
            can_roll: game.check(game.seat(), Move::Roll).is_ok(),
            can_undo: game.check(game.seat(), Move::Undo).is_ok(),
            over: game.is_over(),
        );
        drop(all_at_once);
        self.emit_by_name::<()>("happened", &[&event]);
    }
}
