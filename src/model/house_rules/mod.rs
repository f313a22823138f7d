//! House rules: those that are kept, and those that are being edited.

mod draft;
pub(super) mod lesson_keys;
mod number;
mod rule_set_list;

pub(crate) use draft::HouseRulesDraft;
pub(crate) use number::NumberModel;
pub(crate) use rule_set_list::{RuleSetItem, RuleSetList};
