use fivefold::rules::{Category, Dice, DiceError, DieSet, Game, Move, RuleSet};

use crate::support::{dice, new_game, play};

/// All three rolls of every turn, with nothing kept.
fn rolls_of(mut game: Game) -> Vec<Dice> {
    let mut rolls = Vec::new();
    while !game.is_over() {
        for _ in 0..3 {
            play(&mut game, Move::Roll);
            rolls.extend(game.dice());
        }
        let category = game.rules().boxes()[game.round()].category();
        play(&mut game, Move::Score(category));
    }
    rolls
}

fn chi_squared(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|count| (f64::from(*count) - expected).powi(2) / expected).sum()
}

#[test]
fn faces_are_uniform_and_independent() {
    let rolls: Vec<_> =
        (0..200).flat_map(|seed| rolls_of(new_game(RuleSet::standard(), 6, seed))).collect();
    let face = |roll: &Dice, place: usize| usize::from(roll.faces()[place].pips() - 1);
    for place in 0..5 {
        let mut alone = [0; 6];
        let mut with_neighbour = [0; 36];
        let mut with_next_roll = [0; 36];
        for [roll, next] in rolls.as_chunks().0 {
            alone[face(roll, place)] += 1;
            alone[face(next, place)] += 1;
            with_neighbour[face(roll, place) * 6 + face(roll, (place + 1) % 5)] += 1;
            with_next_roll[face(roll, place) * 6 + face(next, place)] += 1;
        }
        // The 0.1% critical values for 5 and 35 degrees of freedom.
        assert!(chi_squared(&alone) < 20.52, "{alone:?}");
        assert!(chi_squared(&with_neighbour) < 66.62, "{with_neighbour:?}");
        assert!(chi_squared(&with_next_roll) < 66.62, "{with_next_roll:?}");
    }
}

#[test]
fn a_seed_gives_the_same_dice_in_every_release() {
    let rolls = rolls_of(new_game(RuleSet::standard(), 2, 1));
    let first: Vec<_> = rolls[..7].iter().map(Dice::to_string).collect();
    assert_eq!(first, ["16226", "44215", "22121", "36131", "55425", "14444", "34233"]);
}

#[test]
fn nothing_a_player_does_changes_what_a_die_will_show() {
    let untouched = rolls_of(new_game(RuleSet::standard(), 1, 9));
    let mut game = new_game(RuleSet::standard(), 2, 9);
    play(&mut game, Move::Roll);
    play(&mut game, Move::Keep(DieSet::from_iter([0, 3])));
    play(&mut game, Move::Roll);
    for (place, face) in game.dice().unwrap().faces().iter().enumerate() {
        let roll = if [0, 3].contains(&place) { 0 } else { 1 };
        assert_eq!(*face, untouched[roll].faces()[place]);
    }
    for wanted in [Move::Score(Category::Chance), Move::Roll, Move::Score(Category::Aces)] {
        play(&mut game, wanted);
    }
    play(&mut game, Move::Roll);
    assert_eq!(game.dice(), Some(untouched[3]));
}

#[test]
fn dice_are_read_with_or_without_separators() {
    assert_eq!(dice("1,1,6,6,6"), dice("11666"));
    assert_eq!(dice(" 1 1 6 6 6 ").to_string(), "11666");
    assert_eq!("11667".parse::<Dice>(), Err(DiceError::NotAFace('7')));
    assert_eq!("1166".parse::<Dice>(), Err(DiceError::WrongCount(4)));
}
