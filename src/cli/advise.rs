//! `fivefold-cli advise`.

use std::{io, io::Write};

use clap::{ArgAction, ArgMatches, Command};

use super::{
    arguments, batch, commands,
    commands::{CommandResult, write_columns},
    position,
};
use crate::{
    i18n::{gettext, pgettext},
    rules::{RuleSet, Sheet},
    strategy::{Plan, Position, Scoreboard, Solver, WinSolver},
    words::{numbers, saved_rolls},
};

pub(super) fn command() -> Command {
    arguments::command("advise", gettext("Rank the moves of a position"))
        .args(commands::rules_options())
        .args([
            arguments::option("dice", "DICE", gettext("The dice, such as 11666"))
                .num_args(1..)
                .required_unless_present("batch"),
            arguments::option(
                "rolls-left",
                "N",
                gettext("How many rolls are still allowed, with any chips"),
            ),
            arguments::option(
                "sheet",
                "BOXES",
                gettext("The filled boxes, such as aces=3,chance=22"),
            )
            .num_args(1..)
            .action(ArgAction::Append),
            arguments::option(
                "opponent",
                "BOXES",
                gettext("An opponent’s filled boxes; repeat it for each opponent"),
            )
            .num_args(0..)
            .action(ArgAction::Append),
            arguments::flag(
                "batch",
                gettext("Read a position from each line of input, and answer each in JSON"),
            )
            .conflicts_with_all(["dice", "rolls-left", "sheet", "opponent"]),
        ])
}

pub(super) fn run(matches: &ArgMatches, out: &mut impl Write) -> CommandResult {
    let rules = commands::rules(matches);
    if matches.get_flag("batch") {
        return Ok(batch::run(rules, &mut io::stdin().lock(), out)?);
    }
    let text = |name| {
        let words: Vec<_> =
            matches.get_many::<String>(name).into_iter().flatten().cloned().collect();
        words.join(" ")
    };
    let rolls_left = matches.get_one::<String>("rolls-left").map(String::as_str);
    let mut sheet = position::typed_sheet(rules, &text("sheet"))?;
    let rolls_left = position::rolls_left(&mut sheet, "--rolls-left", rolls_left)?;
    let position = position::position(sheet, position::dice(rules, &text("dice"))?, rolls_left)?;
    let rows = match scoreboard(matches, rules, sheet)? {
        None => rows(&position, &commands::solver(rules).plan(&position)),
        Some(board) => rows(&position, &WinSolver::new(commands::solver(rules)).plan(&board)),
    };
    write_columns(out, &rows)?;
    if !Solver::is_exact_for(&sheet) {
        writeln!(out, "{}", saved_rolls::estimate_note())?;
    }
    Ok(())
}

/// Opponents who have filled one box more have had their turn in this round.
fn scoreboard(
    matches: &ArgMatches,
    rules: &RuleSet,
    own: Sheet,
) -> Result<Option<Scoreboard>, String> {
    let Some(opponents) = matches.get_occurrences::<String>("opponent") else { return Ok(None) };
    let sheets = opponents
        .map(|words| position::typed_sheet(rules, &words.cloned().collect::<Vec<_>>().join(" ")));
    let mut sheets: Vec<_> = sheets.collect::<Result<_, _>>()?;
    sheets.sort_by_key(Sheet::open_boxes);
    let mover = sheets.partition_point(|sheet| sheet.open_boxes() < own.open_boxes());
    sheets.insert(mover, own);
    position::scoreboard(sheets, mover).map(Some)
}

fn rows(position: &Position, plan: &Plan) -> Vec<Vec<String>> {
    let moves = plan.ranked(position.dice, position.rolls_left);
    let most = moves.iter().map(|advice| advice.value).fold(f64::MIN, f64::max);
    let mut rows = vec![vec![
        pgettext("table", "Move"),
        pgettext("table", "Points"),
        // Translators: the final score that perfect play averages after a move.
        pgettext("table", "Final score"),
        // Translators: the points that a move loses against the best.
        pgettext("table", "Gives away"),
    ]];
    rows[0].extend(moves[0].share.map(|_| gettext("Chance to Win")));
    let decimals = if plan.is_exact() { 1 } else { 0 };
    rows.extend(moves.iter().map(|advice| {
        let points = position.box_and_points(advice.choice).map(|(_, points)| points.to_string());
        let mut row = vec![
            advice.choice.to_string(),
            points.unwrap_or_default(),
            numbers::decimal(advice.value, 2),
            numbers::decimal(most - advice.value, 2),
        ];
        row.extend(advice.share.map(|share| numbers::chance(share, decimals)));
        row
    }));
    rows
}
