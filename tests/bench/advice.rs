//! The solver from inside: its table, its speed on one thread and on two, one position's advice,
//! and what reasons cost.

use std::{hint::black_box, time::Instant};

use fivefold::{
    rules::{Level, RuleSet, Sheet},
    strategy::{Advisor, Position, Solver},
};

fn seconds<Done>(work: impl FnOnce() -> Done) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

fn median(times: impl Iterator<Item = f64>) -> f64 {
    let mut times: Vec<_> = times.collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn reasons(rules: &RuleSet) {
    let ratio = |_| {
        let start = Instant::now();
        let solver = Solver::new(rules);
        let solving = start.elapsed().as_secs_f64();
        seconds(|| solver.prepare_outlooks()) / solving
    };
    let ratio = median((0..11).map(ratio));
    let advisor = Advisor::shared(rules);
    let before = advisor.points.table_bytes();
    advisor.points.prepare_outlooks();
    let mut times = Vec::new();
    for seed in 0..30 {
        let game = advisor.points.play_alone(rules, Level::Medium, seed);
        for turn in advisor.review(&game, game.seat(), &[]).turns {
            times.extend(
                turn.judgements().map(|one| seconds(|| advisor.hint_for(one).reason(None))),
            );
        }
    }
    println!(
        "            outlooks {ratio:.1} × the solve, {:.0} MiB  a reason {:.1} ms, at most {:.1}",
        (advisor.points.table_bytes() - before) as f64 / f64::from(1 << 20),
        median(times.iter().copied()) * 1e3,
        times.iter().copied().fold(0.0, f64::max) * 1e3,
    );
}

fn main() {
    let pools =
        [1, 2].map(|count| rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap());
    for rules in RuleSet::with_five_dice() {
        // In turn, so that both see the same machine.
        let both = || pools.each_ref().map(|pool| pool.install(|| seconds(|| Solver::new(rules))));
        let runs: Vec<_> = (0..21).map(|_| both()).collect();
        // The fastest, since a busy host slows the runs on two cores more than those on one.
        let [one, two] =
            [0, 1].map(|pool| runs.iter().map(|run| run[pool]).fold(f64::MAX, f64::min));
        let solver = Solver::new(rules);
        let position = Position::new(Sheet::new(rules), "12346".parse().unwrap(), 2).unwrap();
        let advice = median((0..10_001).map(|_| seconds(|| solver.advise(black_box(&position)))));
        println!(
            "{:10}  one thread {:6.1} ms  two {:6.1} ms ({:.2} ×)  table {:.2} MiB  advice {:.1} µs",
            rules.id(),
            one * 1e3,
            two * 1e3,
            one / two,
            solver.table_bytes() as f64 / f64::from(1 << 20),
            advice * 1e6
        );
        reasons(rules);
    }
}
