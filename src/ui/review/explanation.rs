//! The dialog with the figures behind a reason, and a picture of them.

use adw::prelude::*;

use crate::{
    model::explanation::{Difference, Explanation},
    ui::{
        a11y::speech,
        blueprint::Blueprint,
        game_window::set_up_dialog,
        widgets::{DiceStrip, figure_row},
    },
    words::join,
};

pub(crate) fn explanation_dialog(explanation: &Explanation) -> adw::Dialog {
    let parts = Blueprint::load("review/explanation");
    parts.set_label("best", &explanation.best);
    parts.set_label("reason", &explanation.reason);
    parts.get::<DiceStrip>("dice").show_dice(&explanation.dice);
    let spoken = join::sentences([explanation.best.clone(), explanation.reason.clone()]);
    speech::set_label(&parts.get::<gtk::Widget>("summary"), &spoken);

    let differences: adw::PreferencesGroup = parts.get("differences");
    differences.set_title(&glib::markup_escape_text(&explanation.comparison));
    differences.set_visible(!explanation.other_moves.is_empty());
    for difference in &explanation.differences {
        differences.add(&difference_row(difference));
    }
    let sums: adw::PreferencesGroup = parts.get("sums");
    if !explanation.caveat.is_empty() {
        sums.set_description(Some(&glib::markup_escape_text(&explanation.caveat)));
    }
    for item in &explanation.sums {
        sums.add(&figure_row(item));
    }
    let other_moves: adw::PreferencesGroup = parts.get("other_moves");
    for line in &explanation.other_moves {
        other_moves.add(&Blueprint::load("widgets/figure_row").action_row(line, ""));
    }
    let dialog = parts.get("dialog");
    set_up_dialog(&dialog);
    dialog
}

/// A gain has its bar on one side of the middle, and a loss on the other.
fn difference_row(Difference { item, bar }: &Difference) -> adw::ActionRow {
    let parts = Blueprint::load("review/difference_row");
    parts.get::<gtk::ProgressBar>("gain").set_fraction(bar.max(0.0));
    parts.get::<gtk::ProgressBar>("loss").set_fraction((-bar).max(0.0));
    parts.set_label("figure", &item.figure);
    let row = parts.action_row(&item.title, &item.subtitle);
    speech::set_description(&row, &join::sentences([item.figure.clone(), item.subtitle.clone()]));
    row
}
