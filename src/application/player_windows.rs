//! The windows of one session: enables the active one, and presents the next as the turn passes.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use gtk::{gio, prelude::*};

use super::shared_shape::SharedShape;
use crate::{
    model::{
        game::{GameEvent, GameModel, PlayerModel},
        phones::PhonesModel,
        settings::Settings,
    },
    session::{Session, SessionEvent},
    ui::{
        dialogs::alerts,
        input::actions::Action,
        player::{PlayerWindow, placeholder_for},
    },
};

/// A window that opens out of sight is never drawn, and must not hold up the game.
const FIRST_FRAME_TIMEOUT: Duration = Duration::from_secs(2);

pub(super) struct PlayerWindows {
    application: gtk::Application,
    model: GameModel,
    settings: Settings,
    phones: PhonesModel,
    shape: Rc<SharedShape>,
    /// Each is built when it is first shown, so that the first does not wait for the rest.
    windows: RefCell<Vec<PlayerWindow>>,
    /// Keeps the application running until the first window is there. `None` once closed.
    hold: RefCell<Option<gio::ApplicationHoldGuard>>,
}

impl PlayerWindows {
    /// `application` must have the property `save-problem`.
    pub(super) fn subscribe(
        session: &Session,
        application: &gtk::Application,
        settings: &Settings,
        phones: &PhonesModel,
    ) -> Rc<Self> {
        let windows = Rc::new(Self {
            application: application.clone(),
            model: session.model().clone(),
            settings: settings.clone(),
            phones: phones.clone(),
            shape: SharedShape::new(settings),
            windows: RefCell::default(),
            hold: RefCell::new(Some(application.hold())),
        });
        let subscriber = windows.clone();
        session.subscribe(move |event| subscriber.on_event(event));
        windows
    }

    /// Opens the windows that are wanted, and closes any others.
    pub(super) async fn arrange(&self) {
        if self.wants_one_window() {
            self.keep_one_window();
        } else {
            self.open_in_order().await;
        }
        self.show_turn();
    }

    /// Presents the window of the next person to move.
    pub(super) fn show_turn(&self) {
        if let Some(window) = self.window(self.front()) {
            window.present();
        }
    }

    /// Presents a player's window. With only one window, their sheet is on its pad.
    pub(super) fn show_player(&self, place: usize) {
        if self.wants_one_window() {
            self.windows.borrow().iter().for_each(PlayerWindow::show_pad);
        } else if let Some(window) =
            self.model.players().get(place).and_then(|player| self.window(player))
        {
            window.present();
        }
    }

    fn wants_one_window(&self) -> bool {
        self.settings.one_window() || self.phones.shared()
    }

    /// The one in use stays, with any dialog that it has open.
    fn keep_one_window(&self) {
        let in_use = self.application.active_window();
        let mut windows = self.windows.take();
        windows.sort_by_key(|window| {
            (!window.is_visible(), Some(window.upcast_ref()) != in_use.as_ref())
        });
        self.windows.replace(windows.first().cloned().into_iter().collect());
        windows.iter().skip(1).for_each(PlayerWindow::destroy);
    }

    /// A compositor lays windows out in the order in which they open, and focuses the last. So the
    /// one in front opens last, and an empty window keeps its place until then.
    async fn open_in_order(&self) {
        let mut people = self.model.players().iter().filter(|player| !player.computer()).peekable();
        let mut placeholder = None;
        while let Some(player) = people.next() {
            let window = if self.wants_one_window() { None } else { self.window(player) };
            let Some(window) = window.filter(|window| !window.is_visible()) else { continue };
            if player != self.front() {
                open(window.upcast_ref()).await;
            } else if people.peek().is_some() && !self.shape.fills_screen() {
                open(placeholder.insert(placeholder_for(&window)).upcast_ref()).await;
            }
        }
        if let Some(placeholder) = placeholder {
            placeholder.destroy();
        }
    }

