//! The coach's remarks.

use super::SolverSource;
use crate::{
    model::{
        explanation::{Explanation, Remark},
        worker::WorkerError,
    },
    rules::Game,
    strategy::{Judgement, Position, Scoreboard},
    words::{advice, players, reasons},
};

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
    let has_several_people =
        before.setup().seats().filter(|seat| before.setup().is_person(*seat)).count() > 1;
    let name = has_several_people.then(|| players::name_in_sentence(before, before.seat()));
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
