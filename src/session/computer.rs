//! A computer's moves, and the pauses between them.

use std::time::Duration;

use super::SolverSource;
use crate::{
    model::{game::GameEvent, settings::Pace, worker::WorkerError},
    rules::{Game, IllegalMove, Level, Move},
    strategy::{Position, Scoreboard},
};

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

#[test]
fn the_pauses_of_three_computers_leave_room_within_six_seconds() {
    use GameEvent::{Kept, Restarted, Rolled};

    let longest_turn = [Restarted, Rolled, Kept, Rolled, Kept, Rolled];
    let turn: Duration = longest_turn.iter().map(|event| pause_after(*event, Pace::Normal)).sum();
    assert!(turn * 3 < Duration::from_millis(5500));
}
