//! One game and its windows: enables the active one and hands the turn on.

use std::{rc::Rc, time::Duration};

use gtk::{gio, prelude::*};

use super::Application;
use crate::{
    model::{Event, GameModel},
    rules::Game,
    ui::PlayerWindow,
};

/// A window that opens out of sight is never drawn, and must not hold up the game.
const LONGEST_WAIT_FOR_A_FRAME: Duration = Duration::from_secs(2);

pub(super) struct Table {
    pub(super) model: GameModel,
    windows: Vec<PlayerWindow>,
}

impl Table {
    pub(super) fn open(application: &Application, game: Game) -> Rc<Self> {
        let model = GameModel::new(game);
        let windows = model.players().iter().map(|player| {
            let window = PlayerWindow::new(application, &model, player);
            player.bind_property("active", &window, "enabled").sync_create().build();
            window.connect_close_request(glib::clone!(
                #[weak]
                application,
                #[upgrade_or]
                glib::Propagation::Proceed,
                move |_| {
                    application.close_game();
                    glib::Propagation::Stop
                }
            ));
            window
        });
        let table = Rc::new(Self { windows: windows.collect(), model: model.clone() });
        model.watch(
            application,
            glib::clone!(
                #[weak]
                table,
                move |_, event| table.follow(event)
            ),
        );
        glib::spawn_future_local(table.clone().show_windows());
        table
    }

    /// A compositor focuses whichever window it draws last, so the active one waits for the rest.
    async fn show_windows(self: Rc<Self>) {
        let front = self.front().clone();
        for window in self.windows.iter().rev().filter(|window| **window != front) {
            if window.application().is_some() {
                window.present();
                let _ =
                    glib::future_with_timeout(LONGEST_WAIT_FOR_A_FRAME, first_frame(window)).await;
            }
        }
        self.present();
    }

    /// Runs inside the input event that made the move: Wayland gives no focus to a timer.
    fn follow(&self, event: Event) {
        if matches!(event, Event::Scored(..) | Event::Restarted) {
            self.present();
        }
    }

    /// The window that should have the focus: the active player's, or at the end a winner's.
    fn front(&self) -> &PlayerWindow {
        let game = self.model.game();
        let seat = game.winners().next().unwrap_or(game.seat());
        &self.windows[seat.index()]
    }

    pub(super) fn present(&self) {
        // A closed table's windows have left the application.
        if self.front().application().is_some() {
            self.front().present();
        }
    }

    pub(super) fn show_player(&self, index: usize) {
        if let Some(window) = self.windows.get(index) {
            window.present();
        }
    }

    pub(super) fn is_under_way(&self) -> bool {
        !self.model.over() && !self.model.game().record().is_empty()
    }

    pub(super) fn close(&self) {
        for window in &self.windows {
            window.set_application(gtk::Application::NONE);
            window.destroy();
        }
    }
}

fn first_frame(window: &PlayerWindow) -> impl Future<Output = ()> + use<> {
    gio::GioFuture::new(window, |window, _, done| {
        let done = std::cell::Cell::new(Some(done));
        // A tick comes before its frame is drawn, and the idle after.
        window.add_tick_callback(move |_, _| {
            if let Some(done) = done.take() {
                glib::idle_add_local_once(move || done.resolve(()));
            }
            glib::ControlFlow::Break
        });
    })
}
