//! With real dice: a correction, and what it means for the same player's later turns. Jokers and
//! Yahtzee bonuses depend on the boxes that were filled before them.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{Category, Correction, Dice, Entry, Face, IllegalMove, Played, RecordedTurn, Sheet};

/// A later turn that a correction changes, or may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Consequence {
    /// What the turn has put on the sheet so far.
    pub written: Entry,
    /// What it can be now, the likeliest first. There are several where its dice were not entered,
    /// or where it needs another box.
    pub options: Vec<Entry>,
    /// The option that is taken.
    pub becomes: Entry,
}

/// All that a correction would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// In the order of play.
    pub consequences: Vec<Consequence>,
    /// The corrected sheet.
    pub sheet: Sheet,
}

/// One of a player's finished turns.
pub(super) struct FilledBox {
    pub(super) sheet_before: Sheet,
    pub(super) entry: Entry,
    /// `None` if only the points were written.
    dice: Option<Dice>,
}

impl FilledBox {
    /// `turns` are one player's, who began with `sheet`.
    pub(super) fn all_in<'a>(
        mut sheet: Sheet,
        turns: impl Iterator<Item = RecordedTurn<'a>>,
    ) -> Result<Vec<Self>, IllegalMove> {
        let mut filled = Vec::new();
        for turn in turns {
            let (entry, dice) = match *turn.moves {
                [.., Played::Written(entry)] => (entry, None),
                [.., Played::Entered(dice), Played::Score { category, .. }] => {
                    (sheet.entry_for(category, dice)?, Some(dice))
                }
                _ => continue,
            };
            filled.push(Self { sheet_before: sheet, entry, dice });
            sheet.fill(entry);
        }
        Ok(filled)
    }

    /// What this turn can be, if it begins with `sheet` instead.
    fn options(&self, sheet: &Sheet) -> BTreeSet<Entry> {
        let before = &self.sheet_before;
        let own_box = self.entry.category;
        let has_same_jokers = Face::ALL.into_iter().all(|face| {
            let dice = sheet.rules().all_showing(face);
            sheet.entry_for(own_box, dice) == before.entry_for(own_box, dice)
                && sheet.forced_place(dice) == before.forced_place(dice)
        });
        if has_same_jokers && sheet.check_open(own_box).is_ok() {
            return [self.entry].into();
        }
        let mut options = BTreeSet::new();
        for dice in self.possible_dice() {
            let in_own_box = sheet.entry_for(own_box, dice);
            let was_forced = before.forced_place(dice).is_some();
            let is_freed = was_forced && before.forced_place(dice) != sheet.forced_place(dice);
            match in_own_box {
                Ok(entry) if !is_freed => options.extend([entry]),
                _ => {
                    let boxes = sheet.rules().categories();
                    options.extend(boxes.filter_map(|other| sheet.entry_for(other, dice).ok()));
                }
            }
        }
        // Whoever knew of a joker that the sheet did not offer has written its points all the same.
        if self.dice.is_none() {
            let offered = before.entries(own_box);
            let is_new =
                |entry: &Entry| entry.points == self.entry.points && !offered.contains(entry);
            options.extend(sheet.entries(own_box).into_iter().filter(is_new));
        }
        options
    }

    fn possible_dice(&self) -> Vec<Dice> {
        if let Some(dice) = self.dice {
            return vec![dice];
        }
        let fits =
            |dice: &Dice| self.sheet_before.entry_for(self.entry.category, *dice) == Ok(self.entry);
        self.sheet_before.rules().distinct_rolls().iter().copied().filter(fits).collect()
    }
}

/// `turns` are all of one player's.
pub(super) fn preview(
    turns: &[FilledBox],
    correction: &Correction,
) -> Result<Preview, IllegalMove> {
    let wrong = turns.iter().position(|turn| turn.entry.category == correction.wrong);
    let wrong = wrong.ok_or(IllegalMove::NothingToCorrect)?;
    let mut sheet = turns[wrong].sheet_before;
    sheet.check_entry(correction.entry)?;
    sheet.fill(correction.entry);
    let mut consequences = Vec::new();
    for (index, turn) in turns.iter().enumerate().skip(wrong + 1) {
        let written = turn.entry;
        let is_needed = |category: Category| {
            turns[index + 1..].iter().any(|later| later.entry.category == category)
        };
        let mut options = Vec::from_iter(turn.options(&sheet));
        // The least change first.
        options.sort_by_key(|option| {
            (
                *option != written,
                option.category != written.category,
                is_needed(option.category),
                option.category != correction.wrong,
                Reverse(option.points),
            )
        });
        if let [_, others @ ..] = &mut options[..] {
            others.sort_by_key(|option| (option.category != correction.wrong, *option));
        }
        let chosen = correction.choice(written.category).filter(|choice| options.contains(choice));
        let becomes = chosen.or(options.first().copied()).ok_or(IllegalMove::ImpossibleScore)?;
        sheet.fill(becomes);
        if options != [written] {
            consequences.push(Consequence { written, options, becomes });
        }
    }
    Ok(Preview { consequences, sheet })
}
