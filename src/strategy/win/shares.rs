//! The mover's share of the win after each move of one turn.

use std::collections::HashMap;

use super::{
    Scoreboard,
    bounds::Bounds,
    distribution::{Distribution, WinCurve},
    endgame::Endgames,
    forecast::{Forecast, is_rough},
};
use crate::{
    rules::{Category, Dice, Sheet, USUAL_DICE},
    strategy::{
        Keep,
        endings::SheetEnding,
        handfuls,
        handfuls::{LARGER, SMALLER},
        value_table::{ValueTable, total_without_upper_bonus},
    },
};

/// How many points a whole win is worth, when moves are ranked. Points thus decide between moves
/// whose shares differ by rounding alone, or by the ripples of a spectrum. Rough shares have less say.
const WIN_IN_POINTS: f64 = 1e7;
const BLURRED_WIN_IN_POINTS: f64 = 5e4;
const ROUGH_WIN_IN_POINTS: f64 = 1e3;

pub(in crate::strategy) struct Shares<'a> {
    /// Each with its share if it saves no roll, if it saves one, and so on.
    endings: Vec<(SheetEnding<'a>, Vec<f64>)>,
    /// Each keep's share with one roll left, with two, and so on up to the turn's first roll.
    keeps: Vec<Vec<f64>>,
    win_in_points: f64,
    /// Whether no estimate is involved, and the others are taken to play their best.
    pub(in crate::strategy) is_exact: bool,
}

impl<'a> Shares<'a> {
    pub(super) fn new(forecast: &'a Forecast, endgames: &Endgames, board: &Scoreboard) -> Self {
        let table = forecast.solver.table.as_deref();
        let table = table.filter(|table| Endgames::reaches(board.sheets(), table));
        Self::by_method(forecast, table.map(|table| (endgames, table)), board)
    }

    /// With `endgames` it searches to the end, which takes two players. Otherwise it estimates.
    pub(super) fn by_method(
        forecast: &'a Forecast,
        endgames: Option<(&Endgames, &ValueTable)>,
        board: &Scoreboard,
    ) -> Self {
        let own = board.own();
        let endings = forecast.endings.on_sheet(own);
        let most_saved = endings[0].after.saving(own.rolls() - 1).saved_rolls();
        let afters = endings
            .iter()
            .flat_map(|ending| (0..=most_saved).map(|saved| ending.after.saving(saved)));
        let shares = match endgames {
            Some((endgames, table)) => searched(endgames, table, board, afters),
            None => estimates(forecast, board, afters),
        };
        let bounds = |sheet| Bounds::of(sheet, &forecast.endings);
        let others = board.opponents().map(bounds).reduce(Bounds::higher).expect("an opponent");
        let settled = |(ending, shares): (SheetEnding<'a>, &[f64])| {
            let bounds = Bounds::of(&ending.after, &forecast.endings);
            (ending, shares.iter().map(|share| bounds.settle(others, *share)).collect())
        };
        let shares = shares.chunks(1 + usize::from(most_saved));
        let endings: Vec<_> = endings.into_iter().zip(shares).map(settled).collect();
        let win_in_points = if is_rough(own) {
            ROUGH_WIN_IN_POINTS
        } else if board.sheets().iter().any(|sheet| forecast.is_blurred(sheet)) {
            BLURRED_WIN_IN_POINTS
        } else {
            WIN_IN_POINTS
        };
        Self {
            keeps: search(&endings, own),
            endings,
            win_in_points,
            is_exact: endgames.is_some() || board.is_last_turn(),
        }
    }

    /// The move must be legal.
    pub(in crate::strategy) fn of_box(
        &self,
        category: Category,
        dice: Dice,
        rolls_left: u8,
    ) -> f64 {
        let roll = handfuls::of_roll(dice);
        let mut endings = self.endings.iter();
        let found = endings.find(|(one, _)| one.category == category && one.rolls.contains(&roll));
        let (_, by_saved) = found.expect("every legal box is an ending");
        by_saved[usize::from(rolls_left).min(by_saved.len() - 1)]
    }

    /// `rolls_left` counts the roll that follows.
    pub(in crate::strategy) fn of_keep(&self, keep: Keep, rolls_left: u8) -> f64 {
        self.keeps[usize::from(rolls_left) - 1][usize::from(keep.0)]
    }

