//! The windows of one session: enables the active one, and presents the next as the turn passes.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
    time::Duration,
};

use gtk::{gio, prelude::*};

use crate::{
    model::game::{GameEvent, GameModel, PlayerModel},
    session::{Session, SessionEvent},
    ui::{actions::Action, player::PlayerWindow},
};

/// A window that opens out of sight is never drawn, and must not hold up the game.
const FIRST_FRAME_TIMEOUT: Duration = Duration::from_secs(2);

pub(super) struct PlayerWindows {
    application: gtk::Application,
    model: GameModel,
    /// By seat. Each is built when it is first shown, so that the first does not wait for the rest.
    windows: Vec<OnceCell<PlayerWindow>>,
    /// Keeps the application running until the first window is there. `None` once closed.
    hold: RefCell<Option<gio::ApplicationHoldGuard>>,
}

impl PlayerWindows {
    /// `application` must have the property `save-problem`.
    pub(super) fn subscribe(session: &Session, application: &gtk::Application) -> Rc<Self> {
        let windows = Rc::new(Self {
            application: application.clone(),
            model: session.model().clone(),
            windows: vec![OnceCell::new(); session.model().players().len()],
            hold: RefCell::new(Some(application.hold())),
        });
        let subscriber = windows.clone();
        session.subscribe(move |event| subscriber.on_event(event));
        windows
    }

    /// A compositor focuses whichever window it draws last, so the one in front waits for the rest.
    pub(super) async fn show_all(&self) {
        let others = (0..self.windows.len()).rev().filter(|index| *index != self.front());
        for window in others.filter_map(|index| self.window(index)) {
            window.present();
            if glib::future_with_timeout(FIRST_FRAME_TIMEOUT, first_frame(window)).await.is_err() {
                log::debug!("a player's window has not been drawn");
            }
        }
        self.show_turn();
    }

    /// Presents the window of the next person to move.
    pub(super) fn show_turn(&self) {
        self.show_player(self.front());
    }

    pub(super) fn show_player(&self, index: usize) {
        if let Some(window) = self.window(index) {
            window.present();
        }
    }

    /// A move's event comes within the input event that made it. Only then does Wayland give the
    /// focus to another window, which is why a computer's move presents nothing.
    fn on_event(&self, event: &SessionEvent) {
        match event {
            SessionEvent::Game(GameEvent::Scored(seat, _))
                if !self.model.player(*seat).computer() =>
            {
                self.show_turn();
            }
            SessionEvent::Game(GameEvent::Undone | GameEvent::Restarted) => self.show_turn(),
            SessionEvent::Message(message) => {
                if let Some(window) = self.window(self.front()) {
                    window.show_message(message);
                }
            }
            SessionEvent::Closed => {
                self.hold.take();
                self.windows.iter().filter_map(OnceCell::get).for_each(PlayerWindow::destroy);
            }
            _ => {}
        }
    }

    /// Whose window should have the focus: the next person's to move, or at the end a winner's.
    fn front(&self) -> usize {
        let game = self.model.game();
        let seats = || game.setup().seats();
        let mut in_line = game.winners().chain(seats().skip(game.seat().index())).chain(seats());
        in_line.find(|seat| game.setup().is_person(*seat)).unwrap_or(game.seat()).index()
    }

    /// `None` once the session has closed, or if there is no such seat.
    fn window(&self, index: usize) -> Option<&PlayerWindow> {
        if self.hold.borrow().is_none() {
            return None;
        }
        let player = self.model.players().get(index)?;
        Some(self.windows[index].get_or_init(|| self.build_window(player)))
    }

    fn build_window(&self, player: &PlayerModel) -> PlayerWindow {
        let window = PlayerWindow::new(&self.application, &self.model, player);
        self.application
            .bind_property("save-problem", &window, "save-problem")
            .sync_create()
            .build();
        if player.computer() {
            window.set_hide_on_close(true);
            return window;
        }
        player.bind_property("active", &window, "enabled").sync_create().build();
        window.connect_close_request(|window| {
            Action::CloseGame.activate(window, None);
            glib::Propagation::Stop
        });
        window
    }
}

fn first_frame(window: &PlayerWindow) -> impl Future<Output = ()> + use<> {
    gio::GioFuture::new(window, |window, _, done| {
        let done = Cell::new(Some(done));
        // A tick comes before its frame is drawn, and the idle after.
        window.add_tick_callback(move |_, _| {
            if let Some(done) = done.take() {
                glib::idle_add_local_once(move || done.resolve(()));
            }
            glib::ControlFlow::Break
        });
    })
}
