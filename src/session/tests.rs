//! Sessions without a display, on a solver that answers when the test lets it.

use std::{
    cell::RefCell,
    rc::Rc,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
};

use gtk::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::{
    history::History,
    model::{
        game::{DieModel, GameEvent},
        settings::Settings,
    },
    rules::{Category, Daily, DieSet, Game, Level, Move, Player, RuleSet, Setup},
    store::{Folder, GameId, Hint, SavedGame, Store},
    strategy::{Position, Solver},
    testing::{run_until, with_main_context},
};

/// The first player's first roll is 11666.
const THREE_SIXES: u64 = 52045;

/// A data folder, as the application has one.
struct Disk {
    _home: TempDir,
    folder: Folder,
    store: Store,
}

impl Disk {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::new(home.path());
        Self { store: Store::start(folder.clone(), |_| ()), folder, _home: home }
    }

    /// The game that the next start would resume.
    fn open_game(&self) -> SavedGame {
        assert!(self.store.flush());
        SavedGame::load(&self.folder.open_game().unwrap()).unwrap()
    }

    /// Ada against a computer.
    fn new_game(&self, coach: bool) -> Running {
        let players = vec![Player::person("Ada"), Player::computer("HAL", Level::Hard)];
        let game = Game::new(Setup::new(RuleSet::standard(), players).unwrap(), THREE_SIXES);
        self.run(GameId::unused(), SavedGame::new(game), coach)
    }

    fn resume(&self) -> Running {
        let (id, saved) = self.store.open(self.store.open_game().unwrap()).unwrap();
        self.run(id, saved, false)
    }

    fn run(&self, id: GameId, saved: SavedGame, coach: bool) -> Running {
        let (answers, next_answer) = mpsc::channel::<bool>();
        let next_answer = Mutex::new(next_answer);
        let asked = Arc::new(AtomicUsize::new(0));
        let count = asked.clone();
        let solver = SolverSource::new(move || {
            count.fetch_add(1, Ordering::SeqCst);
            let answer = next_answer.lock().unwrap().recv();
            assert!(answer.unwrap(), "this worker fails on purpose");
            Solver::shared(RuleSet::standard())
        });
        let autosave =
            Autosave::new(History::new(self.store.clone()), id, saved, Default::default());
        let settings = Settings::in_memory(&[("pace", "instant".into()), ("coach", coach.into())]);
        let session = Session::new(autosave, settings, solver);
        let events = Rc::new(RefCell::new(Vec::new()));
        let log = events.clone();
        session.subscribe(move |event| log.borrow_mut().push(event.clone()));
        session.start();
        Running { session, events, answers, asked }
    }
}

struct Running {
    session: Rc<Session>,
    events: Rc<RefCell<Vec<SessionEvent>>>,
    /// Each lets one waiting worker succeed or fail.
    answers: mpsc::Sender<bool>,
    asked: Arc<AtomicUsize>,
}

impl Running {
    fn game(&self) -> Game {
        Game::clone(&self.session.model().game())
    }

    /// Ada's moves.
    fn play(&self, moves: &[Move]) {
        let ada = self.game().setup().seats().next().unwrap();
        for wanted in moves {
            self.session.model().play(ada, *wanted).unwrap();
        }
    }

    fn await_workers(&self, count: usize) {
        run_until(|| self.asked.load(Ordering::SeqCst) == count);
    }

    /// Ada scores, and the computer rolls and waits for the solver.
    fn reach_the_middle_of_the_computer_s_turn(&self) -> Game {
        self.play(&[Move::Roll, Move::Score(Category::Sixes)]);
        self.await_workers(1);
        assert_eq!((self.game().seat().index(), self.game().rolls_left()), (1, 2));
        self.game()
    }

    /// Lets the workers answer, and runs until no task of the session is left: each holds the
    /// session. Returns the events that this brings.
    fn finish(&self, answers: &[bool]) -> Vec<SessionEvent> {
        self.events.take();
        for answer in answers {
            self.answers.send(*answer).unwrap();
        }
        run_until(|| Rc::strong_count(&self.session) == 1);
        self.events.take()
    }
}

#[test]
fn a_computer_plays_its_whole_turn_and_it_is_saved() {
    with_main_context(|| {
        let disk = Disk::new();
        let running = disk.new_game(false);
        running.reach_the_middle_of_the_computer_s_turn();
        let events = running.finish(&[true]);
        assert!(matches!(events[..], [.., SessionEvent::Game(GameEvent::Scored(..))]));
        assert_eq!((running.game().round(), running.game().dice()), (1, None));
        assert_eq!(disk.open_game().game, running.game());
    });
}

