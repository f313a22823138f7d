//! The computers' turns, one step at a time.

use std::rc::Rc;

use super::table::Table;
use crate::{model, rules::Move, strategy::Position};

/// Makes the next move if it is a computer's. That move's event brings on the one after.
pub(super) async fn take_step(table: Rc<Table>) -> Option<()> {
    let game = table.model.game();
    let level = game.setup().player(game.seat()).level().filter(|_| !game.is_over())?;
    // Without a pause, input still gets its turn, but the windows draw only the outcome.
    glib::timeout_future(table.settings().pace().pause()).await;
    let wanted = match Position::of(&game) {
        None => Move::Roll,
        Some(position) => {
            let plan = model::solver(game.rules()).await?.plan(&position);
            let choice = plan.choose(level, position.dice(), position.rolls_left());
            choice.next_move(position.dice(), game.kept())
        }
    };
    // Undo or another game may have come between.
    let still_wanted = table.is_open() && Rc::ptr_eq(&game, &table.model.game());
    still_wanted.then(|| table.model.play(game.seat(), wanted).ok())?
}
