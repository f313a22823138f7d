//! The rows of turns and decisions, in the review and among a player's habits.

use std::cell::RefCell;

use adw::prelude::*;

use super::explanation_dialog;
use crate::{
    model::{
        history::HabitItem,
        practice::PracticeRequest,
        review::{DecisionItem, Mistake, TurnItem},
    },
    ui::{
        a11y::{focus, speech},
        blueprint::Blueprint,
        input::{actions::Action, stray_input},
        style,
        widgets::DiceStrip,
    },
    words::{errors, join},
};

pub(super) fn practice(widget: &impl IsA<gtk::Widget>, request: &PracticeRequest) {
    stray_input::block_second_click();
    Action::PracticeTopic.activate(widget, Some((&request.name, request.topic.id()).to_variant()));
}

/// A habit with an example, and a button to practice it.
pub(crate) fn habit_row(item: &HabitItem) -> adw::ExpanderRow {
    let parts = Blueprint::load("review/turn_row");
    let button: gtk::Button = parts.get("practice");
    let request = item.practice.clone();
    button.set_visible(true);
    button.connect_clicked(move |button| practice(button, &request));
    with_decisions(parts.get("row"), &item.example)
}

pub(super) fn turn_row(item: &TurnItem) -> adw::ExpanderRow {
    with_decisions(Blueprint::load("review/turn_row").get("row"), item)
}

/// The decisions get their rows when `row` is first opened.
fn with_decisions(row: adw::ExpanderRow, item: &TurnItem) -> adw::ExpanderRow {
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

/// A mistake in one line, which opens to the position.
pub(super) fn moment_row(item: &DecisionItem) -> adw::ExpanderRow {
    let parts = Blueprint::load("review/moment_row");
    let row: adw::ExpanderRow = parts.get("row");
    row.set_title(&item.title);
    row.set_subtitle(&item.played);
    speech::set_label(&row, &item.description);
    parts.get::<DiceStrip>("dice").show_dice(&item.played_dice);
    if let Some(mistake) = &item.mistake {
        let spoken = join::sentences([item.description.clone(), mistake.spoken_sheet.clone()]);
        speech::set_label(&parts.get::<gtk::Widget>("details"), &spoken);
        parts.get::<adw::Bin>("mistake").set_child(Some(&mistake_view(mistake)));
    }
    row
}

/// What was played, with the dice drawn, and for a mistake the position.
fn decision_row(item: &DecisionItem) -> adw::PreferencesRow {
    let parts = Blueprint::load("review/decision_row");
    let row: adw::PreferencesRow = parts.get("row");
    speech::set_label(&row, &item.description);
    parts.set_label("title", &item.title);
    parts.set_label("played", &item.played);
    parts.set_label("praise", &item.praise);
    parts.get::<DiceStrip>("played_dice").show_dice(&item.played_dice);
    parts.set_label("details", &item.details);
    parts.get::<gtk::Label>("details").set_visible(!item.details.is_empty());
    let Some(mistake) = &item.mistake else { return row };

    speech::set_description(&row, &mistake.spoken_sheet);
    parts.set_label("loss", &mistake.loss);
    parts.get::<gtk::Label>("loss").set_visible(true);
    parts.get::<adw::Bin>("mistake").set_child(Some(&mistake_view(mistake)));
    row
}

/// The sheet as it stood. The best move stays hidden until it is asked for, so that it can be tried first.
fn mistake_view(mistake: &Mistake) -> gtk::Box {
    let parts = Blueprint::load("review/mistake");
    parts.set_label("best", &mistake.best);
    let answer = Answer {
        whole: parts.get("answer"),
        reason: parts.get("reason"),
        dice: parts.get("dice"),
        show_figures: parts.get("show_figures"),
    };
    let unanswered = RefCell::new(Some((answer, mistake.clone())));
    parts.get::<gtk::Button>("show_answer").connect_clicked(move |_| {
        stray_input::block_second_click();
        if let Some((answer, mistake)) = unanswered.take() {
            glib::spawn_future_local(answer.show(mistake));
        }
    });
    for (id, lines) in ["first", "second"].into_iter().zip(&mistake.sheet) {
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
    parts.get("mistake")
}

/// The widgets for the best move and its reason.
struct Answer {
    whole: gtk::Widget,
    reason: gtk::Label,
    dice: DiceStrip,
    show_figures: gtk::Button,
}

impl Answer {
    async fn show(self, mistake: Mistake) {
        match mistake.explain().await {
            Ok(explanation) => {
                self.reason.set_label(&explanation.reason);
                self.dice.show_dice(&explanation.dice);
                self.show_figures.connect_clicked(move |button| {
                    stray_input::block_second_click();
                    explanation_dialog(&explanation).present(Some(button));
                });
            }
            Err(error) => {
                log::error!("cannot explain a mistake: {error}");
                self.reason.set_label(&errors::program_fault());
                self.show_figures.set_sensitive(false);
            }
        }
        speech::set_label(
            &self.whole,
            &join::sentences([mistake.best, self.reason.label().into()]),
        );
        self.whole.set_visible(true);
        focus::grab_after_layout(&self.whole);
    }
}

fn sheet_line(name: &str, points: &str) -> gtk::Box {
    let parts = Blueprint::load("review/past_box_line");
    parts.set_label("name", name);
    parts.set_label("points", points);
    let line = parts.get("line");
    style::set_class(&line, "open", points.is_empty());
    line
}
