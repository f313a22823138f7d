//! The shared game object.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
    sync::LazyLock,
};

use glib::subclass::{Signal, prelude::*};
use gtk::{gio, prelude::*};

use super::{DieModel, GameEvent, HintModel, PlayerModel};
use crate::{
    model::objects::{connect_weakly, replace_all, set_and_notify},
    rules::{DICE, Game, IllegalMove, Move, Seat},
    strategy::{Position, Solver},
};

/// The game at one moment, for bindings whose words depend on all of it.
#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "FivefoldGameSnapshot", nullable)]
pub(crate) struct GameSnapshot(pub(crate) Rc<Game>);

mod imp {
    use super::*;

    #[derive(glib::Properties)]
    #[properties(wrapper_type = super::GameModel)]
    pub(crate) struct GameModel {
        #[property(get)]
        pub(super) snapshot: RefCell<Option<GameSnapshot>>,
        pub(super) dice: [DieModel; DICE],
        pub(super) players: OnceCell<Vec<PlayerModel>>,
        #[property(get)]
        pub(super) rolls_left: Cell<u32>,
        #[property(get)]
        pub(super) dice_to_roll: Cell<u32>,
        #[property(get)]
        pub(super) can_roll: Cell<bool>,
        #[property(get)]
        pub(super) can_undo: Cell<bool>,
        #[property(get)]
        pub(super) over: Cell<bool>,
        #[property(get)]
        hint: HintModel,
        /// Why the computer whose turn it is cannot move; empty if it can. The session sets it.
        #[property(get, set)]
        computer_problem: RefCell<String>,
        /// The players in the order of play; empty for somebody who plays alone.
        #[property(get)]
        standings: gio::ListStore,
        /// The players, best first; empty until the game is over.
        #[property(get)]
        ranking: gio::ListStore,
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
                dice_to_roll: Cell::default(),
                can_roll: Cell::default(),
                can_undo: Cell::default(),
                over: Cell::default(),
                hint: glib::Object::new(),
                computer_problem: RefCell::default(),
                standings: gio::ListStore::new::<PlayerModel>(),
                ranking: gio::ListStore::new::<PlayerModel>(),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for GameModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> = LazyLock::new(|| {
                [
                    Signal::builder("event").param_types([GameEvent::static_type()]).build(),
                    Signal::builder("hint-requested").build(),
                ]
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
        if model.players().len() > 1 {
            model.standings().extend_from_slice(model.players());
        }
        model.set_game(game, GameEvent::Restarted);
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

    pub(crate) fn player(&self, seat: Seat) -> &PlayerModel {
        &self.players()[seat.index()]
    }

    pub(crate) fn play(&self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        let mut game = Game::clone(&self.game());
        game.play(seat, wanted)?;
        let event = match wanted {
            Move::Keep(_) => GameEvent::Kept,
            Move::Roll => GameEvent::Rolled,
            Move::Score(category) => GameEvent::Scored(seat, category),
            Move::Undo => GameEvent::Undone,
        };
        self.set_game(game, event);
        Ok(())
    }

    /// Asks the session for a hint. It answers with [`Self::show_hint`] or [`Self::cancel_hint`].
    pub(crate) fn request_hint(&self) {
        if self.hint().available() {
            self.hint().set_pending(true);
            self.emit_by_name::<()>("hint-requested", &[]);
        }
    }

    pub(crate) fn connect_hint_requested(&self, handler: impl Fn() + 'static) {
        let closure = glib::closure_local!(move |_: Self| handler());
        self.connect_closure("hint-requested", false, closure);
    }

    /// Does nothing if play has moved on since the hint was requested.
    pub(crate) fn show_hint(&self, solver: &Solver) {
        let game = self.game();
        if let Some(position) = Position::of(&game)
            && self.hint().pending()
        {
            self.hint().set_advice(solver.hint(position));
            self.set_game(Game::clone(&game), GameEvent::Hinted);
        }
    }

    pub(crate) fn cancel_hint(&self) {
        self.hint().set_pending(false);
    }

    pub(crate) fn rematch(&self, seed: u64) {
        self.set_game(Game::new(self.game().setup().clone(), seed), GameEvent::Restarted);
    }

    /// Calls `handler` for as long as `watcher` lives, without keeping it alive.
    pub(crate) fn connect_event<Watcher: IsA<glib::Object>>(
        &self,
        watcher: &Watcher,
        handler: impl Fn(&Watcher, GameEvent) + 'static,
    ) {
        connect_weakly(self, "event", watcher, move |watcher, _, event| handler(watcher, event));
    }

    fn set_game(&self, game: Game, event: GameEvent) {
        let game = Rc::new(game);
        let frozen = self.freeze_notify();
        set_and_notify!(self, snapshot: Some(GameSnapshot(game.clone())));
        self.hint().update_from(&game, event);
        let advised = self.hint().advice().map(|advice| advice.0.best.choice);
        let to_keep = self.hint().dice_to_keep(&game).unwrap_or_default();
        for die in self.dice() {
            die.update_from(&game, event == GameEvent::Rolled, to_keep);
        }
        for player in self.players() {
            player.update_from(&game, advised);
        }
        if game.is_over() != self.over() {
            let seats = if game.is_over() { game.ranking() } else { Vec::new() };
            replace_all(&self.ranking(), seats.iter().map(|seat| self.player(*seat).clone()));
        }
        set_and_notify!(self,
            rolls_left: u32::from(game.rolls_left()),
            dice_to_roll: game.kept().complement().count() as u32,
            can_roll: game.check(game.seat(), Move::Roll).is_ok(),
            can_undo: game.check(game.seat(), Move::Undo).is_ok(),
            over: game.is_over(),
        );
        drop(frozen);
        self.emit_by_name::<()>("event", &[&event]);
    }
}
