//! Translated wording that needs no toolkit.

pub(crate) mod boxes;
pub(crate) mod errors;
pub(crate) mod join;
pub(crate) mod levels;
pub(crate) mod names;
pub(crate) mod numbers;
#[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "the command line needs one name"))]
pub(crate) mod players;
pub(crate) mod rule_sets;
pub(crate) mod typed;

// The command line has no use for these.
#[cfg(feature = "gui")]
pub(crate) mod advice;
#[cfg(feature = "gui")]
pub(crate) mod bonus;
#[cfg(feature = "gui")]
pub(crate) mod box_help;
#[cfg(feature = "gui")]
pub(crate) mod chances;
#[cfg(feature = "gui")]
pub(crate) mod controls;
#[cfg(feature = "gui")]
pub(crate) mod daily;
#[cfg(feature = "gui")]
pub(crate) mod evening;
#[cfg(feature = "gui")]
pub(crate) mod habits;
#[cfg(feature = "gui")]
pub(crate) mod hint;
#[cfg(feature = "gui")]
pub(crate) mod house_rules;
#[cfg(feature = "gui")]
pub(crate) mod narration;
#[cfg(feature = "gui")]
pub(crate) mod phones;
#[cfg(feature = "gui")]
pub(crate) mod real_dice;
#[cfg(feature = "gui")]
pub(crate) mod status;
#[cfg(feature = "gui")]
pub(crate) mod verdict;
