use fivefold::rules::{Category::*, Game, IllegalMove, Level, Mark, Move, Player, RuleSet, Setup};

use crate::support::{any_move, new_game, play, play_all, rules, seats, seeded};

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
                undone.play(seat, Move::TakeBack).unwrap();
                let turn = |game: &Game| {
                    (game.seat(), game.dice(), game.kept(), game.rolls_left(), *game.sheet(seat))
                };
                assert_eq!(turn(&undone), turn(&before));
                assert_eq!(undone.marks(seat), before.marks(seat));
                assert_eq!(undone.check(seat, Move::TakeBack), Err(IllegalMove::NothingToUndo));
            }
        }
    }
}

#[test]
fn a_turn_comes_back_until_its_player_rolls_again_and_the_others_stay() {
    let mut game = new_game(RuleSet::standard(), 3, 1);
    let [ada, ben, cy] = seats(&game);
    play(&mut game, Move::Roll);
    let adas_dice = game.dice();
    let kept = [0, 2].into_iter().collect();
    play_all(
        &mut game,
        [Move::Score(Yahtzee), Move::Roll, Move::Score(Aces), Move::Roll, Move::Keep(kept)],
    );
    let before = game.clone();
    // A second slip is mended as quickly as the first.
    for category in [Twos, Chance] {
        game.play(ada, Move::TakeBack).unwrap();
        assert_eq!((game.seat(), game.dice(), game.rolls_left()), (ada, adas_dice, 2));
        play(&mut game, Move::Score(category));
        assert_eq!((game.seat(), game.dice(), game.kept()), (cy, before.dice(), kept));
    }
    assert_eq!(game.sheet(ben), before.sheet(ben));
    assert_eq!(
        [Yahtzee, Twos, Chance].map(|category| game.sheet(ada).written(category).is_some()),
        [false, false, true]
    );
    assert_eq!([ada, ben].map(|seat| game.marks(seat)), [&[Mark::Retaken][..], &[]]);
    play_all(&mut game, [Move::Score(Aces), Move::Roll]);
    assert_eq!(game.check(ada, Move::TakeBack), Err(IllegalMove::NothingToUndo));
}

#[test]
fn a_zero_with_rolls_left_is_pointed_out_until_the_next_box() {
    let mut game = new_game(RuleSet::standard(), 2, 1);
    let [ada, _] = seats(&game);
    play_all(&mut game, [Move::Roll, Move::Score(Yahtzee), Move::Roll]);
    assert_eq!(game.hasty_zero(), Some((ada, Yahtzee, 2)));
    play_all(&mut game, [Move::Roll, Move::Roll, Move::Score(Yahtzee)]);
    assert_eq!(game.hasty_zero(), None);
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
fn a_computer_s_turn_is_never_taken_back() {
    let players = vec![Player::computer("C", Level::Easy), Player::person("P")];
    let mut game = Game::new(Setup::new(RuleSet::standard(), players).unwrap(), 1);
    let [computer, person] = seats(&game);
    play_all(&mut game, [Move::Roll, Move::Score(Aces)]);
    assert_eq!(game.check(person, Move::Undo), Err(IllegalMove::NothingToUndo));
    play_all(&mut game, [Move::Roll, Move::Score(Aces), Move::Roll, Move::Score(Twos), Move::Undo]);
    assert_eq!((game.seat(), game.round_of(person), game.round_of(computer)), (person, 0, 2));
}
