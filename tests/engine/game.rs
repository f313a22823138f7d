use std::collections::BTreeSet;

use fivefold::rules::{
    Category, DieSet, Game, IllegalMove, Level, Move, Played, Player, RuleSet, Setup, SetupError,
};

use crate::{
    referee::Referee,
    support::{any_move, finish_at_random, new_game, play, rules, seeded},
};

#[test]
fn a_turn_has_one_to_three_rolls() {
    let mut game = new_game(RuleSet::standard(), 2, 3);
    let seat = game.seat();
    assert_eq!(game.dice(), None);
    assert_eq!(game.play(seat, Move::Score(Category::Aces)), Err(IllegalMove::NotRolled));
    assert_eq!(
        game.play(seat, Move::Keep(RuleSet::standard().all_dice())),
        Err(IllegalMove::NotRolled)
    );
    for left in [2, 1, 0] {
        play(&mut game, Move::Roll);
        assert_eq!(game.rolls_left(), left);
        assert_eq!(game.check(seat, Move::Score(Category::Aces)), Ok(()));
    }
    assert_eq!(game.play(seat, Move::Roll), Err(IllegalMove::NoRollsLeft));
}

#[test]
fn a_kept_die_stays_kept_until_it_is_turned_on_or_the_turn_ends() {
    let mut game = new_game(RuleSet::standard(), 1, 3);
    play(&mut game, Move::Roll);
    play(&mut game, Move::Keep(RuleSet::standard().all_dice()));
    assert_eq!(game.check(game.seat(), Move::Roll), Err(IllegalMove::NothingToRoll));
    let four = game.rules().all_dice().toggled(2);
    play(&mut game, Move::Keep(four));
    play(&mut game, Move::Roll);
    assert_eq!(game.kept(), four);
    play(&mut game, Move::Score(Category::Chance));
    assert_eq!((game.kept(), game.dice()), (DieSet::NONE, None));
    play(&mut game, Move::Roll);
    assert_eq!(game.check(game.seat(), Move::Score(Category::Chance)), Err(IllegalMove::BoxFilled));
}

#[test]
fn a_game_has_one_to_eight_players() {
    let setup = |count| Setup::new(RuleSet::standard(), vec![Player::person("A"); count]).err();
    assert_eq!([setup(1), setup(8)], [None, None]);
    assert_eq!(setup(0), Some(SetupError::NoPlayers));
    assert_eq!(setup(9), Some(SetupError::TooManyPlayers));
}

#[test]
fn no_sequence_of_moves_breaks_the_game() {
    for (seed, rules) in (0..120).zip(RuleSet::all().iter().cycle()) {
        let mut random = seeded(seed);
        let mut game = new_game(rules, 1 + seed as usize % 8, seed);
        let mut moves_after_the_end = 0;
        while moves_after_the_end < 20 || !game.is_over() {
            let before = game.clone();
            let (seat, wanted) = any_move(&game, &mut random);
            let outcome = game.play(seat, wanted);
            assert_eq!(outcome, before.check(seat, wanted));
            if before.is_over() && !matches!(wanted, Move::Undo | Move::TakeBack) {
                assert_eq!(outcome, Err(IllegalMove::GameOver));
                moves_after_the_end += 1;
            }
            if outcome.is_err() {
                assert_eq!(game, before, "a refused move changed the game");
                continue;
            }
            if matches!(wanted, Move::Undo | Move::TakeBack) {
                assert_eq!(game.record().moves().len(), before.record().moves().len() - 1);
                continue;
            }
            assert_eq!(seat, before.seat());
            for owner in game.setup().seats() {
                for category in rules.boxes().iter().map(|rule| rule.category()) {
                    let expected = if (owner, wanted) == (seat, Move::Score(category)) {
                        before.offer(category).ok()
                    } else {
                        before.sheet(owner).written(category)
                    };
                    assert_eq!(game.sheet(owner).written(category), expected);
                }
            }
        }
        let turns =
            game.record().moves().split_inclusive(|played| matches!(played, Played::Score { .. }));
        assert!(rules.saves_rolls() || turns.clone().all(|turn| (2..=4).contains(&turn.len())));
        assert_eq!(turns.count(), rules.rounds() * game.setup().players().len());
        for sheet in game.setup().seats().map(|seat| game.sheet(seat)) {
            let boxes = rules.boxes().iter().map(|rule| sheet.written(rule.category()).unwrap());
            assert_eq!(
                sheet.total(),
                boxes.sum::<u16>() + sheet.upper_bonus() + sheet.yahtzee_bonus()
            );
        }
    }
}

#[test]
fn an_independent_referee_agrees_with_every_move_and_refusal() {
    let mut outcomes = BTreeSet::new();
    for (seed, rules) in (0..300).zip(RuleSet::all().iter().chain([rules("official"); 5]).cycle()) {
        let mut players = vec![Player::person("P"); 1 + seed as usize % 3];
        if seed % 4 != 0 {
            players.insert(seed as usize % 2, Player::computer("C", Level::Easy));
        }
        let setup = Setup::new(rules, players).unwrap();
        let mut referee = Referee::new(&setup);
        let mut game = Game::new(setup, seed);
        let mut random = seeded(seed);
        let mut was_over = false;
        while !(was_over && game.is_over()) {
            was_over = game.is_over();
            let (seat, wanted) = any_move(&game, &mut random);
            let wanted = if seed % 2 == 0 { toward_all_alike(&game, wanted) } else { wanted };
            let expected = referee.judge(seat, wanted);
            assert_eq!(game.check(seat, wanted), expected, "{wanted:?} in {game:?}");
            assert_eq!(game.play(seat, wanted), expected);
            if expected.is_ok() {
                referee.play(seat, wanted, game.dice());
            }
            let state = (game.seat().index(), game.rolls_left(), game.dice(), game.kept());
            assert_eq!(state, referee.state());
            for category in rules.categories() {
                let filled = game.sheet(seat).written(category).is_some();
                assert_eq!(filled, referee.is_filled(seat, category));
            }
            outcomes.insert(format!("{expected:?}").chars().take(15).collect::<String>());
        }
    }
    // Success, both places of the joker, and the seven other refusals that a game's own boxes allow.
    assert_eq!(outcomes.len(), 10, "{outcomes:?}");
}

/// Keeps the dice that are like the first instead of rolling them, so that jokers come up.
fn toward_all_alike(game: &Game, wanted: Move) -> Move {
    let Some(dice) = game.dice() else { return wanted };
    let faces = dice.faces();
    let alike = (0..faces.len()).filter(|place| faces[*place] == faces[0]).collect();
    if wanted == Move::Roll && game.kept() != alike { Move::Keep(alike) } else { wanted }
}

#[test]
fn everybody_with_the_highest_total_wins() {
    let mut ties = 0;
    for seed in 0..300 {
        let mut game = new_game(RuleSet::standard(), 4, seed);
        assert_eq!(game.winners().count(), 0);
        finish_at_random(&mut game, &mut seeded(seed));
        let total = |seat| game.sheet(seat).total();
        let highest = game.setup().seats().map(total).max().unwrap();
        let best: Vec<_> = game.setup().seats().filter(|seat| total(*seat) == highest).collect();
        assert_eq!(game.winners().collect::<Vec<_>>(), best);
        ties += usize::from(best.len() > 1);
    }
    assert!(ties > 0, "no game ended in a tie");
}
