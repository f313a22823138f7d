//! The rows of turns and decisions, in the review and among a player's habits.

use std::cell::RefCell;

use adw::prelude::*;

use crate::{
    model::review::{DecisionItem, TurnItem},
    ui::{a11y::speech, blueprint::Blueprint, input::stray_input, style, widgets::DiceStrip},
};

/// A turn or a habit. Its decisions get their rows when it is first opened.
pub(crate) fn turn_row(item: &TurnItem) -> adw::ExpanderRow {
    let row: adw::ExpanderRow = Blueprint::load("review/turn_row").get("row");
    row.set_title(&item.title);
    row.set_subtitle(&item.subtitle);
    speech::set_label(&row, &item.title);
    let waiting = RefCell::new(item.decisions.clone());
    row.connect_expanded_notify(move |row| {
        for decision in waiting.take() {
            row.add_row(&decision_row(&decision));
        }
    });
    row
}

/// What was played and what was best, with the dice drawn, and for a mistake the sheet.
pub(super) fn decision_row(item: &DecisionItem) -> adw::PreferencesRow {
    let parts = Blueprint::load("review/decision_row");
    let row: adw::PreferencesRow = parts.get("row");
    speech::set_label(&row, &item.description);
    parts.set_label("title", &item.title);
    parts.set_label("played", &item.played);
    parts.get::<DiceStrip>("played_dice").show_dice(&item.played_dice);
    parts.set_label("details", &item.details);
    parts.get::<gtk::Label>("details").set_visible(!item.details.is_empty());
    let Some(mistake) = &item.mistake else { return row };

    speech::set_description(&row, &mistake.spoken_sheet);
    parts.set_label("loss", &mistake.loss);
    parts.get::<gtk::Label>("loss").set_visible(true);
    parts.set_label("best", &mistake.best);
    if let Some(picture) = &mistake.best_dice {
        parts.get::<DiceStrip>("best_dice").show_dice(picture);
    }
    for (id, lines) in ["upper", "lower"].into_iter().zip(&mistake.sheet) {
        for (index, (name, points)) in (0..).zip(lines) {
            parts.get::<gtk::Grid>(id).attach(&sheet_line(name, points), 0, index, 1, 1);
        }
    }
    parts.set_label("totals", &mistake.totals);
    let exercise = mistake.exercise.clone();
    parts.get::<gtk::Button>("try_again").connect_clicked(move |button| {
        stray_input::block_second_click();
        let application =
            button.root().and_downcast::<gtk::Window>().and_then(|own| own.application());
        if let (Some(application), Some(exercise)) = (application, &exercise) {
            application.emit_by_name::<()>("try-again", &[exercise]);
        }
    });
    row
}

fn sheet_line(name: &str, points: &str) -> gtk::Box {
    let parts = Blueprint::load("review/past_box_line");
    parts.set_label("name", name);
    parts.set_label("points", points);
    let line = parts.get("line");
    style::set_class(&line, "open", points.is_empty());
    line
}
