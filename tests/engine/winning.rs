use std::{collections::HashMap, sync::Arc};

use fivefold::{
    rules::{Category, Dice, Face, Level, Move, RuleSet, Sheet},
    strategy::{Advice, Choice, Position, Scoreboard, ScoreboardError, Solver, WinSolver},
};
use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::{
    house_rules::any_house_rules,
    plain_wins::{self, PlainTurn},
    solver::late_sheet,
    support::{dice, house, new_game, play, rules, seeded},
};

fn solver(rules: &RuleSet) -> WinSolver {
    WinSolver::new(Arc::new(Solver::new(rules)))
}

fn any_roll(rules: &RuleSet, random: &mut ChaCha8Rng) -> (Dice, u8) {
    (
        Dice::new([(); 5].map(|()| *Face::ALL.choose(random).unwrap())),
        random.random_range(0..rules.rolls()),
    )
}

/// A sheet with so many open boxes, whose total is near `total`.
fn close_sheet(rules: &RuleSet, open: usize, total: u16, random: &mut ChaCha8Rng) -> Sheet {
    let sheets = (0..20).map(|_| late_sheet(rules, open, random));
    sheets.min_by_key(|sheet| sheet.total().abs_diff(total)).unwrap()
}

/// The mover has one box left. The others are close, and of two players one may have a box too.
fn last_turn(rules: &RuleSet, players: usize, mover: usize, random: &mut ChaCha8Rng) -> Vec<Sheet> {
    let own = late_sheet(rules, 1, random);
    let sheet = |seat: usize| match seat {
        _ if seat == mover => own,
        _ if seat < mover => close_sheet(rules, 0, own.total() + 6, random),
        _ => close_sheet(rules, 1, own.total(), random),
    };
    (0..players).map(sheet).collect()
}

#[test]
fn last_turns_are_exact_under_any_rules() {
    let mut random = seeded(1);
    let mut undecided = 0;
    let houses: Vec<_> = (0..10).map(|_| house(&any_house_rules(&mut random))).collect();
    for rules in RuleSet::with_five_dice().iter().chain(&houses) {
        let solver = solver(rules);
        for (players, mover) in [(2, 0), (2, 1), (3, 2), (4, 3), (6, 5)] {
            let mut sheets = last_turn(rules, players, mover, &mut random);
            let plan = solver.plan(&Scoreboard::new(sheets.clone(), mover).unwrap());
            let own = sheets.remove(mover);
            let mut known = HashMap::new();
            let worth = |after: &Sheet| {
                *known.entry(after.total()).or_insert_with(|| plain_wins::share(after, &sheets))
            };
            let mut turn = PlainTurn::new(own, worth);
            let (dice, rolls_left) = any_roll(rules, &mut random);
            for Advice { choice, share, .. } in plan.ranked(dice, rolls_left) {
                let plain = match choice {
                    Choice::Keep(keep) => turn.keep(keep.faces().to_vec(), rolls_left),
                    Choice::Score(category) => {
                        let mut after = own;
                        after.score(category, dice).unwrap();
                        plain_wins::share(&after, &sheets)
                    }
                };
                assert!(
                    (share.unwrap() - plain).abs() < 1e-5,
                    "{choice} {dice} {own:?} {sheets:?}"
                );
                undecided += usize::from((0.01..0.99).contains(&plain));
            }
        }
    }
    assert!(undecided > 200, "{undecided}");
}

#[test]
fn no_level_takes_a_certain_loss_on_its_last_turn() {
    let mut random = seeded(2);
    let rules = rules("official");
    let mut rescues = 0;
    let solver = solver(rules);
    for players in (2..=6).cycle().take(150) {
        let mover = random.random_range(0..players);
        let sheets = last_turn(rules, players, mover, &mut random);
        let plan = solver.plan(&Scoreboard::new(sheets.clone(), mover).unwrap());
        for level in Level::ALL.iter().cycle().take(40) {
            let (dice, rolls_left) = any_roll(rules, &mut random);
            let moves = plan.ranked(dice, rolls_left);
            let loses =
                |choice| moves.iter().any(|one| one.choice == choice && one.share == Some(0.0));
            assert!(!loses(plan.choose(*level, dice, rolls_left)) || loses(moves[0].choice));
            let position = Position::new(sheets[mover], dice, rolls_left).unwrap();
            let for_points = Solver::shared(rules).plan(&position).choose(*level, dice, rolls_left);
            rescues += usize::from(loses(for_points) && !loses(moves[0].choice));
        }
    }
    assert!(rescues > 20, "{rescues}");
}

