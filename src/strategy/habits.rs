//! The kinds of mistake that a player can learn to avoid, and which of them their games show.

use std::collections::BTreeMap;

use super::{Advisor, Choice, Judgement, Keep, Position, Review, Scoreboard};
use crate::rules::{Category, Face, Game, Rules, Seat, Sheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    ChanceTooEarly,
    ChanceTooLate,
    StopsTooSoon,
    RollsOnTooLong,
    WrongZero,
    WeakUpperBoxes,
    NeglectsUpperBoxes,
    ChasesStraights,
    OverlooksStraights,
    ChasesFullHouses,
    CollectsWrongFace,
    KeepsTooMany,
    KeepsTooFew,
}

/// What practice can be asked for. Each habit belongs to one. The record of practice relies on their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Bonus,
    Chance,
    Straights,
    Stopping,
    Boxes,
    Dice,
}

impl Topic {
    pub const ALL: [Self; 6] =
        [Self::Bonus, Self::Chance, Self::Straights, Self::Stopping, Self::Boxes, Self::Dice];

    /// The name in actions.
    pub fn id(self) -> &'static str {
        match self {
            Self::Bonus => "bonus",
            Self::Chance => "chance",
            Self::Straights => "straights",
            Self::Stopping => "stopping",
            Self::Boxes => "boxes",
            Self::Dice => "dice",
        }
    }

    /// False if the sheet lacks what it is about.
    pub fn comes_up(self, rules: &Rules) -> bool {
        match self {
            Self::Bonus => !rules.bonus_tiers().is_empty(),
            Self::Chance => rules.has_box(Category::Chance),
            Self::Straights => STRAIGHTS.iter().any(|straight| rules.has_box(*straight)),
            Self::Boxes => rules.rounds() > 1 && !rules.in_order(),
            Self::Stopping | Self::Dice => true,
        }
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|topic| topic.id() == id)
    }
}

impl Habit {
    pub fn topic(self, rules: &Rules) -> Topic {
        match self {
            Self::ChanceTooEarly | Self::ChanceTooLate => Topic::Chance,
            Self::StopsTooSoon | Self::RollsOnTooLong => Topic::Stopping,
            Self::WeakUpperBoxes | Self::NeglectsUpperBoxes if !rules.bonus_tiers().is_empty() => {
                Topic::Bonus
            }
            Self::WeakUpperBoxes | Self::NeglectsUpperBoxes | Self::WrongZero => Topic::Boxes,
            Self::ChasesStraights | Self::OverlooksStraights => Topic::Straights,
            Self::ChasesFullHouses
            | Self::CollectsWrongFace
            | Self::KeepsTooMany
            | Self::KeepsTooFew => Topic::Dice,
        }
    }
}

const STRAIGHTS: [Category; 3] =
    [Category::SmallStraight, Category::LargeStraight, Category::FullStraight];

impl Judgement {
    /// Whether this is a mistake to learn that from.
    pub fn is_about(&self, topic: Topic) -> bool {
        let rolls_on = [self.played, self.best].map(|advice| advice.choice.keep().is_some());
        match topic {
            Topic::Stopping => rolls_on[0] != rolls_on[1],
            Topic::Boxes => rolls_on == [false; 2],
            Topic::Dice => rolls_on == [true; 2],
            Topic::Bonus | Topic::Chance | Topic::Straights => {
                self.habit().is_some_and(|habit| habit.topic(self.position.sheet.rules()) == topic)
            }
        }
    }
    /// `None` for the best move, and for a mistake of no such kind.
    pub(crate) fn habit(&self) -> Option<Habit> {
        match (self.played.choice, self.best.choice) {
            (played, best) if played == best => None,
            (played @ Choice::Score(Category::Chance), _) if played != self.best_box => {
                Some(Habit::ChanceTooEarly)
            }
            (Choice::Score(_), Choice::Keep(_)) => Some(Habit::StopsTooSoon),
            (Choice::Keep(_), Choice::Score(_)) => Some(Habit::RollsOnTooLong),
            (Choice::Score(played), Choice::Score(best)) => wrong_box(&self.position, played, best),
            (Choice::Keep(played), Choice::Keep(best)) => {
                wrong_keep(&self.position.sheet, played, best)
            }
        }
    }
}

fn wrong_box(position: &Position, played: Category, best: Category) -> Option<Habit> {
    // An upper box's share of the bonus: three of five dice, or four of six.
    let par = position.dice.faces().len() as u8 - 2;
    let is_at_par = |category: Category| {
        category.face().map(|face| position.dice.counts()[face.index()] >= par)
    };
    let is_zero = |category| position.sheet.offer(category, position.dice) == Ok(0);
    match (is_at_par(played), is_at_par(best)) {
        _ if best == Category::Chance => Some(Habit::ChanceTooLate),
        _ if is_zero(played) => Some(Habit::WrongZero),
        (Some(false), _) => Some(Habit::WeakUpperBoxes),
        (None, Some(true)) => Some(Habit::NeglectsUpperBoxes),
        _ => None,
    }
}

