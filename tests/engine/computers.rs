use fivefold::{
    rules::{Category, Level, Player, RuleSet, Setup, SetupError, Sheet},
    strategy::{Choice, Position, Solver},
};

use crate::{
    cli::json,
    support::{dice, rules},
};

fn averages(rules: &str, games: u32) -> Vec<f64> {
    let average = |level: &Level| {
        let level = level.id();
        let line =
            format!("simulate --rules {rules} --level {level} --games {games} --seed 1 --json");
        json(&line)["mean"].as_f64().unwrap()
    };
    Level::ALL.iter().map(average).collect()
}

#[test]
fn each_level_plays_at_its_strength() {
    let wanted = [(170.0, 10.0), (210.0, 10.0), (240.0, 5.0), (254.6, 3.0)];
    for (found, (average, margin)) in averages("official", 3000).into_iter().zip(wanted) {
        assert!((found - average).abs() < margin, "{found} is not near {average}");
    }
}

#[test]
fn the_levels_keep_their_order_in_every_rule_set() {
    for rules in RuleSet::with_five_dice() {
        let averages = averages(rules.id(), 500);
        assert!(averages.is_sorted_by(|weaker, next| weaker + 3.0 < *next), "{averages:?}");
    }
}

#[test]
fn no_level_throws_away_a_yahtzee_or_a_large_straight() {
    let rules = rules("official");
    for chance in 5..=30 {
        let sheet = Sheet::with_boxes(rules, [(Category::Chance, chance)]).unwrap();
        let solver = Solver::shared(rules);
        let plan = solver.plan(&Position::new(sheet, dice("11111"), 2).unwrap());
        for (roll, prize) in [("11111", Category::Yahtzee), ("63524", Category::LargeStraight)] {
            for (level, rolls_left) in
                Level::ALL.iter().flat_map(|level| [0, 1, 2].map(|left| (level, left)))
            {
                assert_eq!(plan.choose(*level, dice(roll), rolls_left), Choice::Score(prize));
            }
        }
    }
}

#[test]
fn a_game_needs_a_person() {
    let computers = vec![Player::computer("HAL", Level::Hard); 2];
    assert_eq!(Setup::new(RuleSet::standard(), computers), Err(SetupError::NoPerson));
}
