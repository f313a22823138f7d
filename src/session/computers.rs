//! A computer's turn, one move at a time.

use super::SolverSource;
use crate::{
    model::worker::WorkerError,
    rules::{Game, IllegalMove, Level, Move},
    strategy::Position,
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
    if game.is_over() { None } else { game.setup().player(game.seat()).level() }
}

pub(super) async fn next_move(
    game: &Game,
    level: Level,
    solver: &SolverSource,
) -> Result<Move, ComputerError> {
    let Some(position) = Position::of(game) else { return Ok(Move::Roll) };
    let plan = solver.get().await?.plan(&position);
    let choice = plan.choose(level, position.dice(), position.rolls_left());
    Ok(choice.next_move(position.dice(), game.kept()))
}
