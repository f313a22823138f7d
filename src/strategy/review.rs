//! The review of a game: what each roll brought and what each decision cost.
//!
//! Between them the two account for every change of the expected final score, so
//! score = expected + luck − lost.

use super::{Choice, Plan, Position, Solver, plan::TOLERANCE};
use crate::rules::{Game, Played, Seat, Sheet};

/// What a player did with one roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    /// What the player saw.
    pub position: Position,
    /// What they did.
    pub played: Choice,
    /// The best move: the same as `played`, unless something was better.
    pub best: Choice,
    /// The best move's value less that of the move played.
    pub loss: f64,
    /// The expected final score after the move played.
    pub value: f64,
}

/// One finished turn.
#[derive(Clone, Debug, PartialEq)]
pub struct TurnReview {
    /// Each roll's luck, which is the value after it less the value expected, and what was done.
    pub rolls: Vec<(f64, Decision)>,
    /// The expected final score once the turn is over.
    pub value: f64,
}

/// One player's finished turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The average score of perfect play from an empty sheet.
    pub expected: f64,
    /// The turns, oldest first.
    pub turns: Vec<TurnReview>,
}

impl TurnReview {
    /// The points that the turn's rolls added to the expected final score, or took from it.
    pub fn luck(&self) -> f64 {
        self.rolls.iter().map(|(luck, _)| luck).sum()
    }

    /// The points that the turn's decisions gave away.
    pub fn lost(&self) -> f64 {
        self.rolls.iter().map(|(_, decision)| decision.loss).sum()
    }
}

impl Review {
    /// The luck of all turns together.
    pub fn luck(&self) -> f64 {
        self.turns.iter().fold(0.0, |sum, turn| sum + turn.luck())
    }

    /// The points given away in all turns together.
    pub fn lost(&self) -> f64 {
        self.turns.iter().fold(0.0, |sum, turn| sum + turn.lost())
    }

    /// The expected final score at the start and after each turn; last of all, the final score.
    pub fn course(&self) -> impl Iterator<Item = f64> {
        [self.expected].into_iter().chain(self.turns.iter().map(|turn| turn.value))
    }

    /// The decisions that lost something, costliest first, each with its round counted from 0.
    pub fn mistakes(&self) -> Vec<(usize, &Decision)> {
        let turns = self.turns.iter().enumerate();
        let mut mistakes: Vec<_> = turns
            .flat_map(|(round, turn)| turn.rolls.iter().map(move |(_, decision)| (round, decision)))
            .filter(|(_, decision)| decision.loss > 0.0)
            .collect();
        mistakes.sort_by(|(_, one), (_, other)| other.loss.total_cmp(&one.loss));
        mistakes
    }
}

impl Plan<'_> {
    /// Compares a move with the best one for points. `None` if the move is not legal.
    fn decision(&self, position: Position, played: Played) -> Option<Decision> {
        let played = Choice::from_played(played, position.dice)?;
        let moves = self.ranked(position.dice, position.rolls_left);
        let value = moves.iter().find(|advice| advice.choice == played)?.value;
        let (best, loss) = match moves[0].value - value {
            loss if loss > TOLERANCE => (moves[0].choice, loss),
            _ => (played, 0.0),
        };
        Some(Decision { position, played, best, loss, value })
    }
}

impl Solver {
    /// Reviews the finished turns of the player in `seat`. With real dice there are none to review.
    ///
    /// # Panics
    /// If the game has other rules.
    pub fn review(&self, game: &Game, seat: Seat) -> Review {
        let mut sheet = Sheet::new(game.rules());
        let expected = self.expected(&sheet);
        let turns = game.turns().filter(|turn| turn.seat == seat);
        Review {
            expected,
            turns: turns.map_while(|turn| self.review_turn(&mut sheet, turn.moves)).collect(),
        }
    }

    /// Fills the turn's box on `sheet`. `None` for a turn that is still going on.
    fn review_turn(&self, sheet: &mut Sheet, moves: &[Played]) -> Option<TurnReview> {
        let mut review = TurnReview { rolls: Vec::new(), value: self.expected(sheet) };
        let mut plan = None;
        for (pair, rolls_left) in moves.windows(2).zip((0..sheet.rules().rolls()).rev()) {
            let Played::Roll { dice, .. } = pair[0] else { break };
            let position = Position { sheet: *sheet, dice, rolls_left };
            let decision =
                plan.get_or_insert_with(|| self.plan(&position)).decision(position, pair[1])?;
            review.rolls.push((decision.value + decision.loss - review.value, decision));
            review.value = decision.value;
            if let Choice::Score(category) = decision.played {
                sheet.score(category, dice).ok()?;
                return Some(review);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests;
