//! One player's score sheet.

use std::collections::BTreeSet;

use super::{Category, Dice, Forced, IllegalMove, Rules};

/// One player's boxes and bonuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    rules: Rules,
    written: [Option<u16>; Category::COUNT],
    yahtzee_bonus: u16,
    head_start: u16,
    /// As they were when the last turn ended.
    saved_rolls: u8,
}

/// What a turn with real dice puts on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub category: Category,
    pub points: u16,
    /// Whether the dice were five alike that earn the Yahtzee bonus.
    pub earns_bonus: bool,
}

/// Why some numbers are not a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error("the rule set has no box {}", .0.id())]
    NoSuchBox(Category),
    #[error("{} is given twice", .0.id())]
    Repeated(Category),
    #[error("no roll scores {} in {}", .1, .0.id())]
    Impossible(Category, u16),
}

impl Sheet {
    /// An empty sheet.
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: *rules,
            written: [None; Category::COUNT],
            yahtzee_bonus: 0,
            head_start: 0,
            saved_rolls: 0,
        }
    }

    /// The same sheet, begun with so many points.
    pub fn with_head_start(self, head_start: u16) -> Self {
        Self { head_start, ..self }
    }

    /// The same sheet, if its last turn ended with so many rolls left. They are lost unless the
    /// rules save them and a turn is still to come.
    pub fn saving(mut self, rolls_left: u8) -> Self {
        self.save(rolls_left);
        self
    }

    fn save(&mut self, rolls_left: u8) {
        let are_saved = self.rules.saves_rolls() && self.open_boxes() > 0;
        self.saved_rolls = if are_saved { rolls_left } else { 0 };
    }

    /// A sheet with these boxes filled, and no Yahtzee bonus so far.
    pub fn with_boxes(
        rules: &Rules,
        boxes: impl IntoIterator<Item = (Category, u16)>,
    ) -> Result<Self, SheetError> {
        let mut sheet = Self::new(rules);
        for (category, points) in boxes {
            let rule = rules.rule_for(category).ok_or(SheetError::NoSuchBox(category))?;
            let of_rolls = rules.distinct_rolls().iter().map(|dice| rule.points(*dice));
            if !of_rolls.chain(rules.joker_scores(rule)).any(|possible| possible == points) {
                return Err(SheetError::Impossible(category, points));
            }
            if sheet.written[category as usize].replace(points).is_some() {
                return Err(SheetError::Repeated(category));
            }
        }
        Ok(sheet)
    }

    /// `None` unless the boxes filled beside the Yahtzee box can have earned so much.
    pub(crate) fn with_yahtzee_bonus(self, yahtzee_bonus: u16) -> Option<Self> {
        let filled = self.filled_boxes() as u16;
        let mut possible = (0..filled.max(1)).map(|count| count * self.next_yahtzee_bonus());
        possible.any(|bonus| bonus == yahtzee_bonus).then_some(Self { yahtzee_bonus, ..self })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The points in a box, or `None` while it is open.
    pub fn written(&self, category: Category) -> Option<u16> {
        self.written[category as usize]
    }

    /// False for a box that the sheet lacks.
    pub(crate) fn is_open(&self, category: Category) -> bool {
        self.written(category).is_none() && self.rules.has_box(category)
    }

    pub fn open_boxes(&self) -> usize {
        self.rules.rounds() - self.filled_boxes()
    }

    pub fn filled_boxes(&self) -> usize {
        self.written.iter().flatten().count()
    }

    fn is_filled(&self) -> impl Fn(Category) -> bool {
        |category| self.written(category).is_some()
    }

    /// Each upper box's pips, and its points if it is filled.
    fn upper_boxes(&self) -> impl Iterator<Item = (u16, Option<u16>)> {
        let faces = self.rules.categories().map_while(Category::face);
        faces.map(|face| (u16::from(face.pips()), self.written[face.index()]))
    }

    /// The sum of the filled upper boxes.
    pub fn upper_subtotal(&self) -> u16 {
        self.written[..Category::UPPER.len()].iter().flatten().sum()
    }

    /// The subtotal if every open upper box got all dice of its face.
    pub fn best_upper_subtotal(&self) -> u16 {
        let dice = self.rules.dice_count() as u16;
        self.upper_boxes().map(|(pips, written)| written.unwrap_or(pips * dice)).sum()
    }

    /// How far the filled upper boxes are ahead of their share of what the lowest bonus needs.
    /// For 63, and without a bonus, that share is three of each face.
    pub fn upper_pace(&self) -> i16 {
        let all_pips: u16 = self.upper_boxes().map(|(pips, _)| pips).sum();
        let filled: u16 =
            self.upper_boxes().filter_map(|(pips, written)| written.and(Some(pips))).sum();
        let goal = self.rules.bonus_tiers().first().map_or(3 * all_pips, |tier| tier.subtotal);
        self.upper_subtotal() as i16 - (goal * filled).div_ceil(all_pips.max(1)) as i16
    }

    /// The bonus that the upper boxes have earned so far.
    pub fn upper_bonus(&self) -> u16 {
        self.rules.upper_bonus(self.upper_subtotal())
    }

    /// All that further Yahtzees have earned.
    pub fn yahtzee_bonus(&self) -> u16 {
        self.yahtzee_bonus
    }

    /// Whether the Yahtzee box holds points.
    pub(crate) fn has_yahtzee(&self) -> bool {
        self.written(Category::Yahtzee).is_some_and(|points| points > 0)
    }

    /// What a further Yahtzee would earn now, beside the points in its box.
    pub(crate) fn next_yahtzee_bonus(&self) -> u16 {
        if self.has_yahtzee() { self.rules.yahtzee_bonus() } else { 0 }
    }

    pub(crate) fn total_of_boxes(&self) -> u16 {
        self.written.iter().flatten().sum()
    }

    pub fn saved_rolls(&self) -> u8 {
        self.saved_rolls
    }

    /// What the filled boxes' turns can have saved.
    pub fn most_saved_rolls(&self) -> u8 {
        self.rules.most_saved_in(self.filled_boxes()) as u8
    }

    /// How many rolls the next turn may have, saved ones included.
    pub fn rolls(&self) -> u8 {
        self.rules.rolls() + self.saved_rolls
    }

    pub fn head_start(&self) -> u16 {
        self.head_start
    }

    /// The boxes and all bonuses together. This is what high scores and averages count.
    pub fn earned(&self) -> u16 {
        self.total_of_boxes() + self.upper_bonus() + self.yahtzee_bonus
    }

    /// What is earned, and the head start. This decides who wins.
    pub fn total(&self) -> u16 {
        self.earned() + self.head_start
    }

    /// What `dice` would score in a box.
    pub fn offer(&self, category: Category, dice: Dice) -> Result<u16, IllegalMove> {
        self.rules.offer(self.is_filled(), self.has_yahtzee(), category, dice)
    }

    /// Where the joker rule sends `dice`; `None` if it does not limit the choice.
    ///
    /// Rules that fill the boxes in order always give `None`, though [`Sheet::offer`] allows one box.
    pub fn forced_place(&self, dice: Dice) -> Option<Forced> {
        self.rules.forced_place(self.is_filled(), dice)
    }

    /// Writes `dice` in a box. The saved rolls stay as they are.
    pub fn score(&mut self, category: Category, dice: Dice) -> Result<(), IllegalMove> {
        self.fill(self.entry_for(category, dice)?);
        Ok(())
    }

    /// Writes `dice` in a box, and saves the `rolls_left` if the rules do.
    pub(crate) fn end_turn(
        &mut self,
        category: Category,
        dice: Dice,
        rolls_left: u8,
    ) -> Result<(), IllegalMove> {
        self.score(category, dice)?;
        self.save(rolls_left);
        Ok(())
    }

    /// Everything that some roll would put in a box, lowest first. Empty if it cannot be chosen.
    pub fn entries(&self, category: Category) -> Vec<Entry> {
        self.entry_of_each_roll(category).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Whether some roll may go in a box.
    pub fn check_open(&self, category: Category) -> Result<(), IllegalMove> {
        self.rules.rule_for(category).ok_or(IllegalMove::NoSuchBox)?;
        self.rules.check_open(self.is_filled(), category)
    }

    /// Whether some roll would give `entry`.
    pub(super) fn check_entry(&self, entry: Entry) -> Result<(), IllegalMove> {
        self.check_open(entry.category)?;
        let is_possible = self.entry_of_each_roll(entry.category).any(|own| own == entry);
        if is_possible { Ok(()) } else { Err(IllegalMove::ImpossibleScore) }
    }

    /// `entry` must have been checked.
    pub(super) fn fill(&mut self, entry: Entry) {
        self.yahtzee_bonus += if entry.earns_bonus { self.next_yahtzee_bonus() } else { 0 };
        self.written[entry.category as usize] = Some(entry.points);
    }

    pub(super) fn entry_for(&self, category: Category, dice: Dice) -> Result<Entry, IllegalMove> {
        let earns_bonus = self.next_yahtzee_bonus() > 0 && dice.all_alike().is_some();
        Ok(Entry { category, points: self.offer(category, dice)?, earns_bonus })
    }

    fn entry_of_each_roll(&self, category: Category) -> impl Iterator<Item = Entry> {
        self.rules
            .distinct_rolls()
            .iter()
            .filter_map(move |dice| self.entry_for(category, *dice).ok())
    }
}