    /// No points make up for giving away the last hope, or a certain win.
    pub(in crate::strategy) fn in_points(&self, share: f64) -> f64 {
        self.win_in_points * (share + f64::from(share > 0.0) + f64::from(share == 1.0))
    }
}

/// If both players play to win from then on.
fn searched(
    endgames: &Endgames,
    table: &ValueTable,
    board: &Scoreboard,
    afters: impl Iterator<Item = Sheet>,
) -> Vec<f64> {
    let sheets = [&board.sheets()[0], &board.sheets()[1]];
    let endgame = endgames.get(sheets, board.mover(), table);
    let share = |after: Sheet| {
        let mut sheets = sheets;
        sheets[board.mover()] = &after;
        endgame.share(sheets, board.mover(), table)
    };
    afters.map(share).collect()
}

/// How far the estimate may put the best move behind another, whose estimated share is `share`.
///
/// The estimate overlooks that both sides will take risks or avoid them in later turns. That
/// weighs most when few turns are left and the game is open. The factors lie above the worst that
/// the exact search has found, which reaches six boxes.
pub(in crate::strategy) fn margin_of_error(sheet: &Sheet, share: f64) -> f64 {
    let usual = 0.38 * 0.68_f64.powi(sheet.open_boxes() as i32 - 2);
    let rules = sheet.rules();
    let has_usual_dice = rules.dice_count() == USUAL_DICE;
    // Large bonuses, a fourth roll and a sixth die make a late gamble pay more often.
    let factor = match (rules.is_built_in() && has_usual_dice, sheet.open_boxes()) {
        (true, 1) => 0.08,
        (false, 2..=4) => 2.0 * usual,
        _ => usual,
    };
    // One box that outweighs the rest leaves few turns that matter, however many are left.
    let usual_most = if has_usual_dice { 50 } else { 100 };
    let is_lopsided = rules.boxes().iter().any(|rule| rule.fixed_worth() > Some(usual_most));
    let factor = if is_lopsided { f64::max(factor, 0.25) } else { factor };
    factor * (share * (1.0 - share)).sqrt()
}

/// If everybody plays for points from then on.
fn estimates(
    forecast: &Forecast,
    board: &Scoreboard,
    afters: impl Iterator<Item = Sheet>,
) -> Vec<f64> {
    let totals: Vec<_> = board.opponents().map(|sheet| forecast.final_total(sheet)).collect();
    let curve = WinCurve::against(&totals.iter().collect::<Vec<_>>());
    let own = forecast.of_mover(board.own());
    let mut by_state: HashMap<_, Distribution> = HashMap::new();
    let share = |after: Sheet| {
        let to_come = by_state.entry(own.state(&after)).or_insert_with(|| own.to_come(&after));
        curve.share(total_without_upper_bonus(&after).into(), to_come)
    };
    afters.map(share).collect()
}

/// The solver's passes, in double precision: only what is certain may come out as 0 or 1.
fn search(endings: &[(SheetEnding, Vec<f64>)], sheet: &Sheet) -> Vec<Vec<f64>> {
    let rolls = handfuls::rolls(sheet.rules());
    let mut values = vec![0.0_f64; rolls.end];
    let one_roll = |rolls_left: usize| {
        for (ending, by_saved) in endings {
            let Some(share) = by_saved.get(rolls_left) else { break };
            for roll in ending.rolls {
                values[usize::from(*roll)] = values[usize::from(*roll)].max(*share);
            }
        }
        for (keep, larger) in LARGER[..rolls.start].iter().enumerate().rev() {
            values[keep] = larger.iter().map(|one| values[usize::from(*one)]).sum::<f64>() / 6.0;
        }
        let keeps = values[..rolls.start].to_vec();
        for (handful, smaller) in SMALLER[..rolls.end].iter().enumerate() {
            let within = smaller.iter().flatten().map(|one| values[usize::from(*one)]);
            values[handful] = within.fold(values[handful], f64::max);
        }
        keeps
    };
    (0..sheet.rolls().into()).map(one_roll).collect()
}

#[cfg(test)]
mod tests;
