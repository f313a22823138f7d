//! The daily game: the same dice for everybody on one date.
//!
//! A game names its own day, so that no later change of the clock or the time zone moves it.

use jiff::civil::Date;

use crate::rules::{Game, Player, RuleSet, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Date,
    /// Whether it was begun after its day.
    pub is_late: bool,
    /// Whether its player had begun that day's game before, and so knew the dice.
    pub is_replay: bool,
}

impl Daily {
    pub fn rules() -> &'static RuleSet {
        RuleSet::find("official").expect("it is built in")
    }

    /// The game of `day`, if it is begun `today`. `None` if that day is still to come.
    pub fn begun(day: Date, today: Date) -> Option<Self> {
        let daily = Self { day, is_late: day < today, is_replay: false };
        (day <= today && day.year() > 0).then_some(daily)
    }

    pub fn new_game(self, person: Player) -> Game {
        let setup = Setup::new(Self::rules(), vec![person]).expect("a person is a game");
        Game::new(setup, self.seed())
    }

    /// 20261225 on 25 December 2026.
    pub fn seed(self) -> u64 {
        let parts = [self.day.year(), self.day.month().into(), self.day.day().into()];
        parts.into_iter().fold(0, |seed, part| seed * 100 + u64::from(part.unsigned_abs()))
    }

    /// How the names of this day's files begin, so that they are found without reading any other.
    pub(super) fn file_prefix(self) -> String {
        format!("daily-{}-", self.day)
    }

    pub(super) fn fits(self, game: &Game) -> bool {
        let setup = game.setup();
        (game.seed(), game.rules().id()) == (self.seed(), Self::rules().id())
            && setup.players().len() == 1
            && !setup.has_real_dice()
    }
}
