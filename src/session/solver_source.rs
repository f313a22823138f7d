//! Where a session gets its solver.

use std::{cell::RefCell, sync::Arc};

use crate::{
    model::worker::{self, WorkerError},
    rules::RuleSet,
    strategy::Solver,
};

/// Works the solver out on another thread when it is first needed. Tests make that slow, or fail.
pub(crate) struct SolverSource {
    solve: Arc<dyn Fn() -> Arc<Solver> + Send + Sync>,
    solved: RefCell<Option<Arc<Solver>>>,
}

impl SolverSource {
    /// The solver that the whole process shares.
    pub(crate) fn shared(rules: &'static RuleSet) -> Self {
        let source = Self::new(move || Solver::cached(rules));
        source.solved.replace(Solver::if_solved(rules));
        source
    }

    pub(super) fn new(solve: impl Fn() -> Arc<Solver> + Send + Sync + 'static) -> Self {
        Self { solve: Arc::new(solve), solved: RefCell::new(None) }
    }

    /// The solver, if that needs no waiting.
    pub(super) fn if_solved(&self) -> Option<Arc<Solver>> {
        self.solved.borrow().clone()
    }

    /// After a failure, the next call tries again.
    pub(super) async fn get(&self) -> Result<Arc<Solver>, WorkerError> {
        if let Some(solver) = self.if_solved() {
            return Ok(solver);
        }
        let solve = self.solve.clone();
        let solver = worker::run(move || solve()).await?;
        self.solved.replace(Some(solver.clone()));
        Ok(solver)
    }
}
