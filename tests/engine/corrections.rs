use fivefold::rules::{
    Category::{self, *},
    Correction, Dice, Entry, Face, Game, IllegalMove, Move, RuleSet, Seat, Sheet,
};
use rand::{RngExt, rngs::ChaCha8Rng, seq::IteratorRandom};
use serde_json::json;

use crate::{
    real_dice::{entry, real_game, write},
    support::{dice, house, play, play_all, rules, seeded},
};

fn enter(game: &mut Game, faces: &str, category: Category) {
    play_all(game, [Move::Enter(dice(faces)), Move::Score(category)]);
}

/// For a game whose first turn it corrects.
fn correction(game: &Game, wrong: Category, category: Category, points: u16) -> Correction {
    Correction::new(wrong, entry(&Sheet::new(game.rules()), category, points, false))
}

/// Makes the correction, and gives what its preview said that each later turn would become.
fn correct(game: &mut Game, correction: Correction) -> Vec<(Category, u16, bool)> {
    let seat = game.setup().seats().next().unwrap();
    let preview = game.preview(seat, &correction).unwrap();
    game.play(seat, Move::Correct(correction)).unwrap();
    assert_eq!(game.sheet(seat), &preview.sheet);
    let entries = preview.consequences.iter().map(|one| one.becomes);
    entries.map(|entry| (entry.category, entry.points, entry.earns_bonus)).collect()
}

#[test]
fn an_earlier_round_is_corrected_and_the_later_ones_stay() {
    let mut game = real_game(rules("official"), 2);
    let first = game.seat();
    write(&mut game, Fours, 12, false);
    write(&mut game, Chance, 20, false);
    enter(&mut game, "23456", LargeStraight);
    play(&mut game, Move::Enter(dice("11223")));
    let of_an_open_box = Move::Correct(correction(&game, Aces, Aces, 1));
    assert_eq!(game.check(first, of_an_open_box), Err(IllegalMove::NothingToCorrect));
    let to_threes = correction(&game, Fours, Threes, 9);
    assert_eq!(correct(&mut game, to_threes), []);
    let totals: Vec<_> = game.setup().seats().map(|seat| game.sheet(seat).total()).collect();
    assert_eq!((totals, game.sheet(first).written(Fours)), (vec![49, 20], None));
    assert_eq!((game.seat().index(), game.dice()), (1, Some(dice("11223"))));
}

#[test]
fn jokers_that_were_entered_by_their_faces_are_shown_to_fall_with_their_yahtzee() {
    let mut game = real_game(rules("kniffel"), 1);
    for (faces, category) in [("66666", Yahtzee), ("22222", LargeStraight), ("11111", Sixes)] {
        enter(&mut game, faces, category);
    }
    let zero = correction(&game, Yahtzee, Yahtzee, 0);
    assert_eq!(correct(&mut game, zero), [(LargeStraight, 0, false), (Sixes, 0, false)]);
}

#[test]
fn a_bonus_follows_its_yahtzee_both_ways_when_only_points_were_written() {
    let mut game = real_game(rules("official"), 1);
    write(&mut game, Yahtzee, 0, false);
    write(&mut game, Twos, 10, false);
    let [fifty, zero] = [50, 0].map(|points| correction(&game, Yahtzee, Yahtzee, points));
    assert_eq!(correct(&mut game, fifty), [(Twos, 10, true)]);
    assert_eq!(game.sheet(game.seat()).total(), 160);
    assert_eq!(correct(&mut game, zero), [(Twos, 10, false)]);
}

#[test]
fn points_that_may_have_been_five_alike_stay_unless_the_player_says_so() {
    let mut game = real_game(rules("free-joker"), 1);
    write(&mut game, Yahtzee, 0, false);
    write(&mut game, Chance, 20, false);
    let mut fifty = correction(&game, Yahtzee, Yahtzee, 50);
    assert_eq!(correct(&mut game.clone(), fifty), [(Chance, 20, false)]);
    fifty.choose(Chance, game.preview(game.seat(), &fifty).unwrap().consequences[0].options[1]);
    assert_eq!(correct(&mut game, fifty), [(Chance, 20, true)]);
}

#[test]
fn two_scores_in_each_other_s_box_are_swapped_in_one_step() {
    let mut game = real_game(rules("simple"), 1);
    write(&mut game, Fours, 4, false);
    enter(&mut game, "44431", Threes);
    let to_threes = correction(&game, Fours, Threes, 9);
    assert_eq!(correct(&mut game, to_threes), [(Fours, 12, false)]);
}

