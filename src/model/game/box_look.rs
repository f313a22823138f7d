//! How a box looks and what it is called, in a window and on a phone alike.

use super::{BoxModel, BoxState};
use crate::{i18n::gettext_f, rules::Category, words::boxes};

/// The accessible name, such as "Full House, scored 25".
pub(crate) fn name(model: Option<BoxModel>, state: BoxState, points: u32) -> String {
    let Some((rules, rule)) = model.map(|model| model.rule()) else { return String::new() };
    let title = boxes::name(rules, rule.category());
    let values = [("box", &title as _), ("points", &points as _)];
    match state {
        // Translators: a box of the score sheet that is still empty.
        BoxState::Open => gettext_f("{box}, open", &values[..1]),
        BoxState::Offered => gettext_f("{box}, would score {points}", &values),
        BoxState::Scored => gettext_f("{box}, scored {points}", &values),
    }
}

/// The style classes, with spaces between.
pub(crate) fn classes(
    model: Option<BoxModel>,
    state: BoxState,
    points: u32,
    latest: bool,
    fresh: bool,
) -> String {
    let is_five_alike = model.is_some_and(|model| model.category() == Category::Yahtzee);
    let state = match (state, points) {
        (BoxState::Open, _) => "open",
        (BoxState::Offered, 0) => "worthless",
        (BoxState::Offered, _) => "offered",
        (BoxState::Scored, 0) => "scored zero",
        (BoxState::Scored, _) if is_five_alike => "scored golden",
        (BoxState::Scored, _) => "scored",
    };
    let marks =
        [(latest, " latest"), (fresh, " fresh")].map(|(on, mark)| if on { mark } else { "" });
    ["box ", state, marks[0], marks[1]].concat()
}

/// What the dice would score is shown only to the player who can take it.
pub(crate) fn as_written(state: BoxState) -> BoxState {
    if state == BoxState::Offered { BoxState::Open } else { state }
}
