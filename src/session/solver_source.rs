//! Where a session gets its advice.

use std::{cell::RefCell, sync::Arc};

use crate::{
    model::worker::{self, WorkerError},
    rules::RuleSet,
    strategy::{Advisor, Solver},
};

/// Works the solver out on another thread when it is first needed. Tests make that slow, or fail.
pub(crate) struct SolverSource {
    solve: Arc<dyn Fn() -> Arc<Solver> + Send + Sync>,
    solved: RefCell<Option<Arc<Advisor>>>,
}

impl SolverSource {
    /// The solver that the whole process shares.
    pub(crate) fn shared(rules: &'static RuleSet) -> Self {
        let source = Self::new(move || Solver::cached(rules));
        source.solved.replace(Solver::if_solved(rules).map(Advisor::new).map(Arc::new));
        source
    }

    pub(super) fn new(solve: impl Fn() -> Arc<Solver> + Send + Sync + 'static) -> Self {
        Self { solve: Arc::new(solve), solved: RefCell::new(None) }
    }

    /// The advisor, if its advice on points needs no waiting.
    pub(super) fn if_solved(&self) -> Option<Arc<Advisor>> {
        self.solved.borrow().clone()
    }

    /// Puts `question` on another thread. After a failure, the next call tries again.
    pub(super) async fn ask<Answer: Send + 'static>(
        &self,
        question: impl FnOnce(&Advisor) -> Answer + Send + 'static,
    ) -> Result<Answer, WorkerError> {
        let (known, solve) = (self.if_solved(), self.solve.clone());
        let (answer, advisor) = worker::run(move || {
            let advisor = known.unwrap_or_else(|| Arc::new(Advisor::new(solve())));
            (question(&advisor), advisor)
        })
        .await?;
        self.solved.replace(Some(advisor));
        Ok(answer)
    }
}
