//! House rules: those that are kept, and those that are being edited.

mod box_draft;
mod draft;
pub(super) mod lesson_keys;
mod number;
mod rule_set_list;

pub(crate) use box_draft::BoxDraft;
pub(crate) use draft::HouseRulesDraft;
pub(crate) use number::NumberModel;
pub(crate) use rule_set_list::{RuleSetItem, RuleSetList};
