//! The ways in which a turn can end, tabulated from the rules' own scoring code.

use std::{collections::BTreeMap, iter, ops::Range};

use super::handfuls;
use crate::rules::{Category, Dice, Face, Rules, Sheet};

pub(super) struct Ending {
    pub(super) points: u16,
    /// The handful numbers of the rolls that score so, jokers aside. Those all alike come last.
    pub(super) rolls: Vec<u16>,
    /// Those of the rolls that are not all alike.
    ordinary: Vec<Dice>,
}

pub(super) struct BoxEndings {
    pub(super) category: Category,
    pub(super) numbers: Range<usize>,
    /// Whether more points here are never worse. House rules whose bonus falls again can make them so.
    pub(super) more_is_better: bool,
}

/// The endings of some boxes, numbered box by box and from the fewest points up.
pub(super) struct Endings {
    pub(super) all: Vec<Ending>,
    /// In the order of the sheet. A box's *index* is its place here.
    pub(super) boxes: Vec<BoxEndings>,
    all_alike: [u16; 6],
}

/// An ending that the rules allow on one sheet.
pub(super) struct SheetEnding<'a> {
    pub(super) category: Category,
    pub(super) after: Sheet,
    pub(super) rolls: &'a [u16],
}

impl Endings {
    /// Those of the boxes that are open on `sheet`.
    pub(super) fn new(sheet: &Sheet) -> Self {
        let rules = sheet.rules();
        let bonus_rises = rules.bonus_tiers().is_sorted_by_key(|tier| tier.points);
        let mut all = Vec::new();
        let mut boxes = Vec::new();
        for rule in rules.boxes().iter().filter(|rule| sheet.is_open(rule.category())) {
            let mut by_points: BTreeMap<u16, Vec<Dice>> =
                rules.joker_scores(rule).map(|points| (points, Vec::new())).collect();
            for dice in rules.distinct_rolls() {
                by_points.entry(rule.points(*dice)).or_default().push(*dice);
            }
            let category = rule.category();
            boxes.push(BoxEndings {
                category,
                numbers: all.len()..all.len() + by_points.len(),
                // Points in the Yahtzee box can force a joker's most on an upper box.
                more_is_better: bonus_rises
                    || !(category.is_upper() || category == Category::Yahtzee),
            });
            all.extend(by_points.into_iter().map(|(points, mut dice)| {
                dice.sort_by_key(|dice| dice.all_alike().is_some());
                let rolls = dice.iter().map(|dice| handfuls::of_roll(*dice)).collect();
                dice.retain(|dice| dice.all_alike().is_none());
                Ending { points, rolls, ordinary: dice }
            }));
        }
        let all_alike = Face::ALL.map(|face| handfuls::of_roll(rules.all_showing(face)));
        Self { all, boxes, all_alike }
    }

    #[inline(always)]
    pub(super) fn of_box(&self, index: usize) -> &[Ending] {
        &self.all[self.boxes[index].numbers.clone()]
    }

    /// The upper boxes have the lowest indices.
    pub(super) fn upper_box_count(&self) -> usize {
        self.boxes.partition_point(|own| own.category.is_upper())
    }

    /// The boxes that are open on `sheet`, a bit for each index.
    pub(super) fn open_on(&self, sheet: &Sheet) -> usize {
        let is_open = self.boxes.iter().map(|own| sheet.written(own.category).is_none());
        is_open.rev().fold(0, |bits, open| bits << 1 | usize::from(open))
    }

    /// The ending that writes `points` in the box at `index`.
    pub(super) fn number(&self, index: usize, points: u16) -> usize {
        self.boxes[index].numbers.start
            + self.of_box(index).partition_point(|ending| ending.points < points)
    }

    /// The handful in which every die shows `face`.
    #[inline(always)]
    pub(super) fn all_showing(&self, face: Face) -> u16 {
        self.all_alike[face.index()]
    }

    /// The fewest and the most points that a box can get.
    pub(super) fn extremes(&self, index: usize) -> (u16, u16) {
        let own = self.of_box(index);
        (own[0].points, own[own.len() - 1].points)
    }

    /// Dice that are all alike have endings of their own, since jokers and bonuses set them apart.
    pub(super) fn on_sheet(&self, sheet: &Sheet) -> Vec<SheetEnding<'_>> {
        let mut found = Vec::new();
        for index in indices(self.open_on(sheet)) {
            let category = self.boxes[index].category;
            let ordinary = self.of_box(index).iter().filter_map(|ending| {
                Some((*ending.ordinary.first()?, &ending.rolls[..ending.ordinary.len()]))
            });
            let all_alike = Face::ALL.map(|face| sheet.rules().all_showing(face));
            let all_alike = all_alike.into_iter().zip(self.all_alike.chunks(1));
            found.extend(ordinary.chain(all_alike).filter_map(|(dice, rolls)| {
                let mut after = *sheet;
                after.score(category, dice).ok()?;
                Some(SheetEnding { category, after, rolls })
            }));
        }
        found
    }
}

/// Those of the `open` boxes that the rules let a turn choose.
#[inline(always)]
pub(super) fn choices(rules: &Rules, open: usize) -> usize {
    if rules.in_order() { 1 << open.trailing_zeros() } else { open }
}

/// The index of each box in a set, lowest first.
#[inline(always)]
pub(super) fn indices(mut boxes: usize) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let index = boxes.trailing_zeros() as usize;
        boxes &= boxes.checked_sub(1)?;
        Some(index)
    })
}
