//! The boxes that a sheet can have: what each asks of the dice, and what it is then worth.

use std::iter;

use super::{Dice, Face};

/// A box on the score sheet. What it scores is up to the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    Aces,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    OnePair,
    TwoPairs,
    TwoPairsSameColor,
    ThreePairs,
    ThreeOfAKind,
    FourOfAKind,
    FiveOfAKind,
    FullHouse,
    FullHouseSameColor,
    Villa,
    Tower,
    SmallStraight,
    LargeStraight,
    FullStraight,
    Flush,
    Yahtzee,
    #[default]
    Chance,
}

impl Category {
    /// The boxes that add up one face, by that face.
    pub const UPPER: [Self; 6] =
        [Self::Aces, Self::Twos, Self::Threes, Self::Fours, Self::Fives, Self::Sixes];
    /// Chance stays the last.
    pub(super) const COUNT: usize = Self::Chance as usize + 1;

    /// The name in files and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Aces => "aces",
            Self::Twos => "twos",
            Self::Threes => "threes",
            Self::Fours => "fours",
            Self::Fives => "fives",
            Self::Sixes => "sixes",
            Self::OnePair => "one-pair",
            Self::TwoPairs => "two-pairs",
            Self::TwoPairsSameColor => "two-pairs-same-color",
            Self::ThreePairs => "three-pairs",
            Self::ThreeOfAKind => "three-of-a-kind",
            Self::FourOfAKind => "four-of-a-kind",
            Self::FiveOfAKind => "five-of-a-kind",
            Self::FullHouse => "full-house",
            Self::FullHouseSameColor => "full-house-same-color",
            Self::Villa => "villa",
            Self::Tower => "tower",
            Self::SmallStraight => "small-straight",
            Self::LargeStraight => "large-straight",
            Self::FullStraight => "full-straight",
            Self::Flush => "flush",
            Self::Yahtzee => "yahtzee",
            Self::Chance => "chance",
        }
    }

    /// The face that an upper box counts; `None` for a lower box.
    pub const fn face(self) -> Option<Face> {
        Face::new(self as u8 + 1)
    }

    pub const fn is_upper(self) -> bool {
        self.face().is_some()
    }
}

/// What a box asks of the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pattern {
    /// However many dice show this face.
    Showing(Face),
    /// At least this many alike.
    Alike(u8),
    /// Pairs of so many different faces.
    Pairs(u8),
    /// So many of one face, and as many or fewer of another.
    TwoSets(u8, u8),
    /// Two pairs of one color; four alike count too.
    PairsOfOneColor,
    /// Three of one face and two of another.
    FullHouse {
        or_five_alike: bool,
    },
    FullHouseOfOneColor {
        or_five_alike: bool,
    },
    /// Five faces in a row, the lowest with this many pips.
    FiveFrom(u8),
    OneColor,
    /// This many faces in a row, anywhere.
    Run(u8),
    #[default]
    Anything,
}

impl Pattern {
    pub(super) fn needs_colors(self) -> bool {
        matches!(self, Self::PairsOfOneColor | Self::FullHouseOfOneColor { .. } | Self::OneColor)
    }

    /// The five dice with the highest sum that meet it. Only for the boxes that a joker can fill.
    fn highest_roll(self) -> Dice {
        let pips = match self {
            Self::Showing(face) => [face.pips(); 5],
            Self::FullHouse { or_five_alike: false } => [5, 5, 6, 6, 6],
            Self::FiveFrom(lowest) => [0, 1, 2, 3, 4].map(|step| lowest + step),
            Self::Run(4) => [3, 4, 5, 6, 6],
            Self::Run(_) => [2, 3, 4, 5, 6],
            _ => [6; 5],
        };
        Dice::new(pips.into_iter().filter_map(Face::new))
    }

