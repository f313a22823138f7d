//! `fivefold-cli advise --batch`.

use std::{
    io::{self, BufRead, Read, Write},
    sync::Arc,
};

use serde_json::{Map, Value, json};

use super::batch_line::BatchLine;
use crate::{
    i18n::gettext,
    rules::RuleSet,
    strategy::{Position, Scoreboard, Solver, WinSolver},
};

const MAX_LINE_BYTES: u64 = 1 << 20;

/// Blank lines get no answer.
pub(super) fn run(
    rules: &'static RuleSet,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut solvers = WinSolvers::default();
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
            Ok((position, None)) => answer(&position),
            Ok((position, Some(board))) => {
                answer_to_win(&solvers.get(position.sheet.rules()), &position, &board)
            }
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

fn answer_to_win(solver: &WinSolver, position: &Position, board: &Scoreboard) -> Value {
    let (dice, rolls_left) = (position.dice, position.rolls_left);
    let (plan, mut answer) = (solver.plan(board), answer(position));
    let moves = plan.ranked(dice, rolls_left);
    answer["wins"] = moves.iter().map(|advice| (advice.choice.to_string(), advice.share)).collect();
    answer["best_to_win"] = moves[0].choice.to_string().into();
    answer["exact"] = plan.is_exact().into();
    answer["chances"] = solver.chances_by(&plan, board, Some((dice, rolls_left))).into();
    answer
}

/// Holds on to those of the built-in rule sets, since lines may change between them at every step.
#[derive(Default)]
struct WinSolvers(Vec<Arc<WinSolver>>);

impl WinSolvers {
    fn get(&mut self, rules: &'static RuleSet) -> Arc<WinSolver> {
        if let Some(known) = self.0.iter().find(|solver| solver.rules().plays_like(rules)) {
            return known.clone();
        }
        let solver = WinSolver::cached(Solver::cached(rules));
        if rules.house_name().is_none() {
            self.0.push(solver.clone());
        }
        solver
    }
}
