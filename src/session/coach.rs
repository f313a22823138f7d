//! A remark after a costly move, for those who have asked for one.

use super::SolverSource;
use crate::{
    model::{
        items::{DicePicture, Remark},
        worker::WorkerError,
    },
    rules::Game,
    strategy::{Judgement, Position, Scoreboard},
    words::{advice, chances, players},
};

/// Smaller losses are too common, and too hard to see, to be worth an interruption.
const COSTLY_POINTS: f64 = 2.0;
const COSTLY_CHANCE: f64 = 0.02;

/// What there is to say of the move that led from `before` to `after`, if anything.
pub(super) async fn remark(
    solver: &SolverSource,
    before: &Game,
    after: &Game,
) -> Result<Option<Remark>, WorkerError> {
    let (board, decided) =
        (Scoreboard::of(before), Position::of(before).zip(after.record().last().copied()));
    let judgement = solver.ask(move |advisor| {
        // A first roll is no decision, but the time to get ready for one.
        if board.is_some() {
            advisor.wins().prepare();
        }
        decided.and_then(|(position, played)| advisor.judge(position, board.as_ref(), played))
    });
    Ok(judgement.await?.and_then(|judgement| {
        let text = words(&players::name_in_sentence(before, before.seat()), &judgement)?;
        Some(Remark::new(
            text,
            Some(DicePicture::of_choice(&judgement.position, judgement.best.choice)),
        ))
    }))
}

fn words(name: &str, judgement: &Judgement) -> Option<String> {
    let on_points = (judgement.points_lost() > COSTLY_POINTS)
        .then(|| advice::remark_on_points(name, judgement));
    let on_chance = advice::remark_on_chance(name, judgement)
        .filter(|_| judgement.chance_lost() > COSTLY_CHANCE);
    if chances::is_near_the_end(&judgement.position) {
        on_chance.or(on_points)
    } else {
        on_points.or(on_chance)
    }
}
