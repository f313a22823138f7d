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
mod hint;
mod library;
mod lineup;
mod player;
mod score_box;
#[cfg(test)]
mod tests;

pub(crate) use die::DieModel;
pub(crate) use game::{Event, GameModel, Snapshot};
use glib::{prelude::*, value::FromValue};
use gtk::gio;
pub(crate) use hint::{HintModel, SharedTip};
pub(crate) use library::{Entry, Library, Shelf};
pub(crate) use lineup::Lineup;
pub(crate) use player::{PlayerModel, SheetSnapshot};
pub(crate) use score_box::{BoxModel, BoxState};

use crate::{rules::RuleSet, strategy::Solver};

/// The shared solver, worked out off the main thread the first time.
pub(crate) async fn solver(rules: &'static RuleSet) -> Option<&'static Solver> {
    match Solver::ready(rules) {
        None => gio::spawn_blocking(|| Solver::shared(rules)).await.ok(),
        ready => ready,
    }
}

/// Connects to a signal with one argument, without keeping `watcher` alive or outliving it.
fn connect_weakly<Source, Watcher, Argument>(
    source: &Source,
    signal: &str,
    watcher: &Watcher,
    handler: impl Fn(&Watcher, &Source, Argument) + 'static,
) where
    Source: IsA<glib::Object> + for<'a> FromValue<'a>,
    Watcher: IsA<glib::Object>,
    Argument: for<'a> FromValue<'a> + 'static,
{
    let weak = watcher.downgrade();
    let closure = glib::closure_local!(move |source: Source, argument: Argument| {
        if let Some(watcher) = weak.upgrade() {
            handler(&watcher, &source, argument);
        }
    });
    watcher.watch_closure(&closure);
    source.connect_closure(signal, false, closure);
}
