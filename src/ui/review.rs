//! A finished game gone over: luck or play, the course of the game, and every decision.

mod course;
mod decisions;

use adw::prelude::*;

use super::{dialogs, rows, spoken::Spoken, waiting};
use crate::{
    i18n::{gettext, pgettext},
    rules::{Game, Seat},
    strategy::{Review, Solver},
    words::{names, numbers, verdict::verdict},
};

/// Opens at the player in `seat`.
pub(super) fn dialog(game: &Game, seat: Seat) -> adw::Dialog {
    let (place, game) = (adw::Bin::new(), game.clone());
    let work = move || {
        let solver = Solver::shared(game.rules());
        let reviews: Vec<_> = game.setup().seats().map(|seat| solver.review(&game, seat)).collect();
        (game, reviews)
    };
    // Translators: a finished game gone over, move by move.
    let dialog = dialogs::page_dialog(&pgettext("title", "Review"), &place);
    waiting::fill_later(&place, work, move |(game, reviews)| page(game, reviews, seat));
    place.connect_child_notify(dialogs::focus_first);
    dialog
}

fn page(game: Game, reviews: Vec<Review>, seat: Seat) -> gtk::Box {
    let players = game.setup().players();
    let who =
        rows::chooser(&gettext("Player"), players.iter().map(names::with_level), seat.index());
    let chooser = rows::group("", [who.clone()]);
    chooser.set_visible(players.len() > 1);
    let (answer, details) = (adw::Bin::new(), adw::Bin::new());
    let parts: [gtk::Widget; 4] = [
        answer.clone().upcast(),
        chooser.upcast(),
        course::group(&game, &reviews).upcast(),
        details.clone().upcast(),
    ];
    let show = move |who: &adw::ComboRow| {
        let Some(seat) = game.setup().seats().nth(who.selected() as usize) else { return };
        let review = &reviews[seat.index()];
        answer.set_child(Some(&headline(verdict(&game, &reviews, seat))));
        let sum = sum(review, game.sheet(seat).total());
        let groups = [decisions::costliest(review), sum, decisions::turns(review)];
        details.set_child(Some(&rows::column(groups)));
    };
    show(&who);
    who.connect_selected_notify(show);
    rows::column(parts)
}

fn headline((answer, figures): (String, String)) -> Spoken {
    let headline = Spoken::stop([answer.clone(), figures.clone()]);
    headline.set_spacing(4);
    headline.append(&rows::paragraph(&answer, "title-3"));
    headline.append(&rows::paragraph(&figures, "body"));
    headline
}

fn sum(review: &Review, score: u16) -> adw::PreferencesGroup {
    // Luck takes up the rounding, so that the figures shown add up.
    let [expected, lost] =
        [review.expected, review.lost()].map(|value| (value * 10.0).round() / 10.0);
    let luck = f64::from(score) - expected + lost;
    let lines = [
        (
            // Translators: playing without a mistake. The first line of a sum.
            gettext("Perfect play"),
            gettext("Its average score under these rules"),
            numbers::decimal(expected, 1),
        ),
        (
            pgettext("table", "Luck"),
            gettext("What the dice added or took away"),
            numbers::signed(luck, 1),
        ),
        (
            gettext("Points lost"),
            gettext("What better choices were worth"),
            numbers::signed(-lost, 1),
        ),
        (pgettext("table", "Final score"), String::new(), score.to_string()),
    ];
    let lines = lines.map(|(title, meaning, figure)| rows::figure_row(&title, &meaning, &figure));
    rows::group(&gettext("How the Score Adds Up"), lines)
}
