//! Which moves are legal, written out from `docs/rule-sets.md` with none of the game's own checks.

use fivefold::rules::{Category, Dice, DieSet, Forced, IllegalMove, Move, Seat, Setup};

#[derive(Clone, Copy, Default)]
struct Turn {
    /// The player's saved rolls, as the turn began.
    saved: u8,
    rolls: u8,
    kept: DieSet,
    dice: Option<Dice>,
}

pub(crate) struct Referee {
    setup: Setup,
    filled: Vec<Vec<Category>>,
    saved: Vec<u8>,
    /// Those that have been begun. The last goes on first.
    under_way: Vec<(usize, Turn)>,
    /// The turns that can be taken back, as they stood before their box. The latest is last.
    open_to_undo: Vec<(usize, Turn)>,
}

impl Referee {
    pub(crate) fn new(setup: &Setup) -> Self {
        let filled = vec![Vec::new(); setup.players().len()];
        let saved = vec![0; filled.len()];
        Self {
            setup: setup.clone(),
            filled,
            saved,
            under_way: Vec::new(),
            open_to_undo: Vec::new(),
        }
    }

    fn is_over(&self) -> bool {
        self.filled.iter().all(|boxes| boxes.len() == self.setup.rules().boxes().len())
    }

    /// The first for whom `counts` holds, of those who have a turn to play.
    fn next(&self, counts: impl Fn(&usize) -> bool) -> Option<usize> {
        let begun = self.under_way.iter().rev().map(|(player, _)| *player).find(&counts);
        let has_boxes =
            |player: &usize| self.filled[*player].len() < self.setup.rules().boxes().len();
        let waiting = (0..self.filled.len()).filter(counts).filter(has_boxes);
        begun.or(waiting.min_by_key(|player| self.filled[*player].len()))
    }

    fn player(&self) -> usize {
        self.next(|_| true).unwrap_or(0)
    }

    fn turn(&self) -> Turn {
        let fresh = Turn { saved: self.saved[self.player()], ..Turn::default() };
        self.under_way.last().map_or(fresh, |(_, turn)| *turn)
    }

    /// Whose turn it is, the rolls left, the dice, and those that are kept.
    pub(crate) fn state(&self) -> (usize, u8, Option<Dice>, DieSet) {
        let Turn { saved, rolls, kept, dice } = self.turn();
        (self.player(), 3 + saved - rolls, dice, kept)
    }

    /// An index into `open_to_undo`.
    fn to_take_back(&self, seat: Seat, wanted: Move) -> Option<usize> {
        let own = self.open_to_undo.iter().position(|(player, _)| *player == seat.index());
        let latest = self.open_to_undo.len().checked_sub(1);
        let next_person = self.next(|player| self.setup.players()[*player].is_person());
        let is_waiting = !self.is_over() && next_person.is_some_and(|next| next != seat.index());
        match wanted {
            Move::TakeBack => own,
            _ if is_waiting => own.or(latest),
            _ => latest,
        }
    }

    pub(crate) fn is_filled(&self, seat: Seat, category: Category) -> bool {
        self.filled[seat.index()].contains(&category)
    }

    pub(crate) fn judge(&self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        let Turn { saved, rolls, kept, .. } = self.turn();
        let fault = match wanted {
            Move::Undo | Move::TakeBack if self.to_take_back(seat, wanted).is_some() => {
                return Ok(());
            }
            Move::Undo | Move::TakeBack => IllegalMove::NothingToUndo,
            _ if self.is_over() => IllegalMove::GameOver,
            _ if seat.index() != self.player() => IllegalMove::NotYourTurn,
            Move::Score(_) | Move::Keep(_) if rolls == 0 => IllegalMove::NotRolled,
            Move::Score(category) if self.is_filled(seat, category) => IllegalMove::BoxFilled,
            Move::Score(category) => return self.judge_joker(seat, category),
            _ if rolls == 3 + saved => IllegalMove::NoRollsLeft,
            Move::Roll if kept.count() == self.setup.rules().dice_count() => {
                IllegalMove::NothingToRoll
            }
            _ => return Ok(()),
        };
        Err(fault)
    }

    fn judge_joker(&self, seat: Seat, category: Category) -> Result<(), IllegalMove> {
        let rules = self.setup.rules();
        let dice = self.turn().dice.unwrap();
        let faces = dice.faces();
        if rules.id() != "official"
            || faces != [faces[0]; 5]
            || !self.is_filled(seat, Category::Yahtzee)
        {
            return Ok(());
        }
        let own = Category::UPPER[usize::from(faces[0].pips()) - 1];
        let lower_is_open = rules.categories().skip(6).any(|lower| !self.is_filled(seat, lower));
        if !self.is_filled(seat, own) && category != own {
            Err(IllegalMove::Joker(Forced::OwnUpperBox(own)))
        } else if self.is_filled(seat, own) && lower_is_open && Category::UPPER.contains(&category)
        {
            Err(IllegalMove::Joker(Forced::AnyLowerBox))
        } else {
            Ok(())
        }
    }

    /// Follows a legal move. `dice` are those of the game after it, which only a roll looks at.
    pub(crate) fn play(&mut self, seat: Seat, wanted: Move, dice: Option<Dice>) {
        if matches!(wanted, Move::Undo | Move::TakeBack) {
            let (player, turn) = self.open_to_undo.remove(self.to_take_back(seat, wanted).unwrap());
            self.filled[player].pop();
            self.under_way.push((player, turn));
            return;
        }
        let player = seat.index();
        let turn = self.turn();
        self.under_way.pop();
        match wanted {
            Move::Keep(kept) => self.under_way.push((player, Turn { kept, ..turn })),
            Move::Score(category) => {
                self.filled[player].push(category);
                let has_turns = self.filled[player].len() < self.setup.rules().boxes().len();
                let saves = self.setup.rules().id() == "maxi-yatzy-chips" && has_turns;
                self.saved[player] = if saves { 3 + turn.saved - turn.rolls } else { 0 };
                self.open_to_undo.extend(self.setup.is_person(seat).then_some((player, turn)));
            }
            _ => {
                self.open_to_undo.retain(|(own, _)| *own != player);
                self.under_way.push((player, Turn { rolls: turn.rolls + 1, dice, ..turn }));
            }
        }
    }
}
