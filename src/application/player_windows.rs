//! The windows of one session: enables the active one, and presents the next as the turn passes.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use adw::prelude::*;
use gtk::{gdk, gio};
use tokio::sync::oneshot;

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
    words::table_changes,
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
    /// `application` must have the properties `save-problem` and `has-kept-game`.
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
            self.show_turn();
        } else {
            self.open_windows().await;
        }
        self.close_unneeded();
    }

    /// Closes the windows of players who have gone.
    fn close_unneeded(&self) {
        let players = self.model.players();
        let is_needed = |window: &PlayerWindow| {
            let is_there = |player: PlayerModel| players.contains(&player) && !player.has_left();
            window.visible_dialog().is_some() || window.player().is_some_and(is_there)
        };
        let (needed, unneeded): (Vec<_>, Vec<_>) =
            self.windows.take().into_iter().partition(is_needed);
        self.windows.replace(needed);
        unneeded.iter().for_each(PlayerWindow::destroy);
    }

    /// Offers one window the first time that the players' windows hide each other.
    pub(super) fn offer_one_window(&self) {
        if self.wants_one_window() {
            return;
        }
        let Some(window) = self.window(&self.front()) else { return };
        // In full screen they are as good as one window already.
        let is_full_screen = self.settings.window_shape().fullscreen;
        if !is_full_screen
            && !self.fit_side_by_side(&window)
            && self.settings.take_offer_of_one_window()
        {
            window.offer_one_window();
        }
    }

    fn people(&self) -> Vec<PlayerModel> {
        self.model.players().into_iter().filter(PlayerModel::playing).collect()
    }

    /// Whether the widest screen has room for all people's windows, if they are as wide as this one.
    fn fit_side_by_side(&self, window: &PlayerWindow) -> bool {
        let monitors = WidgetExt::display(window).monitors();
        let widest = monitors
            .iter::<gdk::Monitor>()
            .flatten()
            .map(|monitor| monitor.geometry().width())
            .max();
        let people = self.people().len() as i32;
        people < 2
            || (!self.shape.fills_screen()
                && widest.is_none_or(|room| people * window.default_width() <= room))
    }

    /// Presents the window of the next person to move.
    pub(super) fn show_turn(&self) {
        if let Some(window) = self.window(&self.front()) {
            window.present();
        }
    }

    /// Presents a player's window. If that is in front already, or they have none, it opens Players.
    pub(super) fn show_player(&self, place: usize) {
        let Some(player) = self.model.players().get(place).cloned() else { return };
        let front = self.application.active_window().and_downcast::<PlayerWindow>();
        let has_other_window = !self.wants_one_window() && !player.has_left();
        match front {
            Some(front) if !has_other_window || front.player() == Some(player.clone()) => {
                front.show_players(&player)
            }
            _ => self.window(&player).iter().for_each(PlayerWindow::present),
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

    /// A compositor focuses the window that opens last, so that is the one in front. The others open
    /// empty and are filled afterwards, so that nobody waits for them.
    async fn open_windows(&self) {
        let Some(front) = self.window(&self.front()) else { return };
        let people = self.people();
        let mut others: Vec<_> =
            people.iter().filter_map(|player| self.bare_window(player)).collect();
        others.retain(|window| !window.is_visible());
        if self.fit_side_by_side(&front) {
            open_in_a_row(&others, &front).await;
        } else {
            let behind = others.iter().filter(|window| **window != front);
            let opening: Vec<_> = behind.map(|window| open(window.upcast_ref(), 1)).collect();
            for window in opening {
                window.await;
            }
        }
        // Meanwhile the game may have closed, or gone over to one window.
        let Some(front) = self.window(&self.front()) else { return };
        if front.is_visible() {
            front.present();
        } else {
            open(front.upcast_ref(), 1).await;
        }
        for window in others {
            // Input and frames come first.
            glib::timeout_future_with_priority(glib::Priority::DEFAULT_IDLE, Duration::ZERO).await;
            if self.windows.borrow().contains(&window) {
                window.fill();
            }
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
                self.turn_to_next_person();
            }
            SessionEvent::Game(GameEvent::Scored(seat, _))
                if self.model.player(*seat).playing() =>
            {
                self.show_turn();
            }
            // The last box decides who has won, and so whom one window shows.
            SessionEvent::Game(
                GameEvent::Scored(..)
                | GameEvent::Joined(_)
                | GameEvent::Attended(_)
                | GameEvent::Unseated,
            ) if self.wants_one_window() => {
                self.turn_to_next_person();
            }
            SessionEvent::Game(GameEvent::Undone) => self.show_turn(),
            SessionEvent::Game(GameEvent::Restarted) => {
                self.show_turn();
                self.close_unneeded();
            }
            SessionEvent::Message(message) => {
                if let Some(window) = self.window(&self.front()) {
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
        if *event == SessionEvent::Game(GameEvent::Undone)
            && let Some(window) = self.window(&self.front())
        {
            let news = table_changes::retaken(&self.model.game());
            if !news.is_empty() {
                window.show_message(&news);
            }
        }
    }

    /// Turns the one window to the next person, and leaves the focus where it is.
    fn turn_to_next_person(&self) {
        self.window(&self.front());
    }

    fn front(&self) -> PlayerModel {
        self.model.player(self.model.game().next_person())
    }

    /// With one window, this turns it to `player`. `None` once the session has closed.
    fn window(&self, player: &PlayerModel) -> Option<PlayerWindow> {
        self.bare_window(player).inspect(PlayerWindow::fill)
    }

    /// The same, but a new one is still empty.
    fn bare_window(&self, player: &PlayerModel) -> Option<PlayerWindow> {
        let is_closed = self.hold.borrow().is_none();
        if is_closed {
            return None;
        }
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
        self.application
            .bind_property("has-kept-game", &window, "has-kept-game")
            .sync_create()
            .build();
        self.phones.bind_property("warning", &window, "phone-warning").sync_create().build();
        let shown = window.property_expression_weak("player");
        let conditions =
            ["active", "playing"].map(|name| shown.chain_property::<PlayerModel>(name));
        let may_move = glib::closure!(
            |_: Option<glib::Object>, active: bool, playing: bool| active && playing
        );
        gtk::ClosureExpression::new::<bool>(conditions, may_move).bind(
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
    let is_persons = |window: &PlayerWindow| window.player().is_some_and(|player| player.playing());
    let all = window.application().map(|application| application.windows()).unwrap_or_default();
    let people =
        all.iter().filter_map(Cast::downcast_ref).filter(|other| is_persons(other)).count();
    let game = window.game().map(|model| model.game());
    let under_way = game.is_some_and(|game| game.is_unfinished());
    let is_last = !all
        .iter()
        .any(|other| other.is::<PlayerWindow>() && other.is_visible() && other != window);
    if !is_persons(window) && !is_last {
        window.set_visible(false);
    } else if people > 1 && under_way {
        alerts::confirm_pause(window.upcast_ref());
    } else {
        Action::CloseGame.activate(window, None);
    }
    glib::Propagation::Stop
}

/// A compositor lays windows out in the order in which they open. This opens all but `front`, whose
/// place a placeholder keeps meanwhile.
async fn open_in_a_row(windows: &[PlayerWindow], front: &PlayerWindow) {
    // The second frame is asked for once the compositor has placed and shown the first.
    const FRAMES: u32 = 2;
    let mut placeholder = None;
    for window in windows {
        if window != front {
            open(window.upcast_ref(), FRAMES).await;
        } else if windows.last() != Some(front) {
            open(placeholder.insert(placeholder_for(front)).upcast_ref(), FRAMES).await;
        }
    }
    if let Some(placeholder) = placeholder {
        placeholder.destroy();
    }
}

/// Presents a window at once. The future waits until it has drawn so many frames.
fn open(window: &gtk::Window, frames: u32) -> impl Future<Output = ()> + use<> {
    let (drawn, has_drawn) = oneshot::channel();
    let drawn = Cell::new(Some(drawn));
    let frames_left = Cell::new(frames);
    window.add_tick_callback(move |window, _| {
        frames_left.update(|left| left - 1);
        if frames_left.get() > 0 {
            window.queue_draw();
            return glib::ControlFlow::Continue;
        }
        // A tick comes before its frame is drawn, and whoever waits wakes after.
        if let Some(drawn) = drawn.take() {
            drawn.send(()).ok();
        }
        glib::ControlFlow::Break
    });
    window.present();
    async move {
        if glib::future_with_timeout(FIRST_FRAME_TIMEOUT, has_drawn).await.is_err() {
            log::debug!("a player's window has not been drawn");
        }
    }
}
