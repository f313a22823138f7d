//! The turn, and one rule set's boxes with examples.

use adw::prelude::*;

use crate::{
    i18n::{gettext, gettext_f},
    model::items::DicePicture,
    rules::{BoxRule, DieSet, RuleSet},
    ui::{a11y::speech, blueprint::Blueprint, game_window::set_up_dialog, widgets::DiceStrip},
    words::{bonus, boxes, join, numbers, rule_sets, status},
};

pub(crate) fn dialog(rules: &RuleSet) -> adw::Dialog {
    let parts = Blueprint::load("dialogs/how_to_play");
    parts.get::<adw::ActionRow>("rolling").set_title(&rule_sets::rolling(rules));
    parts.get::<adw::ActionRow>("scoring").set_title(&rule_sets::scoring(rules));

    let boxes: adw::PreferencesGroup = parts.get("boxes");
    let title = gettext_f("Boxes: {rules}", &[("rules", &rule_sets::title(rules))]);
    boxes.set_title(&glib::markup_escape_text(&title));
    if rules.has_colors() {
        let colors = gettext(
            "1 and 6 are red with round pips, 2 and 5 are green with squares, 3 and 4 are blue with diamonds.",
        );
        boxes.set_description(Some(&glib::markup_escape_text(&colors)));
    }
    for rule in rules.boxes() {
        boxes.add(&example_row(rules, rule));
    }

    let bonuses: adw::PreferencesGroup = parts.get("bonuses");
    let paragraphs = bonus::explain(rules);
    bonuses.set_visible(!paragraphs.is_empty());
    for paragraph in paragraphs {
        let row = adw::ActionRow::builder().use_markup(false).build();
        row.set_title(&paragraph);
        bonuses.add(&row);
    }
    let dialog = parts.get("dialog");
    set_up_dialog(&dialog);
    dialog
}

fn example_row(rules: &RuleSet, rule: &BoxRule) -> adw::ActionRow {
    let dice = boxes::example(rules, rule);
    let explanation = boxes::explanation(rule);
    let points = numbers::points(rule.points(dice));
    let faces = status::faces(dice.faces().iter().copied());
    let spoken =
        // Translators: {points} is "15 points" or the like.
        gettext_f("For example, {dice}: {points}", &[("dice", &faces), ("points", &points)]);

    let parts = Blueprint::load("dialogs/box_example_row");
    let picture = DicePicture { dice, colored: rules.has_colors(), faded: DieSet::NONE };
    parts.get::<DiceStrip>("dice").show_dice(&picture);
    parts.set_label("points", &points);
    let row = parts.action_row(&boxes::name(rules, rule.category()), &explanation);
    speech::set_description(&row, &join::sentences([explanation, spoken]));
    row
}
