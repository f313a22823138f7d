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
    queued: Rc<RefCell<Vec<String>>>,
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
    };
    session.subscribe(move |event| {
        if let Some(news) = narrator.describe(event) {
            narrator.say(news);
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
        let too_fast_for_speech = self.session.upgrade()?.is_skipping()
            || (self.model.computers_turn() && self.settings.pace() != Pace::Slow);
        match event {
            GameEvent::Kept | GameEvent::Rolled if too_fast_for_speech => None,
            _ => self.model.describe(event),
        }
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
