//! House rules: those that are kept, and those that are being edited.

mod draft;
pub(super) mod lesson_keys;
mod number;
mod shelf;

pub(crate) use draft::HouseRulesDraft;
pub(crate) use number::NumberModel;
pub(crate) use shelf::{RuleSetItem, RulesShelf};
