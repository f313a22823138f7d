//! `fivefold-cli advise`.

use std::io::{self, BufRead, Read, Write};

use clap::{ArgAction, ArgMatches, Command};
use serde_json::{Map, Value, json};

use super::{
    arguments, batch_line::BatchLine, failure::CommandResult, options, position, table::write_table,
};
use crate::{
    i18n::{gettext, pgettext},
    rules::RuleSet,
    strategy::{Position, Solver},
    words::numbers,
};

const MAX_LINE_BYTES: u64 = 1 << 20;

pub(super) fn command() -> Command {
    arguments::command("advise", gettext("Rank the moves of a position"))
        .args(options::rules_options())
        .args([
            arguments::option("dice", "DICE", gettext("The five dice, such as 11666"))
                .num_args(1..)
                .required_unless_present("batch"),
            arguments::option("rolls-left", "N", gettext("How many rolls are still allowed")),
            arguments::option(
                "sheet",
                "BOXES",
                gettext("The filled boxes, such as aces=3,chance=22"),
            )
            .num_args(1..)
            .action(ArgAction::Append),
            arguments::flag(
                "batch",
                gettext("Read a position from each line of input, and answer each in JSON"),
            )
            .conflicts_with_all(["dice", "rolls-left", "sheet"]),
        ])
}

pub(super) fn run(matches: &ArgMatches, out: &mut impl Write) -> CommandResult {
    let rules = options::rules(matches);
    if matches.get_flag("batch") {
        return Ok(batch(rules, &mut io::stdin().lock(), out)?);
    }
    let text = |name| {
        let words: Vec<_> =
            matches.get_many::<String>(name).into_iter().flatten().cloned().collect();
        words.join(" ")
    };
    let rolls_left = match matches.get_one::<String>("rolls-left") {
        Some(text) => position::rolls_left(rules, "--rolls-left", text)?,
        None => rules.rolls() - 1,
    };
    let sheet = position::typed_sheet(rules, &text("sheet"))?;
    let position = position::position(sheet, position::dice(&text("dice"))?, rolls_left)?;
    let moves = Solver::cached(rules).advise(&position);
    let mut rows = vec![vec![
        pgettext("table", "Move"),
        pgettext("table", "Points"),
        // Translators: the final score that perfect play averages after a move.
        pgettext("table", "Final score"),
        // Translators: the points that a move loses against the best.
        pgettext("table", "Gives away"),
    ]];
    rows.extend(moves.iter().map(|advice| {
        vec![
            advice.choice.to_string(),
            position
                .box_and_points(advice.choice)
                .map(|(_, points)| points.to_string())
                .unwrap_or_default(),
            numbers::decimal(advice.value, 2),
            numbers::decimal(moves[0].value - advice.value, 2),
        ]
    }));
    Ok(write_table(out, &rows)?)
}

/// Blank lines get no answer.
fn batch(
    rules: &'static RuleSet,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> io::Result<()> {
    loop {
        let mut line = Vec::new();
        if input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let line = if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(gettext("The line is longer than 1 MiB"))
        } else {
            match line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii() {
                [] => continue,
                line => BatchLine::parse(line),
            }
        };
        let ignored = line.as_ref().map(|line| line.ignored.clone()).unwrap_or_default();
        let mut answer = match line.and_then(|line| line.position(rules)) {
            Ok(position) => answer(&position),
            Err(cause) => json!({"error": cause}),
        };
        if !ignored.is_empty() {
            answer["ignored"] = ignored.into();
        }
        writeln!(out, "{answer}")?;
    }
}

fn answer(position: &Position) -> Value {
    let moves = Solver::cached(position.sheet.rules()).advise(position);
    let values: Map<_, _> = moves
        .iter()
        .map(|advice| (advice.choice.to_string(), json!((advice.value * 1e4).round() / 1e4)))
        .collect();
    let boxes = moves.iter().filter_map(|advice| position.box_and_points(advice.choice));
    let points: Map<_, _> =
        boxes.map(|(category, points)| (category.id().to_owned(), points.into())).collect();
    json!({"best": moves[0].choice.to_string(), "moves": values, "points": points})
}
