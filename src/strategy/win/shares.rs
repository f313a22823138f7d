//! The mover's share of the win after each move of one turn.

use std::collections::HashMap;

use super::{
    Scoreboard,
    bounds::Bounds,
    distribution::{Distribution, WinCurve},
    endgame::Endgames,
    forecast::Forecast,
};
use crate::{
    rules::{Category, Dice, Sheet},
    strategy::{
        Keep,
        endings::SheetEnding,
        handfuls,
        handfuls::{HANDFULS, KEEPS, LARGER, SMALLER},
        value_table::total_without_upper_bonus,
    },
};

/// How many points a whole win is worth, when moves are ranked. Points thus decide between moves
/// whose shares differ by rounding alone, or by the ripples of a spectrum.
const WIN_IN_POINTS: f64 = 1e7;
const BLURRED_WIN_IN_POINTS: f64 = 5e4;
/// The most that a box of the built-in rules is worth, where that is fixed.
const LARGE_BOX: u16 = 50;

pub(in crate::strategy) struct Shares<'a> {
    endings: Vec<(SheetEnding<'a>, f64)>,
    /// Each keep's share with one roll left, with two, and so on up to the turn's first roll.
    keeps: Vec<[f64; KEEPS]>,
    win_in_points: f64,
    /// Whether no estimate is involved, and the others are taken to play their best.
    pub(in crate::strategy) is_exact: bool,
}

impl<'a> Shares<'a> {
    pub(super) fn new(forecast: &'a Forecast, endgames: &Endgames, board: &Scoreboard) -> Self {
        let is_endgame = Endgames::reaches(board.sheets(), &forecast.solver.table);
        Self::by_method(forecast, is_endgame.then_some(endgames), board)
    }

    /// With `endgames` it searches to the end, which takes two players. Otherwise it estimates.
    pub(super) fn by_method(
        forecast: &'a Forecast,
        endgames: Option<&Endgames>,
        board: &Scoreboard,
    ) -> Self {
        let own = board.own();
        let opponents = board.opponents().collect::<Vec<_>>();
        let endings = forecast.endings.on_sheet(own);
        let shares = match endgames {
            Some(endgames) => searched(forecast, endgames, board, &endings),
            None => estimates(forecast, board, &endings),
        };
        let bounds = |sheet| Bounds::of(sheet, &forecast.endings);
        let others =
            opponents.iter().copied().map(bounds).reduce(Bounds::higher).expect("an opponent");
        let settled = |(ending, share): (SheetEnding<'a>, f64)| {
            let share = Bounds::of(&ending.after, &forecast.endings).settle(others, share);
            (ending, share)
        };
        let endings: Vec<_> = endings.into_iter().zip(shares).map(settled).collect();
        let is_blurred = board.sheets().iter().any(|sheet| forecast.is_blurred(sheet));
        Self {
            keeps: search(&endings, own.rules().rolls()),
            endings,
            win_in_points: if is_blurred { BLURRED_WIN_IN_POINTS } else { WIN_IN_POINTS },
            is_exact: endgames.is_some()
                || board.sheets().iter().map(Sheet::open_boxes).sum::<usize>() == 1,
        }
    }

    /// The move must be legal.
    pub(in crate::strategy) fn of_box(&self, category: Category, dice: Dice) -> f64 {
        let roll = handfuls::of_roll(dice);
        let mut endings = self.endings.iter();
        let found = endings.find(|(one, _)| one.category == category && one.rolls.contains(&roll));
        found.expect("every legal box is an ending").1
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
    forecast: &Forecast,
    endgames: &Endgames,
    board: &Scoreboard,
    endings: &[SheetEnding],
) -> Vec<f64> {
    let table = &forecast.solver.table;
    let sheets = [&board.sheets()[0], &board.sheets()[1]];
    let endgame = endgames.get(sheets, board.mover(), table, &forecast.endings);
    let share = |ending: &SheetEnding| {
        let mut sheets = sheets;
        sheets[board.mover()] = &ending.after;
        endgame.share(sheets, board.mover(), table)
    };
    endings.iter().map(share).collect()
}

/// How far the estimate may put the best move behind another, whose estimated share is `share`.
///
/// The estimate overlooks that both sides will take risks or avoid them in later turns. That
/// weighs most when few turns are left and the game is open. The factors lie above the worst that
/// the exact search has found, which reaches six boxes.
pub(in crate::strategy) fn margin_of_error(sheet: &Sheet, share: f64) -> f64 {
    let usual = 0.38 * 0.68_f64.powi(sheet.open_boxes() as i32 - 2);
    // Large bonuses and a fourth roll make a late gamble pay more often.
    let factor = match (sheet.rules().is_built_in(), sheet.open_boxes()) {
        (true, 1) => 0.08,
        (false, 2..=4) => 2.0 * usual,
        _ => usual,
    };
    // One box that outweighs the rest leaves few turns that matter, however many are left.
    let is_lopsided = sheet.rules().boxes().iter().any(|rule| rule.fixed_worth() > Some(LARGE_BOX));
    let factor = if is_lopsided { f64::max(factor, 0.25) } else { factor };
    factor * (share * (1.0 - share)).sqrt()
}

/// If everybody plays for points from then on.
fn estimates(forecast: &Forecast, board: &Scoreboard, endings: &[SheetEnding]) -> Vec<f64> {
    let totals: Vec<_> = board.opponents().map(|sheet| forecast.final_total(sheet)).collect();
    let curve = WinCurve::against(&totals.iter().collect::<Vec<_>>());
    let mut by_state: HashMap<_, Distribution> = HashMap::new();
    let share = |ending: &SheetEnding| {
        let state = forecast.solver.table.locate(&ending.after);
        let to_come = by_state.entry(state).or_insert_with(|| forecast.to_come(state));
        curve.share(total_without_upper_bonus(&ending.after).into(), to_come)
    };
    endings.iter().map(share).collect()
}

/// The solver's passes, in double precision: only what is certain may come out as 0 or 1.
fn search(endings: &[(SheetEnding, f64)], rolls: u8) -> Vec<[f64; KEEPS]> {
    let mut values = [0.0_f64; HANDFULS];
    for (ending, share) in endings {
        for roll in ending.rolls {
            values[usize::from(*roll)] = values[usize::from(*roll)].max(*share);
        }
    }
    let one_roll = |_| {
        for (keep, larger) in LARGER.iter().enumerate().rev() {
            values[keep] = larger.iter().map(|one| values[usize::from(*one)]).sum::<f64>() / 6.0;
        }
        let keeps = std::array::from_fn(|keep| values[keep]);
        for (handful, smaller) in SMALLER.iter().enumerate() {
            let within = smaller.iter().flatten().map(|one| values[usize::from(*one)]);
            values[handful] = within.fold(values[handful], f64::max);
        }
        keeps
    };
    (0..rolls).map(one_roll).collect()
}

#[cfg(test)]
mod tests;
