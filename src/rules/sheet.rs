//! One player's score sheet.

use super::{Category, DICE, Dice, Face, Forced, IllegalMove, RuleSet};

/// One player's boxes and bonuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    rules: &'static RuleSet,
    written: [Option<u16>; Category::COUNT],
    yahtzee_bonus: u16,
}

/// Why some numbers are not a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SheetError {
    /// The rule set has no such box.
    #[error("the rule set has no box {}", .0.id())]
    NoSuchBox(Category),
    /// The box is given more than once.
    #[error("{} is given twice", .0.id())]
    Repeated(Category),
    /// No roll scores these points in this box.
    #[error("no roll scores {} in {}", .1, .0.id())]
    Impossible(Category, u16),
}

impl Sheet {
    /// An empty sheet.
    pub fn new(rules: &'static RuleSet) -> Self {
        Self { rules, written: [None; Category::COUNT], yahtzee_bonus: 0 }
    }

    /// A sheet with these boxes filled, and no Yahtzee bonus so far.
    ///
    /// # Errors
    /// A [`SheetError`] for the first box that is unknown, repeated or impossible.
    pub fn with_boxes(
        rules: &'static RuleSet,
        boxes: impl IntoIterator<Item = (Category, u16)>,
    ) -> Result<Self, SheetError> {
        let mut sheet = Self::new(rules);
        for (category, points) in boxes {
            let rule = rules.rule_for(category).ok_or(SheetError::NoSuchBox(category))?;
            if !Dice::distinct().iter().any(|dice| rule.points(*dice) == points) {
                return Err(SheetError::Impossible(category, points));
            }
            if sheet.written[category as usize].replace(points).is_some() {
                return Err(SheetError::Repeated(category));
            }
        }
        Ok(sheet)
    }

    /// The rules that the sheet belongs to.
    pub fn rules(&self) -> &'static RuleSet {
        self.rules
    }

    /// The points in a box, or `None` while it is open.
    pub fn written(&self, category: Category) -> Option<u16> {
        self.written[category as usize]
    }

    fn is_filled(&self) -> impl Fn(Category) -> bool {
        |category| self.written(category).is_some()
    }

    /// Each upper box's pips, and its points if it is filled.
    fn upper_boxes(&self) -> impl Iterator<Item = (u16, Option<u16>)> {
        Face::ALL.into_iter().map(|face| u16::from(face.pips())).zip(self.written)
    }

    /// The sum of the filled upper boxes.
    pub fn upper_subtotal(&self) -> u16 {
        self.upper_boxes().filter_map(|(_, written)| written).sum()
    }

    /// The subtotal if every open upper box got five of its face.
    pub fn best_upper_subtotal(&self) -> u16 {
        self.upper_boxes().map(|(pips, written)| written.unwrap_or(pips * DICE as u16)).sum()
    }

    /// How far the filled upper boxes are ahead of three of each face, which add up to 63.
    pub fn upper_pace(&self) -> i16 {
        self.upper_boxes()
            .filter_map(|(pips, written)| Some(written? as i16 - 3 * pips as i16))
            .sum()
    }

    /// The bonus that the upper boxes have earned so far.
    pub fn upper_bonus(&self) -> u16 {
        self.rules.upper_bonus(self.upper_subtotal())
    }

    /// All that further Yahtzees have earned.
    pub fn yahtzee_bonus(&self) -> u16 {
        self.yahtzee_bonus
    }

    /// What a further Yahtzee would earn now, beside the points in its box.
    pub(crate) fn next_yahtzee_bonus(&self) -> u16 {
        let earning = self.written(Category::Yahtzee).is_some_and(|points| points > 0);
        self.rules.joker().filter(|_| earning).map_or(0, |joker| joker.bonus)
    }

    /// The boxes and all bonuses together.
    pub fn total(&self) -> u16 {
        self.written.iter().flatten().sum::<u16>() + self.upper_bonus() + self.yahtzee_bonus
    }

    /// What `dice` would score in a box.
    ///
    /// # Errors
    /// [`IllegalMove::NoSuchBox`], [`IllegalMove::BoxFilled`] or [`IllegalMove::Joker`] if the dice
    /// may not go there.
    pub fn offer(&self, category: Category, dice: Dice) -> Result<u16, IllegalMove> {
        self.rules.offer(self.is_filled(), category, dice)
    }

    /// Where the joker rule sends `dice`; `None` if any open box may be chosen.
    pub fn forced_place(&self, dice: Dice) -> Option<Forced> {
        self.rules.forced_place(self.is_filled(), dice)
    }

    /// Writes `dice` in a box.
    ///
    /// # Errors
    /// Those of [`Sheet::offer`]. The sheet is then unchanged.
    pub fn score(&mut self, category: Category, dice: Dice) -> Result<(), IllegalMove> {
        let points = self.offer(category, dice)?;
        self.yahtzee_bonus += dice.all_alike().map_or(0, |_| self.next_yahtzee_bonus());
        self.written[category as usize] = Some(points);
        Ok(())
    }
}
