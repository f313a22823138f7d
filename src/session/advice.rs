//! What a session asks of the solver, on another thread: a computer's moves, and the coach's remarks.

use std::{cell::RefCell, sync::Arc, time::Duration};

use crate::{
    model::{
        explanation::{Explanation, Remark},
        game::GameEvent,
        preparation::Preparation,
        settings::Pace,
        worker,
        worker::WorkerError,
    },
    rules::{Game, IllegalMove, Level, Move, Rules},
    strategy::{Advisor, Judgement, Position, Scoreboard, Solver},
    words::{advice, players, reasons},
};

/// Works the solver out on another thread when it is first needed. Tests make that slow, or fail.
pub(crate) struct SolverSource {
    solve: Arc<dyn Fn() -> Arc<Solver> + Send + Sync>,
    solved: RefCell<Option<Arc<Advisor>>>,
    /// Large rules are solved by this, before any question is put.
    preparation: RefCell<Preparation>,
}

impl SolverSource {
    /// The solver that the whole process shares.
    pub(crate) fn shared(rules: Rules) -> Self {
        let source = Self::new(move || Solver::shared(&rules));
        source.solved.replace(Solver::if_solved(&rules).map(Advisor::new).map(Arc::new));
        source.preparation.replace(Preparation::of(&rules));
        source
    }

    pub(super) fn new(solve: impl Fn() -> Arc<Solver> + Send + Sync + 'static) -> Self {
        Self { solve: Arc::new(solve), solved: RefCell::new(None), preparation: RefCell::default() }
    }

    pub(super) fn preparation(&self) -> Preparation {
        self.preparation.borrow().clone()
    }

    /// Stops solving, unless somebody else needs these rules.
    pub(super) fn release(&self) {
        self.preparation.take();
    }

    /// Puts `question` on another thread. After a failure, the next call tries again.
    pub(super) async fn ask<Answer: Send + 'static>(
        &self,
        question: impl FnOnce(&Advisor) -> Answer + Send + 'static,
    ) -> Result<Answer, WorkerError> {
        self.preparation().start_unless_cancelled();
        let ready = self.preparation().ready();
        if !ready.await {
            return Err(WorkerError::Abandoned);
        }
        let known = self.solved.borrow().clone();
        let solve = self.solve.clone();
        let (answer, advisor) = worker::run(move || {
            let advisor = known.unwrap_or_else(|| Arc::new(Advisor::new(solve())));
            (question(&advisor), advisor)
        })
        .await?;
        self.solved.replace(Some(advisor));
        Ok(answer)
    }
}

/// Why a computer has not moved.
#[derive(Debug, thiserror::Error)]
pub(super) enum ComputerError {
    #[error(transparent)]
    NoSolver(#[from] WorkerError),
    #[error("its move was refused: {0}")]
    Refused(#[from] IllegalMove),
}

/// The level of the computer whose turn it is; `None` on a person's turn and after the game.
pub(super) fn level_to_move(game: &Game) -> Option<Level> {
    if game.is_over() { None } else { game.level(game.seat()) }
}

/// How long people get to take in `event`. At the normal pace, the longest turn is 1.8 s of these.
pub(super) fn pause_after(event: GameEvent, pace: Pace) -> Duration {
    let normal = match event {
        GameEvent::Rolled => 400,
        GameEvent::Kept => 130,
        _ => 300,
    };
    Duration::from_millis(normal).mul_f64(pace.factor())
}

pub(super) async fn next_move(
    game: &Game,
    level: Level,
    solver: &SolverSource,
) -> Result<Move, ComputerError> {
    let Some(position) = Position::of(game) else { return Ok(Move::Roll) };
    let board = Scoreboard::of(game);
    let choice = solver
        .ask(move |advisor| advisor.computers_choice(level, position, board.as_ref()))
        .await?;
    Ok(choice.next_move(position.dice, game.kept()))
}

/// Smaller losses are too common, and too hard to see, to be worth an interruption.
const COSTLY_POINTS: f64 = 2.0;
const COSTLY_CHANCE: f64 = 0.02;

/// What the coach has to say of the move that led from `before` to `after`, if anything.
pub(super) async fn coachs_remark(
    solver: &SolverSource,
    before: &Game,
    after: &Game,
) -> Result<Option<Remark>, WorkerError> {
    let board = Scoreboard::of(before);
    let decided = Position::of(before).zip(after.latest_move(before.seat()));
    let judged = solver.ask(move |advisor| {
        // A first roll is no decision, but the time to get ready for one.
        advisor.points.prepare_outlooks();
        if board.is_some() {
            advisor.wins().prepare();
        }
        let (position, played) = decided?;
        let judgement = advisor.judge(position, board.as_ref(), played).filter(is_costly)?;
        Some((advisor.hint_for(&judgement), judgement))
    });
    let Some((hint, judgement)) = judged.await? else { return Ok(None) };
    let rules = before.rules();
    let has_company =
        before.setup().seats().filter(|seat| before.setup().is_person(*seat)).count() > 1;
    let name = has_company.then(|| players::name_in_sentence(before, before.seat()));
    let own = Some(judgement.played.choice);
    Ok(Some(Remark {
        headline: advice::better(rules, name.as_deref(), &judgement),
        reason: reasons::in_short(rules, &hint, hint.reason(own)),
        explanation: Explanation::new(rules, &hint, own),
    }))
}

fn is_costly(judgement: &Judgement) -> bool {
    judgement.points_lost() > COSTLY_POINTS || judgement.chance_lost() > COSTLY_CHANCE
}

#[test]
fn the_pauses_of_three_computers_leave_room_within_six_seconds() {
    use GameEvent::{Kept, Restarted, Rolled};

    let longest_turn = [Restarted, Rolled, Kept, Rolled, Kept, Rolled];
    let turn: Duration = longest_turn.iter().map(|event| pause_after(*event, Pace::Normal)).sum();
    assert!(turn * 3 < Duration::from_millis(5500));
}