#[test]
fn undo_in_the_middle_of_a_computer_s_turn_drops_its_move() {
    with_main_context(|| {
        let disk = Disk::new();
        let running = disk.new_game(false);
        running.reach_the_middle_of_the_computer_s_turn();
        running.play(&[Move::Undo]);
        assert_eq!(running.finish(&[true]), []);
        let game = disk.open_game().game;
        assert_eq!((game.record().moves().len(), game.dice()), (2, "11666".parse().ok()));
        assert_eq!(running.session.model().computer_problem(), "");
    });
}

#[test]
fn a_stale_answer_is_dropped_even_if_the_same_position_has_come_back() {
    with_main_context(|| {
        let disk = Disk::new();
        let other_disk = Disk::new();
        let undisturbed = other_disk.new_game(false);
        undisturbed.reach_the_middle_of_the_computer_s_turn();
        let expected = undisturbed.finish(&[true]);

        let running = disk.new_game(false);
        let position = running.reach_the_middle_of_the_computer_s_turn();
        running.play(&[Move::Undo, Move::Score(Category::Sixes)]);
        running.await_workers(2);
        assert_eq!(Position::of(&running.game()), Position::of(&position));
        assert_eq!(running.finish(&[true, true]), expected);
        assert_eq!(running.game().record().moves(), undisturbed.game().record().moves());
    });
}

#[test]
fn a_new_game_in_the_middle_of_a_computer_s_turn_leaves_the_old_one_as_it_was() {
    with_main_context(|| {
        let disk = Disk::new();
        let old = disk.new_game(false);
        let left_at = old.reach_the_middle_of_the_computer_s_turn();
        let old_path = disk.store.open_game().unwrap();
        old.session.close();
        assert_eq!(old.events.borrow().last(), Some(&SessionEvent::Closed));
        let new = disk.new_game(false);
        new.play(&[Move::Roll]);

        assert_eq!(old.finish(&[true]), []);
        assert_eq!(disk.open_game().game, new.game());
        assert_eq!(SavedGame::load(&old_path).unwrap().game, left_at);
        assert_eq!(old.game(), left_at);
    });
}

#[test]
fn after_quitting_in_the_middle_of_a_computer_s_turn_it_goes_on_from_there() {
    with_main_context(|| {
        let disk = Disk::new();
        let running = disk.new_game(false);
        let left_at = running.reach_the_middle_of_the_computer_s_turn();
        running.session.close();
        running.finish(&[true]);
        let freed = (Rc::downgrade(&running.session), running.session.model().downgrade());
        drop(running);
        assert!(freed.0.upgrade().is_none() && freed.1.upgrade().is_none());

        let resumed = disk.resume();
        assert_eq!(resumed.game(), left_at);
        resumed.finish(&[true]);
        assert!(resumed.game().record().moves().starts_with(left_at.record().moves()));
        assert_eq!(disk.open_game().game.round(), 1);
    });
}

#[test]
fn a_computer_whose_worker_fails_says_so_and_can_try_again() {
    with_main_context(|| {
        let disk = Disk::new();
        let running = disk.new_game(false);
        let stuck_at = running.reach_the_middle_of_the_computer_s_turn();
        assert_eq!(running.finish(&[false]), [SessionEvent::ComputerFailed]);
        let model = running.session.model();
        assert_eq!(
            model.computer_problem(),
            "The computer cannot move. This is a fault in Fivefold."
        );
        assert_eq!(running.game(), stuck_at);

        running.session.let_computer_move();
        running.finish(&[true]);
        assert_eq!((running.game().round(), model.computer_problem().as_str()), (1, ""));
    });
}

#[test]
fn a_failure_that_undo_has_overtaken_is_not_shown() {
    with_main_context(|| {
        let disk = Disk::new();
        let running = disk.new_game(false);
        running.reach_the_middle_of_the_computer_s_turn();
        running.play(&[Move::Undo]);
        assert_eq!(running.finish(&[false]), []);
        assert_eq!(running.session.model().computer_problem(), "");
    });
}

#[test]
fn a_hint_waits_for_the_solver_without_blocking_and_lasts_until_the_next_roll() {
    with_main_context(|| {
        let disk = Disk::new();
        let running = disk.new_game(false);
        let model = running.session.model();
        let hint = running.session.model().hint();
        running.play(&[Move::Roll]);
        model.request_hint();
        running.await_workers(1);
        assert_eq!((hint.pending(), hint.wanted(), hint.advice()), (true, true, None));
        assert_eq!(running.finish(&[true]), [SessionEvent::Game(GameEvent::Hinted)]);

        let keep = hint.advice().unwrap().best.choice.keep().unwrap();
        let advised = keep.places(running.game().dice().unwrap(), DieSet::NONE);
        let marked: DieSet = (0..5).filter(|place| model.dice()[*place].hinted()).collect();
        assert_eq!((marked, hint.can_apply()), (advised, true));
        running.play(&[Move::Keep(advised)]);
        assert_eq!((hint.wanted(), hint.can_apply()), (true, false));
        running.play(&[Move::Roll]);
        assert!(!hint.wanted() && !model.dice().iter().any(DieModel::hinted));
        assert_eq!(disk.open_game().hints.len(), 1);
    });
}

