//! Hints, and the choice of solver behind them: for points when somebody plays alone, and else to win.

use std::sync::{Arc, OnceLock};

use super::{
    Advice, Choice, Consequences, Judgement, Keep, Plan, Position, Scoreboard, Solver, WinSolver,
};
use crate::rules::{DieSet, Level, Played, Rules, Sheet};

/// Whatever is given a scoreboard may have to work tables out, and is not for the main thread.
pub struct Advisor {
    pub points: Arc<Solver>,
    wins: OnceLock<Arc<WinSolver>>,
}

impl Advisor {
    pub fn new(points: Arc<Solver>) -> Self {
        Self { points, wins: OnceLock::new() }
    }

    pub fn shared(rules: &Rules) -> Self {
        Self::new(Solver::shared(rules))
    }

    pub fn wins(&self) -> &WinSolver {
        self.wins.get_or_init(|| WinSolver::shared(&self.points))
    }

    /// `board` is `None` for somebody who plays alone.
    pub(super) fn plan(&self, sheet: &Sheet, board: Option<&Scoreboard>) -> Plan<'_> {
        board.map_or_else(|| self.points.plan_turn(sheet, None), |board| self.wins().plan(board))
    }

    /// This may prepare the outlooks, and so is not for the main thread even without a scoreboard.
    pub fn hint(&self, position: Position, board: Option<Scoreboard>) -> HintAdvice {
        let plan = self.plan(&position.sheet, board.as_ref());
        let moves = plan.ranked(position.dice, position.rolls_left);
        let consequences = plan.consequences(&position, moves.iter().map(|advice| advice.choice));
        HintAdvice {
            position,
            board,
            best: moves[0],
            moves,
            consequences,
            is_exact: plan.is_exact(),
        }
    }

    /// The hint for the position of a move that has been judged.
    pub fn hint_for(&self, judgement: &Judgement) -> HintAdvice {
        self.hint(judgement.position, judgement.board.clone())
    }

    /// `None` if the move is not legal.
    pub fn judge(
        &self,
        position: Position,
        board: Option<&Scoreboard>,
        played: Played,
    ) -> Option<Judgement> {
        self.plan(&position.sheet, board).judge(position, board, played)
    }

    pub fn computers_choice(
        &self,
        level: Level,
        position: Position,
        board: Option<&Scoreboard>,
    ) -> Choice {
        // Only Perfect needs the large table.
        let minds_the_others = level == Level::Perfect || position.sheet.open_boxes() == 1;
        let plan = match board.filter(|_| minds_the_others) {
            Some(board) => self.wins().plan(board),
            None => self.points.plan_for(level, &position),
        };
        plan.choose(level, position.dice, position.rolls_left)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HintAdvice {
    pub position: Position,
    /// `None` for somebody who plays alone.
    pub board: Option<Scoreboard>,
    pub best: Advice,
    /// All legal moves, best first.
    pub moves: Vec<Advice>,
    /// Of each of the moves.
    pub consequences: Vec<Consequences>,
    /// Whether the shares of the win are no estimates.
    pub is_exact: bool,
}

impl HintAdvice {
    /// `None` if the move is not legal.
    pub fn judge(&self, played: Choice) -> Option<Judgement> {
        Judgement::among(&self.moves, self.position, self.board.as_ref(), played, self.is_exact)
    }

    /// Whether the values of the moves are estimates.
    pub fn has_estimated_points(&self) -> bool {
        !Solver::is_exact_for(&self.position.sheet)
    }

    /// `None` if the best move is a box. Of equal dice, those `kept` already are preferred.
    pub fn dice_to_keep(&self, kept: DieSet) -> Option<DieSet> {
        Some(self.best.choice.keep()?.places(self.position.dice, kept))
    }

    /// The best move for points, if that scores more than the best move.
    pub(crate) fn for_points(&self) -> Option<Advice> {
        let most = self.moves.iter().rev().max_by(|one, other| one.value.total_cmp(&other.value));
        most.filter(|most| most.value > self.best.value).copied()
    }

    /// What the player is about to do, if they have kept some dice and may roll the rest.
    pub fn chosen(&self, kept: DieSet) -> Option<Advice> {
        if kept == DieSet::NONE {
            return None;
        }
        let keep = Keep::of(self.position.dice, kept)?;
        self.moves.iter().find(|advice| advice.choice == Choice::Keep(keep)).copied()
    }

    /// So many other moves at most.
    pub(crate) fn alternatives(&self, count: usize) -> Vec<Advice> {
        let mut moves = self.moves[1..].to_vec();
        // People always wonder whether to stop or roll on, so the other choice is always listed.
        let is_other_kind =
            |one: &Advice| one.choice.keep().is_some() != self.best.choice.keep().is_some();
        if let Some(index) = moves.iter().position(is_other_kind)
            && count > 0
            && index >= count
        {
            moves.swap(count - 1, index);
        }
        moves.truncate(count);
        moves
    }
}
