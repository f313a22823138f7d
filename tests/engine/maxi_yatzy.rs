//! Six dice, and saved rolls. Their reference positions are in `reference`.

use std::{cell::Cell, fs, ops::ControlFlow};

use fivefold::{
    rules::{Category::*, Correction, IllegalMove, Level, Move, RuleSet, Sheet},
    store::{LoadError, RulesError},
    strategy::{Advisor, Choice, Part, Position, Scoreboard, Solver, play_turn},
    words::{players, status},
};
use rand::RngExt;
use serde_json::json;

use crate::{
    cli::{batch_answer, run, said},
    plain_solver::PlainSolver,
    real_dice::{entry, real_game, write},
    reasons::play_on,
    solver::late_sheet,
    support::{dice, house, new_game, play, play_all, roll, rules, seats, seeded},
};

const PLAIN: &str = "maxi-yatzy";
const CHIPS: &str = "maxi-yatzy-chips";

#[test]
fn each_box_takes_the_best_dice_that_make_it() {
    for (category, roll, points) in [
        (OnePair, "116625", 12),
        (TwoPairs, "114466", 20),
        (TwoPairs, "666612", 0),
        (ThreePairs, "114466", 22),
        (ThreePairs, "444466", 0),
        (ThreeOfAKind, "222555", 15),
        (FourOfAKind, "333336", 12),
        (FiveOfAKind, "333333", 15),
        (SmallStraight, "123456", 15),
        (SmallStraight, "234566", 0),
        (LargeStraight, "234566", 20),
        (FullStraight, "654321", 21),
        (FullHouse, "222555", 19),
        (FullHouse, "222255", 16),
        (FullHouse, "555552", 0),
        (Villa, "222555", 21),
        (Villa, "555555", 0),
        (Tower, "222255", 18),
        (Tower, "555555", 0),
        (Yahtzee, "555552", 0),
        (Yahtzee, "111111", 100),
    ] {
        assert_eq!(
            Sheet::new(rules(PLAIN)).offer(category, dice(roll)),
            Ok(points),
            "{category:?} {roll}"
        );
    }
}

#[test]
fn a_sixth_die_leaves_the_five_of_a_seed_as_they_are() {
    let first_roll = |id| {
        let mut game = new_game(rules(id), 1, 1);
        play(&mut game, Move::Roll);
        game.dice().unwrap().to_string()
    };
    assert_eq!(first_roll("simple"), "16226");
    assert!(first_roll(PLAIN).len() == 6 && first_roll(PLAIN).starts_with("16226"));
}

#[test]
fn chips_are_earned_spent_last_and_given_back_by_undo() {
    let mut game = new_game(rules(CHIPS), 2, 1);
    let [ada, ben] = seats(&game);
    play_all(&mut game, [Move::Roll, Move::Score(Chance)]);
    assert!(status::prompt(&game, ben).contains("Chance. 2 chips saved"));
    assert_eq!((game.saved_rolls(ada), game.rolls_left()), (2, 3));
    play_all(&mut game, [Move::Roll, Move::Score(Chance), Move::Roll, Move::Roll]);
    assert_eq!(status::rolls_left(&game), "1 roll left, 2 chips");
    assert!(!game.spends_saved_roll());
    play(&mut game, Move::Roll);
    assert!(game.spends_saved_roll());
    play_all(&mut game, [Move::Roll, Move::Score(Aces)]);
    assert_eq!((game.saved_rolls(ada), game.rolls_just_saved()), (1, 0));
    game.play(ada, Move::TakeBack).unwrap();
    play(&mut game, Move::Roll);
    assert_eq!((game.saved_rolls(ada), game.saved_rolls(ben)), (0, 2));
    assert_eq!(game.check(ada, Move::Roll), Err(IllegalMove::NoRollsLeft));
}

#[test]
fn with_real_dice_only_entered_rolls_count_and_a_correction_keeps_the_chips() {
    let mut game = real_game(rules(CHIPS), 1);
    let seat = game.seat();
    play_all(&mut game, [Move::Enter(dice("112345")), Move::Score(Aces)]);
    write(&mut game, Twos, 8, false);
    assert_eq!(game.saved_rolls(seat), 2);
    play_all(&mut game, [Move::Enter(dice("333345")); 5]);
    play(&mut game, Move::Score(Threes));
    let right = entry(&Sheet::new(game.rules()), SmallStraight, 15, false);
    play(&mut game, Move::Correct(Correction::new(Aces, right)));
    assert_eq!((game.sheet(seat).total(), game.saved_rolls(seat)), (35, 0));
}

