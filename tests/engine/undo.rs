use fivefold::rules::{Category::*, Game, IllegalMove, Level, Move, Player, RuleSet, Setup};

use crate::support::{any_move, new_game, play, play_all, rules, seeded};

/// The first player's first two turns open with five alike.
const TWO_YAHTZEES: u64 = 356_410;

#[test]
fn a_box_and_its_undo_change_nothing() {
    for (seed, rules) in (0..20).zip(RuleSet::all().iter().cycle()) {
        let mut random = seeded(seed);
        let mut game = new_game(rules, 1 + seed as usize % 3, seed);
        while !game.is_over() {
            let before = game.clone();
            let (seat, wanted) = any_move(&game, &mut random);
            if game.play(seat, wanted).is_ok() && matches!(wanted, Move::Score(_)) {
                let mut undone = game.clone();
                play(&mut undone, Move::Undo);
                assert_eq!(undone, before);
                assert_eq!(undone.check(seat, Move::Undo), Err(IllegalMove::NothingToUndo));
            }
        }
    }
}

#[test]
fn a_look_at_the_next_roll_cannot_be_undone() {
    let mut game = new_game(RuleSet::standard(), 2, 1);
    play_all(&mut game, [Move::Roll, Move::Score(Aces), Move::Roll]);
    for seat in game.setup().seats() {
        assert_eq!(game.play(seat, Move::Undo), Err(IllegalMove::NothingToUndo));
    }
}

#[test]
fn an_undone_yahtzee_earns_no_later_bonus() {
    let mut game = new_game(rules("official"), 1, TWO_YAHTZEES);
    play_all(&mut game, [Move::Roll, Move::Score(Yahtzee), Move::Undo, Move::Score(Chance)]);
    play_all(&mut game, [Move::Roll, Move::Score(Aces)]);
    assert_eq!(game.sheet(game.seat()).total(), 15 + 5);
}

#[test]
fn undoing_a_second_yahtzee_takes_its_bonus_and_leaves_the_first() {
    let mut game = new_game(rules("official"), 1, TWO_YAHTZEES);
    play_all(&mut game, [Move::Roll, Move::Score(Yahtzee), Move::Roll, Move::Score(Aces)]);
    assert_eq!((game.round(), game.sheet(game.seat()).total()), (2, 155));
    play(&mut game, Move::Undo);
    assert_eq!((game.round(), game.sheet(game.seat()).total()), (1, 50));
}

#[test]
fn computers_turns_go_back_too() {
    let players = vec![Player::computer("C", Level::Easy), Player::person("P")];
    let mut game = Game::new(Setup::new(RuleSet::standard(), players).unwrap(), 1);
    play_all(&mut game, [Move::Roll, Move::Score(Aces)]);
    assert_eq!(game.check(game.seat(), Move::Undo), Err(IllegalMove::NothingToUndo));
    play(&mut game, Move::Roll);
    let before = game.clone();
    for computers_moves in 0..=2 {
        play(&mut game, Move::Score(Aces));
        play_all(&mut game, [Move::Roll, Move::Score(Twos)].into_iter().take(computers_moves));
        play(&mut game, Move::Undo);
        assert_eq!(game, before);
    }
}
