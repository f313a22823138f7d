//! The solvers that have been worked out, so that nobody waits for one twice.

use std::{
    ptr,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use super::Solver;
use crate::rules::RuleSet;

/// What the tables of the house rules used last may take together. Earlier ones are freed as soon
/// as nobody holds them. There is no end to house rules, but the built-in ones are few, and stay.
const HOUSE_RULES_BYTES: usize = 16 << 20;

struct Slot {
    rules: &'static RuleSet,
    /// Empty while it is being worked out.
    solver: Arc<OnceLock<Arc<Solver>>>,
}

/// The last to be used comes first.
static SLOTS: Mutex<Vec<Slot>> = Mutex::new(Vec::new());

impl Solver {
    /// The process's one solver for `rules`, which is never freed. The first call solves, so it must
    /// come from neither a main loop nor a rayon task.
    pub fn shared(rules: &'static RuleSet) -> &'static Self {
        static SHARED: Mutex<Vec<&'static Solver>> = Mutex::new(Vec::new());
        let find =
            |all: &[&'static Self]| all.iter().copied().find(|one| ptr::eq(one.rules(), rules));
        if let Some(solver) = find(&lock(&SHARED)) {
            return solver;
        }
        // Solved before the lock is taken, so that other rule sets need not wait.
        let solver = Self::cached(rules);
        let mut shared = lock(&SHARED);
        find(&shared).unwrap_or_else(|| {
            let solver: &'static Self = Box::leak(Box::new(solver));
            shared.push(solver);
            solver
        })
    }

    /// Like [`Solver::shared`], but house rules that are no longer in use give their memory back.
    pub fn cached(rules: &'static RuleSet) -> Arc<Self> {
        let solver = {
            let mut slots = lock(&SLOTS);
            let known = slots.iter().position(|slot| ptr::eq(slot.rules, rules));
            let solver = known.map(|index| slots.remove(index).solver).unwrap_or_default();
            slots.insert(0, Slot { rules, solver: solver.clone() });
            solver
        };
        let mut is_new = false;
        let solver = solver.get_or_init(|| {
            is_new = true;
            Arc::new(Self::new(rules))
        });
        if is_new {
            forget_old_house_rules();
        }
        solver.clone()
    }

    /// The cached solver, if it has been worked out already.
    pub fn if_solved(rules: &RuleSet) -> Option<Arc<Self>> {
        lock(&SLOTS).iter().find(|slot| ptr::eq(slot.rules, rules))?.solver.get().cloned()
    }
}

/// The latest stays, however large it is.
fn forget_old_house_rules() {
    let mut bytes = 0;
    lock(&SLOTS).retain(|slot| {
        let Some(solver) = slot.rules.house_name().and(slot.solver.get()) else { return true };
        let is_latest = bytes == 0;
        bytes += solver.table_bytes();
        is_latest || bytes <= HOUSE_RULES_BYTES
    });
}

fn lock<Value>(mutex: &Mutex<Value>) -> MutexGuard<'_, Value> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[test]
fn house_rules_that_are_no_longer_used_are_freed() {
    let solve = |bonus: u16| {
        let json = format!(r#"{{"base": "official", "yahtzee_bonus": {bonus}}}"#);
        Solver::cached(RuleSet::from_bytes(json.as_bytes()).unwrap())
    };
    let first = Arc::downgrade(&solve(1));
    let size = first.upgrade().unwrap().table_bytes();
    (2..).take(HOUSE_RULES_BYTES / size).for_each(|bonus| drop(solve(bonus)));
    assert!(first.upgrade().is_none());
}
