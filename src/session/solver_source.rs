//! Puts a session's questions to the solver, on another thread.

use std::{cell::RefCell, sync::Arc};

use crate::{
    model::{preparation::Preparation, worker, worker::WorkerError},
    rules::Rules,
    strategy::{Advisor, Solver},
};

/// Works the solver out on another thread when it is first needed. Tests make that slow, or fail.
pub(crate) struct SolverSource {
    solve: Arc<dyn Fn() -> Arc<Solver> + Send + Sync>,
    solved: RefCell<Option<Arc<Advisor>>>,
    /// Large rules are solved by this, before any question is put.
    preparation: RefCell<Preparation>,
}

impl SolverSource {
    /// The solver that the whole process shares.
    pub(crate) fn shared(rules: Rules) -> Self {
        let source = Self::new(move || Solver::shared(&rules));
        source.solved.replace(Solver::if_solved(&rules).map(Advisor::new).map(Arc::new));
        source.preparation.replace(Preparation::of(&rules));
        source
    }

    pub(super) fn new(solve: impl Fn() -> Arc<Solver> + Send + Sync + 'static) -> Self {
        Self { solve: Arc::new(solve), solved: RefCell::new(None), preparation: RefCell::default() }
    }

    pub(super) fn preparation(&self) -> Preparation {
        self.preparation.borrow().clone()
    }

    /// Stops solving, unless somebody else needs these rules.
    pub(super) fn release(&self) {
        self.preparation.take();
    }

    /// Puts `question` on another thread. After a failure, the next call tries again.
    pub(super) async fn ask<Answer: Send + 'static>(
        &self,
        question: impl FnOnce(&Advisor) -> Answer + Send + 'static,
    ) -> Result<Answer, WorkerError> {
        self.preparation().start_unless_cancelled();
        let ready = self.preparation().ready();
        if !ready.await {
            return Err(WorkerError::Abandoned);
        }
        let known = self.solved.borrow().clone();
        let solve = self.solve.clone();
        let (answer, advisor) = worker::run(move || {
            let advisor = known.unwrap_or_else(|| Arc::new(Advisor::new(solve())));
            (question(&advisor), advisor)
        })
        .await?;
        self.solved.replace(Some(advisor));
        Ok(answer)
    }
}
