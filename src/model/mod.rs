//! The GObjects that windows are bound to. Nothing here needs a display.

pub(crate) mod charts;
pub(crate) mod choices;
pub(crate) mod daily_players;
pub(crate) mod dates;
pub(crate) mod explanation;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod house_rules;
pub(crate) mod items;
pub(crate) mod objects;
pub(crate) mod phones;
pub(crate) mod practice;
pub(crate) mod preparation;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod setup;
pub(crate) mod worker;
