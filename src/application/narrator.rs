//! Tells a screen reader what happens: once, however many windows show it.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gtk::prelude::*;

use crate::{
    model::{
        game::{GameEvent, GameModel},
        settings::{Pace, Settings},
    },
    session::{Session, SessionEvent},
    ui::a11y::speech,
    words::join,
};

struct Narrator {
    application: gtk::Application,
    settings: Settings,
    session: Weak<Session>,
    model: GameModel,
    /// What is about to be said.
    queued: Rc<RefCell<Vec<String>>>,
    /// Scores that wait for the computers to finish.
    held: RefCell<Vec<String>>,
}

/// Narrates `session` until it closes.
pub(super) fn subscribe(
    session: &Rc<Session>,
    application: &gtk::Application,
    settings: &Settings,
) {
    let narrator = Narrator {
        application: application.clone(),
        settings: settings.clone(),
        session: Rc::downgrade(session),
        model: session.model().clone(),
        queued: Rc::default(),
        held: RefCell::default(),
    };
    session.subscribe(move |event| {
        let Some(news) = narrator.describe(event) else { return };
        narrator.held.borrow_mut().push(news);
        if !narrator.would_be_cut_short(event) {
            narrator.say(join::sentences(narrator.held.take()));
        }
    });
}

impl Narrator {
    /// `None` for what is not worth saying.
    fn describe(&self, event: &SessionEvent) -> Option<String> {
        match event {
            SessionEvent::Started => {
                Some(join::sentences([self.model.subtitle(), self.model.situation()]))
            }
            SessionEvent::Game(event) => self.describe_move(*event),
            SessionEvent::Message(news)
            | SessionEvent::Remark(news)
            | SessionEvent::Records(news) => Some(news.clone()),
            SessionEvent::ComputerFailed => Some(self.model.computer_problem()),
            SessionEvent::Closed => None,
        }
    }

    fn describe_move(&self, event: GameEvent) -> Option<String> {
        let too_fast_for_speech =
            self.session.upgrade()?.is_skipping() || self.is_quick_computers_turn();
        match event {
            GameEvent::Kept | GameEvent::Rolled if too_fast_for_speech => None,
            _ => self.model.describe(event),
        }
    }

    fn is_quick_computers_turn(&self) -> bool {
        self.model.computers_turn() && self.settings.pace() != Pace::Slow
    }

    /// A screen reader stops talking when the focus moves, as it does when a person's turn comes.
    fn would_be_cut_short(&self, event: &SessionEvent) -> bool {
        let game = self.model.game();
        matches!(event, SessionEvent::Game(GameEvent::Scored(..)))
            && self.is_quick_computers_turn()
            && game.is_person(game.next_person())
    }

    /// Whatever else comes up during the delay is said in the same announcement.
    fn say(&self, news: String) {
        self.queued.borrow_mut().push(news);
        if self.queued.borrow().len() > 1 {
            return;
        }
        let application = self.application.clone();
        let queued = self.queued.clone();
        glib::timeout_add_local_once(speech::FOCUS_DELAY, move || {
            let news = join::sentences(queued.take());
            if let Some(window) = application.windows().iter().find(|window| window.is_visible()) {
                speech::announce(window, &news);
            }
        });
    }
}
