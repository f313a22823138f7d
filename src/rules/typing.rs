//! Real dice while their faces are being entered. The game sees only whole rolls.

use super::{BoxUse, Category, Dice, DieSet, Face, Game, IllegalMove, MAX_DICE, Move, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiceInput {
    /// Goes to the first die that waits for a face. If none does, it begins the next roll.
    Face(Face),
    /// Has the die in this place wait for another face, or no longer.
    Toggle(usize),
    /// Says that the faces to come are another roll, and no correction.
    RollAgain,
    /// Takes back the last face.
    Erase,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Typing {
    /// The dice of the game's last roll that are to get new faces.
    marked: DieSet,
    typed: [Option<Face>; MAX_DICE],
    is_new_roll: bool,
    /// Whether the marked dice have been erased, to be corrected.
    is_erased: bool,
    /// The place of the face that completed the last roll, if that is known.
    latest: Option<usize>,
}

impl Typing {
    /// The start of another roll, of these dice.
    pub fn rolling(marked: DieSet) -> Self {
        Self { marked, is_new_roll: true, ..Self::default() }
    }

    /// Whether a roll is half entered, so that the game's dice are out of date.
    pub fn is_under_way(self) -> bool {
        self.is_new_roll || self.is_erased || self.typed.iter().any(Option::is_some)
    }

    /// The dice that the next faces go to, from the left.
    pub(crate) fn waiting(self, game: &Game) -> DieSet {
        let marked = if game.dice().is_some() { self.marked } else { game.rules().all_dice() };
        marked.places().filter(|place| self.typed[*place].is_none()).collect()
    }

    /// A marked die keeps its old face until typing begins.
    pub(crate) fn face(self, game: &Game, place: usize) -> Option<Face> {
        let is_blank = self.is_under_way() && self.marked.contains(place);
        self.typed[place].or(game.dice().filter(|_| !is_blank).map(|dice| dice.faces()[place]))
    }

    /// The dice that are not rolled again. Of real dice, those that wait for no face.
    pub(crate) fn kept(self, game: &Game) -> DieSet {
        if game.setup().has_real_dice() {
            game.rules().all_dice().without(self.waiting(game))
        } else {
            game.kept()
        }
    }

    /// What choosing a box does. While a roll is half entered, the game's dice offer nothing.
    pub(crate) fn box_use(self, game: &Game, seat: Seat, category: Category) -> Option<BoxUse> {
        game.box_use(seat, category, game.dice().filter(|_| !self.is_under_way()))
    }

    /// True if a roll is now whole, and has been played. Changes nothing if it fails.
    pub fn apply(
        &mut self,
        game: &mut Game,
        seat: Seat,
        input: DiceInput,
    ) -> Result<bool, IllegalMove> {
        self.check(game, seat, input)?;
        match input {
            DiceInput::Face(face) => return self.add_face(game, face),
            DiceInput::Toggle(place) if self.typed[place].is_some() => self.typed[place] = None,
            DiceInput::Toggle(place) => self.marked = self.marked.toggled(place),
            DiceInput::RollAgain => self.begin_roll(game),
            DiceInput::Erase => self.erase(game)?,
        }
        Ok(false)
    }

    pub(crate) fn check(
        self,
        game: &Game,
        seat: Seat,
        input: DiceInput,
    ) -> Result<(), IllegalMove> {
        let enter = game.check(seat, Move::Enter(game.rules().all_showing(Face::HIGHEST)));
        // The last roll can still be corrected.
        enter.or_else(|why| if why == IllegalMove::NoRollsLeft { Ok(()) } else { Err(why) })?;
        let has_faces = match input {
            DiceInput::Face(_) => true,
            DiceInput::Toggle(place) => self.face(game, place).is_some(),
            DiceInput::RollAgain => {
                enter.map(|()| game.dice().is_some() && !self.is_under_way())?
            }
            DiceInput::Erase => game.dice().is_some() || self.is_under_way(),
        };
        if has_faces { Ok(()) } else { Err(IllegalMove::NotRolled) }
    }

    fn begin_roll(&mut self, game: &Game) {
        self.is_new_roll = game.rolls_left() > 0;
        if self.marked == DieSet::NONE {
            self.marked = game.rules().all_dice();
        }
    }

    fn add_face(&mut self, game: &mut Game, face: Face) -> Result<bool, IllegalMove> {
        if self.waiting(game) == DieSet::NONE {
            self.begin_roll(game);
        }
        let place = self.waiting(game).places().next().expect("a whole roll ends the typing");
        self.typed[place] = Some(face);
        if self.waiting(game) != DieSet::NONE {
            return Ok(false);
        }
        let dice = Dice::new(game.rules().all_dice().places().filter_map(|at| self.face(game, at)));
        if game.dice().is_some() && !self.is_new_roll {
            game.play(game.seat(), Move::UndoRoll)?;
        }
        game.play(game.seat(), Move::Enter(dice))?;
        *self = Self { latest: Some(place), ..Self::default() };
        Ok(true)
    }

    fn erase(&mut self, game: &mut Game) -> Result<(), IllegalMove> {
        if let Some(last) = self.typed.iter_mut().rfind(|face| face.is_some()) {
            *last = None;
        } else if let Some(dice) = game.dice().filter(|_| self.marked == DieSet::NONE) {
            game.play(game.seat(), Move::UndoRoll)?;
            self.reopen(dice, game.dice());
        } else if game.dice().is_some() && !self.is_under_way() {
            self.is_erased = true;
        } else {
            *self = Self::default();
        }
        Ok(())
    }

    /// Goes back to just before the face that completed `dice`.
    fn reopen(&mut self, dice: Dice, before: Option<Dice>) {
        let latest = self.latest.unwrap_or(dice.faces().len() - 1);
        let is_new = |place: &usize| {
            before.is_none_or(|before| before.faces()[*place] != dice.faces()[*place])
        };
        self.marked = dice.all().places().filter(is_new).chain([latest]).collect();
        for place in self.marked.places().filter(|place| *place != latest) {
            self.typed[place] = Some(dice.faces()[place]);
        }
        self.is_new_roll = before.is_some();
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

    use super::*;
    use crate::rules::{DiceSource, Player, RuleSet, Setup};

    /// The faces shown and the rolls left after `keys`: digits, `a` to `e` for the dice, `r` to roll
    /// again and `<` to erase. Keys that are refused do nothing.
    fn after(keys: &str) -> (String, u8) {
        let setup = Setup::new(RuleSet::standard(), vec![Player::person("")]).unwrap();
        let mut game = Game::new(setup.with_dice(DiceSource::Real).unwrap(), 0);
        let mut typing = Typing::default();
        for key in keys.bytes() {
            let input = match key {
                b'r' => DiceInput::RollAgain,
                b'<' => DiceInput::Erase,
                b'a'..=b'e' => DiceInput::Toggle(usize::from(key - b'a')),
                _ => DiceInput::Face(Face::new(key - b'0').unwrap()),
            };
            let before = (game.clone(), typing);
            let seat = game.seat();
            if typing.apply(&mut game, seat, input).is_err() {
                assert_eq!((game.clone(), typing), before, "{keys}");
            }
        }
        let shown =
            |place| typing.face(&game, place).map_or('-', |face| char::from(b'0' + face.pips()));
        ((0..5).map(shown).collect(), game.rolls_left())
    }

    #[test]
    fn faces_fill_the_dice_and_can_be_corrected() {
        for (keys, faces, rolls_left) in [
            ("123", "123--", 3),
            ("123<", "12---", 3),
            ("123a6", "623--", 3),
            ("12345", "12345", 2),
            ("12345<", "1234-", 3),
            ("12345<<<<<<", "-----", 3),
            ("12345c6", "12645", 2),
            ("12345c<", "12-45", 2),
            ("12345c<6", "12645", 2),
            ("12345c<<", "12345", 2),
            ("12345cc6", "6----", 2),
            ("123456<<", "12345", 2),
            ("12345bdr6", "163-5", 2),
            ("12345bdr66", "16365", 1),
            ("12345bdr66<", "163-5", 2),
            ("12345bdr66a2<3", "36365", 1),
            ("111112222233333r44444", "44444", 0),
        ] {
            assert_eq!(after(keys), (faces.to_owned(), rolls_left), "{keys}");
        }
    }

    #[test]
    fn erasing_leads_back_to_no_dice_from_anywhere() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..500 {
            let keys: String = (0..30)
                .map(|_| char::from(b"123456123456abcder<"[random.random_range(0..19)]))
                .collect();
            assert_eq!(after(&(keys.clone() + &"<".repeat(30))), ("-----".to_owned(), 3), "{keys}");
        }
    }
}
