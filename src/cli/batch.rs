//! `fivefold-cli advise --batch`.

use std::{
    io,
    io::{BufRead, Read, Write},
    sync::Arc,
};

use serde_json::{Map, Value, json};

use super::{arguments, commands, position};
use crate::{
    i18n::{gettext, gettext_f},
    rules::{MAX_PLAYERS, RuleSet, Sheet},
    store,
    strategy::{
        Advice, Advisor, Consequences, HintAdvice, Position, Scoreboard, Solver, WinSolver,
    },
    words::{errors, reasons, rule_sets, typed},
};

const MAX_LINE_BYTES: u64 = 1 << 20;

/// Blank lines get no answer.
pub(super) fn run(
    rules: &RuleSet,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> io::Result<()> {
    // Lines may change between the built-in rule sets at every step, so their solvers stay.
    let mut in_use = Vec::new();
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
        let answer = line.and_then(|line| line.answer(rules, &mut in_use));
        let mut answer = answer.unwrap_or_else(|cause| json!({"error": cause}));
        if !ignored.is_empty() {
            answer["ignored"] = ignored.into();
        }
        writeln!(out, "{answer}")?;
    }
}

fn answer(position: &Position) -> Value {
    let moves = commands::solver(position.sheet.rules()).advise(position);
    let values: Map<_, _> = moves
        .iter()
        .map(|advice| (advice.choice.to_string(), json!(rounded(advice.value, 4))))
        .collect();
    let boxes = moves.iter().filter_map(|advice| position.box_and_points(advice.choice));
    let points: Map<_, _> =
        boxes.map(|(category, points)| (category.id().to_owned(), points.into())).collect();
    json!({
        "best": moves[0].choice.to_string(),
        "moves": values,
        "points": points,
        "exact": Solver::is_exact_for(&position.sheet),
    })
}

fn answer_to_win(solver: &WinSolver, position: &Position, board: &Scoreboard) -> Value {
    let dice = position.dice;
    let rolls_left = position.rolls_left;
    let plan = solver.plan(board);
    let mut answer = answer(position);
    let moves = plan.ranked(dice, rolls_left);
    answer["wins"] = moves.iter().map(|advice| (advice.choice.to_string(), advice.share)).collect();
    answer["best_to_win"] = moves[0].choice.to_string().into();
    answer["exact"] = plan.is_exact().into();
    answer["chances"] = solver.chances_by(&plan, board, Some((dice, rolls_left))).into();
    answer
}

fn add_explanation(answer: &mut Value, rules: &RuleSet, hint: &HintAdvice) {
    let reason = hint.reason(None);
    let outlook = |(advice, leads_to): (&Advice, &Consequences)| {
        let points = leads_to.outlook.points.iter().map(|(part, points)| (part.id(), *points));
        let head_start = f64::from(hint.position.sheet.head_start());
        let points = points.chain((head_start > 0.0).then_some((position::HEAD_START, head_start)));
        let figures = points.chain([("bonus-chance", leads_to.outlook.bonus_chance)]);
        let figures: Value = figures.map(|(key, figure)| (key, rounded(figure, 6))).collect();
        (advice.choice.to_string(), figures)
    };
    answer["reason"] = reasons::sentences(rules, hint, &reason).into();
    answer["exact_outlook"] = Solver::has_exact_outlooks(&hint.position.sheet).into();
    answer["compared_with"] = hint.moves[reason.rival].choice.to_string().into();
    answer["outlook"] = hint.moves.iter().zip(&hint.consequences).map(outlook).collect();
}

fn rounded(value: f64, places: i32) -> f64 {
    let factor = 10_f64.powi(places);
    (value * factor).round() / factor
}

const KEYS: [&str; 7] = ["rules", "sheet", "sheets", "turn", "dice", "rolls_left", "explain"];

struct BatchLine {
    /// Under their names in [`KEYS`].
    entries: Map<String, Value>,
    /// The other keys.
    ignored: Vec<String>,
}

impl BatchLine {
    fn parse(line: &[u8]) -> Result<Self, String> {
        let mut given: Map<_, _> =
            serde_json::from_slice(line).map_err(|_| gettext("The line is not a JSON object"))?;
        let mut entries = Map::new();
        for key in KEYS {
            // A line with `sheet` is about one player, whatever else it holds.
            let has = |key| entries.get(key).is_some_and(|value: &Value| !value.is_null());
            if (key == "sheets" && has("sheet")) || (key == "turn" && !has("sheets")) {
                continue;
            }
            let spellings: Vec<_> = given.keys().filter(|own| typed::is_same(own, key)).collect();
            let spelling = match spellings[..] {
                [] => continue,
                _ if given.contains_key(key) => key.to_owned(),
                [only] => only.clone(),
                _ => return Err(gettext_f("“{key}” is given twice", &[("key", &key)])),
            };
            entries.extend(given.remove(&spelling).map(|value| (key.to_owned(), value)));
        }
        Ok(Self { entries, ignored: given.into_iter().map(|(key, _)| key).collect() })
    }

