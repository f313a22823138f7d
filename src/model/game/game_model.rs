//! The shared game object.

use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
    rc::Rc,
    sync::LazyLock,
};

use glib::subclass::{Signal, prelude::*};
use gtk::prelude::*;

use super::{DailyResult, DiceInput, DieModel, GameEvent, HintModel, PlayerModel, typing::Typing};
use crate::{
    model::{
        dates,
        items::Remark,
        objects::{ListOf, connect_weakly, replace_all, set_and_notify},
    },
    rules::{Category, DICE, DieSet, Game, IllegalMove, Move, Player, Seat, Setup},
    store::{Daily, SavedGame},
    strategy::{HintAdvice, Position, Scoreboard},
    words::{
        daily, evening,
        narration::{self, DiceOrder},
        players, real_dice,
    },
};

/// The game at one moment, for bindings whose words depend on all of it.
#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "FivefoldGameSnapshot", nullable)]
pub(crate) struct GameSnapshot(pub(crate) Rc<Game>);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::GameModel)]
    pub(crate) struct GameModel {
        #[property(get)]
        pub(super) snapshot: RefCell<Option<GameSnapshot>>,
        pub(super) dice: OnceCell<[DieModel; DICE]>,
        pub(super) players: OnceCell<Vec<PlayerModel>>,
        pub(super) typing: Cell<Typing>,
        pub(super) daily: Cell<Option<Daily>>,
        /// Such a game has no hints, and its last box is final.
        #[property(get = |this: &Self| this.daily.get().is_some())]
        is_daily: PhantomData<bool>,
        /// Which daily game it is; empty for any other.
        #[property(get = Self::subtitle)]
        subtitle: PhantomData<String>,
        #[property(get)]
        daily_result: DailyResult,
        /// Whether the players roll real dice.
        #[property(get)]
        pub(super) real_dice: Cell<bool>,
        /// What to do about the real dice that wait for a face; empty if nothing needs saying.
        #[property(get)]
        pub(super) typing_prompt: RefCell<String>,
        #[property(get)]
        pub(super) can_erase: Cell<bool>,
        /// The games that this one is a rematch of, oldest first.
        pub(super) earlier: RefCell<Vec<Rc<Game>>>,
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
        /// Whether there is a box that the dice, being five alike, call for.
        #[property(get)]
        pub(super) can_score_five_alike: Cell<bool>,
        /// The wins over this game and those before it; empty unless a rematch is over.
        #[property(get)]
        pub(super) tally: RefCell<String>,
        /// The personal bests of a finished game, a line each. The session sets it.
        #[property(get, set)]
        records: RefCell<String>,
        /// What the coach has to say. The session sets it.
        #[property(get, set, nullable)]
        remark: RefCell<Option<Remark>>,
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
        /// The players as they sit; empty for somebody who plays alone.
        #[property(get)]
        standings: ListOf<PlayerModel>,
        /// The players, best first; empty until the game is over.
        #[property(get)]
        ranking: ListOf<PlayerModel>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameModel {
        const NAME: &str = "FivefoldGame";
        type Type = super::GameModel;
    }

    impl GameModel {
        fn subtitle(&self) -> String {
            let title = |daily: Daily| daily::title(daily, dates::date(daily.day));
            self.daily.get().map(title).unwrap_or_default()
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
        Self::of_saved(&SavedGame::new(game))
    }

    pub(crate) fn of_saved(saved: &SavedGame) -> Self {
        let (model, game): (Self, _) = (glib::Object::new(), saved.game.clone());
        model.imp().daily.set(saved.daily);
        let players = game.setup().seats().map(|seat| PlayerModel::new(&game, seat));
        model.imp().players.get_or_init(|| players.collect());
        if model.players().len() > 1 {
            model.standings().extend_from_slice(model.players());
        }
        model.set_game(game, GameEvent::Restarted);
        model.connect_sort_dice_notify(Self::refresh);
        model
    }

    /// The game as it stands now. Later moves do not change what this returns.
    pub(crate) fn game(&self) -> Rc<Game> {
        self.snapshot().expect("set by new").0
    }

    pub(crate) fn dice(&self) -> &[DieModel] {
        self.imp().dice.get_or_init(|| std::array::from_fn(DieModel::new))
    }

    pub(crate) fn dice_order(&self) -> DiceOrder {
        let mut order = std::array::from_fn(|place| place);
        if let Some(dice) = self.game().dice().filter(|_| self.sort_dice() && !self.real_dice()) {
            order.sort_by_key(|place| dice.faces()[*place].pips());
        }
        order
    }

    /// The dice as they are shown, for a screen reader.
    pub(crate) fn spoken_dice(&self) -> String {
        let (game, typing) = (self.game(), self.imp().typing.get());
        if !self.real_dice() {
            return narration::dice(&game, self.dice_order());
        }
        let faces = self.kept(&game).places().filter_map(|place| typing.face(&game, place));
        real_dice::typed(faces.collect(), self.dice_to_roll())
    }

    /// As they sit, which is the first game's order of play.
    pub(crate) fn players(&self) -> &[PlayerModel] {
        self.imp().players.get().expect("set by new")
    }

    pub(crate) fn player(&self, seat: Seat) -> &PlayerModel {
        self.players().iter().find(|player| player.seat() == seat).expect("every seat is taken")
    }

    /// A finished daily game takes no move, not even Undo.
    fn is_final(&self) -> bool {
        self.daily_result().exists()
    }

    pub(crate) fn play(&self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        if self.is_final() {
            return Err(IllegalMove::GameOver);
        }
        let mut game = Game::clone(&self.game());
        game.play(seat, wanted)?;
        let event = match wanted {
            Move::Keep(_) => GameEvent::Kept,
            Move::Roll | Move::Enter(_) => GameEvent::Rolled,
            Move::Score(category) => GameEvent::Scored(seat, category),
            Move::Write(entry) => GameEvent::Scored(seat, entry.category),
            Move::Undo => GameEvent::Undone,
            Move::UndoRoll => GameEvent::Typed,
            Move::Correct(correction) => GameEvent::Corrected(seat, correction.entry.category),
        };
        if !matches!(event, GameEvent::Corrected(..)) {
            self.imp().typing.take();
        }
        self.set_game(game, event);
        Ok(())
    }

    /// Goes back to the game as it was just `before` that box of `seat` was corrected.
    pub(crate) fn undo_correction(&self, before: &Game, seat: Seat, category: Category) {
        self.set_game(before.clone(), GameEvent::Corrected(seat, category));
    }

    /// Real dice only. A roll is played as soon as it is whole.
    pub(crate) fn type_dice(&self, seat: Seat, input: DiceInput) -> Result<GameEvent, IllegalMove> {
        let (mut game, mut typing) = (Game::clone(&self.game()), self.imp().typing.get());
        let event = typing.apply(&mut game, seat, input)?;
        self.imp().typing.set(typing);
        self.set_game(game, event);
        Ok(event)
    }

    /// Keeps the dice that the hint says to.
    pub(crate) fn apply_hint(&self, seat: Seat) -> Result<(), IllegalMove> {
        let Some(to_keep) = self.hint().dice_to_keep(self.kept(&self.game())) else {
            return Ok(());
        };
        if !self.real_dice() {
            return self.play(seat, Move::Keep(to_keep));
        }
        self.imp().typing.set(Typing::rolling(to_keep.complement()));
        self.set_game(Game::clone(&self.game()), GameEvent::Typed);
        Ok(())
    }

    /// Of real dice, those that wait for no face.
    fn kept(&self, game: &Game) -> DieSet {
        let waiting = self.imp().typing.get().waiting(game);
        if game.setup().has_real_dice() { waiting.complement() } else { game.kept() }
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
            self.hint().set_advice(advice);
            self.set_game(Game::clone(&game), GameEvent::Hinted);
        }
    }

    /// Puts a hint away, or stops waiting for it.
    pub(crate) fn cancel_hint(&self) {
        self.hint().clear();
        self.refresh();
    }

    /// Each seat's share of the win, or none at all.
    pub(crate) fn set_chances(&self, chances: &[f64]) {
        for player in self.players() {
            player.set_share(chances.get(player.seat().index()).copied());
        }
    }

    /// The next player starts.
    pub(crate) fn rematch(&self, seed: u64) {
        let game = self.game();
        let mut players = game.setup().players().to_vec();
        // A name that was left blank would stay with the seat.
        for (player, name) in players.iter_mut().zip(players::unique_names(game.setup().players()))
        {
            *player = Player::new(name, player.level());
        }
        players.rotate_left(1);
        let setup =
            game.setup().with_players(players).expect("the same players have played before");
        let mut seats: Vec<_> = setup.seats().collect();
        seats.rotate_right(1);
        for player in self.players() {
            player.set_seat(seats[player.seat().index()]);
        }
        self.imp().earlier.borrow_mut().push(game);
        self.set_game(Game::new(setup, seed), GameEvent::Restarted);
    }

    /// Gives the players the names that they have in `setup`, in the earlier games of a series too.
    pub(crate) fn rename_players(&self, setup: &Setup) {
        let before = self.game();
        let Some(game) = before.reseated(|seat| setup.player(seat).clone()) else { return };
        if game == *before {
            return;
        }
        let in_place_of = |earlier: &Game, seat: Seat| {
            let name = players::name(earlier, seat);
            let now = setup.seats().find(|own| players::name(&before, *own) == name);
            now.map_or(earlier.setup().player(seat), |own| setup.player(own)).clone()
        };
        for earlier in self.imp().earlier.borrow_mut().iter_mut() {
            if let Some(renamed) = earlier.reseated(|seat| in_place_of(earlier, seat)) {
                *earlier = Rc::new(renamed);
            }
        }
        for player in self.players() {
            player.update_name(&game);
        }
        self.set_game(game, GameEvent::Renamed);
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
        self.show(Rc::new(game), event);
        self.emit_by_name::<()>("event", &[&event]);
    }

    /// For a change in how the same game is shown, which is no event.
    fn refresh(&self) {
        self.show(self.game(), GameEvent::Kept);
    }

    fn show(&self, game: Rc<Game>, event: GameEvent) {
        let _frozen = self.freeze_notify();
        let (typing, kept) = (self.imp().typing.get(), self.kept(&game));
        let (real_dice, is_typing) = (game.setup().has_real_dice(), typing.is_under_way());
        let allows = |input| typing.check(&game, game.seat(), input).is_ok();
        set_and_notify!(self, snapshot: Some(GameSnapshot(game.clone())), real_dice: real_dice);
        let decides = game.setup().is_person(game.seat()) && !is_typing && !self.is_daily();
        self.hint().update_from(Position::of(&game).filter(|_| decides), kept, event);
        let advised = self.hint().advice().map(|advice| advice.0.best.choice);
        let to_keep = self.hint().dice_to_keep(kept).unwrap_or_default();
        for (die, place) in self.dice().iter().zip(self.dice_order()) {
            if real_dice {
                die.update_from_typing(&game, typing, to_keep);
            } else {
                die.update_from(&game, place, event == GameEvent::Rolled, to_keep);
            }
        }
        for player in self.players() {
            player.update_from(&game, advised, is_typing, event);
        }
        if game.is_over() != self.over()
            || matches!(event, GameEvent::Corrected(..) | GameEvent::Renamed)
        {
            self.show_results(&game);
        }
        let typing_prompt = match kept.complement().count() as u32 {
            0 => String::new(),
            _ if real_dice && allows(DiceInput::RollAgain) => real_dice::correct_or_roll(),
            waiting if is_typing || (real_dice && game.dice().is_some()) => {
                real_dice::faces_to_type(waiting)
            }
            _ => String::new(),
        };
        set_and_notify!(self,
            rolls_left: u32::from(game.rolls_left()),
            dice_to_roll: kept.complement().count() as u32,
            typing_prompt: typing_prompt,
            can_roll: game.check(game.seat(), Move::Roll).is_ok() || allows(DiceInput::RollAgain),
            can_erase: allows(DiceInput::Erase),
            can_undo: game.check(game.seat(), Move::Undo).is_ok() && !self.is_final(),
            can_score_five_alike: game.box_for_five_alike().is_some() && !is_typing,
            mover: Some(self.player(game.seat()).clone()),
            computers_turn: !game.is_over() && !game.setup().is_person(game.seat()),
            over: game.is_over(),
        );
    }

    fn show_results(&self, game: &Rc<Game>) {
        let seats = if game.is_over() { game.ranking() } else { Vec::new() };
        replace_all(&self.ranking(), seats.iter().map(|seat| self.player(*seat).clone()));
        let games = [&self.imp().earlier.borrow()[..], std::slice::from_ref(game)].concat();
        let tally = if game.is_over() { evening::tally(&games) } else { String::new() };
        set_and_notify!(self, tally: tally);
        self.set_records("");
        if let Some(daily) = self.imp().daily.get().filter(|_| game.is_over()) {
            self.daily_result().work_out(daily, Game::clone(game));
        }
    }
}
