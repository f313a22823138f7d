//! The moves that one seat may make now. A page knows each only by its name.

use std::collections::HashMap;

use crate::{model::game::DiceInput, rules::Move};

#[derive(Clone, Copy, Debug)]
pub(super) enum Wanted {
    Play(Move),
    Type(DiceInput),
}

#[derive(Default)]
pub(super) struct Offers(HashMap<String, Wanted>);

impl Offers {
    /// Gives what the page is to send; `None` disables the control.
    ///
    /// A control keeps its name from state to state, so that quick taps can wait in line.
    pub(super) fn add(
        &mut self,
        allowed: bool,
        name: impl Into<String>,
        wanted: Wanted,
    ) -> Option<String> {
        if !allowed {
            return None;
        }
        let name = name.into();
        self.0.insert(name.clone(), wanted);
        Some(name)
    }

    pub(super) fn find(&self, name: &str) -> Option<Wanted> {
        self.0.get(name).copied()
    }
}
