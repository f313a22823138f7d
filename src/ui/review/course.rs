//! The final score that each player was heading for, round by round.

use adw::prelude::*;

use crate::{
    i18n::{gettext, gettext_f, pgettext},
    rules::Game,
    strategy::Review,
    ui::{
        chart::{self, Chart, Figure, Series},
        rows,
    },
    words::{self, names, numbers, turn},
};

pub(super) fn group(game: &Game, reviews: &[Review]) -> adw::PreferencesGroup {
    let title = gettext("How the Game Went");
    let players = || game.setup().seats().zip(reviews);
    let lines = players().map(|(seat, review)| {
        let scores = words::series(review.course().map(numbers::whole));
        // Translators: a chart read out: a player, and a list of numbers.
        gettext_f("{name}: {values}", &[("name", &turn::name(game, seat)), ("values", &scores)])
    });
    let in_words = words::sentences([title.clone()].into_iter().chain(lines));
    let series = players()
        .map(|(seat, review)| Series { seat: seat.index(), values: review.course().collect() });
    // Translators: the two ends of a chart of a game.
    let ends = [pgettext("chart", "Start"), pgettext("chart", "Last round")];
    let card =
        rows::card([Chart::new(Figure::Lines { series: series.collect(), ends }, &in_words)]);
    if reviews.len() > 1 {
        card.append(&legend(game));
    }
    let meaning =
        gettext("After each round, the final score that perfect play would average from there.");
    rows::described(rows::group(&title, [card]), &meaning)
}

fn legend(game: &Game) -> gtk::Grid {
    let legend = gtk::Grid::builder().column_spacing(6).row_spacing(2).build();
    for (index, player) in (0..).zip(game.setup().players()) {
        let name = rows::paragraph(&names::tidy(player.name()), "caption");
        name.set_hexpand(true);
        legend.attach(&chart::swatch(index as usize), index % 2 * 2, index / 2, 1, 1);
        legend.attach(&name, index % 2 * 2 + 1, index / 2, 1, 1);
    }
    legend
}
