//! Tells a screen reader what happens: once, however many windows show it.

use std::{cell::RefCell, rc::Rc, time::Duration};

use gtk::prelude::*;

use super::Application;
use crate::{
    model::{Event, GameModel},
    settings::Pace,
    ui,
    words::{self, advice, narration},
};

/// A screen reader drops what it is saying when the focus moves, so the news waits for that.
const FOCUS_SETTLES: Duration = Duration::from_millis(150);

pub(super) struct Narrator {
    application: Application,
    unsaid: Rc<RefCell<Vec<String>>>,
}

impl Narrator {
    pub(super) fn new(application: &Application) -> Self {
        Self { application: application.clone(), unsaid: Rc::default() }
    }

    pub(super) fn follow(&self, model: &GameModel, event: Event) {
        let game = model.game();
        let hurried = !game.setup().is_person(game.seat())
            && matches!(self.application.settings().pace(), Pace::Fast | Pace::Instant);
        self.say(match event {
            // Speech could not keep up.
            Event::Kept | Event::Rolled if hurried => return,
            Event::Kept => narration::kept(&game),
            Event::Rolled => narration::rolled(&game),
            Event::Scored(seat, category) => narration::scored(&game, seat, category),
            Event::Undone => narration::undone(&game),
            Event::Restarted => narration::situation(&game),
            Event::Hinted => {
                model.hint().tip().map(|tip| advice::spoken(&tip.0)).unwrap_or_default()
            }
        });
    }

    pub(super) fn say(&self, news: String) {
        self.unsaid.borrow_mut().push(news);
        if self.unsaid.borrow().len() > 1 {
            return;
        }
        let (application, unsaid) = (self.application.clone(), self.unsaid.clone());
        glib::timeout_add_local_once(FOCUS_SETTLES, move || {
            let news = words::sentences(unsaid.take());
            if let Some(window) = application.windows().iter().find(|window| window.is_visible()) {
                ui::announce(window, &news);
            }
        });
    }
}