#[test]
fn house_rules_change_the_bonus_and_the_points_but_add_no_joker() {
    let changes = json!({"base": CHIPS, "upper_bonus": [{"from": 126, "points": 7}], "points": {"full-straight": 25, "full-house": "matched"}});
    let own = house(&changes);
    assert!(own.saves_rolls() && own.rounds() == 20 && own.bonus_tiers()[0].subtotal == 126);
    assert_eq!(Sheet::new(&own).offer(FullStraight, dice("123456")), Ok(25));
    assert_eq!(RuleSet::from_bytes(own.to_json().as_bytes()).unwrap(), own);

    let refusal =
        |changes: serde_json::Value| match RuleSet::from_bytes(changes.to_string().as_bytes()) {
            Err(LoadError::BadRules(error)) => error,
            other => panic!("{other:?}"),
        };
    assert_eq!(
        refusal(json!({"base": PLAIN, "joker": "free"})),
        RulesError::NeedsFiveDice("joker")
    );
    assert_eq!(
        refusal(json!({"base": PLAIN, "yahtzee_bonus": 5})),
        RulesError::NeedsFiveDice("yahtzee_bonus")
    );
    let too_high = refusal(json!({"base": "yatzy", "upper_bonus": [{"from": 106, "points": 7}]}));
    assert!(matches!(too_high, RulesError::OutOfRange { .. }));
}

#[test]
fn short_sheets_for_six_dice_agree_with_the_plain_solver() {
    let falling = json!([{"from": 12, "points": 40}, {"from": 24, "points": 5}]);
    for changes in [
        json!({"base": CHIPS, "boxes": ["sixes", "tower"], "upper_bonus": falling, "rolls": 2}),
        json!({"base": CHIPS, "boxes": ["yahtzee", "villa"], "in_order": true}),
        json!({"base": PLAIN, "boxes": ["sixes", "full-straight"], "upper_bonus": falling, "rolls": 4}),
    ] {
        let rules = house(&changes);
        let sheet = Sheet::new(&rules);
        let plain = PlainSolver::default().expected(&sheet);
        assert!((Solver::shared(&rules).expected(&sheet) - plain).abs() < 0.001, "{changes}");
        // With two boxes every sheet is a typical one.
        assert!((Solver::estimated_average(&rules) - plain).abs() < 1.0, "{changes}");
    }
}

#[test]
fn the_tables_stay_within_their_memory() {
    assert!(Solver::shared(rules(PLAIN)).table_bytes() < 80 << 20);
    assert!(Solver::shared(rules(CHIPS)).table_bytes() < 128 << 20);
}

