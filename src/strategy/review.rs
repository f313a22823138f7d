//! The review of a game: what each roll brought, what each decision cost, and how the chances went.
//!
//! Luck and decisions account for every change of the expected final score, so
//! score = expected + luck − points lost − points spent on winning.

use super::{Advisor, Choice, Judgement, Position, win::Scoreboard};
use crate::rules::{Change, Game, Played, Seat, Sheet, Step};

/// All players of a finished game.
pub struct GameReview {
    /// By seat.
    pub players: Vec<Review>,
    /// Before each turn and after the last: the share of the win of every seat that was taken
    /// then. Empty without opponents.
    pub chances: Vec<Vec<Option<f64>>>,
    /// The turns, counted over all players, after which a head start was changed.
    head_start_changes: Vec<usize>,
}

/// One player's finished turns. With real dice there are none.
#[derive(Debug)]
pub struct Review {
    pub seat: Seat,
    /// The average score of perfect play from an empty sheet, and the head start.
    pub expected: f64,
    pub head_start: u16,
    /// Oldest first.
    pub turns: Vec<TurnReview>,
}

#[derive(Debug)]
pub struct TurnReview {
    /// Each roll's luck, which is the value after it less the value expected, and what was done.
    pub rolls: Vec<(f64, Judgement)>,
    /// The expected final score once the turn is over.
    pub value: f64,
}

impl Advisor {
    /// For a finished game whose dice were not real.
    pub fn review_game(&self, game: &Game) -> GameReview {
        let boards = Scoreboard::before_each_turn(game);
        let seats = game.setup().players().len();
        let movers = game.finished_turns().map(|turn| turn.seat);
        let before = |(board, mover): (&Option<Scoreboard>, Seat)| match board {
            Some(board) => board.by_seat(&self.wins().chances(board, None), seats),
            None => (0..seats).map(|seat| (seat == mover.index()).then_some(1.0)).collect(),
        };
        let mut chances = Vec::new();
        if game.has_opponents() {
            chances.extend(boards.iter().zip(movers).map(before));
            let winners = game.winners().count() as f64;
            let share =
                |seat| (!game.has_left(seat)).then(|| f64::from(game.has_won(seat)) / winners);
            chances.push(game.setup().seats().map(share).collect());
        }
        let players = game.setup().seats().map(|seat| self.review(game, seat, &boards));
        GameReview {
            players: players.collect(),
            chances,
            head_start_changes: head_start_changes(game),
        }
    }

    /// `boards` are those before each turn of `game`. Without any, moves are judged by points alone.
    pub fn review(&self, game: &Game, seat: Seat, boards: &[Option<Scoreboard>]) -> Review {
        let head_start = game.sheet(seat).head_start();
        let mut sheet = Sheet::new(game.rules()).with_head_start(head_start);
        let expected = self.points.expected(&sheet);
        let finished = game.finished_turns();
        let mut own_boards = finished
            .zip(boards)
            .filter(|(turn, _)| turn.seat == seat)
            .map(|(_, board)| board.as_ref());
        let own_turns = game.turns().filter(|turn| turn.seat == seat);

        let mut value = expected;
        let turns = own_turns.map_while(|turn| {
            let board = own_boards.next().flatten();
            // A move is judged by the head start that there was then.
            let then = board.map_or(head_start, |board| board.own().head_start());
            sheet = sheet.with_head_start(then);
            let added_since = f64::from(head_start) - f64::from(then);
            let mut review =
                self.review_turn(&mut sheet, value - added_since, turn.moves, board)?;
            review.value += added_since;
            value = review.value;
            Some(review)
        });
        Review { seat, expected, head_start, turns: turns.collect() }
    }

    /// Fills the turn's box on `sheet`, which was expected to end with `value`. `None` for a turn
    /// that is still going on.
    fn review_turn(
        &self,
        sheet: &mut Sheet,
        value: f64,
        moves: &[Played],
        board: Option<&Scoreboard>,
    ) -> Option<TurnReview> {
        let plan = self.plan(sheet, board);
        let mut review = TurnReview { rolls: Vec::new(), value };
        for (pair, rolls_left) in moves.windows(2).zip((0..sheet.rolls()).rev()) {
            let Played::Roll { dice, .. } = pair[0] else { break };
            let position = Position { sheet: *sheet, dice, rolls_left };
            let judgement = plan.judge(position, board, pair[1])?;
            let played = judgement.played;
            let luck = played.value + judgement.points_given_up - review.value;
            review.rolls.push((luck, judgement));
            review.value = played.value;
            if let Choice::Score(category) = played.choice {
                sheet.end_turn(category, dice, rolls_left).ok()?;
                return Some(review);
            }
        }
        None
    }
}

