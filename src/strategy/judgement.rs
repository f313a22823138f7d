//! How a move compares with the one that the hint would have advised.

use super::{
    Advice, Choice, Plan, Position, Scoreboard, Solver,
    plan::{TOLERANCE, best_of},
    win::{is_rough, margin_of_error},
};
use crate::rules::{Game, Played, Seat};

/// A choice that loses less than both of these counts as accurate.
const ACCURATE_POINTS: f64 = 0.5;
const ACCURATE_CHANCE: f64 = 0.005;
/// In points: how far an estimate with saved rolls may put the best move behind another.
const ESTIMATE_MARGIN: f64 = 1.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub position: Position,
    /// `None` for somebody who plays alone.
    pub board: Option<Scoreboard>,
    pub played: Advice,
    /// The same as `played`, unless something was better.
    pub best: Advice,
    /// How far `played` is below the move that scores most, which need not win most often.
    pub(crate) points_given_up: f64,
    /// The best of the boxes, had the turn ended there.
    pub(super) best_box: Choice,
    /// Whether any other move was legal.
    pub(crate) had_choice: bool,
    /// Whether another move seems better, but by less than the estimate can tell.
    pub is_too_close_to_call: bool,
    /// Whether the shares of the win are no estimates.
    pub is_exact: bool,
}

impl Judgement {
    /// `moves` are all that are legal, best first. `None` if `played` is not among them.
    pub(super) fn among(
        moves: &[Advice],
        position: Position,
        board: Option<&Scoreboard>,
        played: Choice,
        is_exact: bool,
    ) -> Option<Self> {
        let played = *moves.iter().find(|advice| advice.choice == played)?;
        let seems_worse =
            moves[0].worth - played.worth > TOLERANCE && moves[0].share >= played.share;
        let is_too_close_to_call =
            seems_worse && !is_exact && !estimate_can_tell(&position, moves[0], played);
        let was_bettered = seems_worse && !is_too_close_to_call;
        let most_points = best_of(moves.iter().copied(), |advice| advice.value).value;
        let given_up = most_points - played.value;
        let is_beyond_doubt = given_up > margin_in_points(&position);
        let gave_up_points = is_beyond_doubt || (was_bettered && given_up > TOLERANCE);
        Some(Self {
            position,
            board: board.cloned(),
            played,
            best: if was_bettered { moves[0] } else { played },
            points_given_up: if gave_up_points { given_up } else { 0.0 },
            best_box: moves.iter().find(|advice| advice.choice.keep().is_none())?.choice,
            had_choice: moves.len() > 1,
            is_too_close_to_call,
            is_exact,
        })
    }

    /// The reviewed `game` as it stood before this move of `seat`.
    pub fn before(&self, game: &Game, seat: Seat) -> Option<Game> {
        self.position.in_game(game, seat)
    }

    /// Points that the best move gives up as well, for the sake of winning, are not lost.
    pub fn points_lost(&self) -> f64 {
        (self.best.value - self.played.value).max(0.0)
    }

    /// The share of the win after the best move, and after the one played.
    pub fn shares(&self) -> Option<(f64, f64)> {
        self.best.share.zip(self.played.share)
    }

    pub fn chance_lost(&self) -> f64 {
        self.shares().map_or(0.0, |(best, played)| (best - played).max(0.0))
    }

    /// The points or the chance lost, whichever is worse, in points.
    pub fn cost(&self) -> f64 {
        self.points_lost().max(self.chance_lost() * ACCURATE_POINTS / ACCURATE_CHANCE)
    }

    /// Whether the chance lost weighs more than the points.
    pub(crate) fn costs_more_chance_than_points(&self) -> bool {
        self.cost() > self.points_lost()
    }

    pub fn is_accurate(&self) -> bool {
        self.cost() < ACCURATE_POINTS
    }
}

fn margin_in_points(position: &Position) -> f64 {
    if Solver::is_exact_for(&position.sheet) { TOLERANCE } else { ESTIMATE_MARGIN }
}

/// False if an exact search might find that `played` is better than `best` after all.
fn estimate_can_tell(position: &Position, best: Advice, played: Advice) -> bool {
    let scores_less = best.value - played.value > margin_in_points(position);
    let Some((best_share, share)) = best.share.zip(played.share) else { return scores_less };
    let is_certain = best_share == 1.0 || share == 0.0;
    // Rough shares alone blame nothing.
    if !is_certain && !scores_less && is_rough(&position.sheet) {
        return false;
    }
    let is_needless_zero = best.choice.keep().is_some() && position.is_needless_zero(played.choice);
    is_certain
        || is_needless_zero
        || best_share - share > margin_of_error(&position.sheet, best_share)
}

impl Plan<'_> {
    /// `None` if the move is not legal.
    pub(super) fn judge(
        &self,
        position: Position,
        board: Option<&Scoreboard>,
        played: Played,
    ) -> Option<Judgement> {
        let played = Choice::from_played(played, position.dice)?;
        let moves = self.ranked(position.dice, position.rolls_left);
        Judgement::among(&moves, position, board, played, self.is_exact())
    }
}