    /// The sum of the dice that make up the pattern, or `None` if it is not met.
    fn find_in(self, dice: Dice) -> Option<u16> {
        let counts = dice.counts();
        let worth = |face: Face, count: u8| u16::from(face.pips() * count);
        let whole_roll = |met: bool| met.then(|| dice.total());
        let alike = |count: u8| highest_sets(counts, [count]);
        let full_house = |or_five_alike: bool| {
            highest_sets(counts, [3, 2]).or_else(|| alike(5).filter(|_| or_five_alike))
        };
        let one_color = || dice.faces().iter().all(|face| face.color() == dice.faces()[0].color());
        match self {
            Self::Showing(face) => Some(worth(face, counts[face.index()])),
            Self::Alike(count) => alike(count),
            Self::Pairs(count) => highest_sets(counts, iter::repeat_n(2, count.into())),
            Self::TwoSets(larger, smaller) => highest_sets(counts, [larger, smaller]),
            Self::PairsOfOneColor => (0..3).find_map(|color| {
                let faces = [Face::ALL[color], Face::ALL[5 - color]];
                let pairs = |face: Face| counts[face.index()] / 2;
                let sum = faces.into_iter().map(|face| worth(face, 2 * pairs(face))).sum();
                (faces.into_iter().map(pairs).sum::<u8>() == 2).then_some(sum)
            }),
            Self::FullHouse { or_five_alike } => full_house(or_five_alike),
            Self::FullHouseOfOneColor { or_five_alike } => {
                full_house(or_five_alike).filter(|_| one_color())
            }
            Self::FiveFrom(lowest) => {
                whole_roll(!counts[usize::from(lowest) - 1..][..5].contains(&0))
            }
            Self::OneColor => whole_roll(one_color()),
            Self::Run(length) => {
                whole_roll(counts.windows(length.into()).any(|run| !run.contains(&0)))
            }
            Self::Anything => whole_roll(true),
        }
    }
}

/// The most that sets of these sizes add up to, each of another face. The largest size comes first.
fn highest_sets(mut counts: [u8; 6], sizes: impl IntoIterator<Item = u8>) -> Option<u16> {
    let set = |size: u8| {
        let face = Face::ALL.into_iter().rfind(|face| counts[face.index()] >= size)?;
        counts[face.index()] = 0;
        Some(u16::from(face.pips() * size))
    };
    sizes.into_iter().map(set).sum()
}

/// What a box is worth once its pattern is met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Worth {
    /// The dice that make up the pattern.
    #[default]
    Matched,
    /// All the dice, and this much more.
    TotalPlus(u16),
    Fixed(u16),
}

impl Worth {
    pub const SUM: Self = Self::TotalPlus(0);
}

/// One box of a rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoxRule {
    pub(crate) category: Category,
    pub(crate) pattern: Pattern,
    pub worth: Worth,
}

impl BoxRule {
    /// As in Yatzy. Any sheet may have these two.
    pub(super) const PAIRS: [Self; 2] = [
        Self::new(Category::OnePair, Pattern::Alike(2), Worth::Matched),
        Self::new(Category::TwoPairs, Pattern::Pairs(2), Worth::Matched),
    ];

    pub(super) const fn new(category: Category, pattern: Pattern, worth: Worth) -> Self {
        Self { category, pattern, worth }
    }

    pub const fn category(&self) -> Category {
        self.category
    }

    /// What `dice` score in this box, unless they are a joker.
    pub fn points(&self, dice: Dice) -> u16 {
        self.pattern.find_in(dice).map_or(0, |matched| self.worth_of(dice, matched))
    }

    /// `None` if the worth depends on the dice.
    pub fn fixed_worth(&self) -> Option<u16> {
        if let Worth::Fixed(points) = self.worth { Some(points) } else { None }
    }

    /// What `dice` score as a joker, which meets any pattern.
    pub(super) fn joker_points(&self, dice: Dice) -> u16 {
        self.worth_of(dice, self.pattern.find_in(dice).unwrap_or(dice.total()))
    }

    /// What the joker of [`Joker::Maximum`](super::Joker::Maximum) scores.
    pub(super) fn most_points(&self) -> u16 {
        self.points(self.pattern.highest_roll())
    }

    /// Whether it may be worth just the dice that make it, as a box for pairs or some of a kind may.
    pub fn can_be_matched(&self) -> bool {
        let is_for_sets = matches!(
            self.pattern,
            Pattern::Alike(_) | Pattern::Pairs(_) | Pattern::PairsOfOneColor
        );
        self.worth == Worth::Matched || (is_for_sets && self.category != Category::Yahtzee)
    }

    fn worth_of(&self, dice: Dice, matched: u16) -> u16 {
        match self.worth {
            Worth::Matched => matched,
            Worth::TotalPlus(extra) => dice.total() + extra,
            Worth::Fixed(points) => points,
        }
    }
}