#[test]
fn a_large_table_can_be_called_off_is_kept_and_is_made_again_if_damaged() {
    // The quickest rules whose table is large: one box to choose, two rolls, and few subtotals.
    let rules = house(
        &json!({"base": PLAIN, "in_order": true, "rolls": 2, "upper_bonus": [{"from": 8, "points": 9}]}),
    );
    let folder = tempfile::tempdir().unwrap();
    let solve = |until: f64| {
        let done = Cell::new(0.0);
        let solver = Solver::watched(&rules, Some(folder.path()), &|now| {
            assert!(now > done.replace(now) && now <= 1.0);
            if now < until { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        (solver.map(|solver| solver.expected(&Sheet::new(&rules))), done.get())
    };
    let files =
        || Vec::from_iter(fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path()));

    assert!(matches!(solve(0.01), (None, ..0.02)) && files().is_empty());
    let (average, done) = solve(2.0);
    assert!(average.is_some() && done > 0.99);
    assert_eq!(solve(2.0), (average, 0.0));
    let whole = fs::read(&files()[0]).unwrap();
    fs::write(&files()[0], [&whole[..1000], &vec![0xff; whole.len() - 1000]].concat()).unwrap();
    assert_eq!(solve(2.0), (average, done));
    assert!(fs::read(&files()[0]).unwrap() == whole);
}

#[test]
fn outlooks_agree_with_played_games_late_and_roughly_before() {
    const GAMES: usize = 1000;
    let mut random = seeded(1);
    for (id, open, most_off) in
        [(PLAIN, 8, 2.0), (PLAIN, 15, 2.5), (CHIPS, 4, 2.0), (CHIPS, 8, 3.5)]
    {
        let advisor = Advisor::shared(rules(id));
        let sheet = late_sheet(rules(id), open, &mut random).saving(4);
        let position = Position::new(sheet, dice("233356"), sheet.rolls() - 1).unwrap();
        let hint = advisor.hint(position, None);
        let play = |_| play_on(&advisor.points, position, hint.best.choice, &mut random);
        let sheets: Vec<_> = (0..GAMES).map(play).collect();
        let mean = |of: &dyn Fn(&Sheet) -> u16| {
            sheets.iter().map(|sheet| f64::from(of(sheet))).sum::<f64>() / GAMES as f64
        };
        let outlook = &hint.consequences[0].outlook;
        for category in rules(id).categories() {
            let off =
                outlook.of(Part::Box(category)) - mean(&|sheet| sheet.written(category).unwrap());
            let weight = if category == Yahtzee { 2.0 } else { 1.0 };
            assert!(off.abs() < weight * most_off, "{category:?} {off} in {id} with {open}");
        }
        assert!((outlook.bonus_chance - mean(&|sheet| sheet.upper_bonus().min(1))).abs() < 0.05);
    }
}

#[test]
fn the_levels_keep_their_order_and_only_exact_play_is_called_perfect() {
    for (id, best) in [(PLAIN, "Perfect"), (CHIPS, "Expert")] {
        let solver = Solver::shared(rules(id));
        let average = |level: Level| {
            let games = (0..100).map(|seed| solver.play_alone(rules(id), level, seed));
            games.map(|game| f64::from(game.sheet(game.seat()).total())).sum::<f64>() / 100.0
        };
        let mut averages = [Level::Easy, Level::Medium, Level::Hard].map(average).to_vec();
        averages.push(solver.expected(&Sheet::new(rules(id))));
        assert!(averages.is_sorted_by(|weaker, next| weaker + 10.0 < *next), "{averages:?}");
        assert_eq!(players::level_name(rules(id), Level::Perfect), best);
        assert_eq!(players::parse_level(best), Ok(Level::Perfect));
    }
}

#[test]
fn no_level_takes_a_certain_loss_on_its_last_turn() {
    let mut random = seeded(3);
    let mut hopes = 0;
    for rules in [PLAIN, CHIPS].map(rules) {
        let advisor = Advisor::shared(rules);
        for _ in 0..60 {
            let own = late_sheet(rules, 1, &mut random).saving(random.random_range(0..6));
            let other = late_sheet(rules, 0, &mut random);
            let target = own.total() + random.random_range(5..25);
            let Some(head_start) = target.checked_sub(other.total()) else { continue };
            let board = Scoreboard::new(vec![other.with_head_start(head_start), own], 1).unwrap();
            let rolls_left = random.random_range(1..own.rolls());
            let position = Position::new(own, roll(rules, &[], &mut random), rolls_left).unwrap();
            let hint = advisor.hint(position, Some(board.clone()));
            let lost = hint.moves.iter().filter(|advice| advice.share == Some(0.0));
            let lost: Vec<Choice> = lost.map(|advice| advice.choice).collect();
            if hint.best.share > Some(1e-6) && !lost.is_empty() {
                hopes += 1;
                for level in Level::ALL {
                    assert!(!lost.contains(&advisor.computers_choice(
                        *level,
                        position,
                        Some(&board)
                    )));
                }
            }
        }
    }
    assert!(hopes > 15, "{hopes}");
}

#[test]
fn a_game_of_three_is_reviewed_with_true_chances_and_has_lessons() {
    for rules in [PLAIN, CHIPS].map(rules) {
        let advisor = Advisor::shared(rules);
        let mut game = new_game(rules, 3, 5);
        while !game.is_over() {
            play_turn(&mut game, Level::Medium, |position| {
                advisor.points.plan_for(Level::Medium, position)
            });
        }
        let review = advisor.review_game(&game);
        assert!(review.chances[0].iter().all(|share| (share.unwrap() - 1.0 / 3.0).abs() < 0.02));
        for own in &review.players {
            let score = f64::from(game.sheet(own.seat).total());
            let sum = own.expected + own.luck() - own.points_lost() - own.points_spent();
            assert!((sum - score).abs() < 1e-6 && own.mistakes().len() > 3, "{sum} {score}");
            for judgement in own.judgements() {
                let then = judgement.before(&game, own.seat).unwrap();
                assert_eq!(Position::of(&then), Some(judgement.position));
            }
        }
        assert!((0..10).filter_map(|seed| advisor.lesson(rules, seed, None)).count() > 5);
    }
}

#[test]
fn the_command_line_counts_saved_rolls_and_calls_an_estimate_one() {
    let short = json!({"base": CHIPS, "boxes": ["aces", "chance", "yahtzee"]});
    let line = |rolls_left| json!({"rules": short, "sheet": {"aces": 3}, "dice": "123456", "rolls_left": rolls_left});
    assert_eq!(batch_answer(line(4))["exact"], true);
    let refusal = batch_answer(line(5))["error"].to_string();
    assert!(
        refusal.contains("from 0 to 4. At most 2 rolls can have been saved for each filled box"),
        "{refusal}"
    );
    let chance_against = |saved| {
        let sheets = json!([{"aces": 3}, {"aces": 3, "saved-rolls": saved}]);
        batch_answer(json!({"rules": short, "sheets": sheets, "turn": 1, "dice": "123456"}))["chances"][0].as_f64().unwrap()
    };
    assert!(chance_against(0) > chance_against(2) + 0.01);

    let five_dice = run("advise --rules maxi-yatzy --dice 12345", b"").stderr;
    assert_eq!(five_dice, b"fivefold-cli: 5 dice are given, but a roll has six\n");
    assert!(said("solve --rules maxi-yatzy-chips").starts_with("By an estimate"));
    assert_eq!(batch_answer(json!({"rules": CHIPS, "dice": "123456"}))["exact"], false);
}
