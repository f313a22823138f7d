//! The turn, and one rule set's boxes with examples.

use adw::prelude::*;

use super::{group, page_dialog, text_row};
use crate::{
    i18n::{gettext, gettext_f},
    rules::{BoxRule, DieSet, RuleSet},
    ui::{
        dice_strip,
        rows::{column, described},
    },
    words::{self, bonus, boxes, rule_sets, turn},
};

pub(crate) fn how_to_play(rules: &'static RuleSet) -> adw::Dialog {
    let steps = [
        gettext(
            "Roll the five dice. Pick the ones to keep, and roll the others up to two more times.",
        ),
        gettext(
            "After any roll, choose a box. Each box is filled once, with 0 if the dice do not fit.",
        ),
        gettext("The game ends when all boxes are filled. The highest total wins."),
    ];
    let labels = rule_sets::labels(rules);
    let title = gettext_f("Boxes: {rules}", &[("rules", &labels.title)]);
    let mut sheet = group(&title, rules.boxes().iter().map(|rule| example(rules, rule)));
    if rules.has_colors() {
        sheet = described(
            sheet,
            &gettext(
                "1 and 6 are red with round pips, 2 and 5 are green with squares, 3 and 4 are blue with diamonds.",
            ),
        );
    }
    let paragraphs =
        |lines: &[String]| lines.iter().map(|line| text_row(line, "")).collect::<Vec<_>>();
    let mut groups = vec![group(&gettext("A Turn"), paragraphs(&steps)), sheet];
    if let bonuses @ [_, ..] = &bonus::explain(rules)[..] {
        groups.push(group(&gettext("Bonuses"), paragraphs(bonuses)));
    }
    page_dialog(&gettext("How to Play"), &column(groups))
}

fn example(rules: &RuleSet, rule: &BoxRule) -> adw::ActionRow {
    let dice = boxes::example(rule);
    let points = words::points(rule.points(dice));
    // Translators: {points} is "15 points" or the like.
    let spoken = gettext_f(
        "For example, {dice}: {points}",
        &[("dice", &turn::faces(dice.faces())), ("points", &points)],
    );
    let figure = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .valign(gtk::Align::Center)
        .spacing(4)
        .build();
    figure.append(&dice_strip::dice_strip(rules, dice, DieSet::NONE));
    figure.append(&gtk::Label::builder().label(points).css_classes(["caption-heading"]).build());
    let explanation = boxes::explanation(rule);
    let row = text_row(&boxes::name(rules, rule.category()), &explanation);
    row.add_suffix(&figure);
    crate::ui::set_description(&row, &words::sentences([explanation, spoken]));
    row
}
