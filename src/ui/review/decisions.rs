//! One player's decisions, with the dice drawn.

use std::cell::Cell;

use adw::prelude::*;

use crate::{
    i18n::{gettext, gettext_f},
    rules::{DieSet, ROLLS_PER_TURN},
    strategy::{Choice, Decision, Position, Review, TurnReview},
    ui::{dice_strip::dice_strip, rows, set_spoken},
    words::{self, advice, numbers, turn},
};

const COSTLIEST: usize = 5;

pub(super) fn costliest(review: &Review) -> adw::PreferencesGroup {
    let title = gettext("Costliest Decisions");
    let mistakes =
        review.mistakes().into_iter().filter(|(_, decision)| advice::is_noticeable(decision.loss));
    let mistakes: Vec<_> =
        mistakes.take(COSTLIEST).map(|(round, decision)| row(round, decision, None)).collect();
    if mistakes.is_empty() {
        return rows::group(
            &title,
            [rows::text_row(&gettext("None: every move was as good as the best"), "")],
        );
    }
    let meaning = gettext("The figures are points lost in the long run.");
    rows::described(rows::group(&title, mistakes), &meaning)
}

pub(super) fn turns(review: &Review) -> adw::PreferencesGroup {
    rows::group(&gettext("Every Turn"), review.turns.iter().cloned().enumerate().map(turn_row))
}

/// Its decisions are drawn when it is first opened.
fn turn_row((round, turn): (usize, TurnReview)) -> adw::ExpanderRow {
    let row = adw::ExpanderRow::builder().use_markup(false).build();
    let last = turn.rolls.last().map(|(_, last)| advice::choice(&last.position, last.played));
    let values = [("round", &(round + 1) as _), ("move", &last.unwrap_or_default() as _)];
    // Translators: {move} is "Take 25 in Full House" or the like.
    row.set_title(&gettext_f("Round {round}: {move}", &values));
    set_spoken(&row, &row.title());
    let lost = advice::is_noticeable(turn.lost()).then(|| points_lost(turn.lost()));
    row.set_subtitle(&words::facts([luck(turn.luck())].into_iter().chain(lost)));
    let unopened = Cell::new(turn.rolls);
    row.connect_expanded_notify(move |expander| {
        for (luck, decision) in unopened.take() {
            expander.add_row(&self::row(round, &decision, Some(luck)));
        }
    });
    row
}

fn luck(points: f64) -> String {
    gettext_f("Luck: {points}", &[("points", &numbers::signed(points, 1))])
}

fn points_lost(points: f64) -> String {
    gettext_f("Points lost: {points}", &[("points", &numbers::decimal(points, 1))])
}

fn row(round: usize, decision: &Decision, luck: Option<f64>) -> adw::PreferencesRow {
    let Decision { position, played, best, loss, .. } = decision;
    let roll = ROLLS_PER_TURN - position.rolls_left();
    // Translators: {roll} is 1, 2 or 3.
    let when = gettext_f("Round {round}, roll {roll}", &[("round", &(round + 1)), ("roll", &roll)]);
    let luck = luck.map(self::luck).unwrap_or_default();
    let name = |choice| advice::choice(position, choice);
    // Translators: {move} is "Keep 6, 6" or the like.
    let mut lines = vec![(*played, gettext_f("Played: {move}", &[("move", &name(*played))]))];
    let mistaken = advice::is_noticeable(*loss);
    // Translators: the move that would have been best.
    lines.extend(mistaken.then(|| (*best, gettext_f("Best: {move}", &[("move", &name(*best))]))));

    let content =
        gtk::Grid::builder().row_spacing(6).column_spacing(8).css_classes(["padded"]).build();
    let heading = rows::paragraph(&when, "heading");
    heading.set_hexpand(true);
    content.attach(&heading, 0, 0, 1, 1);
    // Translators: said of a move that could not have been better. Little room.
    let figure = if mistaken { numbers::signed(-loss, 1) } else { gettext("Best move") };
    let figure = rows::paragraph(&figure, if mistaken { "loss" } else { "caption" });
    // The row's name says it in words.
    figure.set_accessible_role(gtk::AccessibleRole::Presentation);
    figure.set_wrap(!mistaken);
    figure.set_xalign(1.0);
    content.attach(&figure, 1, 0, 1, 1);
    for (line, (choice, text)) in (1..).zip(&lines) {
        content.attach(&rows::paragraph(text, "body"), 0, line, 1, 1);
        // Two boxes for the same dice need one picture.
        if line == 1 || choice.keep() != played.keep() {
            content.attach(&dice_of(position, *choice), 1, line, 1, 1);
        }
    }

    if !luck.is_empty() {
        content.attach_next_to(
            &rows::paragraph(&luck, "caption"),
            gtk::Widget::NONE,
            gtk::PositionType::Bottom,
            2,
            1,
        );
    }

    let row = adw::PreferencesRow::builder().activatable(false).child(&content).build();
    let cost = if mistaken { points_lost(*loss) } else { gettext("Best move") };
    let facts = [when, turn::faces(position.dice().faces()), luck].into_iter();
    set_spoken(
        &row,
        &words::sentences(facts.chain(lines.into_iter().map(|(_, text)| text)).chain([cost])),
    );
    row
}

/// The dice that a keep rolls again are faded.
fn dice_of(position: &Position, choice: Choice) -> gtk::Box {
    let kept = choice.keep().map_or(DieSet::ALL, |keep| keep.places(position.dice(), DieSet::NONE));
    dice_strip(position.sheet().rules(), position.dice(), kept.complement())
}
