//! With real dice: replacing a score that has been written.

use super::state::Game;
use crate::rules::{
    Category, Correction, Entry, IllegalMove, Played, Preview, Seat, Sheet, Step, corrections,
    corrections::FilledBox,
};

impl Game {
    /// Whether there is any score that [`Move::Correct`] could replace.
    pub fn can_correct(&self) -> bool {
        self.setup.has_real_dice() && self.latest_box().is_some()
    }

    fn filled_boxes(&self, seat: Seat) -> Result<Vec<FilledBox>, IllegalMove> {
        let own_turns = self.turns().filter(|turn| turn.seat == seat);
        let empty = Sheet::new(self.rules()).with_head_start(self.sheet(seat).head_start());
        FilledBox::all_in(empty, own_turns)
    }

    /// With real dice: the sheet as it stood before `seat` filled a box. `None` if the box is open.
    pub fn sheet_before(&self, seat: Seat, category: Category) -> Option<Sheet> {
        let mut turns = self.filled_boxes(seat).ok()?.into_iter();
        turns.find(|turn| turn.entry.category == category).map(|turn| turn.sheet_before)
    }

    /// With real dice: what `seat` has put in a box.
    pub fn written_entry(&self, seat: Seat, category: Category) -> Option<Entry> {
        let mut entries = self.filled_boxes(seat).ok()?.into_iter().map(|turn| turn.entry);
        entries.find(|entry| entry.category == category)
    }

    /// With real dice: what [`Move::Correct`] would do.
    pub fn preview(&self, seat: Seat, correction: &Correction) -> Result<Preview, IllegalMove> {
        let preview = corrections::preview(&self.filled_boxes(seat)?, correction)?;
        Ok(Preview { sheet: preview.sheet.saving(self.sheet(seat).saved_rolls()), ..preview })
    }

    pub(super) fn corrected(
        &self,
        seat: Seat,
        correction: &Correction,
    ) -> Result<Self, IllegalMove> {
        let consequences = self.preview(seat, correction)?.consequences;
        let follow = |played: Played| {
            let mut affected = consequences.iter();
            match (affected.find(|one| Some(one.written.category) == played.category()), played) {
                (Some(one), Played::Written(_)) => Played::Written(one.becomes),
                (Some(one), Played::Score { kept, .. }) => {
                    Played::Score { kept, category: one.becomes.category }
                }
                _ => played,
            }
        };
        let is_own_roll = |(own, step): &mut (Seat, Step)| {
            *own == seat && matches!(step, Step::Move(Played::Entered(_)))
        };
        let mut steps = Vec::new();
        for (own, step) in self.record.steps() {
            let step = match step {
                Step::Move(played)
                    if own == seat && played.category() == Some(correction.wrong) =>
                {
                    // The dice that were entered go with the wrong score, unless later turns count on
                    // the rolls that this one has saved.
                    while !self.rules().saves_rolls() && steps.pop_if(is_own_roll).is_some() {}
                    Step::Move(Played::Written(correction.entry))
                }
                Step::Move(played) if own == seat => Step::Move(follow(played)),
                _ => step,
            };
            steps.push((own, step));
        }
        self.with_steps(self.setup.clone(), steps)
    }
}
