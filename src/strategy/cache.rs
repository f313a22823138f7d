//! The one cache of solvers, so that nobody waits for the same rules twice.

use std::{
    path::PathBuf,
    sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError, Weak},
};

use super::{Solver, Watch, table_solver::unwatched, win::WinSolver};
use crate::{config::FOLDER_NAME, rules::Rules};

/// What the tables of the house rules used last may take together. There is no end to house rules,
/// but the built-in ones are few, and stay.
const HOUSE_RULES_BYTES: usize = 16 << 20;

#[derive(Default)]
struct Points {
    /// Held by whoever is working it out.
    solving: Mutex<()>,
    solver: OnceLock<Arc<Solver>>,
}

struct Slot {
    rules: Rules,
    points: Arc<Points>,
    wins: Weak<WinSolver>,
}

#[derive(Default)]
struct Cache {
    /// The last to be used comes first.
    slots: Vec<Slot>,
    /// The tables for winning are large, so only these stay when nobody holds them.
    latest_wins: Option<Arc<WinSolver>>,
    /// Where large tables are kept between runs.
    folder: Option<PathBuf>,
}

impl Cache {
    fn lock() -> MutexGuard<'static, Self> {
        static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
        CACHE.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn slot(&mut self, rules: &Rules) -> &mut Slot {
        let slot = match self.slots.iter().position(|slot| slot.rules == *rules) {
            Some(index) => self.slots.remove(index),
            None => Slot { rules: *rules, points: Arc::default(), wins: Weak::new() },
        };
        self.slots.insert(0, slot);
        &mut self.slots[0]
    }

    /// The latest stays, however large it is.
    fn forget_old_house_rules(&mut self) {
        let mut bytes = 0;
        self.slots.retain(|slot| {
            let Some(solver) = slot.points.solver.get().filter(|_| !slot.rules.is_built_in())
            else {
                return true;
            };
            let is_latest = bytes == 0;
            bytes += solver.table_bytes();
            is_latest || bytes <= HOUSE_RULES_BYTES
        });
    }
}

impl Solver {
    /// The process's one solver for `rules`. The first call solves, so it must come from neither a
    /// main loop nor a rayon task.
    pub fn shared(rules: &Rules) -> Arc<Self> {
        unwatched(|watch| Self::shared_watched(rules, watch))
    }

    /// The same, but `None` if it has to be solved and `watch` calls that off.
    pub fn shared_watched(rules: &Rules, watch: Watch) -> Option<Arc<Self>> {
        // Solved without the cache's lock, so that other rules need not wait.
        let points = Cache::lock().slot(rules).points.clone();
        let _solving = points.solving.lock().unwrap_or_else(PoisonError::into_inner);
        if points.solver.get().is_none() {
            let folder = Cache::lock().folder.clone();
            let solver = Self::watched(rules, folder.as_deref(), watch)?;
            points.solver.get_or_init(|| Arc::new(solver));
            Cache::lock().forget_old_house_rules();
        }
        points.solver.get().cloned()
    }

    /// From now on, shared solvers keep their large tables in the user's cache folder.
    pub fn use_cache_folder() {
        Cache::lock().folder =
            dirs::cache_dir().map(|cache| cache.join(FOLDER_NAME).join("tables"));
    }

    /// The shared solver, if it has been worked out already.
    pub fn if_solved(rules: &Rules) -> Option<Arc<Self>> {
        Cache::lock().slot(rules).points.solver.get().cloned()
    }
}

impl WinSolver {
    /// The process's one solver for winning under the rules of `points`.
    pub fn shared(points: &Arc<Solver>) -> Arc<Self> {
        let mut cache = Cache::lock();
        let slot = cache.slot(points.rules());
        let solver = slot.wins.upgrade().unwrap_or_else(|| Arc::new(Self::new(points.clone())));
        slot.wins = Arc::downgrade(&solver);
        cache.latest_wins = Some(solver.clone());
        solver
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    #[test]
    fn house_rules_that_are_no_longer_used_are_freed() {
        let solve = |bonus: u16| {
            let json = format!(r#"{{"base": "official", "yahtzee_bonus": {bonus}}}"#);
            Solver::shared(&RuleSet::from_bytes(json.as_bytes()).unwrap())
        };
        let first = Arc::downgrade(&solve(1));
        let size = first.upgrade().unwrap().table_bytes();
        (2..).take(HOUSE_RULES_BYTES / size).for_each(|bonus| drop(solve(bonus)));
        assert!(first.upgrade().is_none());
    }

    #[test]
    fn rules_that_differ_only_in_name_share_a_solver() {
        let renamed = RuleSet::from_bytes(br#"{"name": "Ours", "base": "simple"}"#).unwrap();
        assert!(Arc::ptr_eq(&Solver::shared(&renamed), &Solver::shared(RuleSet::standard())));
    }
}
