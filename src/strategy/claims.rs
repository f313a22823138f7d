//! The things that a reason can say for a move.

use super::Part;
use crate::rules::Category;

/// The chance of something after the best move, and after the one that it is compared with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub best: f64,
    pub rival: f64,
}

impl Odds {
    pub(super) fn rise(self) -> f64 {
        self.best - self.rival
    }
}

/// One true thing that speaks for the best move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    /// No other move is legal.
    OnlyMove,
    /// The rival takes a 0 although rolls are left.
    NeedlessZero,
    /// The best move earns the upper bonus now, and the rival does not.
    EarnsBonus,
    /// The best move leaves so many rolls for later turns, and the rival rolls on.
    SavesRolls(u8),
    /// To save them it takes a 0, and no other box would do better.
    LeastMissed(Category),
    /// The chance of the upper bonus.
    Bonus(Odds),
    /// The rival puts a 0 in the Yahtzee box, and so ends all hope of its bonus.
    KeepsYahtzeeBonus,
    /// The chance that this turn ends with dice that score in a box; so much at least, if that is given.
    Scores { category: Category, at_least: Option<u16>, odds: Odds },
    /// The dice that the best move keeps are sure to score in a box of fixed worth, and the rival's are not.
    Holds(Category),
    /// The chance that this turn ends in a 0.
    Zero(Odds),
    /// The chance that this turn earns a Yahtzee bonus.
    FurtherYahtzee(Odds),
    /// The chance that this turn fills a box with less than it can expect after the best move.
    Wastes { category: Category, odds: Odds },
    /// The best move writes `now` in a box that would get less on average after the rival.
    GoodScore { category: Category, now: u16, later: f64 },
    /// The same, in a box that would get only a little more.
    CheapBox { category: Category, now: u16, later: f64 },
    /// The rival writes `now` in a box that the best move leaves open for more.
    Saves { category: Category, now: u16, later: f64 },
    /// The rival writes `now` in a box that rolling on will most likely fill with more.
    Improves { category: Category, now: u16, later: f64 },
    /// Whatever is rolled, the dice that are kept still give the rival's score.
    Fallback { category: Category, points: u16 },
    /// A part of the score ends so many points higher on average.
    More { part: Part, points: f64 },
    /// So does the whole score, though no single part stands out.
    MoreInAll(f64),
    /// The others have finished, and it takes so many points more to beat them.
    Needs(u16),
    /// The share of the win.
    Wins(Odds),
    /// The rival scores more and wins less often, by too little to show in whole percents.
    WinsALittleMore,
    /// The rival is about as good.
    Close,
}

impl Claim {
    pub(super) fn repeats(&self, earlier: &Self) -> bool {
        let is_risk = |claim: &Self| matches!(claim, Self::Zero(_) | Self::Wastes { .. });
        let is_held = matches!((self, earlier), (Self::Scores { category, .. }, Self::Holds(held)) if category == held);
        self == earlier || is_held || (is_risk(self) && is_risk(earlier))
    }
}
