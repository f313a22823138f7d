use std::collections::{BTreeSet, HashMap};

use fivefold::{
    rules::{
        Attendance, Category::*, Game, IllegalMove, Level, Mark, Move, Played, Player, RuleSet,
        SetupError,
    },
    store::SavedGame,
    strategy::{Advisor, Scoreboard},
    words::review,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::support::{
    any_move, come_or_go, finish_at_random, new_game, play, play_all, seats, seeded,
};

/// Each first roll goes in the next box. Gives the seats in the order of their turns.
fn turns(game: &mut Game, count: usize) -> Vec<usize> {
    let turn = |_| {
        let seat = game.seat();
        play_all(game, [Move::Roll, Move::Score(game.rules().boxes()[game.round()].category())]);
        seat.index()
    };
    (0..count).map(turn).collect()
}

#[test]
fn a_latecomer_waits_for_the_turn_under_way_catches_up_and_then_plays_in_turn() {
    let mut game = new_game(RuleSet::standard(), 2, 1);
    turns(&mut game, 6);
    play(&mut game, Move::Roll);
    game.join(Player::person("Cy")).unwrap();
    assert_eq!(turns(&mut game, 8), [0, 2, 2, 2, 1, 2, 0, 1]);
}

#[test]
fn whoever_has_left_neither_wins_nor_loses_and_can_come_back() {
    let mut game = new_game(RuleSet::standard(), 2, 1);
    let [ada, ben] = seats(&game);
    turns(&mut game, 24);
    game.play(ada, Move::Attend(Attendance::Left)).unwrap();
    assert_eq!(game.check(ben, Move::Attend(Attendance::Left)), Err(IllegalMove::LastPerson));
    assert_eq!(turns(&mut game, 1), [1]);
    assert!(game.is_over() && !game.has_opponents());
    assert_eq!([game.rank(ada), game.rank(ben)], [None, Some(1)]);
    assert_eq!(game.rematch(2).setup().players(), [Player::person("P2")]);
    game.play(ada, Move::Attend(Attendance::Present)).unwrap();
    assert_eq!(turns(&mut game, 1), [0]);
    assert!(game.is_over() && game.has_opponents());
}

#[test]
fn a_full_sheet_cannot_leave_its_result_behind() {
    let mut game = new_game(RuleSet::standard(), 2, 1);
    let [ada, _] = seats(&game);
    turns(&mut game, 25);
    assert_eq!(game.check(ada, Move::Attend(Attendance::Left)), Err(IllegalMove::FixedPlayers));
}

#[test]
fn a_sheet_is_marked_once_a_computer_has_chosen_for_it() {
    let mut game = new_game(RuleSet::standard(), 2, 1);
    let [ada, _] = seats(&game);
    game.play(ada, Move::Attend(Attendance::StandIn(Level::Medium))).unwrap();
    play(&mut game, Move::Roll);
    assert_eq!((game.is_computers_turn(), game.marks(ada)), (true, &[][..]));
    play(&mut game, Move::Score(Chance));
    game.play(ada, Move::Attend(Attendance::Present)).unwrap();
    game.play(ada, Move::TakeBack).unwrap();
    assert_eq!(game.marks(ada), [Mark::Helped]);
}

#[test]
fn a_latecomer_who_never_moved_leaves_no_trace_and_a_ninth_is_refused() {
    let mut game = new_game(RuleSet::standard(), 7, 1);
    turns(&mut game, 9);
    let before = game.clone();
    let seat = game.join(Player::person("Hal")).unwrap();
    assert_eq!(game.join(Player::person("Ivy")), Err(SetupError::TooManyPlayers));
    game.play(seat, Move::Attend(Attendance::Left)).unwrap();
    assert_eq!(game, before);
}

#[test]
fn a_series_counts_each_person_s_wins_as_the_seats_turn() {
    let mut game = new_game(RuleSet::standard(), 3, 1);
    let mut wins = HashMap::new();
    for seed in 0..5 {
        finish_at_random(&mut game, &mut seeded(seed));
        for winner in game.winners() {
            *wins.entry(game.setup().player(winner).name().to_owned()).or_insert(0) += 1;
        }
        let stored = SavedGame::new(game.rematch(seed)).to_json();
        game = SavedGame::from_bytes(stored.as_bytes()).unwrap().game;
    }
    let file: serde_json::Value =
        serde_json::from_str(&SavedGame::new(game.clone()).to_json()).unwrap();
    let expected: Vec<_> =
        game.setup().players().iter().map(|player| wins.get(player.name()).unwrap_or(&0)).collect();
    assert_eq!(
        file["series"],
        serde_json::json!({"games": 5, "wins": expected, "scores": [], "places": [2, 3, 1]})
    );
}

/// The dice that `seat` gets at an ordinary table, where it makes the same choices.
fn assert_own_dice(game: &Game) {
    let mut calm = Game::new(game.setup().clone(), game.seed());
    while !calm.is_over() {
        let seat = calm.seat();
        let category = calm
            .rules()
            .categories()
            .find(|category| calm.sheet(seat).written(*category).is_none());
        let turn = game.turns().filter(|turn| turn.seat == seat).nth(calm.round());
        for played in turn.map(|turn| turn.moves).unwrap_or_default() {
            if let Played::Roll { kept, dice } = *played {
                calm.play_keeping(kept, Move::Roll).unwrap();
                assert_eq!(calm.dice(), Some(dice));
            }
        }
        if calm.dice().is_none() {
            play(&mut calm, Move::Roll);
        }
        let boxes = category.into_iter().chain(game.rules().categories());
        assert!(boxes.into_iter().any(|category| calm.play(seat, Move::Score(category)).is_ok()));
    }
}

#[test]
fn no_coming_going_or_taking_back_changes_the_dice_or_breaks_the_record() {
    let mut seen = BTreeSet::new();
    for (seed, rules) in (0..36).zip(RuleSet::all().iter().cycle()) {
        let mut random = seeded(seed);
        let mut saved = SavedGame::new(new_game(rules, 1 + seed as usize % 4, seed));
        while !saved.game.is_over() {
            let game = &mut saved.game;
            come_or_go(game, &mut random);
            let before = game.clone();
            let (seat, wanted) = any_move(game, &mut random);
            assert_eq!(game.play(seat, wanted), before.check(seat, wanted));
            assert!(!game.has_left(game.seat()));
            let has_changed = |seat: &_| {
                (game.sheet(*seat), game.dice_of(*seat))
                    != (before.sheet(*seat), before.dice_of(*seat))
            };
            assert!(
                before.setup().seats().filter(has_changed).count() <= 1,
                "{wanted:?} in {before:?}"
            );
            if random.random_bool(0.05) {
                assert_eq!(SavedGame::from_bytes(saved.to_json().as_bytes()).unwrap(), saved);
            }
        }
        let game = &saved.game;
        assert_own_dice(game);
        assert!(game.remaining().all(|seat| game.sheet(seat).open_boxes() == 0));
        assert!(game.winners().count() > 0 && game.winners().all(|seat| !game.has_left(seat)));
        seen.extend(game.setup().seats().map(|seat| (game.has_left(seat), game.marks(seat).len())));
    }
    assert_eq!(seen.len(), 6, "with and without each mark, gone and still there: {seen:?}");
}

#[test]
fn chances_and_the_review_hold_for_an_uneven_table() {
    let advisor = Advisor::shared(RuleSet::standard());
    for seed in 0..6 {
        let mut random = seeded(seed);
        let mut game = new_game(RuleSet::standard(), 2, seed);
        while !game.is_over() {
            come_or_go(&mut game, &mut random);
            let (seat, wanted) = any_move(&game, &mut random);
            game.play(seat, wanted).ok();
            if let Some(board) = Scoreboard::of(&game).filter(|_| random.random_bool(0.02)) {
                let shares = board
                    .by_seat(&advisor.wins().chances(&board, None), game.setup().players().len());
                assert!((shares.iter().flatten().sum::<f64>() - 1.0).abs() < 0.001);
                assert!(
                    game.setup()
                        .seats()
                        .all(|seat| shares[seat.index()].is_none() == game.has_left(seat))
                );
            }
        }
        let review = advisor.review_game(&game);
        for (seat, own) in game.setup().seats().zip(&review.players) {
            assert_eq!(own.turns.len(), game.round_of(seat));
            if !game.has_left(seat) {
                let score = f64::from(game.sheet(seat).total());
                assert!(
                    (own.expected + own.luck() - own.points_lost() - own.points_spent() - score)
                        .abs()
                        < 1e-9
                );
            }
        }
        assert!(
            review
                .chances
                .iter()
                .all(|shares| (shares.iter().flatten().sum::<f64>() - 1.0).abs() < 0.001)
        );
    }
}

#[test]
fn a_file_whose_comings_and_goings_are_muddled_is_refused_or_safe_to_use() {
    let text = include_str!("../data/format-3/coming-and-going.json");
    let mut random = seeded(1);
    let mut opened = 0;
    for _ in 0..150 {
        let mut file: serde_json::Value = serde_json::from_str(text).unwrap();
        let moves = file["moves"].as_array_mut().unwrap();
        for _ in 0..3 {
            let change =
                ["joins", "leaves", "returns", "stand-in-easy", "retaken"].choose(&mut random);
            let entry = serde_json::json!({"player": random.random_range(0..6), "change": change});
            moves.insert(random.random_range(0..=moves.len()), entry);
        }
        let Ok(saved) = SavedGame::from_bytes(file.to_string().as_bytes()) else { continue };
        opened += 1;
        assert_eq!(SavedGame::from_bytes(saved.to_json().as_bytes()).unwrap(), saved);
        let mut game = saved.game;
        for seat in game.setup().seats() {
            assert_eq!(game.after_rolls(seat, 1, 1).map(|earlier| earlier.round()), Some(1));
        }
        finish_at_random(&mut game, &mut random);
        if opened < 4 {
            assert_eq!(Advisor::shared(game.rules()).review_game(&game).players.len(), 4);
        }
    }
    assert!((10..140).contains(&opened), "{opened}");
}

#[test]
fn a_removed_latecomer_can_make_no_move_and_leaves_no_hint_in_the_file() {
    let mut game = new_game(RuleSet::standard(), 2, 1);
    let latecomer = game.join(Player::person("Cy")).unwrap();
    let mut saved = SavedGame::new(game.clone());
    saved.note_hint(latecomer, 0);
    game.play(latecomer, Move::Attend(Attendance::Left)).unwrap();
    for wanted in [Move::Undo, Move::TakeBack, Move::HeadStart(5), Move::Attend(Attendance::Left)] {
        assert_eq!(game.check(latecomer, wanted), Err(IllegalMove::NotYourTurn));
    }
    saved.update(game);
    assert_eq!(SavedGame::from_bytes(saved.to_json().as_bytes()).unwrap().hints, []);
}

#[test]
fn a_review_does_not_call_a_stand_in_s_choices_yours() {
    let mut game = new_game(RuleSet::short_game(), 2, 1);
    let [ada, ben] = seats(&game);
    game.play(ben, Move::Attend(Attendance::AWAY)).unwrap();
    turns(&mut game, 12);
    let reviews = Advisor::shared(game.rules()).review_game(&game).players;
    let is_addressed = |seat| review::verdict(&game, &reviews, seat).1.contains("You");
    assert_eq!([ada, ben].map(is_addressed), [true, false]);
}