/// Many are five alike, on which everything here turns.
fn any_dice(random: &mut ChaCha8Rng) -> Dice {
    let are_alike = random.random_bool(0.4);
    let faces = [(); 5].map(|()| Face::ALL[random.random_range(0..6)]);
    Dice::new(if are_alike { [faces[0]; 5] } else { faces })
}

fn allowed(sheet: &Sheet, dice: Dice) -> impl Iterator<Item = Category> {
    sheet.rules().categories().filter(move |category| sheet.offer(*category, dice).is_ok())
}

/// Plays a turn by its faces or by its points, and gives what it has put on the sheet.
fn put(game: &mut Game, dice: Dice, category: Category, by_faces: bool) -> Entry {
    let before = *game.sheet(game.seat());
    let mut after = before;
    after.score(category, dice).unwrap();
    let earns_bonus = after.yahtzee_bonus() > before.yahtzee_bonus();
    let made = entry(&before, category, after.written(category).unwrap(), earns_bonus);
    if by_faces {
        play_all(game, [Move::Enter(dice), Move::Score(category)]);
    } else {
        play(game, Move::Write(made));
    }
    made
}

/// A game as it went, and as it was written down with one slip.
struct Slip {
    true_game: Game,
    written_game: Game,
    seat: Seat,
    correction: Correction,
}

/// After the slip, the true dice go in their true box, or where the wrong sheet's joker sends them.
/// The slip is noticed at any time, but at the latest when the true box turns out to be filled.
fn slip(rules: &RuleSet, random: &mut ChaCha8Rng) -> Slip {
    let mut true_game = real_game(rules, 2);
    let mut written_game = true_game.clone();
    let turns = random.random_range(1..=2 * rules.rounds());
    let wrong_turn = random.random_range(0..turns.div_ceil(2));
    let mut found: Option<(Seat, Correction)> = None;
    for turn in 0..turns {
        let seat = true_game.seat();
        let dice = any_dice(random);
        let any_box = |sheet: &Sheet, dice, random: &mut ChaCha8Rng| {
            let yahtzee = allowed(sheet, dice).find(|own| *own == Yahtzee);
            let any = allowed(sheet, dice).choose(random).unwrap();
            yahtzee.filter(|_| random.random_bool(0.4)).unwrap_or(any)
        };
        let category = any_box(true_game.sheet(seat), dice, random);
        let by_faces = random.random_bool(0.5);
        let sheet = *written_game.sheet(seat);
        if sheet.written(category).is_some() {
            break;
        }
        let truth = put(&mut true_game, dice, category, by_faces && turn != wrong_turn);
        if turn == wrong_turn {
            let dice = any_dice(random);
            let wrong = any_box(&sheet, dice, random);
            put(&mut written_game, dice, wrong, by_faces);
            found = Some((seat, Correction::new(wrong, truth)));
            continue;
        }
        let is_allowed = sheet.offer(category, dice).is_ok();
        let written = if is_allowed { category } else { any_box(&sheet, dice, random) };
        put(&mut written_game, dice, written, by_faces);
        if let Some((_, correction)) = found.as_mut().filter(|(own, _)| *own == seat) {
            correction.choose(written, truth);
        }
    }
    let (seat, correction) = found.unwrap();
    Slip { true_game, written_game, seat, correction }
}

#[test]
fn one_correction_leads_from_any_game_with_one_wrong_entry_to_the_true_game() {
    let own = [
        house(&json!({"base": "official", "in_order": true})),
        house(&json!({"base": "official", "joker": "none", "five_alike_is_full_house": true})),
    ];
    let mut with_consequences = 0;
    for rules in RuleSet::with_five_dice().iter().chain(&own) {
        for seed in 0..400 {
            let Slip { true_game, mut written_game, seat, correction } =
                slip(rules, &mut seeded(seed));
            let preview = written_game.preview(seat, &correction).unwrap();
            let before = *written_game.sheet(seat);
            written_game.play(seat, Move::Correct(correction)).unwrap();
            assert_eq!(written_game.record(), true_game.record(), "{}, seed {seed}", rules.id());

            let mut shown: Vec<_> =
                preview.consequences.iter().map(|one| one.written.category).collect();
            shown.push(correction.wrong);
            for category in rules.categories().filter(|category| !shown.contains(category)) {
                let was = before.written(category);
                assert!(was.is_none() || was == preview.sheet.written(category), "seed {seed}");
            }
            with_consequences += usize::from(shown.len() > 1);
        }
    }
    assert!(with_consequences > 200, "{with_consequences}");
}