fn head_start_changes(game: &Game) -> Vec<usize> {
    let mut finished = 0_usize;
    let mut turns = Vec::new();
    for (_, step) in game.record().steps() {
        match step {
            Step::Move(played) if played.category().is_some() => finished += 1,
            Step::Change(Change::HeadStart(_)) => turns.extend(finished.checked_sub(1)),
            _ => {}
        }
    }
    turns
}

impl GameReview {
    /// The turn, counted over all players, after which `winner` stayed the favorite to the end.
    pub fn turning_point(&self, winner: Seat) -> Option<usize> {
        let is_favorite = |chances: &Vec<Option<f64>>| {
            let own = chances[winner.index()];
            let mut others = chances.iter().enumerate().filter(|(seat, _)| *seat != winner.index());
            others.all(|(_, other)| *other < own)
        };
        let has_head_start = self.players.iter().any(|player| player.head_start > 0);
        let turn = match self.chances.iter().rposition(|chances| !is_favorite(chances)) {
            Some(turn) => turn,
            None if has_head_start => return None,
            // Otherwise nobody is the favorite before the first turn, whatever the seat is worth.
            None => 0,
        };
        if self.head_start_changes.contains(&turn) {
            return None;
        }
        let [before, after] = [self.chances.get(turn)?, self.chances.get(turn + 1)?];
        // What changes as a player comes or goes is not the turn's doing.
        let has_same_players =
            before.iter().map(Option::is_some).eq(after.iter().map(Option::is_some));
        has_same_players.then_some(turn)
    }
}

impl Review {
    pub fn judgements(&self) -> impl Iterator<Item = &Judgement> {
        self.turns.iter().flat_map(TurnReview::judgements)
    }

    pub fn luck(&self) -> f64 {
        self.turns.iter().fold(0.0, |sum, turn| sum + turn.luck())
    }

    pub fn points_lost(&self) -> f64 {
        self.turns.iter().fold(0.0, |sum, turn| sum + turn.points_lost())
    }

    /// The points given up for a better chance to win, or for one that the estimate cannot call worse.
    pub fn points_spent(&self) -> f64 {
        let given_up: f64 = self.judgements().map(|judgement| judgement.points_given_up).sum();
        (given_up - self.points_lost()).max(0.0)
    }

    /// The expected final score at the start and after each turn; last of all, the final score.
    pub fn course(&self) -> impl Iterator<Item = f64> {
        [self.expected].into_iter().chain(self.turns.iter().map(|turn| turn.value))
    }

    /// How many choices were accurate, and how many there were.
    pub(crate) fn accuracy(&self) -> (usize, usize) {
        let choices = || {
            self.judgements()
                .filter(|judgement| judgement.had_choice && !judgement.is_too_close_to_call)
        };
        (choices().filter(|judgement| judgement.is_accurate()).count(), choices().count())
    }

    /// From 0 to 1.
    pub(crate) fn accurate_share(&self) -> f64 {
        let (accurate, choices) = self.accuracy();
        if choices == 0 { 1.0 } else { accurate as f64 / choices as f64 }
    }

    /// Those that cost most of the chance to win come first, and of equal ones those that cost most points.
    pub fn mistakes(&self) -> Vec<&Judgement> {
        let mut mistakes: Vec<_> = self.judgements().filter(|one| one.best != one.played).collect();
        mistakes.sort_by(|one, other| {
            let by_chance = other.chance_lost().total_cmp(&one.chance_lost());
            by_chance.then(other.points_lost().total_cmp(&one.points_lost()))
        });
        mistakes
    }
}

impl TurnReview {
    pub fn judgements(&self) -> impl DoubleEndedIterator<Item = &Judgement> {
        self.rolls.iter().map(|(_, judgement)| judgement)
    }

    /// The points that the turn's rolls added to the expected final score, or took from it.
    pub fn luck(&self) -> f64 {
        self.rolls.iter().map(|(luck, _)| luck).sum()
    }

    pub fn points_lost(&self) -> f64 {
        self.judgements().map(Judgement::points_lost).sum()
    }
}

#[cfg(test)]
mod tests;
