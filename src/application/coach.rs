//! A remark after a costly move, for those who have asked for one.

use std::rc::Rc;

use super::table::Table;
use crate::{
    model::{self, Event},
    rules::Game,
    strategy::Position,
    words::{advice, turn},
};

/// In points. Smaller losses are too common, and too hard to see, to be worth an interruption.
const THRESHOLD: f64 = 2.0;

/// Judges the move that led from `before` to the game as it stands now.
pub(super) fn judge(
    table: Rc<Table>,
    before: Rc<Game>,
    event: Event,
) -> impl Future<Output = Option<()>> {
    let after = table.model.game();
    async move {
        let decided = matches!(event, Event::Rolled | Event::Scored(..));
        if !(decided && before.setup().is_person(before.seat()) && table.settings().coach()) {
            return None;
        }
        // Asked for at the first roll already, so that the first remark is not late.
        let solver = model::solver(before.rules()).await?;
        let position = Position::of(&before)?;
        let decision = solver.plan(&position).judge(position, *after.record().last()?)?;
        let still_stands = table.model.game().record().starts_with(after.record());
        if decision.loss > THRESHOLD && still_stands && table.is_open() {
            // With Undo, a remark is as good as a hint.
            table.autosave.note_hint(before.seat(), before.round());
            table.remark(&advice::remark(&turn::name(&before, before.seat()), &decision));
        }
        Some(())
    }
}
