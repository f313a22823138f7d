use fivefold::{
    rules::{Category, DieSet, Game, Level, Move, RuleSet},
    strategy::{Advisor, Position, Solver},
};

use crate::{
    plain_solver::PlainSolver,
    support::{finish_at_random, new_game, play, play_all, rules, seeded},
};

fn finish_as(level: Level, game: &mut Game) {
    while !game.is_over() {
        let wanted = Position::of(game).map_or(Move::Roll, |position| {
            let solver = Solver::shared(game.rules());
            let choice = solver.plan(&position).choose(level, position.dice, position.rolls_left);
            choice.next_move(position.dice, game.kept())
        });
        play(game, wanted);
    }
}

#[test]
fn the_score_is_the_expected_score_plus_luck_less_the_points_lost() {
    for (seed, rules) in (0..45).zip(RuleSet::all().iter().cycle()) {
        let mut game = new_game(rules, 2, seed);
        finish_at_random(&mut game, &mut seeded(seed));
        for seat in game.setup().seats() {
            let review = Advisor::shared(rules).review(&game, seat, &[]);
            let score = f64::from(game.sheet(seat).total());
            assert!((review.expected + review.luck() - review.points_lost() - score).abs() < 1e-9);
            assert_eq!((review.turns.len(), review.course().last()), (rules.rounds(), Some(score)));
            let listed: f64 = review.mistakes().iter().map(|decision| decision.points_lost()).sum();
            assert!(review.points_lost() > 0.0 && (listed - review.points_lost()).abs() < 1e-9);
        }
    }
}

#[test]
fn the_last_turn_s_luck_and_loss_are_those_of_the_plain_solver() {
    for (seed, rules) in (0..10).zip(RuleSet::with_five_dice().iter().cycle()) {
        let mut game = new_game(rules, 1, seed);
        finish_at_random(&mut game, &mut seeded(seed));
        let review = Advisor::shared(rules).review(&game, game.seat(), &[]);
        let (luck, decision) = &review.turns.last().unwrap().rolls[0];
        let position = decision.position;
        let mut plain = PlainSolver::default();
        let best = plain.best(&position.sheet, position.dice, position.rolls_left);
        assert!((luck - (best - plain.expected(&position.sheet))).abs() < 0.001, "{position:?}");
        assert!(
            (decision.played.value + decision.points_lost() - best).abs() < 0.001,
            "{position:?}"
        );
    }
}

#[test]
fn a_perfect_player_loses_nothing() {
    for (seed, rules) in (0..27).zip(RuleSet::all().iter().cycle()) {
        let mut game = new_game(rules, 1, seed);
        finish_as(Level::Perfect, &mut game);
        let review = Advisor::shared(rules).review(&game, game.seat(), &[]);
        assert_eq!((review.points_lost(), review.mistakes().len()), (0.0, 0));
    }
}

#[test]
fn a_move_as_good_as_the_best_is_no_mistake() {
    // Without bonuses, and with only Yahtzee open, any one of five different faces is as good.
    let rules = rules("simple");
    let at_the_last_turn = |seed| {
        let mut game = new_game(rules, 1, seed);
        for category in rules.categories().filter(|category| *category != Category::Yahtzee) {
            play_all(&mut game, [Move::Roll, Move::Score(category)]);
        }
        play(&mut game, Move::Roll);
        let faces = game.dice().unwrap().faces().to_vec();
        (1..5).all(|place| !faces[..place].contains(&faces[place])).then_some(game)
    };
    let game = (0..).find_map(at_the_last_turn).unwrap();
    for place in 0..5 {
        let mut game = game.clone();
        let keep = Move::Keep(DieSet::from_iter([place]));
        play_all(&mut game, [keep, Move::Roll, Move::Score(Category::Yahtzee)]);
        let review = Advisor::shared(rules).review(&game, game.seat(), &[]);
        let (_, decision) = &review.turns[12].rolls[0];
        assert_eq!((decision.points_lost(), decision.best), (0.0, decision.played));
    }
}