fn wrong_keep(sheet: &Sheet, played: Keep, best: Keep) -> Option<Habit> {
    let played = played.faces();
    let best = best.faces();
    match [played, best].map(|faces| needs_straight(sheet) && is_run(faces)) {
        [true, false] => Some(Habit::ChasesStraights),
        [false, true] => Some(Habit::OverlooksStraights),
        _ if groups(played) == [2, 2] && sheet.is_open(Category::FullHouse) => {
            Some(Habit::ChasesFullHouses)
        }
        _ if is_within(best, played) => Some(Habit::KeepsTooMany),
        _ if is_within(played, best) => Some(Habit::KeepsTooFew),
        _ if groups(played).len() == 1 && groups(best).len() == 1 => Some(Habit::CollectsWrongFace),
        _ => None,
    }
}

impl Position {
    /// Whether a newcomer would think of `choice` first: the highest score, the largest set, or
    /// four dice of a straight that is open.
    pub(super) fn is_obvious(&self, choice: Choice) -> bool {
        let offer = |category| self.sheet.offer(category, self.dice).ok();
        match choice {
            Choice::Score(category) => {
                offer(category) == self.sheet.rules().categories().filter_map(offer).max()
            }
            Choice::Keep(keep) => {
                let faces = keep.faces();
                let most_alike = self.dice.counts().into_iter().max().map(usize::from);
                let is_set = groups(faces).len() == 1 && Some(faces.len()) == most_alike;
                is_set || (faces.len() >= 4 && is_run(faces) && needs_straight(&self.sheet))
            }
        }
    }
}

fn needs_straight(sheet: &Sheet) -> bool {
    STRAIGHTS.iter().any(|straight| sheet.is_open(*straight))
}

/// The makings of a straight. `faces` are sorted, here and below.
fn is_run(faces: &[Face]) -> bool {
    faces.len() >= 3
        && groups(faces).len() == faces.len()
        && (faces[faces.len() - 1].index() - faces[0].index() < 5 || faces.len() == 5)
}

/// How many there are of each face that is there.
fn groups(faces: &[Face]) -> Vec<usize> {
    faces.chunk_by(Face::eq).map(<[Face]>::len).collect()
}

fn is_within(part: &[Face], whole: &[Face]) -> bool {
    let mut rest = whole.iter();
    part.iter().all(|face| rest.any(|other| other == face))
}

const MAX_WEAKNESSES: usize = 3;
/// Anything rarer or cheaper is no habit worth a player's time.
const MIN_TIMES: usize = 3;
const MIN_POINTS_A_GAME: f64 = 1.0;

#[derive(Debug)]
pub struct Assessment {
    pub points_lost: f64,
    /// From 0 to 1.
    pub accuracy: f64,
    pub mistakes: Vec<Judgement>,
}

pub struct Weakness {
    pub habit: Habit,
    pub(crate) points_a_game: f64,
    /// The costliest time, and the index of its game.
    pub example: (usize, Judgement),
}

impl Advisor {
    /// For a finished game whose dice were not real.
    pub(crate) fn assess(&self, game: &Game, seat: Seat) -> Assessment {
        let review = self.review(game, seat, &Scoreboard::before_each_turn(game));
        Assessment {
            points_lost: review.points_lost(),
            accuracy: review.accurate_share(),
            mistakes: review.mistakes().into_iter().cloned().collect(),
        }
    }
}

impl Review {
    /// The habit that cost most in this game.
    pub fn costliest_habit(&self) -> Option<Habit> {
        let mut costs: BTreeMap<Habit, f64> = BTreeMap::new();
        for mistake in self.judgements().filter(|judgement| !judgement.is_accurate()) {
            if let Some(habit) = mistake.habit() {
                *costs.entry(habit).or_default() += mistake.cost();
            }
        }
        costs.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).map(|(habit, _)| habit)
    }
}

impl Weakness {
    /// The habits that cost most in these games, costliest first.
    pub fn find(games: &[&Assessment]) -> Vec<Self> {
        let mut by_habit: BTreeMap<Habit, Vec<(usize, &Judgement)>> = BTreeMap::new();
        for (index, game) in games.iter().enumerate() {
            for mistake in game.mistakes.iter().filter(|mistake| mistake.points_lost() > 0.0) {
                if let Some(habit) = mistake.habit() {
                    by_habit.entry(habit).or_default().push((index, mistake));
                }
            }
        }
        let lost = |(_, mistake): &(usize, &Judgement)| mistake.points_lost();
        let weakness = |(habit, times): (Habit, Vec<(usize, &Judgement)>)| {
            let points_a_game = times.iter().map(lost).sum::<f64>() / games.len() as f64;
            let (game, worst) =
                *times.iter().max_by(|one, other| lost(one).total_cmp(&lost(other)))?;
            if times.len() < MIN_TIMES || points_a_game < MIN_POINTS_A_GAME {
                return None;
            }
            Some(Self { habit, points_a_game, example: (game, worst.clone()) })
        };
        let mut found: Vec<_> = by_habit.into_iter().filter_map(weakness).collect();
        found.sort_by(|one, other| other.points_a_game.total_cmp(&one.points_a_game));
        found.truncate(MAX_WEAKNESSES);
        found
    }
}

#[cfg(test)]
mod tests;
