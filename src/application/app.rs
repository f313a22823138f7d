//! The application object. It owns the session, the store and the settings, and opens windows.

use std::{
    cell::{Cell, OnceCell, RefCell},
    path::{Path, PathBuf},
    rc::Rc,
};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::{narrator, options::Options, player_windows::PlayerWindows};
use crate::{
    cli::arguments,
    config::APP_ID,
    i18n::gettext_f,
    model::{
        history::Library,
        settings::Settings,
        setup::{Lineup, SetupModel},
    },
    rules::{Game, random_seed},
    session::{Autosave, Session, SolverSource},
    store::{Folder, SavedGame, Saver},
    ui::{dialogs::alerts, history::HistoryWindow, new_game::NewGameWindow, resources},
    words::errors,
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Application)]
    pub(crate) struct Application {
        pub(super) settings: Settings,
        /// The one game that is being played.
        pub(super) running: RefCell<Option<(Rc<Session>, Rc<PlayerWindows>)>>,
        pub(super) saver: OnceCell<Saver>,
        pub(super) library: OnceCell<Library>,
        /// Why games are not being saved; empty while they are.
        #[property(get, set)]
        save_problem: RefCell<String>,
        /// Whether the running game is over.
        #[property(get, set)]
        game_over: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Application {
        const NAME: &str = "FivefoldApplication";
        type Type = super::Application;
        type ParentType = adw::Application;
    }

    impl ApplicationImpl for Application {
        fn startup(&self) {
            self.parent_startup();
            resources::set_up_appearance();
            // Quitting saves the game; dying of the signal would not.
            for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
                let application = self.obj().clone();
                glib_unix::unix_signal_add_local_once(signal, move || application.quit());
            }
        }

        fn command_line(&self, line: &gio::ApplicationCommandLine) -> glib::ExitCode {
            let options = match Options::parse(line.arguments()) {
                Ok(options) => options,
                Err(error) => {
                    log::warn!("cannot use the options of another launch: {error}");
                    return arguments::BAD_USAGE.into();
                }
            };
            match options.lineup(self.settings.lineup()) {
                Some(lineup) => self.obj().start_game(&lineup, options.seed),
                None => self.obj().activate(),
            }
            glib::ExitCode::SUCCESS
        }

        fn activate(&self) {
            let application = self.obj();
            if application.session().is_some() {
                application.show_turn();
            } else if application.window::<NewGameWindow>().is_some() {
                application.show_new_game();
            } else {
                application.resume_last_game();
            }
        }

        fn shutdown(&self) {
            self.obj().close_game();
            if !self.obj().saver().flush() {
                log::warn!("quitting with a game that could not be saved");
            }
            gio::Settings::sync();
            self.parent_shutdown();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Application {}
    impl GtkApplicationImpl for Application {}
    impl AdwApplicationImpl for Application {}
}

glib::wrapper! {
    pub(crate) struct Application(ObjectSubclass<imp::Application>)
        @extends adw::Application, gtk::Application, gio::Application,
        @implements gio::ActionGroup, gio::ActionMap;
}

impl Application {
    pub(super) fn new() -> Self {
        glib::Object::builder()
            .property("application-id", APP_ID)
            .property("flags", gio::ApplicationFlags::HANDLES_COMMAND_LINE)
            .build()
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.imp().settings
    }

    pub(super) fn session(&self) -> Option<Rc<Session>> {
        self.imp().running.borrow().as_ref().map(|(session, _)| session.clone())
    }

    fn player_windows(&self) -> Option<Rc<PlayerWindows>> {
        self.imp().running.borrow().as_ref().map(|(_, windows)| windows.clone())
    }

    fn window<Kind: IsA<gtk::Window>>(&self) -> Option<Kind> {
        self.windows().into_iter().find_map(|window| window.downcast().ok())
    }

    fn saver(&self) -> &Saver {
        self.imp().saver.get_or_init(|| Saver::start(Folder::of_user(), report_save_problem))
    }

    pub(super) fn show_new_game(&self) -> NewGameWindow {
        let window = self.window().unwrap_or_else(|| {
            let window = NewGameWindow::new(self, &SetupModel::new(&self.settings().lineup()));
            window.connect_start(glib::clone!(
                #[weak(rename_to = application)]
                self,
                move |lineup| {
                    application.settings().set_lineup(lineup);
                    application.start_game(lineup, None);
                }
            ));
            window
        });
        window.present();
        window
    }

    pub(super) fn show_history(&self) {
        let new_library = || Library::new(Folder::of_user(), self.saver().clone());
        let library = self.imp().library.get_or_init(new_library);
        self.window().unwrap_or_else(|| HistoryWindow::new(self, library)).present();
    }

    pub(super) fn show_turn(&self) {
        if let Some(windows) = self.player_windows() {
            windows.show_turn();
        }
    }

    pub(super) fn show_player(&self, index: u32) {
        if let Some(windows) = self.player_windows() {
            windows.show_player(index as usize);
        }
    }

    pub(super) fn retry_computer(&self) {
        if let Some(session) = self.session() {
            session.let_computer_move();
        }
    }

    pub(super) fn rematch(&self) {
        if let Some(session) = self.session() {
            session.model().rematch(random_seed());
        }
    }

    fn start_game(&self, lineup: &Lineup, seed: Option<u64>) {
        match lineup.to_setup() {
            Ok(setup) => {
                let game = Game::new(setup, seed.unwrap_or_else(random_seed));
                self.open_game(SavedGame::new(game), None);
            }
            Err(error) => log::error!("a set-up was let through, but {error}"),
        }
    }

    /// Goes on with the game that was open, or else offers a new one.
    fn resume_last_game(&self) {
        let Some(path) = Folder::of_user().open_game() else {
            self.show_new_game();
            return;
        };
        match SavedGame::load(&path) {
            Ok(saved) if !saved.game.is_over() => self.open_game(saved, Some(path)),
            Ok(_) => drop(self.show_new_game()),
            Err(error) => {
                alerts::show_cannot_open(&self.show_new_game(), &path, &error);
                self.saver().set_open_game(None);
            }
        }
    }

    /// Reads the file anew: the history's copy may be older than the last move.
    pub(super) fn resume_game(&self, path: PathBuf) {
        if self.is_playing(&path) {
            return self.show_turn();
        }
        let Some(history) = self.window::<HistoryWindow>() else { return };
        self.saver().flush();
        match SavedGame::load(&path) {
            Ok(saved) => {
                self.open_game(saved, Some(path));
                history.destroy();
            }
            Err(error) => alerts::show_cannot_open(&history, &path, &error),
        }
    }

    /// A deleted game is closed, or its next move would bring the file back.
    pub(super) fn forget_game(&self, path: PathBuf) {
        if self.is_playing(&path) {
            self.close_game();
        }
    }

    fn is_playing(&self, path: &Path) -> bool {
        self.session().is_some_and(|session| session.path().as_deref() == Some(path))
    }

    /// `path` is the file that `saved` came from, if any.
    fn open_game(&self, saved: SavedGame, path: Option<PathBuf>) {
        self.close_game();
        let solver = SolverSource::shared(saved.game.rules());
        let autosave = Autosave::new(Folder::of_user(), self.saver().clone(), saved, path);
        let session = Session::new(autosave, self.settings().clone(), solver);
        session.model().bind_property("over", self, "game-over").sync_create().build();
        let windows = PlayerWindows::subscribe(&session, self.upcast_ref());
        narrator::subscribe(&session, self.upcast_ref(), self.settings());
        self.imp().running.replace(Some((session.clone(), windows.clone())));
        glib::spawn_future_local(async move {
            windows.show_all().await;
            session.start();
        });
        if let Some(window) = self.window::<NewGameWindow>() {
            window.destroy();
        }
    }

    pub(super) fn close_game(&self) {
        if let Some((session, _)) = self.imp().running.take() {
            session.close();
            self.set_game_over(false);
        }
    }

    /// Calls `close` once the games are saved, or the person has agreed to lose them.
    pub(super) fn after_saving(&self, close: fn(&Self)) {
        match self.active_window() {
            Some(window) if !self.saver().flush() => {
                let application = self.clone();
                alerts::confirm_loss(&window, &self.save_problem(), move || close(&application));
            }
            _ => close(self),
        }
    }
}

/// Called on the saver's thread.
fn report_save_problem(failure: Option<&std::io::Error>) {
    let problem = failure.map(|error| {
        gettext_f("The game is not being saved. {cause}", &[("cause", &errors::io_error(error))])
    });
    glib::idle_add_once(move || {
        if let Some(application) = gio::Application::default().and_downcast::<Application>() {
            application.set_save_problem(problem.unwrap_or_default());
        }
    });
}
