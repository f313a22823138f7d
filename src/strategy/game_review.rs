//! The review of a whole table: each move judged, and how the chances to win went.

use super::{Advisor, Judgement, Review, Scoreboard, TurnReview};
use crate::rules::{Game, Seat};

pub struct GameReview {
    /// By seat.
    pub players: Vec<PlayerReview>,
    /// Before each turn and after the last: every seat's share of the win. Empty without opponents.
    pub chances: Vec<Vec<f64>>,
}

pub struct PlayerReview {
    pub points: Review,
    /// One for each roll of each turn in `points`.
    pub turns: Vec<Vec<Judgement>>,
}

impl Advisor {
    /// For a finished game whose dice were not real.
    pub fn review(&self, game: &Game) -> GameReview {
        let boards = Scoreboard::before_each_turn(game);
        let player = |seat| self.review_player(game, &boards, seat);
        let mut chances: Vec<_> =
            boards.iter().map(|board| self.wins().chances(board, None)).collect();
        if !chances.is_empty() {
            let has_won = |seat| f64::from(game.winners().any(|winner| winner == seat));
            let winners = game.winners().count() as f64;
            chances.push(game.setup().seats().map(|seat| has_won(seat) / winners).collect());
        }
        GameReview { players: game.setup().seats().map(player).collect(), chances }
    }

    /// `boards` are those before each turn of `game`.
    pub(super) fn review_player(
        &self,
        game: &Game,
        boards: &[Scoreboard],
        seat: Seat,
    ) -> PlayerReview {
        let points = self.points.review(game, seat);
        let mut own = boards.iter().filter(|board| board.mover() == seat.index());
        let turns = points.turns.iter().map(|turn| self.judge_turn(turn, own.next())).collect();
        PlayerReview { points, turns }
    }

    fn judge_turn(&self, turn: &TurnReview, board: Option<&Scoreboard>) -> Vec<Judgement> {
        let Some((_, first)) = turn.rolls.first() else { return Vec::new() };
        let plan = self.plan(&first.position.sheet, board);
        let decisions = turn.rolls.iter().map(|(_, decision)| decision);
        decisions.filter_map(|made| plan.judge(made.position, board, made.played)).collect()
    }
}

impl GameReview {
    /// The turn, counted over all players, that did most for the chance of `winner`.
    pub fn turning_point(&self, winner: Seat) -> Option<usize> {
        let gain = |turn: &usize| {
            self.chances[turn + 1][winner.index()] - self.chances[*turn][winner.index()]
        };
        (0..self.chances.len().checked_sub(1)?)
            .max_by(|one, other| gain(one).total_cmp(&gain(other)))
    }
}

impl PlayerReview {
    pub fn points_lost(&self) -> f64 {
        self.turns.iter().flatten().fold(0.0, |sum, judgement| sum + judgement.points_lost())
    }

    /// The points given up for a better chance to win.
    pub fn points_spent(&self) -> f64 {
        (self.points.lost() - self.points_lost()).max(0.0)
    }

    /// How many choices were accurate, and how many there were.
    pub fn accuracy(&self) -> (usize, usize) {
        let choices = || self.turns.iter().flatten().filter(|judgement| judgement.had_choice);
        (choices().filter(|judgement| judgement.is_accurate()).count(), choices().count())
    }

    /// From 0 to 1.
    pub fn accurate_share(&self) -> f64 {
        let (accurate, choices) = self.accuracy();
        if choices == 0 { 1.0 } else { accurate as f64 / choices as f64 }
    }

    /// Those that cost most of the chance to win come first, and of equal ones those that cost most points.
    pub fn mistakes(&self) -> Vec<&Judgement> {
        let mut mistakes: Vec<_> =
            self.turns.iter().flatten().filter(|one| one.best != one.played).collect();
        mistakes.sort_by(|one, other| {
            let by_chance = other.chance_lost().total_cmp(&one.chance_lost());
            by_chance.then(other.points_lost().total_cmp(&one.points_lost()))
        });
        mistakes
    }
}
