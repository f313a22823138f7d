//! The best scores that people have made under each rule set.

use adw::prelude::*;

use super::view;
use crate::{
    i18n::gettext,
    model::Shelf,
    store::statistics::{self, HighScore},
    ui::{date, rows, waiting},
    words::{self, names},
};

pub(super) fn fill(place: &adw::Bin, shelf: Shelf) {
    let (chooser, table) = (view::rules_chooser(&shelf), adw::Bin::new());
    let update = glib::clone!(
        #[weak]
        table,
        move |chooser: &adw::ComboRow| {
            let (shelf, rules) = (shelf.clone(), view::chosen_rules(chooser));
            waiting::fill_later(
                &table,
                move || statistics::high_scores(shelf.games(), rules),
                show,
            );
        }
    );
    update(&chooser);
    chooser.connect_selected_notify(update);
    place.set_child(Some(&rows::scrolling(&rows::column([
        rows::group("", [chooser]).upcast::<gtk::Widget>(),
        table.upcast(),
    ]))));
}

fn show(best: Vec<HighScore>) -> gtk::Widget {
    if best.is_empty() {
        return view::empty(
            "fivefold-trophy-symbolic",
            &gettext("No High Scores Yet"),
            &gettext("Finish a game with these rules to set one"),
        );
    }
    let rows = (1..).zip(best).map(|(rank, high): (u32, _)| {
        let hinted = high.hinted.then(|| gettext("With hints"));
        let details = words::facts([date(high.date)].into_iter().chain(hinted));
        let row = rows::figure_row(&names::tidy(&high.name), &details, &high.score.to_string());
        row.add_prefix(
            &gtk::Label::builder()
                .label(rank.to_string())
                .width_chars(2)
                .css_classes(["numeric", "dim-label"])
                .build(),
        );
        row
    });
    rows::group(&gettext("High Scores"), rows).upcast()
}
