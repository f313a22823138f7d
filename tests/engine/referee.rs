//! Which moves are legal, written out from `docs/rule-sets.md` with none of the game's own checks.

use fivefold::rules::{Category, Dice, DieSet, Forced, IllegalMove, Move, Seat, Setup};

#[derive(Clone)]
pub(crate) struct Referee {
    setup: Setup,
    filled: Vec<Vec<Category>>,
    turns: usize,
    rolls: u8,
    kept: DieSet,
    dice: Option<Dice>,
    /// What Undo goes back to.
    before_the_last_box: Option<Box<Self>>,
}

impl Referee {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            filled: vec![Vec::new(); setup.players().len()],
            turns: 0,
            rolls: 0,
            kept: DieSet::NONE,
            dice: None,
            before_the_last_box: None,
        }
    }

    fn player(&self) -> usize {
        self.turns % self.filled.len()
    }

    /// Whose turn it is, the rolls left, the dice, and those that are kept.
    pub(crate) fn state(&self) -> (usize, u8, Option<Dice>, DieSet) {
        (self.player(), 3 - self.rolls, self.dice, self.kept)
    }

    pub(crate) fn is_filled(&self, seat: Seat, category: Category) -> bool {
        self.filled[seat.index()].contains(&category)
    }

    pub(crate) fn judge(&self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        let over = self.turns == self.filled.len() * self.setup.rules().boxes().len();
        let fault = match wanted {
            Move::Undo if self.before_the_last_box.is_some() => return Ok(()),
            Move::Undo => IllegalMove::NothingToUndo,
            _ if over => IllegalMove::GameOver,
            _ if seat.index() != self.player() => IllegalMove::NotYourTurn,
            Move::Score(_) | Move::Keep(_) if self.rolls == 0 => IllegalMove::NotRolled,
            Move::Score(category) if self.is_filled(seat, category) => IllegalMove::BoxFilled,
            Move::Score(category) => return self.judge_joker(seat, category),
            _ if self.rolls == 3 => IllegalMove::NoRollsLeft,
            Move::Roll if self.kept.count() == 5 => IllegalMove::NothingToRoll,
            _ => return Ok(()),
        };
        Err(fault)
    }

    fn judge_joker(&self, seat: Seat, category: Category) -> Result<(), IllegalMove> {
        let rules = self.setup.rules();
        let dice = self.dice.unwrap();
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
    pub(crate) fn play(&mut self, wanted: Move, dice: Option<Dice>) {
        let player = self.player();
        let is_person = self.setup.players()[player].level().is_none();
        match wanted {
            Move::Keep(kept) => self.kept = kept,
            Move::Roll => {
                self.rolls += 1;
                self.dice = dice;
                self.before_the_last_box.take_if(|_| is_person);
            }
            Move::Score(category) => {
                if is_person {
                    self.before_the_last_box = Some(Box::new(self.clone()));
                }
                self.filled[player].push(category);
                self.turns += 1;
                self.rolls = 0;
                self.kept = DieSet::NONE;
                self.dice = None;
            }
            _ => *self = *self.before_the_last_box.take().unwrap(),
        }
    }
}
