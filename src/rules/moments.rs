//! Moments of a game that the table points out.

use super::{Category, Game, Mark, Move, Seat};

impl Game {
    pub fn shows_all_alike(&self) -> bool {
        self.dice().is_some_and(|dice| dice.all_alike().is_some())
    }

    /// The box that dice which are all alike call for: their own, or the only one that the rules allow if they
    /// earn anything there.
    pub fn box_for_all_alike(&self) -> Option<Category> {
        self.dice()?.all_alike()?;
        let allowed: Vec<_> =
            self.rules().categories().filter(|category| self.offer(*category).is_ok()).collect();
        match allowed[..] {
            [only] => {
                let earns_bonus = self.sheet(self.seat()).next_yahtzee_bonus() > 0;
                (earns_bonus || self.offer(only) != Ok(0)).then_some(only)
            }
            _ => allowed.into_iter().find(|category| *category == Category::Yahtzee),
        }
    }

    /// What the latest box has added to the upper bonus, until the next roll.
    pub fn bonus_just_earned(&self) -> u16 {
        let Some((seat, category)) = self.latest_box() else { return 0 };
        if self.dice().is_some() || !category.is_upper() {
            return 0;
        }
        let sheet = self.sheet(seat);
        let before = sheet.upper_subtotal() - sheet.written(category).unwrap_or_default();
        // Under house rules, a higher subtotal may earn less.
        sheet.upper_bonus().saturating_sub(self.rules().upper_bonus(before))
    }

    /// What the latest turn has added to its player's saved rolls, until the next roll.
    pub fn rolls_just_saved(&self) -> u8 {
        let Some(turn) = self.finished_turns().last() else {
            return 0;
        };
        let used = turn.moves.len() as u8 - 1;
        if self.dice().is_some() || used == 0 {
            return 0;
        }
        self.rules().rolls().saturating_sub(used).min(self.sheet(turn.seat).saved_rolls())
    }

    /// A 0 that was the latest choice of any person, was made with rolls left, and can be taken
    /// back: whose it is, its box, and those rolls.
    pub fn hasty_zero(&self) -> Option<(Seat, Category, u8)> {
        // There it is a way to keep them.
        if self.rules().saves_rolls() {
            return None;
        }
        let by_people = self.turns().filter(|turn| self.is_person(turn.seat));
        let (turn, category) =
            by_people.filter_map(|turn| Some((turn, turn.category()?))).last()?;
        let rolls_left = self.rules().rolls() + 1 - turn.moves.len() as u8;
        let is_hasty = rolls_left > 0
            && self.sheet(turn.seat).written(category) == Some(0)
            && !self.setup().has_real_dice();
        let is_open = !self.is_over() && self.check(turn.seat, Move::TakeBack).is_ok();
        (is_hasty && is_open).then_some((turn.seat, category, rolls_left))
    }

    /// Whether the turn at hand was taken back, and another has been begun since it first was.
    pub fn is_retaking(&self) -> bool {
        let is_last_turn = self.turns().last().is_none_or(|turn| turn.seat == self.seat());
        self.dice().is_some() && !is_last_turn && self.marks(self.seat()).contains(&Mark::Retaken)
    }

    /// Whether the player to move is more than a round behind another.
    pub(crate) fn is_catching_up(&self) -> bool {
        self.remaining().any(|other| self.round_of(other) > self.round() + 1)
    }
}
