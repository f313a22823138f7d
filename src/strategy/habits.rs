//! The kinds of mistake that a player can learn to avoid.

use super::{Choice, Judgement, Keep, Position};
use crate::rules::{Category, Face, Rules, Sheet};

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
            Self::Bonus => rules.has_upper_bonus(),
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
            Self::WeakUpperBoxes | Self::NeglectsUpperBoxes if rules.has_upper_bonus() => {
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

#[cfg(test)]
mod tests;
