//! A remark after a costly move, for those who have asked for one.

use crate::{
    model::items::{DicePicture, Remark},
    rules::Game,
    strategy::{Position, Solver},
    words::{advice, players},
};

/// In points. Smaller losses are too common, and too hard to see, to be worth an interruption.
const THRESHOLD: f64 = 2.0;

/// What there is to say of the move that led from `before` to `after`, if anything.
pub(super) fn remark(solver: &Solver, before: &Game, after: &Game) -> Option<Remark> {
    let position = Position::of(before)?;
    let decision = solver.plan(&position).judge(position, *after.record().last()?)?;
    if decision.loss <= THRESHOLD {
        return None;
    }
    let text = advice::remark(&players::name_in_sentence(before, before.seat()), &decision);
    Some(Remark::new(text, Some(DicePicture::of_choice(&position, decision.best))))
}