#[test]
fn a_hint_that_a_roll_has_overtaken_is_neither_shown_nor_counted() {
    with_main_context(|| {
        let disk = Disk::new();
        let running = disk.new_game(false);
        running.play(&[Move::Roll]);
        running.session.model().request_hint();
        running.play(&[Move::Roll]);
        assert_eq!(running.finish(&[true]), []);
        assert!(!running.session.model().hint().wanted());
        assert_eq!(disk.open_game().hints, []);
    });
}

#[test]
fn a_hint_whose_worker_fails_says_so() {
    with_main_context(|| {
        let disk = Disk::new();
        let running = disk.new_game(false);
        running.play(&[Move::Roll]);
        running.session.model().request_hint();
        let message = "No hint could be worked out. This is a fault in Fivefold.";
        assert_eq!(running.finish(&[false]), [SessionEvent::Message(message.into())]);
        assert!(!running.session.model().hint().wanted());
    });
}

/// How many remarks the coach makes on Ada's moves, and how many hints her file then has.
fn coaching(coach: bool, moves: &[Move]) -> (usize, usize) {
    with_main_context(|| {
        let disk = Disk::new();
        let running = disk.new_game(coach);
        running.play(moves);
        let events = running.finish(&[true; 4]);
        let remarks = events.iter().filter(|event| matches!(event, SessionEvent::Remark(_)));
        (remarks.count(), disk.open_game().hints.len())
    })
}

#[test]
fn the_coach_speaks_only_of_a_costly_move_that_still_stands() {
    let costly = Move::Score(Category::Yahtzee);
    let sixes = DieSet::from_iter([2, 3, 4]);
    assert_eq!(coaching(true, &[Move::Roll, costly]), (1, 1));
    assert_eq!(coaching(false, &[Move::Roll, costly]), (0, 0));
    assert_eq!(coaching(true, &[Move::Roll, costly, Move::Undo]), (0, 0));
    assert_eq!(coaching(true, &[Move::Roll, Move::Keep(sixes), Move::Roll]), (0, 0));
}

#[test]
fn a_coach_that_fails_says_so() {
    with_main_context(|| {
        let running = Disk::new().new_game(true);
        running.play(&[Move::Roll]);
        let news = "The coach cannot judge the move. This is a fault in Fivefold.";
        assert_eq!(running.finish(&[false]), [SessionEvent::Message(news.into())]);
    });
}

fn daily_game() -> SavedGame {
    let day = jiff::civil::date(2026, 12, 25);
    let daily = Daily::begun(day, day).unwrap();
    SavedGame::new(Game::new(Setup::of_daily(daily, "Ada"), daily.seed()))
}

#[test]
fn a_review_of_the_same_dice_does_not_mark_a_daily_game() {
    with_main_context(|| {
        let disk = Disk::new();
        let running = disk.run(GameId::unused(), daily_game(), false);
        running.play(&[Move::Roll]);
        running.session.note_review();
        assert_eq!(disk.open_game().hints, []);
    });
}

#[test]
fn the_last_box_of_a_daily_game_is_final() {
    with_main_context(|| {
        let disk = Disk::new();
        let running = disk.run(GameId::unused(), daily_game(), false);
        for category in running.game().rules().categories() {
            running.play(&[Move::Roll, Move::Score(category)]);
        }
        assert!(running.session.model().play(running.game().seat(), Move::Undo).is_err());
        running.finish(&[]);
        assert!(running.game().is_over());
    });
}

#[test]
fn a_finished_game_knows_its_hinted_turns() {
    with_main_context(|| {
        let disk = Disk::new();
        let setup = Setup::new(RuleSet::standard(), vec![Player::person("Ada")]).unwrap();
        let game = Game::new(setup, 1);
        let running = disk.run(GameId::unused(), SavedGame::new(game), false);
        running.play(&[Move::Roll]);
        running.session.model().request_hint();
        running.finish(&[true]);
        for category in running.game().rules().categories() {
            running.play(&[Move::Roll, Move::Score(category)]);
        }
        let hinted = Hint { seat: running.game().seat(), round: 0 };
        assert_eq!(running.session.model().hinted_turns(), [hinted]);
    });
}
