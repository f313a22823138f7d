//! House rules: those that are kept, and those that are being edited.

mod draft;
pub(super) mod lesson_keys;
mod rule_set_list;

pub(crate) use draft::{HouseRulesDraft, NumberModel};
pub(crate) use rule_set_list::{RuleSetItem, RuleSetList};
