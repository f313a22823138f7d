//! One player's record under one rule set.

use std::rc::Rc;

use adw::prelude::*;

use super::view;
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    model::Shelf,
    rules::{Player, RuleSet},
    store::{fairness, statistics::Record},
    ui::{
        chart::{Chart, Figure, Series},
        rows, waiting,
    },
    words::{self, names, numbers, rule_sets},
};

const ICON: &str = "fivefold-chart-symbolic";
/// How many values of a chart are read out.
const SPOKEN_VALUES: usize = 10;

pub(super) fn fill(place: &adw::Bin, shelf: Shelf) {
    let games = shelf.clone();
    let everybody = move || {
        let mut players: Vec<_> =
            fairness::face_counts(games.games()).into_iter().map(|(player, _)| player).collect();
        players.sort_by_key(Player::level);
        players
    };
    waiting::fill_later(place, everybody, move |players| page(shelf, players));
}

fn page(shelf: Shelf, players: Vec<Player>) -> gtk::Widget {
    if players.is_empty() {
        return view::empty(
            ICON,
            &gettext("No Statistics Yet"),
            &gettext("Finish a game to see how you are doing"),
        );
    }
    let latest = view::latest_finished(&shelf).map_or(&[][..], |game| game.setup().players());
    let first = players.iter().position(|player| latest.contains(player)).unwrap_or_default();
    let who = rows::chooser(&gettext("Player"), players.iter().map(names::with_level), first);
    let (rules, figures) = (view::rules_chooser(&shelf), adw::Bin::new());
    let update = Rc::new(glib::clone!(
        #[weak]
        who,
        #[weak]
        rules,
        #[weak]
        figures,
        move || {
            let Some(player) = players.get(who.selected() as usize).cloned() else { return };
            let (shelf, rules) = (shelf.clone(), view::chosen_rules(&rules));
            let count = move || (Record::of(shelf.games().rev(), rules, &player), shelf, player);
            waiting::fill_later(&figures, count, move |(record, shelf, player)| {
                show(rules, &record, move || shelf.points_lost(rules, &player))
            });
        }
    ));
    update();
    for chooser in [&who, &rules] {
        let update = update.clone();
        chooser.connect_selected_notify(move |_| update());
    }
    rows::scrolling(&rows::column([
        rows::group("", [who, rules]).upcast::<gtk::Widget>(),
        figures.upcast(),
    ]))
    .upcast()
}

fn show(
    rules: &RuleSet,
    record: &Record,
    points_lost: impl FnOnce() -> Vec<f64> + Send + 'static,
) -> gtk::Widget {
    let games = record.scores.len() as f64;
    if record.scores.is_empty() {
        return view::empty(
            ICON,
            &gettext("No Statistics Yet"),
            &gettext("This player has not finished a game with these rules"),
        );
    }
    let mut figures = vec![
        (pgettext("statistics", "Games"), numbers::whole(games)),
        (pgettext("statistics", "Wins"), numbers::whole(record.wins)),
        (pgettext("statistics", "Best score"), numbers::whole(record.best())),
        (pgettext("statistics", "Average"), numbers::decimal(record.average(), 1)),
        (
            // Translators: how many turns ended with five alike; {box} is "Yahtzee" or its like.
            gettext_f("{box} rolled", &[("box", &rule_sets::labels(rules).five_alike)]),
            numbers::whole(record.yahtzees),
        ),
    ];
    if !rules.bonus_tiers().is_empty() {
        figures.push((
            // Translators: the share of games in which the upper bonus was earned.
            pgettext("statistics", "Bonus rate"),
            numbers::percent(f64::from(record.upper_bonuses) / games),
        ));
    }
    let figures =
        rows::group("", figures.iter().map(|(title, figure)| rows::figure_row(title, "", figure)));
    let scores =
        trend(&gettext("Scores over Time"), record.scores.iter().copied().map(f64::from).collect());
    let progress = adw::Bin::new();
    waiting::fill_later(&progress, points_lost, |lost| {
        let meaning = gettext(
            "What the choices in each game gave away against perfect play. Lower is better, and luck plays no part.",
        );
        rows::described(trend(&gettext("Points Lost over Time"), lost), &meaning)
    });
    rows::column([figures.upcast::<gtk::Widget>(), scores.upcast(), progress.upcast()]).upcast()
}

/// A chart of one value a game, oldest first.
fn trend(title: &str, values: Vec<f64>) -> adw::PreferencesGroup {
    let latest = values.iter().rev().take(SPOKEN_VALUES).map(|value| numbers::whole(*value));
    let in_words = words::sentences([
        title.to_owned(),
        gettext_f("Newest first: {values}", &[("values", &words::series(latest))]),
    ]);
    let ends = [gettext("First game"), gettext("Latest game")];
    let chart =
        Chart::new(Figure::Lines { series: vec![Series { seat: 0, values }], ends }, &in_words);
    rows::group(title, [rows::card([chart])])
}
