//! Translated wording that needs no toolkit.

pub mod boxes;
pub mod errors;
pub mod join;
pub mod levels;
pub mod names;
pub mod numbers;
pub mod players;
pub mod rule_sets;
pub mod typed;

pub mod advice;
pub mod bonus;
pub mod box_help;
pub mod chances;
pub mod controls;
pub mod daily;
pub mod evening;
pub mod habits;
pub mod hint;
pub mod house_rules;
pub mod narration;
pub mod phones;
pub mod real_dice;
pub mod status;
pub mod verdict;