#[test]
fn points_decide_once_the_game_is_won_or_lost() {
    let mut random = seeded(3);
    let rules = rules("simple");
    let mut settled = [0, 0];
    let solver = solver(rules);
    for open in [1, 2, 3].repeat(100) {
        let sheets =
            vec![late_sheet(rules, open - 1, &mut random), late_sheet(rules, open, &mut random)];
        let (dice, rolls_left) = any_roll(rules, &mut random);
        let moves = solver.plan(&Scoreboard::new(sheets, 1).unwrap()).ranked(dice, rolls_left);
        for (share, count) in [0.0, 1.0].into_iter().zip(&mut settled) {
            if moves.iter().all(|one| one.share == Some(share)) {
                assert!(moves.is_sorted_by(|one, next| one.value > next.value - 0.001));
                *count += 1;
            }
        }
    }
    assert!(settled.iter().all(|count| *count > 10), "{settled:?}");
}

#[test]
fn the_chances_of_any_table_add_up_and_start_even() {
    let mut random = seeded(4);
    let houses: Vec<_> = (0..4).map(|_| house(&any_house_rules(&mut random))).collect();
    for (rules, players) in RuleSet::with_five_dice().iter().chain(&houses).zip((2..=6).cycle()) {
        let solver = solver(rules);
        let mut game = new_game(rules, players, random.random());
        let start = solver.chances(&Scoreboard::of(&game).unwrap(), None);
        // Only the mover is taken to play to win, which weighs more the fewer turns there are.
        let tolerance = if rules.rounds() < 6 { 0.05 } else { 0.01 };
        assert!(
            start.iter().all(|chance| (chance - 1.0 / players as f64).abs() < tolerance),
            "{start:?} {rules:?}"
        );
        while let Some(board) = Scoreboard::of(&game) {
            let roll = game.dice().map(|dice| (dice, game.rolls_left()));
            let chances = solver.chances(&board, roll);
            assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{chances:?} {board:?}");
            assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)), "{chances:?}");
            let wanted = roll.map_or(Move::Roll, |(dice, rolls_left)| {
                solver
                    .plan(&board)
                    .choose(Level::Perfect, dice, rolls_left)
                    .next_move(dice, game.kept())
            });
            play(&mut game, wanted);
        }
        let most = if rules.rounds() == 13 { 64 } else { 96 };
        assert!(solver.table_bytes() < most << 20, "{rules:?}");
    }
}

#[test]
fn an_ending_needs_no_large_table() {
    let mut random = seeded(5);
    let rules = rules("official");
    let solver = solver(rules);
    let sheets = (0..3).map(|_| late_sheet(rules, 3, &mut random));
    solver.plan(&Scoreboard::new(sheets.collect(), 0).unwrap()).ranked(dice("11666"), 2);
    assert!(solver.table_bytes() < 1 << 20);
}

#[test]
fn sheets_that_no_game_can_have_are_refused() {
    let empty = Sheet::new(rules("official"));
    let begun = Sheet::with_boxes(empty.rules(), [(Category::Aces, 3)]).unwrap();
    let full = late_sheet(rules("official"), 0, &mut seeded(6));
    for (sheets, mover, error) in [
        (vec![empty], 0, ScoreboardError::PlayerCount),
        (vec![empty; 9], 0, ScoreboardError::PlayerCount),
        (vec![empty; 2], 1, ScoreboardError::OutOfTurn),
        (vec![empty; 2], 2, ScoreboardError::OutOfTurn),
        (vec![begun, empty], 0, ScoreboardError::OutOfTurn),
        (vec![empty, Sheet::new(rules("simple"))], 0, ScoreboardError::MixedRules),
        (vec![full; 2], 0, ScoreboardError::FullSheet),
    ] {
        assert_eq!(Scoreboard::new(sheets, mover), Err(error));
    }
}
