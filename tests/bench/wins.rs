//! Playing to win, from inside: its tables, its speed, its strength and the truth of its chances.
//!
//! The arguments are a rule set and a number of games.

use std::{sync::Arc, time::Instant};

use fivefold::{
    rules::{Game, Move, Player, RuleSet, Setup},
    strategy::{Advice, Position, Scoreboard, Solver, WinSolver},
};
use rayon::prelude::*;

const BINS: usize = 20;

struct Solvers {
    rules: &'static RuleSet,
    points: Arc<Solver>,
    wins: WinSolver,
}

fn timed<Done>(work: impl FnOnce() -> Done) -> (f64, Done) {
    let start = Instant::now();
    let done = work();
    (start.elapsed().as_secs_f64(), done)
}

fn quantile(mut values: Vec<f64>, part: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * part) as usize]
}

fn new_game(rules: &RuleSet, players: usize, seed: u64) -> Game {
    Game::new(Setup::new(rules, vec![Player::person(""); players]).unwrap(), seed)
}

fn share_of(game: &Game, seat: usize) -> f64 {
    f64::from(game.winners().any(|winner| winner.index() == seat)) / game.winners().count() as f64
}

fn play_turn(game: &mut Game, mut choose: impl FnMut(Position) -> Advice) {
    let seat = game.seat();
    game.play(seat, Move::Roll).unwrap();
    while let Some(position) = Position::of(game) {
        let choice = choose(position).choice;
        if let keep @ Move::Keep(_) = choice.next_move(position.dice, game.kept()) {
            game.play(seat, keep).unwrap();
        }
        game.play(seat, choice.next_move(position.dice, game.kept())).unwrap();
    }
}

impl Solvers {
    /// The share of one who plays to win against one who plays for points, less the luck of every
    /// roll. Luck averages 0 however good the chances are, so this has the same mean and less noise.
    fn share_without_luck(&self, seed: u64) -> f64 {
        let mut game = new_game(self.rules, 2, seed);
        let seat = seed as usize % 2;
        let mut luck = 0.0;
        while let Some(board) = Scoreboard::of(&game) {
            let plan = self.wins.plan(&board);
            let mover = game.seat().index();
            let mut expected = self.wins.chances(&board, None)[mover];
            play_turn(&mut game, |position| {
                let moves = plan.ranked(position.dice, position.rolls_left);
                let most = moves.iter().filter_map(|advice| advice.share).fold(0.0, f64::max);
                luck += if mover == seat { most - expected } else { expected - most };
                let best = if mover == seat { moves[0] } else { self.points.advise(&position)[0] };
                let played = *moves.iter().find(|advice| advice.choice == best.choice).unwrap();
                expected = played.share.unwrap();
                played
            });
        }
        share_of(&game, seat) - luck
    }

    /// Before each turn of a game for points: the first seat's chance, its share in the end, and
    /// the seconds taken.
    fn shown_and_observed(&self, seed: u64) -> Vec<[f64; 3]> {
        let mut game = new_game(self.rules, 2, seed);
        let mut shown = Vec::new();
        while let Some(board) = Scoreboard::of(&game) {
            shown.push(timed(|| self.wins.chances(&board, None)[0]));
            play_turn(&mut game, |position| self.points.advise(&position)[0]);
        }
        shown.into_iter().map(|(seconds, chance)| [chance, share_of(&game, 0), seconds]).collect()
    }
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let rules = RuleSet::find(&arguments.next().unwrap()).unwrap();
    let games: u64 = arguments.next().unwrap().parse().unwrap();
    let prepare = || {
        let (solving, points) = timed(|| Arc::new(Solver::new(rules)));
        let wins = WinSolver::new(points.clone());
        (timed(|| wins.prepare()).0 / solving, Solvers { rules, points, wins })
    };
    let (first_ratio, solvers) = prepare();
    let repeats = if Solver::is_large(rules) { 0 } else { 10 };
    let ratio = quantile((0..repeats).map(|_| prepare().0).chain([first_ratio]).collect(), 0.5);

    let shares: Vec<_> =
        (0..games).into_par_iter().map(|seed| solvers.share_without_luck(seed)).collect();
    let count = shares.len() as f64;
    let share = shares.iter().sum::<f64>() / count;
    let error = shares.iter().map(|one| (one - share).powi(2)).sum::<f64>().sqrt() / count;

    let turns: Vec<_> = (0..games / 2)
        .into_par_iter()
        .flat_map_iter(|seed| solvers.shown_and_observed(seed))
        .collect();
    let mut bins = [(0.0, 0.0); BINS];
    for [shown, observed, _] in &turns {
        let (sum, count) = &mut bins[((shown * BINS as f64) as usize).min(BINS - 1)];
        *sum += shown - observed;
        *count += 1.0;
    }
    let errors = bins.map(|(sum, count)| (sum / count).abs() * 100.0);
    // One game at a time, as a player has it. The slowest turn solves the end of the game.
    let mut searches = Vec::new();
    let mut others = Vec::new();
    for seed in (games..).take(500.min(games as usize / 20)) {
        let mut seconds: Vec<_> =
            solvers.shown_and_observed(seed).iter().map(|[.., seconds]| *seconds).collect();
        seconds.sort_by(f64::total_cmp);
        searches.extend(seconds.pop());
        others.extend(seconds);
    }

    println!("{}", rules.id());
    println!("  preparation {ratio:.1} × the solve");
    println!("  tables {:.1} MiB", solvers.wins.table_bytes() as f64 / f64::from(1 << 20));
    println!("  share against one, luck taken out: {:.2}% ± {:.2}", share * 100.0, error * 100.0);
    let mean = errors.iter().sum::<f64>() / BINS as f64;
    let worst = quantile(errors.to_vec(), 1.0);
    println!("  shown against observed: mean error {mean:.2} points, worst {worst:.2}");
    for (what, seconds) in [("a game's slowest turn", searches), ("any other turn", others)] {
        let [median, slow, most] =
            [0.5, 0.99, 1.0].map(|part| quantile(seconds.clone(), part) * 1e3);
        println!(
            "  {what}: median {median:.2} ms, 99th percentile {slow:.2} ms, at most {most:.1} ms"
        );
    }
}
