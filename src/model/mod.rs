//! The one game object that every window is bound to, with its dice, players and boxes.
//!
//! Every property is derived from a [`Game`](crate::rules::Game) and is read-only. The model
//! changes through [`GameModel::play`] and notifies only what changed.

/// Sets read-only properties, and notifies those whose value is new.
macro_rules! publish {
    ($object:expr, $($property:ident: $value:expr),+ $(,)?) => {$(
        let value = $value;
        if $object.$property() != value {
            $object.imp().$property.replace(value);
            $object.notify(&stringify!($property).replace('_', "-"));
        }
    )+};
}

mod die;
mod game;
mod lineup;
mod player;
mod score_box;
#[cfg(test)]
mod tests;

pub(crate) use die::DieModel;
pub(crate) use game::{Event, GameModel, Snapshot};
pub(crate) use lineup::Lineup;
pub(crate) use player::{PlayerModel, SheetSnapshot};
pub(crate) use score_box::{BoxModel, BoxState};
