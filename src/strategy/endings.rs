//! The ways in which a turn can end.

use std::{collections::BTreeMap, ops::Range};

use super::{handfuls, handfuls::DICE};
use crate::rules::{Category, Dice, Face, Rules, Sheet};

/// No sheet has so many endings: the most are those of `colors` with every lower box a sum.
pub(super) const MAX_ENDINGS: usize = 256;

pub(super) struct Ending {
    pub(super) points: u16,
    /// The handful numbers of the rolls that score so, jokers aside. Five alike come last.
    pub(super) rolls: Vec<u16>,
    /// Those of the rolls that are not five alike.
    ordinary: Vec<Dice>,
}

/// A rule set's endings, numbered box by box and from the fewest points up.
pub(super) struct Endings {
    pub(super) all: Vec<Ending>,
    pub(super) of_box: Vec<Range<usize>>,
    five_alike: [u16; 6],
}

/// An ending that the rules allow on one sheet.
pub(super) struct SheetEnding<'a> {
    pub(super) category: Category,
    pub(super) after: Sheet,
    pub(super) rolls: &'a [u16],
}

impl Endings {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut all = Vec::new();
        let mut of_box = Vec::new();
        for rule in rules.boxes() {
            let mut by_points: BTreeMap<u16, Vec<Dice>> =
                rules.joker_scores(rule).map(|points| (points, Vec::new())).collect();
            for dice in rules.distinct_rolls() {
                by_points.entry(rule.points(*dice)).or_default().push(*dice);
            }
            of_box.push(all.len()..all.len() + by_points.len());
            all.extend(by_points.into_iter().map(|(points, mut dice)| {
                dice.sort_by_key(|dice| dice.all_alike().is_some());
                let rolls = dice.iter().map(|dice| handfuls::of_roll(*dice)).collect();
                dice.retain(|dice| dice.all_alike().is_none());
                Ending { points, rolls, ordinary: dice }
            }));
        }
        assert!(all.len() <= MAX_ENDINGS);
        Self { all, of_box, five_alike: Face::ALL.map(|face| handfuls::number([face; DICE])) }
    }

    /// The ending that writes `points` in the box at `index`.
    pub(super) fn number(&self, index: usize, points: u16) -> usize {
        let numbers = self.of_box[index].clone();
        numbers.start + self.all[numbers].partition_point(|ending| ending.points < points)
    }

    /// The fewest and the most points that a box can get.
    pub(super) fn extremes(&self, index: usize) -> (u16, u16) {
        let numbers = &self.of_box[index];
        (self.all[numbers.start].points, self.all[numbers.end - 1].points)
    }

    /// Five alike have endings of their own, since jokers and bonuses set them apart.
    pub(super) fn on_sheet(&self, sheet: &Sheet) -> Vec<SheetEnding<'_>> {
        let mut found = Vec::new();
        for (category, numbers) in sheet.rules().categories().zip(&self.of_box) {
            if sheet.written(category).is_some() {
                continue;
            }
            let ordinary = self.all[numbers.clone()].iter().filter_map(|ending| {
                Some((*ending.ordinary.first()?, &ending.rolls[..ending.ordinary.len()]))
            });
            let five_alike = Face::ALL.map(|face| Dice::new([face; DICE]));
            let five_alike = five_alike.into_iter().zip(self.five_alike.chunks(1));
            found.extend(ordinary.chain(five_alike).filter_map(|(dice, rolls)| {
                let mut after = *sheet;
                after.score(category, dice).ok()?;
                Some(SheetEnding { category, after, rolls })
            }));
        }
        found
    }
}
