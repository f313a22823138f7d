//! The definition of perfect play, written out: slow, and with none of the real solver's shortcuts.

use std::collections::HashMap;

use fivefold::rules::{Dice, Face, Sheet};

#[derive(Default)]
pub(crate) struct PlainSolver {
    /// The final score to expect, by the sheet's boxes, total and saved rolls.
    known: HashMap<(Vec<Option<u16>>, u16, u8), f64>,
}

/// The values found so far in one turn, by the sorted faces and the rolls left.
#[derive(Default)]
struct Turn {
    rolls: HashMap<(Vec<Face>, u8), f64>,
    keeps: HashMap<(Vec<Face>, u8), f64>,
}

impl PlainSolver {
    pub(crate) fn expected(&mut self, sheet: &Sheet) -> f64 {
        let boxes: Vec<_> = sheet.rules().categories().map(|id| sheet.written(id)).collect();
        if !boxes.contains(&None) {
            return sheet.total().into();
        }
        let key = (boxes, sheet.total(), sheet.saved_rolls());
        if let Some(value) = self.known.get(&key) {
            return *value;
        }
        let value = self.keep(sheet, &mut Turn::default(), Vec::new(), sheet.rolls());
        *self.known.entry(key).or_insert(value)
    }

    /// The final score to expect after the best move with these dice.
    pub(crate) fn best(&mut self, sheet: &Sheet, dice: Dice, rolls_left: u8) -> f64 {
        self.roll(sheet, &mut Turn::default(), dice.faces().to_vec(), rolls_left)
    }

    /// The mean over every way in which the missing dice can fall.
    fn keep(&mut self, sheet: &Sheet, turn: &mut Turn, kept: Vec<Face>, rolls_left: u8) -> f64 {
        if let Some(value) = turn.keeps.get(&(kept.clone(), rolls_left)) {
            return *value;
        }
        let thrown = (sheet.rules().dice_count() - kept.len()) as u32;
        let mut sum = 0.0;
        for number in 0..6_usize.pow(thrown) {
            let mut faces = kept.clone();
            faces.extend((0..thrown).map(|die| Face::ALL[number / 6_usize.pow(die) % 6]));
            faces.sort();
            sum += self.roll(sheet, turn, faces, rolls_left - 1);
        }
        *turn.keeps.entry((kept, rolls_left)).or_insert(sum / 6_f64.powi(thrown as i32))
    }

    /// The best of every box and every keep.
    fn roll(&mut self, sheet: &Sheet, turn: &mut Turn, faces: Vec<Face>, rolls_left: u8) -> f64 {
        if let Some(value) = turn.rolls.get(&(faces.clone(), rolls_left)) {
            return *value;
        }
        let mut best = 0.0_f64;
        for category in sheet.rules().categories() {
            let mut next = *sheet;
            if next.score(category, Dice::new(faces.clone())).is_ok() {
                best = best.max(self.expected(&next.saving(rolls_left)));
            }
        }
        for places in (0..(1 << faces.len()) - 1).filter(|_| rolls_left > 0) {
            let kept =
                (0..faces.len()).filter(|place| places & 1 << place != 0).map(|place| faces[place]);
            best = best.max(self.keep(sheet, turn, kept.collect(), rolls_left));
        }
        *turn.rolls.entry((faces, rolls_left)).or_insert(best)
    }
}
