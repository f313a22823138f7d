//! The session itself: it reacts to each event of the model, and tells its subscribers.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::Arc,
    time::Duration,
};

use super::{
    Autosave, SolverSource,
    coach::coachs_remark,
    computer::{ComputerError, level_to_move, next_move, pause_after},
};
use crate::{
    history::{Renames, looks::Looks},
    i18n::gettext,
    model::{
        explanation::Remark,
        game::{GameEvent, GameModel},
        settings::{Pace, Settings},
        worker,
        worker::WorkerError,
    },
    rules::{Game, Level},
    store::GameId,
    strategy::{Advisor, Position, Scoreboard},
    words::{errors, join, series},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SessionEvent {
    /// Play begins, or goes on where it was left.
    Started,
    /// Sent within the input event that made the move, after the model has notified.
    Game(GameEvent),
    /// News such as that a hint has failed.
    Message(String),
    /// The model has a new `remark` of the coach's.
    Remark(String),
    /// The model has `records`.
    Records(String),
    /// A computer cannot move. The model's `computer-problem` says so until it tries again.
    ComputerFailed,
    /// The last event.
    Closed,
}

/// How long the computers wait for a remark of the coach's that nobody puts away.
const TIME_TO_READ: Duration = Duration::from_secs(12);
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(100);

type Subscriber = Rc<dyn Fn(&SessionEvent)>;

pub(crate) struct Session {
    model: GameModel,
    autosave: Autosave,
    settings: Settings,
    solver: SolverSource,
    /// The game as of the last event, so that the coach can judge the next move.
    previous: RefCell<Arc<Game>>,
    last_event: Cell<GameEvent>,
    /// Whether the computers play without pauses until a person's turn.
    skipping: Cell<bool>,
    subscribers: RefCell<Vec<Subscriber>>,
    /// Whether somebody has opened this game's review.
    reviewed: Cell<bool>,
    closed: Cell<bool>,
}

impl Session {
    /// Runs the game that `autosave` holds. A computer does not begin before [`Session::start`].
    pub(crate) fn new(autosave: Autosave, settings: Settings, solver: SolverSource) -> Rc<Self> {
        let model = GameModel::of_saved(autosave.saved());
        model.set_preparation(solver.preparation());
        settings.bind("sort-dice", &model, "sort-dice");
        settings.bind("show-chances", &model, "show-chances");
        let session = Rc::new(Self {
            model: model.clone(),
            autosave,
            settings,
            solver,
            previous: RefCell::new(model.game()),
            last_event: Cell::new(GameEvent::Restarted),
            skipping: Cell::new(false),
            subscribers: RefCell::default(),
            reviewed: Cell::new(false),
            closed: Cell::new(false),
        });
        let on_event = glib::clone!(
            #[weak]
            session,
            move |_: &GameModel, event| session.on_event(event)
        );
        model.connect_event(&model, on_event);
        model.connect_hint_requested(glib::clone!(
            #[weak]
            session,
            move || session.answer_hint()
        ));
        model.preparation().connect_cancelled_notify(glib::clone!(
            #[weak]
            model,
            move |preparation| if preparation.cancelled() {
                model.cancel_hint()
            }
        ));
        model.connect_show_chances_notify(glib::clone!(
            #[weak]
            session,
            move |_| session.update_chances()
        ));
        session
    }

    pub(crate) fn model(&self) -> &GameModel {
        &self.model
    }

    /// Whether computers are playing too fast to be followed by ear.
    pub(crate) fn is_skipping(&self) -> bool {
        self.skipping.get()
            || (self.model.computers_turn() && self.settings.pace() == Pace::Instant)
    }

    /// A rematch has another.
    pub(crate) fn game_id(&self) -> GameId {
        self.autosave.id()
    }

    pub(crate) fn tell(&self, message: String) {
        self.emit(&SessionEvent::Message(message));
    }

    /// The players go by their new names at once.
    pub(crate) fn set_renames(&self, renames: Renames) {
        self.autosave.set_renames(renames);
        self.model.rename_players(self.autosave.saved().game.setup().players());
    }

    pub(crate) fn set_looks(&self, looks: &Looks) {
        self.model.rename_players(&looks.dress(self.model.game().setup().players()));
    }

    /// A review shows the best moves, so a turn that is played again after it has had a hint.
    pub(crate) fn note_review(&self) {
        // The review of a daily game under way is somebody else's, who had the same dice.
        if self.model.is_daily() {
            return;
        }
        self.reviewed.set(true);
        let game = self.model.game();
        if game.dice().is_some() && game.is_person(game.seat()) {
            self.autosave.note_hint(game.seat(), game.round());
        }
    }

    /// Subscribers are called in this order, and dropped when the session closes.
    pub(crate) fn subscribe(&self, subscriber: impl Fn(&SessionEvent) + 'static) {
        self.subscribers.borrow_mut().push(Rc::new(subscriber));
    }

    pub(crate) fn start(self: &Rc<Self>) {
        self.emit(&SessionEvent::Started);
        if self.has_computers() {
            self.solver.preparation().start();
        }
        self.clone().update_chances();
        self.show_household();
        self.let_computer_move();
    }

    fn has_computers(&self) -> bool {
        let game = self.model.game();
        !game.is_over() && game.remaining().any(|seat| !game.is_person(seat))
    }

    /// After a daily game, how the others at home have done that day.
    fn show_household(&self) {
        let game = self.model.game();
        if game.is_over() && game.setup().daily().is_some() {
            self.model.daily_result().find_household(self.autosave.history(), &game);
        }
    }

    /// Whatever the computers, the coach or a hint are still working on is dropped.
    pub(crate) fn close(&self) {
        self.closed.set(true);
        self.emit(&SessionEvent::Closed);
        self.subscribers.take();
        self.solver.release();
        self.model.set_preparation(self.solver.preparation());
    }

    /// Has the computers finish their turns at once.
    pub(crate) fn skip_ahead(self: &Rc<Self>) {
        if self.model.computers_turn() && !self.skipping.replace(true) {
            self.let_computer_move();
        }
    }

    /// Has the computer whose turn it is make one move. That move's event brings on the next.
    pub(crate) fn let_computer_move(self: &Rc<Self>) {
        if !self.model.computer_problem().is_empty() {
            self.model.set_computer_problem("");
        }
        let game = self.model.game();
        let Some(level) = level_to_move(&game) else { return };
        let session = self.clone();
        glib::spawn_future_local(async move {
            if let Err(error) = session.move_computer(&game, level).await {
                session.report_computer_failure(&game, &error);
            }
        });
    }

    fn emit(&self, event: &SessionEvent) {
        // A copy, because a subscriber may close the session.
        let subscribers = self.subscribers.borrow().clone();
        for subscriber in subscribers {
            subscriber(event);
        }
    }

    fn on_event(self: Rc<Self>, event: GameEvent) {
        if self.closed.get() {
            return;
        }
        let game = self.model.game();
        let before = self.previous.replace(game.clone());
        self.autosave.on_event(&game, event);
        if game.is_over() {
            self.model.set_hinted_turns(self.autosave.saved().hints);
        }
        match event {
            GameEvent::Restarted => self.reviewed.set(false),
            GameEvent::Undone if self.reviewed.get() => self.note_review(),
            _ => {}
        }
        self.last_event.set(event);
        if self.has_computers() {
            self.solver.preparation().start_unless_cancelled();
        }
        self.skipping.update(|skipping| skipping && self.model.computers_turn());
        let by_a_person = before.is_person(before.seat());
        let decided = matches!(event, GameEvent::Rolled | GameEvent::Scored(..));
        if decided || matches!(event, GameEvent::Undone | GameEvent::Restarted | GameEvent::Hinted)
        {
            self.model.set_remark(None::<Remark>);
        }
        self.emit(&SessionEvent::Game(event));
        if !matches!(event, GameEvent::Kept | GameEvent::Hinted) {
            self.clone().update_chances();
        }
        if game.is_over() {
            glib::spawn_future_local(self.clone().find_records(game.clone()));
            self.show_household();
        }
        // With real dice nobody knows what was kept, or how many rolls went unentered.
        let is_coached = self.settings.coach() && game.allows_advice();
        if decided && by_a_person && !game.setup().has_real_dice() && is_coached {
            glib::spawn_future_local(self.coach_before_computers(before, game));
        } else {
            self.let_computer_move();
        }
    }

    /// False once a move, Undo or closing has come between.
    fn is_current(&self, game: &Arc<Game>) -> bool {
        !self.closed.get() && Arc::ptr_eq(game, &self.model.game())
    }

    async fn move_computer(&self, game: &Arc<Game>, level: Level) -> Result<(), ComputerError> {
        // Even a pause of zero lets input through, though the windows then draw only the outcome.
        let pace = if self.skipping.get() { Pace::Instant } else { self.settings.pace() };
        glib::timeout_future(pause_after(self.last_event.get(), pace)).await;
        // A game that has been closed meanwhile must not start its solver.
        if !self.is_current(game) {
            return Ok(());
        }
        let wanted = next_move(game, level, &self.solver).await?;
        if self.is_current(game) {
            self.model.play(game.seat(), wanted)?;
        }
        Ok(())
    }

    fn report_computer_failure(&self, game: &Arc<Game>, error: &ComputerError) {
        if self.closed.get() {
            return;
        }
        log::error!("the computer cannot move: {error}");
        if self.is_current(game) {
            self.model.set_computer_problem(as_fault(gettext("The computer cannot move.")));
            self.emit(&SessionEvent::ComputerFailed);
        }
    }

    /// A computer's roll takes a remark away, so it waits until that has been read.
    async fn coach_before_computers(self: Rc<Self>, before: Arc<Game>, after: Arc<Game>) {
        self.coach(&before, &after).await;
        let mut waited = Duration::ZERO;
        let is_read = || self.model.remark().is_none() || !self.model.computers_turn();
        while !is_read() && waited < TIME_TO_READ && self.is_current(&after) {
            glib::timeout_future(TIME_BETWEEN_LOOKS).await;
            waited += TIME_BETWEEN_LOOKS;
        }
        if self.is_current(&after) {
            self.let_computer_move();
        }
    }

    async fn coach(&self, before: &Game, after: &Game) {
        let remark = match coachs_remark(&self.solver, before, after).await {
            Ok(remark) => remark,
            Err(WorkerError::Abandoned) => return,
            Err(error) => {
                log::error!("the coach cannot judge a move: {error}");
                return self.tell(as_fault(gettext("The coach cannot judge the move.")));
            }
        };
        let is_latest = self.model.game().record().moves() == after.record().moves();
        if let Some(remark) = remark.filter(|_| is_latest && !self.closed.get()) {
            // With Undo, a remark is as good as a hint.
            self.autosave.note_hint(before.seat(), before.round());
            self.model.set_remark(Some(remark.clone()));
            self.emit(&SessionEvent::Remark(join::sentences([
                remark.headline,
                remark.explanation.reason,
            ])));
        }
    }

    async fn find_records(self: Rc<Self>, game: Arc<Game>) {
        match worker::run(self.autosave.personal_bests()).await {
            Ok(bests) if self.is_current(&game) && !bests.is_empty() => {
                let line = |(seat, before)| series::personal_best(&game, seat, before);
                let lines: Vec<_> = bests.into_iter().map(line).collect();
                self.model.set_records(lines.join("\n"));
                self.emit(&SessionEvent::Records(join::sentences(lines)));
            }
            Ok(_) => {}
            Err(error) => log::error!("cannot look for personal bests: {error}"),
        }
    }

    fn answer_hint(self: Rc<Self>) {
        let game = self.model.game();
        let Some(position) = Position::of(&game) else { return };
        let board = Scoreboard::of(&game);
        self.solver.preparation().start();
        glib::spawn_future_local(async move {
            match self.solver.ask(move |advisor| advisor.hint(position, board)).await {
                Ok(advice) => self.model.show_hint(advice),
                Err(WorkerError::Abandoned) => {}
                Err(error) => {
                    log::error!("cannot give a hint: {error}");
                    self.model.cancel_hint();
                    self.tell(as_fault(gettext("No hint could be worked out.")));
                }
            }
        });
    }

    fn update_chances(self: Rc<Self>) {
        let wanted = |model: &GameModel| {
            let game = model.game();
            let roll = game.dice().map(|dice| (dice, game.rolls_left()));
            Some((Scoreboard::of(&game).filter(|_| model.show_chances())?, roll))
        };
        let Some((board, roll)) = wanted(&self.model) else { return self.model.set_chances(&[]) };
        glib::spawn_future_local(async move {
            let asked = Some((board.clone(), roll));
            let seats = self.model.players().len();
            let by_seat = move |advisor: &Advisor| {
                board.by_seat(&advisor.wins().chances(&board, roll), seats)
            };
            let chances = self.solver.ask(by_seat).await;
            if self.closed.get() {
                return;
            }
            let chances =
                chances.inspect_err(|error| log::error!("cannot work out the chances: {error}"));
            if asked == wanted(&self.model) {
                self.model.set_chances(&chances.unwrap_or_default());
            }
        });
    }
}

fn as_fault(problem: String) -> String {
    join::sentences([problem, errors::program_fault()])
}
