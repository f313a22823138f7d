use fivefold::{
    rules::{
        Category, Category::*, Correction, DiceSource, Entry, Game, IllegalMove, Level, Move,
        Player, RuleSet, Setup, Sheet,
    },
    store::SavedGame,
};
use rand::{RngExt, rngs::ChaCha8Rng, seq::IteratorRandom};

use crate::support::{come_or_go, dice, likely_box, new_game, play, play_all, roll, rules, seeded};

pub(crate) fn real_game(rules: &RuleSet, players: usize) -> Game {
    Game::new(new_game(rules, players, 0).setup().clone().with_dice(DiceSource::Real).unwrap(), 0)
}

pub(crate) fn entry(sheet: &Sheet, category: Category, points: u16, earns_bonus: bool) -> Entry {
    let is_it = |entry: &Entry| (entry.points, entry.earns_bonus) == (points, earns_bonus);
    sheet.entries(category).into_iter().find(is_it).unwrap()
}

pub(crate) fn write(game: &mut Game, category: Category, points: u16, earns_bonus: bool) {
    let entry = entry(game.sheet(game.seat()), category, points, earns_bonus);
    play(game, Move::Write(entry));
}

fn any_move(game: &Game, random: &mut ChaCha8Rng) -> Option<Move> {
    let category = likely_box(game, random);
    let entry = game.sheet(game.seat()).entries(category).into_iter().choose(random);
    Some(match random.random_range(0..12) {
        0 => Move::Undo,
        1 => Move::UndoRoll,
        2 => Move::Correct(Correction::new(game.rules().categories().choose(random)?, entry?)),
        3 => Move::Enter(dice(&"5".repeat(game.rules().dice_count()))),
        4 | 5 => Move::Enter(roll(game.rules(), &[], random)),
        6..9 => Move::Score(category),
        _ => Move::Write(entry?),
    })
}

#[test]
fn real_dice_are_for_people_and_are_never_rolled() {
    let players = vec![Player::person(""), Player::computer("", Level::Easy)];
    assert!(Setup::new(RuleSet::standard(), players).unwrap().with_dice(DiceSource::Real).is_err());
    let real = real_game(RuleSet::standard(), 1);
    let rolled = new_game(RuleSet::standard(), 1, 0);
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
    let plain = [(0, false), (40, false)];
    let after_50 = [(Yahtzee, 50)];
    assert_eq!(scores("official", &after_50, LargeStraight), plain);
    assert_eq!(scores("official", &[(Yahtzee, 50), (Aces, 1)], LargeStraight)[2..], [(40, true)]);
    assert_eq!(scores("kniffel", &after_50, LargeStraight)[2..], [(40, true)]);
    assert_eq!(scores("kniffel", &after_50, Yahtzee), []);
}

#[test]
fn any_game_round_trips_at_any_moment_and_undo_leads_back_to_its_start() {
    for (seed, rules) in (0..).zip(RuleSet::all()) {
        let mut saved = SavedGame::new(real_game(rules, 2));
        let mut random = seeded(seed);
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

#[test]
fn players_come_and_go_with_real_dice_too() {
    for (seed, rules) in (0..12).zip(RuleSet::all().iter().cycle()) {
        let mut saved = SavedGame::new(real_game(rules, 2));
        let mut random = seeded(seed);
        while !saved.game.is_over() {
            come_or_go(&mut saved.game, &mut random);
            let Some(wanted) = any_move(&saved.game, &mut random) else { continue };
            let before = saved.game.clone();
            if saved.game.play(before.seat(), wanted).is_ok() && random.random_bool(0.2) {
                assert_eq!(SavedGame::from_bytes(saved.to_json().as_bytes()).unwrap(), saved);
            }
        }
        let game = &saved.game;
        assert!(
            game.setup()
                .seats()
                .all(|seat| game.level(seat).is_none() && game.marks(seat).is_empty())
        );
        assert!(game.remaining().all(|seat| game.sheet(seat).open_boxes() == 0));
    }
}

#[test]
fn undo_leaves_the_dice_that_the_next_player_has_entered() {
    let mut game = real_game(RuleSet::standard(), 2);
    write(&mut game, Aces, 3, false);
    play_all(&mut game, [Move::Enter(dice("12345")), Move::Undo]);
    write(&mut game, Twos, 4, false);
    assert_eq!((game.seat().index(), game.dice()), (1, Some(dice("12345"))));
}
