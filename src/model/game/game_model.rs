//! The shared game object.

use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
    sync::{Arc, LazyLock},
};

use glib::subclass::{Signal, prelude::*};
use gtk::prelude::*;

use super::{DailyResult, DieModel, GameEvent, HintModel, PlayerModel};
use crate::{
    history::looks::Looks,
    model::{
        dates,
        explanation::{Explanation, Remark},
        objects::{List, connect_weakly, set_if_new},
        preparation::Preparation,
    },
    rules::{Category, Daily, Game, IllegalMove, Move, Player, Seat, SetupError, Typing},
    store::{Hint, SavedGame},
    strategy::{HintAdvice, Position, Scoreboard},
    view::{Input, Status, TableState},
    words::{daily, hint, join, narration, series},
};

/// The table at one moment.
#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "FivefoldGameSnapshot", nullable)]
pub(crate) struct GameSnapshot(pub(crate) TableState);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::GameModel)]
    pub(crate) struct GameModel {
        #[property(get)]
        pub(super) snapshot: RefCell<Option<GameSnapshot>>,
        pub(super) dice: OnceCell<Vec<DieModel>>,
        pub(super) players: RefCell<Vec<PlayerModel>>,
        pub(super) hinted_turns: RefCell<Vec<Hint>>,

        /// True for a daily game.
        #[property(get = |this: &Self| this.daily().is_some())]
        is_daily: PhantomData<bool>,
        /// Which daily game it is; empty for any other.
        #[property(get = Self::subtitle)]
        subtitle: PhantomData<String>,
        #[property(get)]
        daily_result: DailyResult,
        /// Whether the players roll real dice.
        #[property(get)]
        pub(super) real_dice: Cell<bool>,
        #[property(get)]
        pub(super) headline: RefCell<String>,
        /// Empty if the headline says it.
        #[property(get)]
        pub(super) round: RefCell<String>,
        #[property(get)]
        pub(super) can_erase: Cell<bool>,
        /// How the rematches stand; empty in a first game.
        #[property(get)]
        pub(super) series: RefCell<String>,
        /// Points out a 0 that may have been a slip; otherwise empty.
        #[property(get)]
        pub(super) slip: RefCell<String>,
        /// Whether there is a seat for one more.
        #[property(get)]
        pub(super) can_join: Cell<bool>,
        /// True while any player has a head start.
        #[property(get)]
        pub(super) has_head_start: Cell<bool>,
        /// Whether the dice are shown lowest first.
        #[property(get, set)]
        sort_dice: Cell<bool>,
        /// Whether the standings show each player's chance to win.
        #[property(get, set)]
        show_chances: Cell<bool>,
        /// Whose turn it is.
        #[property(get)]
        pub(super) mover: RefCell<Option<PlayerModel>>,
        /// Whether a computer is to move.
        #[property(get)]
        pub(super) computers_turn: Cell<bool>,
        /// Whether there is a box that the dice, being all alike, call for.
        #[property(get)]
        pub(super) can_score_all_alike: Cell<bool>,
        /// The wins over this game and those before it; empty unless a rematch is over.
        #[property(get)]
        pub(super) tally: RefCell<String>,
        /// The personal bests of a finished game, a line each. The session sets it.
        #[property(get, set)]
        records: RefCell<String>,
        /// What the coach has to say. The session sets it.
        #[property(get, set, nullable)]
        remark: RefCell<Option<Remark>>,
        /// What computers, hints and the coach wait for. The session sets it.
        #[property(get, set)]
        preparation: RefCell<Preparation>,
        /// The rolls left in this turn, without saved rolls.
        #[property(get)]
        pub(super) rolls_left: Cell<u32>,
        /// The saved rolls of the player to move.
        #[property(get)]
        pub(super) saved_rolls: Cell<u32>,
        /// True if the next roll spends a saved roll.
        #[property(get)]
        pub(super) spends_saved_roll: Cell<bool>,
        /// The rolls left and the saved rolls, for a screen reader.
        #[property(get)]
        pub(super) spoken_rolls: RefCell<String>,
        #[property(get)]
        pub(super) dice_to_roll: Cell<u32>,
        #[property(get)]
        pub(super) can_roll: Cell<bool>,
        #[property(get)]
        pub(super) can_undo: Cell<bool>,
        #[property(get)]
        pub(super) can_correct: Cell<bool>,
        #[property(get)]
        pub(super) over: Cell<bool>,
        #[property(get)]
        hint: HintModel,
        /// Why the computer whose turn it is cannot move; empty if it can. The session sets it.
        #[property(get, set)]
        computer_problem: RefCell<String>,
        pub(super) standings: List<PlayerModel>,
        pub(super) ranking: List<PlayerModel>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameModel {
        const NAME: &str = "FivefoldGame";
        type Type = super::GameModel;
    }

    impl GameModel {
        fn daily(&self) -> Option<Daily> {
            self.obj().game().setup().daily()
        }

        fn subtitle(&self) -> String {
            let title = |daily: Daily| daily::title(daily, dates::date(daily.day));
            self.daily().map(title).unwrap_or_default()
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
    /// The players as they sit; empty for somebody who plays alone.
    pub(crate) fn standings(&self) -> &List<PlayerModel> {
        &self.imp().standings
    }

    /// The players, best first; empty until the game is over.
    pub(crate) fn ranking(&self) -> &List<PlayerModel> {
        &self.imp().ranking
    }

    pub(crate) fn new(game: Game) -> Self {
        let model: Self = glib::Object::new();
        model
            .imp()
            .dice
            .get_or_init(|| game.rules().all_dice().places().map(DieModel::new).collect());
        model.show(TableState::new(game));
        model.connect_sort_dice_notify(|model| model.show(model.table()));
        model
    }

    pub(crate) fn of_saved(saved: SavedGame) -> Self {
        let model = Self::new(saved.game);
        model.set_hinted_turns(saved.hints);
        model
    }

    /// Those that the review does not praise. They are complete once the game is over.
    pub(crate) fn hinted_turns(&self) -> Vec<Hint> {
        self.imp().hinted_turns.borrow().clone()
    }

    pub(crate) fn set_hinted_turns(&self, turns: Vec<Hint>) {
        self.imp().hinted_turns.replace(turns);
    }

    /// A copy, as things stand now.
    pub(crate) fn table(&self) -> TableState {
        self.snapshot().expect("set by new").0
    }

    /// The game as it stands now. Later moves do not change what this returns.
    pub(crate) fn game(&self) -> Arc<Game> {
        self.table().game
    }

    pub(crate) fn dice(&self) -> &[DieModel] {
        self.imp().dice.get().expect("set by new")
    }

    /// As they sit, which is the first game's order of play.
    pub(crate) fn players(&self) -> Vec<PlayerModel> {
        self.imp().players.borrow().clone()
    }

    pub(crate) fn player(&self, seat: Seat) -> PlayerModel {
        self.players()
            .into_iter()
            .find(|player| player.seat() == seat)
            .expect("every seat is taken")
    }

    pub(crate) fn play(&self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        self.apply(seat, Input::Play(wanted)).map(drop)
    }

    /// Every move and every typed die comes through here. Changes nothing if the rules refuse it.
    pub(crate) fn apply(&self, seat: Seat, input: Input) -> Result<GameEvent, IllegalMove> {
        let mut table = self.table();
        let event = match input {
            Input::Play(wanted) => {
                table.play(seat, wanted)?;
                let is_seated = table.game.setup().has_seat(seat);
                if is_seated { GameEvent::of(seat, wanted) } else { GameEvent::Unseated }
            }
            Input::Type(input) if table.type_die(seat, input)? => GameEvent::Rolled,
            Input::Type(_) => GameEvent::Typed,
        };
        self.change(table, event);
        Ok(event)
    }

    /// Changes nothing if the rules refuse the latecomer.
    pub(crate) fn join(&self, player: Player) -> Result<Seat, SetupError> {
        let mut table = self.table();
        let mut game = Game::clone(&table.game);
        let seat = game.join(player)?;
        table.game = Arc::new(Looks::default().dress_game(&game));
        self.change(table, GameEvent::Joined(seat));
        Ok(seat)
    }

    /// Goes back to the game as it was just `before` that box of `seat` was corrected.
    pub(crate) fn undo_correction(&self, before: Arc<Game>, seat: Seat, category: Category) {
        let mut table = self.table();
        table.game = before;
        self.change(table, GameEvent::Corrected(seat, category));
    }

    /// Keeps the dice that the hint says to.
    pub(crate) fn apply_hint(&self, seat: Seat) -> Result<(), IllegalMove> {
        let mut table = self.table();
        let Some(to_keep) = self.hint().dice_to_keep(table.kept()) else { return Ok(()) };
        if !self.real_dice() {
            return self.play(seat, Move::Keep(to_keep));
        }
        table.set_typing(Typing::rolling(table.game.rules().all_dice().without(to_keep)));
        self.change(table, GameEvent::Typed);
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
    pub(crate) fn show_hint(&self, advice: HintAdvice) {
        let game = self.game();
        let still_fits =
            Position::of(&game) == Some(advice.position) && Scoreboard::of(&game) == advice.board;
        if still_fits && self.hint().pending() {
            self.hint().set_advice(Some(advice));
            self.change(self.table(), GameEvent::Hinted);
        }
    }

    /// The figures behind the hint, or else behind the coach's remark.
    pub(crate) fn explanation(&self) -> Option<Explanation> {
        let Some(advice) = self.hint().advice() else { return Some(self.remark()?.explanation) };
        let own = self.hint().own_move(self.table().kept());
        Some(Explanation::new(self.game().rules(), &advice, own))
    }

    /// Puts a hint away, or stops waiting for it.
    pub(crate) fn cancel_hint(&self) {
        self.hint().set_advice(None);
        self.show(self.table());
    }

    /// Each seat's share of the win, or none at all.
    pub(crate) fn set_chances(&self, chances: &[Option<f64>]) {
        for player in self.players() {
            player.set_share(chances.get(player.seat().index()).copied().flatten());
        }
    }

    /// The next player starts.
    pub(crate) fn rematch(&self, seed: u64) {
        let mut table = self.table();
        self.imp().players.borrow_mut().retain(|player| !table.game.has_left(player.seat()));
        table.rematch(seed);
        self.change(table, GameEvent::Restarted);
    }

    /// Gives the players these names and looks, by seat.
    pub(crate) fn rename_players(&self, players: &[Player]) {
        let mut table = self.table();
        let game = table.game.reseated(|seat| players[seat.index()].clone());
        if let Some(game) = game.filter(|game| *game != *table.game) {
            table.game = Arc::new(game);
            self.change(table, GameEvent::Renamed);
        }
    }

    /// Calls `handler` for as long as `watcher` lives, without keeping it alive.
    pub(crate) fn connect_event<Watcher: IsA<glib::Object>>(
        &self,
        watcher: &Watcher,
        handler: impl Fn(&Watcher, GameEvent) + 'static,
    ) {
        connect_weakly(self, "event", watcher, move |watcher, _, event| handler(watcher, event));
    }

    /// What a screen reader says of `event`; `None` if there is nothing to say.
    pub(crate) fn describe(&self, event: GameEvent) -> Option<String> {
        let table = self.table();
        match (event, self.hint().advice()) {
            (GameEvent::Kept, Some(advice)) => Some(join::sentences([
                event.describe(&table)?,
                hint::chosen(&advice, table.kept()),
            ])),
            (GameEvent::Hinted, Some(advice)) => {
                Some(hint::spoken(table.game.rules(), &advice, self.hint().own_move(table.kept())))
            }
            _ => event.describe(&table),
        }
    }

    /// The same for somebody who comes to the game in the middle.
    pub(crate) fn situation(&self) -> String {
        narration::situation(&self.game(), &self.table().dice_order())
    }

    fn change(&self, mut table: TableState, event: GameEvent) {
        match event {
            GameEvent::Rolled => table.count_roll(),
            GameEvent::Scored(seat, category) | GameEvent::Corrected(seat, category) => {
                table.fresh_box = Some((seat, category))
            }
            GameEvent::Undone | GameEvent::Restarted => table.fresh_box = None,
            GameEvent::Joined(_) | GameEvent::Unseated => table.seats = table.game.places(),
            _ => {}
        }
        if event.is_decisive() {
            self.hint().set_advice(None);
        }
        self.show(table);
        self.emit_by_name::<()>("event", &[&event]);
    }

    fn show(&self, mut table: TableState) {
        let _frozen = self.freeze_notify();
        table.sorts_dice = self.sort_dice();
        let game = &table.game;
        let is_other_game = self.snapshot().is_none_or(|before| before.0.game != *game);
        set_if_new(&self.imp().snapshot, Some(GameSnapshot(table.clone())), || {
            self.notify_snapshot()
        });
        self.seat_players(&table);
        self.hint().show(&table);
        self.show_tray(&table);
        let advised = self.hint().advice().map(|advice| advice.best.choice);
        for player in self.players() {
            player.show(&table, advised);
        }
        self.list_standings();
        if is_other_game && (game.is_over() || self.over()) {
            self.show_results(game);
        }
        let Status { round, headline, series, slip, .. } = table.status(game.seat());
        let round = if round == headline { String::new() } else { round };
        let mover = self.player(game.seat());
        let imp = self.imp();
        set_if_new(&imp.round, round, || self.notify_round());
        set_if_new(&imp.headline, headline, || self.notify_headline());
        set_if_new(&imp.series, series, || self.notify_series());
        set_if_new(&imp.slip, slip, || self.notify_slip());
        set_if_new(&imp.can_join, game.check_join(Player::person("")).is_ok(), || {
            self.notify_can_join()
        });
        set_if_new(&imp.can_undo, game.seat_to_undo(game.seat()).is_some(), || {
            self.notify_can_undo()
        });
        set_if_new(&imp.has_head_start, game.has_head_start(), || self.notify_has_head_start());
        set_if_new(&imp.can_correct, game.can_correct(), || self.notify_can_correct());
        set_if_new(&imp.mover, Some(mover), || self.notify_mover());
        set_if_new(&imp.computers_turn, game.is_computers_turn(), || self.notify_computers_turn());
        set_if_new(&imp.over, game.is_over(), || self.notify_over());
    }

    /// Keeps a model for each place.
    fn seat_players(&self, table: &TableState) {
        let mut players = self.imp().players.borrow_mut();
        players.truncate(table.seats.len());
        let newcomers = &table.seats[players.len()..];
        players.extend(newcomers.iter().map(|seat| PlayerModel::new(&table.game, *seat)));
        for (player, seat) in players.iter().zip(&table.seats) {
            player.set_seat(*seat);
        }
    }

    fn list_standings(&self) {
        let mut players = self.players();
        if players.len() == 1 {
            players.clear();
        }
        if self.standings().to_vec() != players {
            self.standings().replace(players);
        }
    }

    fn show_tray(&self, table: &TableState) {
        let game = &*table.game;
        let tray = table.tray(game.seat());
        let to_keep = self.hint().dice_to_keep(table.kept()).unwrap_or_default();
        for ((model, die), place) in self.dice().iter().zip(tray.dice).zip(table.dice_order()) {
            model.show(game, die, to_keep.contains(place));
        }
        let can_take = tray.take.is_some();
        let imp = self.imp();
        set_if_new(&imp.real_dice, game.setup().has_real_dice(), || self.notify_real_dice());
        set_if_new(&imp.rolls_left, game.own_rolls_left().into(), || self.notify_rolls_left());
        set_if_new(&imp.saved_rolls, tray.saved_rolls.unwrap_or_default().into(), || {
            self.notify_saved_rolls()
        });
        set_if_new(&imp.spends_saved_roll, tray.spends_saved_roll, || {
            self.notify_spends_saved_roll()
        });
        set_if_new(&imp.spoken_rolls, tray.rolls_left, || self.notify_spoken_rolls());
        set_if_new(&imp.dice_to_roll, table.dice_to_roll(), || self.notify_dice_to_roll());
        set_if_new(&imp.can_roll, tray.roll.offer.is_some(), || self.notify_can_roll());
        set_if_new(&imp.can_erase, tray.erase.is_some(), || self.notify_can_erase());
        set_if_new(&imp.can_score_all_alike, can_take, || self.notify_can_score_all_alike());
    }

    fn show_results(&self, game: &Arc<Game>) {
        let seats = if game.is_over() { game.ranking() } else { Vec::new() };
        self.ranking().replace(seats.iter().map(|seat| self.player(*seat)));
        let tally = series::tally(game);
        set_if_new(&self.imp().tally, tally, || self.notify_tally());
        self.set_records("");
        if let Some(daily) = game.setup().daily().filter(|_| game.is_over()) {
            self.daily_result().work_out(daily, Game::clone(game));
        }
    }
}
