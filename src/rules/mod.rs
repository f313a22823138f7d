//! Dice, boxes, rule sets, score sheets and the game itself. No toolkit is involved.
//!
//! A [`Game`] is its [`Setup`] plus the moves played, and changes only through
//! [`Game::play`], which refuses an illegal move and leaves the game as it was.
//!
//! ```
//! use fivefold::rules::{Category, Game, IllegalMove, Move, Player, RuleSet, Setup};
//!
//! let players = vec![Player::person("Ada"), Player::person("Ben")];
//! let mut game = Game::new(Setup::new(RuleSet::standard(), players)?, 7);
//! let ada = game.seat();
//!
//! assert_eq!(game.play(ada, Move::Score(Category::Chance)), Err(IllegalMove::NotRolled));
//! game.play(ada, Move::Roll)?;
//! game.play(ada, Move::Score(Category::Chance))?;
//! assert_eq!(game.play(ada, Move::Roll), Err(IllegalMove::NotYourTurn));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod built_in;
mod category;
mod consequences;
mod dice;
mod entry;
mod game;
mod house_rules;
mod joker;
mod moves;
mod offer;
mod pattern;
mod random;
mod rule_set;
mod setup;
mod sheet;

pub use built_in::ROLLS_PER_TURN;
pub use category::Category;
pub use consequences::{Consequence, Preview};
pub use dice::{DICE, Dice, DiceError, DieSet, Face};
pub use entry::{Correction, Entry};
pub use game::Game;
pub use house_rules::HouseRules;
pub use joker::{Forced, Joker};
pub use moves::{IllegalMove, Move, Played, RecordedTurn};
pub use pattern::Pattern;
pub use random::random_seed;
pub use rule_set::{BonusTier, BoxRule, RuleSet, Worth};
pub use setup::{Level, MAX_PLAYERS, Player, Seat, Setup, SetupError};
pub use sheet::{Sheet, SheetError};
