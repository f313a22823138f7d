//! The definition of a last turn played to win, written out.

use std::collections::HashMap;

use fivefold::rules::{Dice, Face, Sheet};

/// One turn on `sheet`, for the most of what `worth` says of the sheet after it.
pub(crate) struct PlainTurn<Worth> {
    sheet: Sheet,
    worth: Worth,
    keeps: HashMap<(Vec<Face>, u8), f64>,
}

impl<Worth: FnMut(&Sheet) -> f64> PlainTurn<Worth> {
    pub(crate) fn new(sheet: Sheet, worth: Worth) -> Self {
        Self { sheet, worth, keeps: HashMap::new() }
    }

    /// `rolls_left` counts the roll that follows.
    pub(crate) fn keep(&mut self, mut kept: Vec<Face>, rolls_left: u8) -> f64 {
        kept.sort();
        if let Some(known) = self.keeps.get(&(kept.clone(), rolls_left)) {
            return *known;
        }
        let value = match kept.len() {
            5 => self.best(Dice::new(kept.clone()), rolls_left - 1),
            _ => Face::ALL
                .map(|face| self.keep([&kept[..], &[face]].concat(), rolls_left) / 6.0)
                .iter()
                .sum(),
        };
        *self.keeps.entry((kept, rolls_left)).or_insert(value)
    }

    fn best(&mut self, dice: Dice, rolls_left: u8) -> f64 {
        let mut best = 0.0_f64;
        for category in self.sheet.rules().categories() {
            let mut after = self.sheet;
            if after.score(category, dice).is_ok() {
                best = best.max((self.worth)(&after));
            }
        }
        for places in (0..31).filter(|_| rolls_left > 0) {
            let kept =
                (0..5).filter(|place| places >> place & 1 == 1).map(|place| dice.faces()[place]);
            best = best.max(self.keep(kept.collect(), rolls_left));
        }
        best
    }
}

/// The share of the win that `own` ends with. At most one other player has a box left, and only one.
pub(crate) fn share(own: &Sheet, others: &[Sheet]) -> f64 {
    let is_full = |sheet: &Sheet| sheet.rules().categories().all(|id| sheet.written(id).is_some());
    if let [last] = others
        && !is_full(last)
    {
        let mut turn = PlainTurn::new(*last, |after: &Sheet| share(after, &[*own]));
        return 1.0 - turn.keep(Vec::new(), own.rules().rolls());
    }
    let with = |compare: fn(&u16, &u16) -> bool| {
        others.iter().filter(|other| compare(&other.total(), &own.total())).count()
    };
    if with(u16::gt) > 0 { 0.0 } else { 1.0 / (1 + with(u16::eq)) as f64 }
}
