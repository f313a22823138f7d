//! Maxi Yatzy from inside: how well and how fast it is played with saved rolls, and how true the
//! rough outlooks are.

use std::time::Instant;

use fivefold::{
    rules::{Dice, Face, Game, Level, Move, Player, RuleSet, Setup, Sheet},
    strategy::{Advisor, Choice, Part, Position, Solver},
};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rayon::prelude::*;

const GAMES: u64 = 200;
const OUTLOOKS: u64 = 12;
const GAMES_FOR_AN_OUTLOOK: u64 = 3000;

/// The mean over all first rolls of the best move's value.
fn before_first_roll(solver: &Solver, position: &Position) -> f64 {
    let plan = solver.plan(position);
    let factorial = |count: u8| (1..=u32::from(count)).product::<u32>();
    let faces = |number: usize| (0..6).map(move |place| Face::ALL[number / 6_usize.pow(place) % 6]);
    let rolls = (0..46_656).map(|number| Dice::new(faces(number)));
    let weighted = rolls.filter(|dice| dice.faces().is_sorted()).map(|dice| {
        let ways = 720 / dice.counts().into_iter().map(factorial).product::<u32>();
        f64::from(ways) * plan.ranked(dice, position.rolls_left)[0].value
    });
    weighted.sum::<f64>() / 46_656.0
}

/// The best computer's score less the luck of every roll, which has the same mean and far less
/// noise. The seconds of each move go into `seconds`.
fn score_without_luck(
    advisor: &Advisor,
    rules: &RuleSet,
    seed: u64,
    seconds: &mut Vec<f64>,
) -> f64 {
    let mut game = Game::new(Setup::new(rules, vec![Player::person("")]).unwrap(), seed);
    let mut luck = 0.0;
    while game.play(game.seat(), Move::Roll).is_ok() {
        let mut expected = None;
        while let Some(position) = Position::of(&game) {
            let start = Instant::now();
            let choice = advisor.computers_choice(Level::Perfect, position, None);
            seconds.push(start.elapsed().as_secs_f64());
            let value = advisor.points.advise(&position)[0].value;
            luck +=
                value - expected.unwrap_or_else(|| before_first_roll(&advisor.points, &position));
            expected = Some(value);
            if let keep @ Move::Keep(_) = choice.next_move(position.dice, game.kept()) {
                game.play(game.seat(), keep).unwrap();
            }
            game.play(game.seat(), choice.next_move(position.dice, game.kept())).unwrap();
        }
    }
    f64::from(game.sheet(game.seat()).total()) - luck
}

fn best_computer(rules: &RuleSet) {
    let advisor = Advisor::shared(rules);
    let mut seconds = Vec::new();
    let scores: Vec<_> =
        (0..GAMES).map(|seed| score_without_luck(&advisor, rules, seed, &mut seconds)).collect();
    let mean = scores.iter().sum::<f64>() / GAMES as f64;
    let error = scores.iter().map(|one| (one - mean).powi(2)).sum::<f64>().sqrt() / GAMES as f64;
    seconds.sort_by(f64::total_cmp);
    let [median, slow, most] =
        [0.5, 0.99, 1.0].map(|part| seconds[((seconds.len() - 1) as f64 * part) as usize] * 1e3);
    println!("the best computer, luck taken out: {mean:.2} ± {error:.2}");
    println!("a move: median {median:.2} ms, 99th percentile {slow:.0} ms, at most {most:.0} ms");
}

/// The final sheet after the best moves for points.
fn play_on(solver: &Solver, mut position: Position, seed: u64) -> Sheet {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut roll = |kept: &[Face]| {
        let rolled = (kept.len()..6).map(|_| *Face::ALL.choose(&mut random).unwrap());
        Dice::new(kept.iter().copied().chain(rolled))
    };
    loop {
        let Position { mut sheet, dice, rolls_left } = position;
        position = match solver.advise(&position)[0].choice {
            Choice::Keep(keep) => {
                Position { sheet, dice: roll(keep.faces()), rolls_left: rolls_left - 1 }
            }
            Choice::Score(category) => {
                sheet.score(category, dice).unwrap();
                let sheet = sheet.saving(rolls_left);
                let Ok(next) = Position::new(sheet, roll(&[]), sheet.rolls() - 1) else {
                    return sheet;
                };
                next
            }
        };
    }
}

/// Against games that are played on from positions with so many open boxes.
fn rough_outlooks(rules: &RuleSet, open_boxes: &[usize]) {
    let advisor = Advisor::shared(rules);
    advisor.points.prepare_outlooks();
    let mut of_boxes = Vec::new();
    let mut of_bonus = Vec::new();
    let mut seconds = Vec::new();
    for (seed, open_boxes) in (0..OUTLOOKS).zip(open_boxes.iter().cycle()) {
        let game = advisor.points.play_alone(rules, Level::Hard, seed);
        let then = game.after_rolls(game.seat(), rules.rounds() - open_boxes, 1).unwrap();
        let position = Position::of(&then).unwrap();
        advisor.points.advise(&position);
        let start = Instant::now();
        let outlook = advisor.hint(position, None).consequences.swap_remove(0).outlook;
        seconds.push(start.elapsed().as_secs_f64());
        let games = (0..GAMES_FOR_AN_OUTLOOK).into_par_iter();
        let sheets: Vec<_> = games.map(|seed| play_on(&advisor.points, position, seed)).collect();
        let mean = |of: &dyn Fn(&Sheet) -> u16| {
            sheets.iter().map(|sheet| f64::from(of(sheet))).sum::<f64>() / sheets.len() as f64
        };
        for category in rules.categories().filter(|own| position.sheet.written(*own).is_none()) {
            let played = mean(&|sheet| sheet.written(category).unwrap());
            of_boxes.push((outlook.of(Part::Box(category)) - played).abs());
        }
        of_bonus
            .push((outlook.bonus_chance - mean(&|sheet| sheet.upper_bonus().min(1))).abs() * 100.0);
    }
    let milliseconds = seconds.iter().map(|seconds| seconds * 1e3).collect();
    println!("{} with {open_boxes:?} open boxes", rules.id());
    for (what, figures) in [
        ("a box is off by, in points", of_boxes),
        ("the chance of the bonus, in percentage points", of_bonus),
        ("a hint takes, in ms", milliseconds),
    ] {
        let mean = figures.iter().sum::<f64>() / figures.len() as f64;
        println!(
            "  {what}: mean {mean:.1}, at most {:.1}",
            figures.into_iter().fold(0.0, f64::max)
        );
    }
}

fn main() {
    let [plain, with_chips] =
        ["maxi-yatzy", "maxi-yatzy-chips"].map(|id| RuleSet::find(id).unwrap());
    best_computer(with_chips);
    rough_outlooks(with_chips, &[7, 8, 10, 12]);
    rough_outlooks(with_chips, &[6]);
    rough_outlooks(plain, &[11, 13, 16, 19]);
    rough_outlooks(plain, &[10]);
}
