//! One game and its windows: enables the active one and hands the turn on.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
    time::Duration,
};

use gtk::{gio, prelude::*};

use super::{Application, autosave::Autosave, coach, computers, narrator::Narrator};
use crate::{
    model::{Event, GameModel},
    rules::Game,
    settings::Settings,
    ui::PlayerWindow,
    words::narration,
};

/// A window that opens out of sight is never drawn, and must not hold up the game.
const LONGEST_WAIT_FOR_A_FRAME: Duration = Duration::from_secs(2);

pub(super) struct Table {
    pub(super) model: GameModel,
    pub(super) autosave: Autosave,
    application: Application,
    narrator: Narrator,
    /// As of the last event, so that the next can be judged.
    seen: RefCell<Rc<Game>>,
    /// Each is built when it is first shown, so that the first does not wait for the rest.
    windows: Vec<OnceCell<PlayerWindow>>,
    /// Keeps the application running until the first window is there. `None` once closed.
    open: RefCell<Option<gio::ApplicationHoldGuard>>,
}

impl Table {
    pub(super) fn open(application: &Application, game: Game, autosave: Autosave) -> Rc<Self> {
        let model = GameModel::new(game);
        let table = Rc::new(Self {
            windows: vec![OnceCell::new(); model.players().len()],
            model: model.clone(),
            autosave,
            application: application.clone(),
            narrator: Narrator::new(application),
            seen: RefCell::new(model.game()),
            open: RefCell::new(Some(application.hold())),
        });
        model.watch(
            &model,
            glib::clone!(
                #[weak]
                table,
                move |_, event| table.follow(event)
            ),
        );
        glib::spawn_future_local(table.clone().show_windows());
        table
    }

    pub(super) fn is_open(&self) -> bool {
        self.open.borrow().is_some()
    }

    pub(super) fn settings(&self) -> &Settings {
        self.application.settings()
    }

    fn window(&self, index: usize) -> Option<&PlayerWindow> {
        let player = self.model.players().get(index).filter(|_| self.is_open())?;
        Some(self.windows[index].get_or_init(|| {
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
            let application = self.application.clone();
            window.connect_close_request(move |_| {
                application.once_saved(Application::clear_table);
                glib::Propagation::Stop
            });
            window
        }))
    }

    /// A compositor focuses whichever window it draws last, so the active one waits for the rest.
    async fn show_windows(self: Rc<Self>) {
        let waiting = (0..self.windows.len()).rev().filter(|index| *index != self.front());
        for window in waiting.filter_map(|index| self.window(index)) {
            window.present();
            let _ = glib::future_with_timeout(LONGEST_WAIT_FOR_A_FRAME, first_frame(window)).await;
        }
        self.present();
        if self.is_open() {
            self.narrator.say(narration::situation(&self.model.game()));
        }
        computers::take_step(self).await;
    }

    /// Runs inside the input event that made the move: Wayland gives no focus to a timer.
    fn follow(self: Rc<Self>, event: Event) {
        let game = self.model.game();
        self.autosave.follow(&game, event);
        match event {
            Event::Scored(seat, _) if game.setup().is_person(seat) => self.present(),
            Event::Undone | Event::Restarted => self.present(),
            _ => {}
        }
        self.narrator.follow(&self.model, event);
        glib::spawn_future_local(coach::judge(self.clone(), self.seen.replace(game), event));
        glib::spawn_future_local(computers::take_step(self));
    }

    /// Whose window should have the focus: the next person's to move, or at the end a winner's.
    fn front(&self) -> usize {
        let game = self.model.game();
        let seats = || game.setup().seats();
        let mut in_line = game.winners().chain(seats().skip(game.seat().index())).chain(seats());
        in_line.find(|seat| game.setup().is_person(*seat)).unwrap_or(game.seat()).index()
    }

    pub(super) fn remark(&self, remark: &str) {
        if let Some(window) = self.window(self.front()) {
            window.toast(remark);
            self.narrator.say(remark.to_owned());
        }
    }

    pub(super) fn present(&self) {
        self.show_player(self.front());
    }

    pub(super) fn show_player(&self, index: usize) {
        if let Some(window) = self.window(index) {
            window.present();
        }
    }

    pub(super) fn close(&self) {
        self.open.take();
        self.windows.iter().filter_map(OnceCell::get).for_each(PlayerWindow::destroy);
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