    /// A move's event comes within the input event that made it. Only then does Wayland give the
    /// focus to another window, which is why a computer's move presents nothing.
    fn on_event(&self, event: &SessionEvent) {
        match event {
            // A move from a phone must not take the focus from whatever the host is doing.
            SessionEvent::Game(GameEvent::Scored(..) | GameEvent::Undone)
                if self.phones.shared() =>
            {
                self.window(self.front());
            }
            SessionEvent::Game(GameEvent::Scored(seat, _))
                if !self.model.player(*seat).computer() =>
            {
                self.show_turn();
            }
            // The last box decides who has won, and so whom one window shows.
            SessionEvent::Game(GameEvent::Scored(..)) if self.wants_one_window() => {
                self.window(self.front());
            }
            SessionEvent::Game(GameEvent::Undone | GameEvent::Restarted) => self.show_turn(),
            SessionEvent::Message(message) => {
                if let Some(window) = self.window(self.front()) {
                    window.show_message(message);
                }
            }
            SessionEvent::Closed => {
                self.hold.take();
                self.shape.settle();
                self.windows.take().iter().for_each(PlayerWindow::destroy);
            }
            _ => {}
        }
    }

    fn front(&self) -> &PlayerModel {
        self.model.player(self.model.game().next_person())
    }

    /// With one window, this turns it to `player`. `None` once the session has closed.
    fn window(&self, player: &PlayerModel) -> Option<PlayerWindow> {
        self.hold.borrow().as_ref()?;
        let windows = self.windows.borrow().clone();
        if let Some(own) = windows.iter().find(|window| window.player().as_ref() == Some(player)) {
            return Some(own.clone());
        }
        if let Some(only) = windows.first().filter(|_| self.wants_one_window()) {
            only.set_player(player);
            return Some(only.clone());
        }
        let window = self.build_window(player);
        self.windows.borrow_mut().push(window.clone());
        Some(window)
    }

    fn build_window(&self, player: &PlayerModel) -> PlayerWindow {
        let window = PlayerWindow::new(&self.application, &self.model, player);
        self.application
            .bind_property("save-problem", &window, "save-problem")
            .sync_create()
            .build();
        let shown = window.property_expression_weak("player");
        let [active, computer] =
            ["active", "computer"].map(|name| shown.chain_property::<PlayerModel>(name));
        let may_move = glib::closure!(
            |_: Option<glib::Object>, active: bool, computer: bool| active && !computer
        );
        gtk::ClosureExpression::new::<bool>([active, computer], may_move).bind(
            &window,
            "enabled",
            glib::Object::NONE,
        );
        self.shape.share_with(&window);
        window.connect_close_request(on_close_request);
        window
    }
}

/// Closing a person's window pauses the game. If that takes other windows with it, they are asked.
fn on_close_request(window: &PlayerWindow) -> glib::Propagation {
    let is_persons =
        |window: &PlayerWindow| window.player().is_some_and(|player| !player.computer());
    let all = window.application().map(|application| application.windows()).unwrap_or_default();
    let people =
        all.iter().filter_map(Cast::downcast_ref).filter(|other| is_persons(other)).count();
    let under_way =
        window.game().is_some_and(|game| !game.over() && !game.game().record().is_empty());
    if !is_persons(window) {
        window.set_visible(false);
    } else if people > 1 && under_way {
        alerts::confirm_pause(window.upcast_ref());
    } else {
        Action::CloseGame.activate(window, None);
    }
    glib::Propagation::Stop
}

/// Presents a window, and waits until it has been drawn.
async fn open(window: &gtk::Window) {
    window.present();
    if glib::future_with_timeout(FIRST_FRAME_TIMEOUT, first_frame(window)).await.is_err() {
        log::debug!("a player's window has not been drawn");
    }
}

fn first_frame(window: &gtk::Window) -> impl Future<Output = ()> + use<> {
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
