//! Made-up players, each perfect but for one rule of thumb.

use super::*;
use crate::{
    rules::{Category, Category::*, DieSet, Face, Game, Level, Move, Player, RuleSet, Setup},
    strategy::{Advisor, Choice, Keep, Position, Scoreboard, Weakness, play_turn},
};

/// Given the best move, the one that the player makes in its place, if any.
type Quirk = fn(&Position, Choice) -> Option<Choice>;

fn rules() -> &'static RuleSet {
    RuleSet::find("official").unwrap()
}

fn advisor() -> Advisor {
    Advisor::shared(rules())
}

fn named(games: impl Iterator<Item = Game>) -> Vec<(Habit, f64)> {
    let advisor = advisor();
    let games: Vec<_> = games.map(|game| advisor.assess(&game, game.seat())).collect();
    let found = Weakness::find(&games.iter().collect::<Vec<_>>());
    assert!(found.iter().all(|one| one.example.1.habit() == Some(one.habit)));
    found.into_iter().map(|one| (one.habit, one.points_a_game)).collect()
}

fn game_with(quirk: Quirk, seed: u64) -> Game {
    let solver = advisor().points;
    let mut game = Game::new(Setup::new(rules(), vec![Player::person("")]).unwrap(), seed);
    while !game.is_over() {
        let Some(position) = Position::of(&game) else {
            game.play(game.seat(), Move::Roll).unwrap();
            continue;
        };
        let moves: Vec<_> = solver.advise(&position).iter().map(|one| one.choice).collect();
        let choice = quirk(&position, moves[0]).filter(|own| moves.contains(own));
        let wanted = choice.unwrap_or(moves[0]).next_move(position.dice, game.kept());
        game.play(game.seat(), wanted).unwrap();
    }
    game
}

fn keep(position: &Position, wanted: impl Fn(usize, Face) -> bool) -> Option<Choice> {
    let places = (0..5).filter(|place| wanted(*place, position.dice.faces()[*place]));
    Keep::of(position.dice, places.collect::<DieSet>()).map(Choice::Keep)
}

fn count(position: &Position, face: Face) -> u8 {
    position.dice.counts()[face.index()]
}

fn scores(position: &Position, category: Category) -> bool {
    position.sheet.offer(category, position.dice).is_ok_and(|points| points > 0)
}

fn is_open(position: &Position, category: Category) -> bool {
    position.sheet.written(category).is_none()
}

fn best_box_but(position: &Position, left_out: Option<Category>) -> Option<Choice> {
    let moves = advisor().points.advise(&Position { rolls_left: 0, ..*position });
    moves.iter().map(|one| one.choice).find(|choice| Some(*choice) != left_out.map(Choice::Score))
}

fn is_weak(position: &Position, best: Choice) -> bool {
    position.box_and_points(best).is_some_and(|(_, points)| points <= 4)
}

const QUIRKS: [(Habit, Quirk); 13] = [
    (Habit::ChanceTooEarly, |at, _| (at.rolls_left == 0).then_some(Choice::Score(Chance))),
    (Habit::ChanceTooLate, |at, best| {
        best_box_but(at, Some(Chance)).filter(|_| best == Choice::Score(Chance))
    }),
    (Habit::StopsTooSoon, |at, _| best_box_but(at, None).filter(|_| at.rolls_left == 1)),
    (Habit::RollsOnTooLong, |at, best| {
        keep(at, |_, face| count(at, face) == 3).filter(|_| best == Choice::Score(FullHouse))
    }),
    (Habit::WrongZero, |at, best| is_weak(at, best).then_some(Choice::Score(LargeStraight))),
    (Habit::WeakUpperBoxes, |at, best| {
        (is_weak(at, best) && scores(at, Sixes)).then_some(Choice::Score(Sixes))
    }),
    (Habit::NeglectsUpperBoxes, |at, best| {
        at.box_and_points(best)?.0.face()?;
        [FourOfAKind, ThreeOfAKind].into_iter().find(|one| scores(at, *one)).map(Choice::Score)
    }),
    (Habit::ChasesStraights, |at, best| {
        let is_first = |place, face| !at.dice.faces()[..place].contains(&face);
        let run = keep(at, |place, face| (2..=5).contains(&face.pips()) && is_first(place, face))?;
        best.keep()?;
        (run.keep()?.faces().len() >= 3 && is_open(at, LargeStraight)).then_some(run)
    }),
    (Habit::OverlooksStraights, |at, best| {
        let most = Face::ALL.into_iter().max_by_key(|face| count(at, *face))?;
        let faces = best.keep()?.faces();
        keep(at, |_, face| face == most).filter(|_| faces.len() > 2 && faces[0] != faces[1])
    }),
    (Habit::ChasesFullHouses, |at, _| {
        let pairs = keep(at, |_, face| count(at, face) == 2)?;
        (pairs.keep()?.faces().len() == 4 && is_open(at, FullHouse)).then_some(pairs)
    }),
    (Habit::CollectsWrongFace, |at, best| {
        let faces = best.keep()?.faces();
        let highest = *at.dice.faces().iter().max()?;
        keep(at, |_, face| face == highest).filter(|_| faces.len() == 2)
    }),
    (Habit::KeepsTooMany, |at, best| {
        let faces = best.keep()?.faces();
        let is_alike = faces.len() > 1 && faces[0] == faces[1];
        keep(at, |_, face| faces.contains(&face) || face.pips() == 6).filter(|_| is_alike)
    }),
    (Habit::KeepsTooFew, |at, best| {
        keep(at, |_, _| false).filter(|_| best.keep().is_some_and(|keep| keep.faces().len() < 3))
    }),
];

#[test]
fn a_planted_habit_is_named_first() {
    let first = |quirk| named((0..40).map(|seed| game_with(quirk, seed))).first().map(|one| one.0);
    assert_eq!(QUIRKS.map(|(_, quirk)| first(quirk)), QUIRKS.map(|(habit, _)| Some(habit)));
}

#[test]
fn the_figure_is_what_the_habit_costs_in_a_game() {
    let games = (0..40).map(|seed| game_with(QUIRKS[0].1, seed));
    let lost: f64 =
        games.clone().map(|game| advisor().review(&game, game.seat(), &[]).points_lost()).sum();
    let found = named(games);
    assert!(found.len() == 1 && (found[0].1 - lost / 40.0).abs() < 1e-6, "{found:?}, {lost}");
}

#[test]
fn perfect_play_has_no_habit_alone_or_to_win() {
    let advisor = advisor();
    assert_eq!(
        named((0..40).map(|seed| advisor.points.play_alone(rules(), Level::Perfect, seed))),
        []
    );
    let duel = |seed| {
        let setup = Setup::new(rules(), vec![Player::person(""); 2]).unwrap();
        let mut game = Game::new(setup, seed);
        while let Some(board) = Scoreboard::of(&game) {
            play_turn(&mut game, Level::Perfect, |_| advisor.wins().plan(&board));
        }
        game
    };
    assert_eq!(named((0..20).map(duel)), []);
}
