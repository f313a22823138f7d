//! `fivefold-cli review`.

use std::{io::Write, path::PathBuf};

use clap::{Arg, ArgMatches, Command, value_parser};
use serde_json::json;

use super::{
    arguments, commands,
    commands::{CommandResult, write_columns},
};
use crate::{
    i18n::{gettext, pgettext},
    rules::Sheet,
    store::SavedGame,
    strategy::{Advisor, Scoreboard, Solver},
    words::{errors, join, numbers, players, saved_rolls, table_changes},
};

pub(super) fn command() -> Command {
    let file =
        Arg::new("file").value_name("FILE").required(true).value_parser(value_parser!(PathBuf));
    arguments::command("review", gettext("Tell luck from skill in a saved game"))
        .args([file.help(gettext("The game file")), commands::json_flag()])
}

pub(super) fn run(matches: &ArgMatches, out: &mut impl Write) -> CommandResult {
    let path: PathBuf = matches.get_one("file").cloned().unwrap_or_default();
    let game = SavedGame::load(&path).map_err(|error| errors::cannot_open(&path, &error))?.game;
    if game.setup().has_real_dice() {
        return Err(gettext("A game with real dice has no review").into());
    }
    let advisor = Advisor::new(commands::solver(game.rules()));
    let is_exact = Solver::is_exact_for(&Sheet::new(game.rules()));
    let boards = Scoreboard::before_each_turn(&game);
    let players = game
        .setup()
        .seats()
        .map(|seat| (seat, game.sheet(seat).total(), advisor.review(&game, seat, &boards)));
    if matches.get_flag("json") {
        let players = players.map(|(seat, score, review)| {
            json!({
                "name": game.setup().player(seat).name(),
                "score": score,
                "head_start": review.head_start,
                "left": game.has_left(seat),
                "expected": review.expected,
                "luck": review.luck(),
                "lost": review.points_lost() + review.points_spent(),
                "lost_by_mistakes": review.points_lost(),
                "spent_to_win": review.points_spent(),
                "outlook": review.course().last(),
            })
        });
        let players: Vec<_> = players.collect();
        return Ok(writeln!(
            out,
            "{}",
            json!({"finished": game.is_over(), "exact": is_exact, "players": players})
        )?);
    }
    let mut rows = vec![vec![
        gettext("Player"),
        pgettext("table", "Points"),
        // Translators: the average score of perfect play.
        pgettext("table", "Expected"),
        pgettext("table", "Luck"),
        // Translators: the points lost by choices that were not the best.
        pgettext("table", "Lost"),
    ]];
    if game.has_opponents() {
        rows[0].push(gettext("Playing to win"));
    }
    rows.extend(players.map(|(seat, score, review)| {
        let mut name = players::name(&game, seat);
        if game.has_left(seat) {
            name = join::with_dots([name, table_changes::note(&game, seat)]);
        }
        let expected = numbers::decimal(review.expected, 2);
        let lost = numbers::decimal(review.points_lost(), 2);
        let mut row =
            vec![name, score.to_string(), expected, numbers::signed(review.luck(), 2), lost];
        row.extend(game.has_opponents().then(|| numbers::decimal(review.points_spent(), 2)));
        row
    }));
    write_columns(out, &rows)?;
    if !is_exact {
        writeln!(out, "{}", saved_rolls::estimate_note())?;
    }
    if !game.is_over() {
        writeln!(out, "{}", gettext("The game is not over; this covers its finished turns."))?;
    }
    Ok(())
}
