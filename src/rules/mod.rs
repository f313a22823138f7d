//! Dice, boxes, rule sets, score sheets, the game, and who may do what.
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

mod boxes;
mod corrections;
mod dice;
mod dice_source;
mod game;
mod house_rules;
mod illegal_move;
mod moments;
mod moves;
mod record;
mod rule_set;
mod scoring;
mod series;
mod setup;
mod sheet;
mod standings;
mod typing;

pub use boxes::{BoxRule, Category, Pattern, Worth};
pub use corrections::{Consequence, Preview};
pub use dice::{Dice, DiceError, DieSet, Face, MAX_DICE, USUAL_DICE};
pub use dice_source::{Daily, DiceSource, random_seed};
pub use game::Game;
pub use house_rules::HouseRules;
pub use illegal_move::{Forced, IllegalMove};
pub use moves::{Attendance, BoxUse, Correction, Move, Played};
pub use record::{Change, Mark, Record, RecordedTurn, Step};
pub use rule_set::RuleSet;
pub use scoring::{BonusTier, Joker, MAX_BOXES, MAX_TIERS, Rules};
pub use series::Series;
pub use setup::{Level, Look, MAX_HEAD_START, MAX_PLAYERS, Player, Seat, Setup, SetupError};
pub use sheet::{Entry, Sheet, SheetError};
pub use typing::{DiceInput, Typing};
