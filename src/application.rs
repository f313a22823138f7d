//! Owns the game on the table, the store, and the windows that belong to no player.

mod actions;
mod autosave;
mod coach;
mod computers;
mod narrator;
mod options;
mod table;

use std::{
    cell::{OnceCell, RefCell},
    path::{Path, PathBuf},
    process::ExitCode,
    rc::Rc,
};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use self::{autosave::Autosave, options::Options, table::Table};
use crate::{
    config::{APP_ID, PACKAGE},
    i18n::{self, gettext, gettext_f},
    model::{Library, Lineup},
    rules::{Game, random_seed},
    settings::{self, Settings},
    store::{Folder, SavedGame, Saver},
    ui::{self, HistoryWindow, NewGameWindow, dialogs},
    words::{refusals, usage},
};

/// The whole of the `fivefold` program.
pub fn run() -> ExitCode {
    i18n::init();
    settings::find_toolkit_schemas();
    ui::choose_renderer();
    // Checked here, so that help and mistakes need neither a display nor the running game.
    if let Err(error) = Options::parse(std::env::args_os()) {
        return usage::report(PACKAGE, &error);
    }
    glib::set_prgname(Some(PACKAGE));
    glib::set_application_name("Fivefold");
    if gtk::init().is_err() {
        usage::complain(PACKAGE, &gettext("No display was found. Start the game from a desktop."));
        return ExitCode::FAILURE;
    }
    let application: Application = glib::Object::builder()
        .property("application-id", APP_ID)
        .property("flags", gio::ApplicationFlags::HANDLES_COMMAND_LINE)
        .build();
    application.run().into()
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Application)]
    pub(crate) struct Application {
        pub(super) settings: Settings,
        pub(super) table: RefCell<Option<Rc<Table>>>,
        pub(super) saver: OnceCell<Saver>,
        pub(super) library: OnceCell<Library>,
        /// Why games are not being saved; empty while they are.
        #[property(get, set)]
        save_problem: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Application {
        const NAME: &str = "FivefoldApplication";
        type Type = super::Application;
        type ParentType = adw::Application;
    }

    impl ApplicationImpl for Application {
        fn startup(&self) {
            ui::init(&*self.obj(), || self.parent_startup());
            actions::install(&self.obj());
            // Quitting flushes the game; dying of the signal would not.
            for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
                let application = self.obj().clone();
                glib_unix::unix_signal_add_local_once(signal, move || application.quit());
            }
        }

        fn command_line(&self, line: &gio::ApplicationCommandLine) -> glib::ExitCode {
            let Ok(options) = Options::parse(line.arguments()) else {
                return usage::BAD_USAGE.into();
            };
            match options.lineup(self.settings.lineup()) {
                Some(lineup) => self.obj().start(&lineup, options.seed),
                None => self.obj().activate(),
            }
            glib::ExitCode::SUCCESS
        }

        fn activate(&self) {
            match self.obj().table() {
                Some(table) => table.present(),
                None => self.obj().pick_up(),
            }
        }

        fn shutdown(&self) {
            self.obj().saver().flush();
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
    fn settings(&self) -> &Settings {
        &self.imp().settings
    }

    fn table(&self) -> Option<Rc<Table>> {
        self.imp().table.borrow().clone()
    }

    fn window<Kind: IsA<gtk::Window>>(&self) -> Option<Kind> {
        self.windows().into_iter().find_map(|window| window.downcast().ok())
    }

    fn saver(&self) -> &Saver {
        self.imp().saver.get_or_init(|| {
            Saver::start(Folder::of_user(), move |failure| {
                let problem = failure.map(|error| {
                    gettext_f(
                        "The game is not being saved. {cause}",
                        &[("cause", &refusals::io_error(error))],
                    )
                });
                glib::idle_add_once(move || {
                    if let Some(application) = gio::Application::default().and_downcast::<Self>() {
                        application.set_save_problem(problem.unwrap_or_default());
                    }
                });
            })
        })
    }

    /// Goes on with the game that was open, or else offers a new one.
    fn pick_up(&self) {
        let open =
            Folder::of_user().open_game().filter(|_| self.window::<NewGameWindow>().is_none());
        match open.map(|path| (SavedGame::load(&path), path)) {
            Some((Ok(saved), path)) if !saved.game.is_over() => self.lay_table(saved, Some(path)),
            Some((Err(error), path)) => {
                dialogs::cannot_open(&self.show_new_game(), &path, &error);
                self.saver().set_open_game(None);
            }
            _ => drop(self.show_new_game()),
        }
    }

    fn show_new_game(&self) -> NewGameWindow {
        let window = self.window().unwrap_or_else(|| {
            let window = NewGameWindow::new(self, &self.settings().lineup());
            window.connect_start(glib::clone!(
                #[weak(rename_to = application)]
                self,
                move |lineup| {
                    application.settings().remember(lineup);
                    application.start(lineup, None);
                }
            ));
            window
        });
        window.present();
        window
    }

    fn show_history(&self) {
        let library = self
            .imp()
            .library
            .get_or_init(|| Library::new(Folder::of_user(), self.saver().clone()));
        self.window().unwrap_or_else(|| HistoryWindow::new(self, library)).present();
    }

    fn start(&self, lineup: &Lineup, seed: Option<u64>) {
        if let Ok(setup) = lineup.setup() {
            self.lay_table(
                SavedGame::new(Game::new(setup, seed.unwrap_or_else(random_seed))),
                None,
            );
        }
    }

    fn table_of(&self, path: &Path) -> Option<Rc<Table>> {
        self.table().filter(|table| table.autosave.path().as_deref() == Some(path))
    }

    /// Reads the file anew: the history's copy may be older than the last move.
    fn resume(&self, path: PathBuf) {
        if let Some(table) = self.table_of(&path) {
            return table.present();
        }
        let Some(history) = self.window::<HistoryWindow>() else { return };
        self.saver().flush();
        match SavedGame::load(&path) {
            Ok(saved) => {
                self.lay_table(saved, Some(path));
                history.destroy();
            }
            Err(error) => dialogs::cannot_open(&history, &path, &error),
        }
    }

    /// A deleted game leaves the table, or its next move would bring the file back.
    fn forget(&self, path: PathBuf) {
        if self.table_of(&path).is_some() {
            self.clear_table();
        }
    }

    fn lay_table(&self, saved: SavedGame, path: Option<PathBuf>) {
        self.clear_table();
        let game = saved.game.clone();
        let autosave = Autosave::new(Folder::of_user(), self.saver().clone(), saved, path);
        self.imp().table.replace(Some(Table::open(self, game, autosave)));
        if let Some(window) = self.window::<NewGameWindow>() {
            window.destroy();
        }
    }

    fn clear_table(&self) {
        if let Some(table) = self.imp().table.take() {
            table.close();
        }
    }

    /// Closing is pausing, and needs a question only while a game could not be saved.
    fn once_saved(&self, close: fn(&Self)) {
        match self.active_window().filter(|_| !self.saver().flush()) {
            Some(window) => {
                let application = self.clone();
                dialogs::confirm_loss(&window, &self.save_problem(), move || close(&application));
            }
            None => close(self),
        }
    }
}
