//! The estimate against the exact search.

use super::{super::endgame::ENDGAME_BOXES, *};
use crate::{
    rules::{Game, Level, Player, RuleSet, Setup},
    strategy::{Judgement, Position, Solver, WinSolver, play_turn},
};

/// The boards of a game between two middling players.
fn boards(rules: &RuleSet, seed: u64) -> Vec<Scoreboard> {
    let solver = Solver::shared(rules);
    let mut game = Game::new(Setup::new(rules, vec![Player::person(""); 2]).unwrap(), seed);
    let mut boards = Vec::new();
    while let Some(board) = Scoreboard::of(&game) {
        boards.push(board);
        play_turn(&mut game, Level::Hard, |position| solver.plan(position));
    }
    boards
}

#[test]
fn the_estimate_never_blames_the_move_that_wins_most_often() {
    let mut positions = 0;
    let mut misjudged = 0;
    let mut blamed = 0;
    let wild = br#"{"base": "official", "rolls": 4, "yahtzee_bonus": 183, "upper_bonus": [{"from": 81, "points": 57}]}"#;
    let lopsided = br#"{"base": "simple", "boxes": ["twos", "sixes", "full-house", "large-straight", "yahtzee"],
        "points": {"full-house": 190, "large-straight": 120}}"#;
    let houses = [&wild[..], lopsided].map(|json| RuleSet::from_bytes(json).unwrap());
    for rules in RuleSet::with_five_dice().iter().chain(&houses) {
        let solver = WinSolver::new(Solver::shared(rules));
        // Five boxes take ten times as long as four.
        for (seed, most) in [(0, 5), (1, 4), (2, 4), (3, 3), (4, 3)] {
            for board in boards(rules, seed).iter().filter(|board| board.own().open_boxes() <= most)
            {
                let plan = |searches: bool| {
                    solver.for_points().plan_turn(
                        board.own(),
                        Some(Shares::by_method(
                            &solver.forecast,
                            searches.then_some((
                                &solver.endgames,
                                solver.for_points().table.as_deref().unwrap(),
                            )),
                            board,
                        )),
                    )
                };
                let [exact, estimated] = [true, false].map(plan);
                for (dice, rolls_left) in
                    rules.distinct_rolls().iter().step_by(5).zip((0..3).cycle())
                {
                    let position = Position::new(*board.own(), *dice, rolls_left).unwrap();
                    let moves = estimated.ranked(*dice, rolls_left);
                    let judge = |choice| {
                        Judgement::among(&moves, position, Some(board), choice, false).unwrap()
                    };
                    let judgement = judge(exact.best(*dice, rolls_left).choice);
                    assert!(judgement.is_accurate(), "{judgement:?}");
                    positions += 1;
                    misjudged += usize::from(judgement.is_too_close_to_call);
                    blamed += usize::from(!judge(moves[moves.len() - 1].choice).is_accurate());
                }
            }
        }
    }
    assert!(positions > 10_000 && misjudged > 200, "{positions} {misjudged}");
    assert!(blamed > positions / 3, "{blamed} of {positions}");
}

#[test]
fn later_turns_reuse_an_endgame_and_get_the_same_shares() {
    let rules = RuleSet::find("official").unwrap();
    let solver = WinSolver::new(Solver::shared(rules));
    let mut sizes = Vec::new();
    for board in boards(rules, 1).iter().filter(|board| board.own().open_boxes() <= ENDGAME_BOXES) {
        let afresh = WinSolver::new(Solver::shared(rules));
        assert!(solver.plan(board).is_exact());
        assert_eq!(solver.chances(board, None), afresh.chances(board, None));
        sizes.push(solver.endgames.bytes());
    }
    assert_eq!(sizes, [sizes[0]; 8]);
}
