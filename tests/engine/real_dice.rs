use fivefold::{
    rules::{
        Category, Category::*, Entry, Game, IllegalMove, Level, Move, Player, RuleSet, Setup, Sheet,
    },
    store::SavedGame,
};
use rand::{RngExt, rngs::ChaCha8Rng, seq::IteratorRandom};

use crate::support::{all_rolls, dice, new_game, play, play_all, rules, seeded};

fn real_game(rules: &'static RuleSet, players: usize) -> Game {
    Game::new(new_game(rules, players, 0).setup().clone().with_real_dice().unwrap(), 0)
}

fn entry(sheet: &Sheet, category: Category, points: u16, earns_bonus: bool) -> Entry {
    let is_it = |entry: &Entry| (entry.points, entry.earns_bonus) == (points, earns_bonus);
    sheet.entries(category).into_iter().find(is_it).unwrap()
}

fn write(game: &mut Game, category: Category, points: u16, earns_bonus: bool) {
    let entry = entry(game.sheet(game.seat()), category, points, earns_bonus);
    play(game, Move::Write(entry));
}

fn any_move(game: &Game, random: &mut ChaCha8Rng) -> Option<Move> {
    let category = game.rules().categories().choose(random)?;
    let entry = game.sheet(game.seat()).entries(category).into_iter().choose(random);
    Some(match random.random_range(0..12) {
        0 => Move::Undo,
        1 => Move::UndoRoll,
        2 => Move::Correct(game.rules().categories().choose(random)?, entry?),
        3 => Move::Enter(dice("55555")),
        4 | 5 => Move::Enter(all_rolls().nth(random.random_range(0..7776))?),
        6..9 => Move::Score(category),
        _ => Move::Write(entry?),
    })
}

#[test]
fn real_dice_are_for_people_and_are_never_rolled() {
    let players = vec![Player::person(""), Player::computer("", Level::Easy)];
    assert!(Setup::new(RuleSet::standard(), players).unwrap().with_real_dice().is_err());
    let (real, rolled) = (real_game(RuleSet::standard(), 1), new_game(RuleSet::standard(), 1, 0));
    assert_eq!(real.check(real.seat(), Move::Roll), Err(IllegalMove::OtherKindOfDice));
    assert_eq!(
        rolled.check(rolled.seat(), Move::Enter(dice("66666"))),
        Err(IllegalMove::OtherKindOfDice)
    );
}

#[test]
fn a_box_can_have_the_scores_that_some_roll_gives() {
    let scores = |id, filled: &[(Category, u16)], category| -> Vec<_> {
        let entries = Sheet::with_boxes(rules(id), filled.to_vec()).unwrap().entries(category);
        entries.iter().map(|entry| (entry.points, entry.earns_bonus)).collect()
    };
    assert_eq!(scores("simple", &[], Twos), [0, 2, 4, 6, 8, 10].map(|points| (points, false)));
    let (plain, after_50) = ([(0, false), (40, false)], [(Yahtzee, 50)]);
    assert_eq!(scores("official", &after_50, LargeStraight), plain);
    assert_eq!(scores("official", &[(Yahtzee, 50), (Aces, 1)], LargeStraight)[2..], [(40, true)]);
    assert_eq!(scores("kniffel", &after_50, LargeStraight)[2..], [(40, true)]);
    assert_eq!(scores("kniffel", &after_50, Yahtzee), []);
}

#[test]
fn an_earlier_round_is_corrected_and_the_later_ones_stay() {
    let mut game = real_game(rules("official"), 2);
    let (first, empty) = (game.seat(), *game.sheet(game.seat()));
    write(&mut game, Fours, 12, false);
    write(&mut game, Chance, 20, false);
    play_all(
        &mut game,
        [Move::Enter(dice("23456")), Move::Score(LargeStraight), Move::Enter(dice("11223"))],
    );
    let taken = Move::Correct(Fours, entry(&empty, LargeStraight, 0, false));
    assert_eq!(game.check(first, taken), Err(IllegalMove::LaterEntry(LargeStraight)));
    game.play(first, Move::Correct(Fours, entry(&empty, Threes, 9, false))).unwrap();
    let totals: Vec<_> = game.setup().seats().map(|seat| game.sheet(seat).total()).collect();
    assert_eq!((totals, game.sheet(first).written(Fours)), (vec![49, 20], None));
    assert_eq!((game.seat().index(), game.dice()), (1, Some(dice("11223"))));
}

#[test]
fn a_yahtzee_that_has_earned_a_bonus_cannot_become_a_zero() {
    let mut game = real_game(rules("kniffel"), 1);
    let zero = entry(game.sheet(game.seat()), Yahtzee, 0, false);
    write(&mut game, Yahtzee, 50, false);
    write(&mut game, Sixes, 30, true);
    assert_eq!(game.sheet(game.seat()).total(), 130);
    assert_eq!(
        game.check(game.seat(), Move::Correct(Yahtzee, zero)),
        Err(IllegalMove::LaterEntry(Sixes))
    );
}

#[test]
fn any_game_round_trips_at_any_moment_and_undo_leads_back_to_its_start() {
    for (seed, rules) in (0..).zip(RuleSet::all()) {
        let (mut saved, mut random) = (SavedGame::new(real_game(rules, 2)), seeded(seed));
        while !saved.game.is_over() {
            let Some(wanted) = any_move(&saved.game, &mut random) else { continue };
            let before = saved.game.clone();
            match saved.game.play(before.seat(), wanted) {
                Ok(()) => {
                    assert_eq!(SavedGame::from_bytes(saved.to_json().as_bytes()).unwrap(), saved)
                }
                Err(_) => assert_eq!(saved.game, before),
            }
        }
        let game = &mut saved.game;
        play_all(game, vec![Move::Undo; 2 * rules.rounds()]);
        assert_eq!((game.round(), game.sheet(game.seat())), (0, &Sheet::new(rules)));
        assert_eq!(game.check(game.seat(), Move::Undo), Err(IllegalMove::NothingToUndo));
    }
}