    fn entry(&self, key: &str) -> Option<&Value> {
        self.entries.get(key).filter(|value| !value.is_null())
    }

    /// `rules` serves if the line names none. Solvers that are worth keeping go into `in_use`.
    fn answer(&self, rules: &RuleSet, in_use: &mut Vec<Arc<WinSolver>>) -> Result<Value, String> {
        let rules = match self.entry("rules") {
            None => rules,
            Some(house @ Value::Object(_)) => {
                &RuleSet::from_value(house).map_err(|error| errors::rules_error(&error))?
            }
            Some(id) => rule_sets::parse(&as_typed(id))?,
        };
        let (position, board) = self.position(rules)?;
        let explains = self.explains()?;
        let mut answer = match &board {
            None => answer(&position),
            Some(board) => {
                let solver = WinSolver::shared(&commands::solver(rules));
                if rules.is_built_in() && !in_use.iter().any(|own| Arc::ptr_eq(own, &solver)) {
                    in_use.push(solver.clone());
                }
                answer_to_win(&solver, &position, board)
            }
        };
        if explains {
            add_explanation(&mut answer, rules, &Advisor::shared(rules).hint(position, board));
        }
        Ok(answer)
    }

    fn explains(&self) -> Result<bool, String> {
        let Some(text) = self.entry("explain").map(as_typed) else { return Ok(false) };
        match &*text.trim().to_lowercase() {
            "true" | "1" => Ok(true),
            "false" | "0" | "" => Ok(false),
            _ => Err(wrong("explain")),
        }
    }

    /// With a scoreboard if the line has all sheets.
    fn position(&self, rules: &RuleSet) -> Result<(Position, Option<Scoreboard>), String> {
        let entry = |key| self.entry(key);
        let text = |key| entry(key).map(as_typed).ok_or_else(|| wrong(key));
        let (mut sheets, mover) = match (entry("sheets"), entry("sheet")) {
            (Some(Value::Array(all)), _) => sheets_and_mover(rules, all, &text("turn")?)?,
            (Some(_), _) => return Err(wrong("sheets")),
            (None, Some(boxes)) => (vec![sheet(rules, "sheet", boxes)?], 0),
            (None, None) => (vec![Sheet::new(rules)], 0),
        };
        let board =
            |sheets| entry("sheets").map(|_| position::scoreboard(sheets, mover)).transpose();
        // What is wrong with the sheets is told first.
        board(sheets.clone())?;
        let rolls_left = entry("rolls_left").map(as_typed);
        let rolls_left =
            position::rolls_left(&mut sheets[mover], "rolls_left", rolls_left.as_deref())?;
        let dice = position::dice(rules, &text("dice")?)?;
        Ok((position::position(sheets[mover], dice, rolls_left)?, board(sheets)?))
    }
}

fn sheets_and_mover(
    rules: &RuleSet,
    sheets: &[Value],
    turn: &str,
) -> Result<(Vec<Sheet>, usize), String> {
    let turn = arguments::whole_number(turn, 1, sheets.len().max(2) as u64);
    let turn = turn.map_err(|cause| format!("turn: {cause}"))?;
    // One too many is enough to be refused.
    let sheets = sheets.iter().take(MAX_PLAYERS + 1).map(|boxes| sheet(rules, "sheets", boxes));
    Ok((sheets.collect::<Result<_, _>>()?, turn as usize - 1))
}

fn sheet(rules: &RuleSet, key: &str, boxes: &Value) -> Result<Sheet, String> {
    let boxes = boxes.as_object().ok_or_else(|| wrong(key))?;
    position::sheet(rules, boxes.iter().map(|(name, points)| (&**name, as_typed(points))).collect())
}

fn wrong(key: &str) -> String {
    gettext_f("“{key}” is missing or wrong", &[("key", &key)])
}

/// Spreadsheets write 3 as "3" or 3.0, and dice come as a string, a number or a list.
fn as_typed(value: &Value) -> String {
    match value {
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(","),
        _ => store::json::as_text(value),
    }
}
