use fivefold::{
    rules::{Category, Dice, Face, RuleSet, Sheet},
    strategy::{Advisor, Position, PositionError, Solver},
};
use rand::{RngExt, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::{
    plain_solver::PlainSolver,
    support::{dice, rules, seeded},
};

/// Filled with good rolls, so that the bonuses are often still to be decided.
pub(crate) fn late_sheet(rules: &RuleSet, open: usize, random: &mut ChaCha8Rng) -> Sheet {
    let mut boxes = rules.boxes().to_vec();
    boxes.shuffle(random);
    let filled = boxes[open..].iter().map(|rule| {
        let face = rule.category().face().unwrap_or(Face::ALL[4]);
        let other = Face::ALL[usize::from(face.pips()) % 6];
        let alike = random.random_range(2..=rules.dice_count());
        let faces = (0..rules.dice_count()).map(|place| if place < alike { face } else { other });
        (rule.category(), rule.points(Dice::new(faces)))
    });
    Sheet::with_boxes(rules, filled).unwrap()
}

#[test]
fn the_plain_solver_agrees_late_in_the_game() {
    let mut random = seeded(1);
    for rules in RuleSet::with_five_dice() {
        for open in [1, 1, 1, 1, 1, 1, 2, 2, 2] {
            let sheet = late_sheet(rules, open, &mut random);
            let plain = PlainSolver::default().expected(&sheet);
            assert!((Solver::shared(rules).expected(&sheet) - plain).abs() < 0.001, "{sheet:?}");
        }
    }
}

#[test]
fn any_number_of_threads_gives_the_same_values() {
    let rules = rules("official");
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Solver::new(rules))
    });
    let mut random = seeded(2);
    for open in (0..=13).cycle().take(500) {
        let sheet = late_sheet(rules, open, &mut random);
        assert_eq!(one.expected(&sheet), three.expected(&sheet));
    }
}

#[test]
fn tables_stay_within_their_memory() {
    for rules in RuleSet::with_five_dice() {
        let most = if rules.rounds() == 13 { 16 << 20 } else { 32 << 20 };
        assert!(Solver::shared(rules).table_bytes() <= most);
    }
}

#[test]
fn prospects_are_exact_and_add_up_to_one() {
    let rules = rules("simple");
    let filled = rules.boxes().iter().filter(|rule| rule.category() != Category::LargeStraight);
    let filled = filled.map(|rule| (rule.category(), rule.points(dice("12346"))));
    let position =
        Position::new(Sheet::with_boxes(rules, filled).unwrap(), dice("23455"), 2).unwrap();
    let hint = Advisor::shared(rules).hint(position, None);
    let ends = hint.consequences[0].prospects.iter();
    let in_ninths: Vec<_> = ends.map(|end| (end.points, (end.chance * 9e6).round())).collect();
    assert_eq!(in_ninths, [(0, 4e6), (40, 5e6)]);
}

#[test]
fn a_position_needs_an_open_box_and_a_roll() {
    let rules = rules("yatzy");
    let dice = dice("12345");
    let full = late_sheet(rules, 0, &mut seeded(3));
    assert_eq!(Position::new(full, dice, 0), Err(PositionError::FullSheet));
    assert_eq!(Position::new(Sheet::new(rules), dice, 3), Err(PositionError::TooManyRolls));
}
