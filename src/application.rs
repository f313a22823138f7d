//! Owns the game on the table and the New Game window.

mod actions;
mod options;
mod table;

use std::{cell::RefCell, process::ExitCode, rc::Rc};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use self::{options::Options, table::Table};
use crate::{
    config::{APP_ID, PACKAGE},
    i18n::{self, gettext},
    model::Lineup,
    rules::{Game, random_seed},
    settings::Settings,
    ui::{self, NewGameWindow},
    words::usage,
};

/// The whole of the `fivefold` program.
pub fn run() -> ExitCode {
    i18n::init();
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
        .property("resource-base-path", ui::RESOURCES)
        .build();
    application.run().into()
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct Application {
        pub(super) settings: Settings,
        pub(super) table: RefCell<Option<Rc<Table>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Application {
        const NAME: &str = "FivefoldApplication";
        type Type = super::Application;
        type ParentType = adw::Application;
    }

    impl ApplicationImpl for Application {
        fn startup(&self) {
            ui::register_resources();
            self.parent_startup();
            ui::init();
            actions::install(&self.obj());
        }

        fn command_line(&self, line: &gio::ApplicationCommandLine) -> glib::ExitCode {
            let Ok(options) = Options::parse(line.arguments()) else {
                return usage::BAD_USAGE.into();
            };
            match options.lineup(self.settings.lineup()) {
                Some(lineup) => self.obj().ask_to_start(&lineup, options.seed),
                None => self.obj().activate(),
            }
            glib::ExitCode::SUCCESS
        }

        fn activate(&self) {
            match self.obj().table() {
                Some(table) => table.present(),
                None => self.obj().show_new_game(),
            }
        }

        fn shutdown(&self) {
            gio::Settings::sync();
            self.parent_shutdown();
        }
    }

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
    fn table(&self) -> Option<Rc<Table>> {
        self.imp().table.borrow().clone()
    }

    fn window<Kind: IsA<gtk::Window>>(&self) -> Option<Kind> {
        self.windows().into_iter().find_map(|window| window.downcast().ok())
    }

    fn show_new_game(&self) {
        let window = self.window().unwrap_or_else(|| {
            let window = NewGameWindow::new(self, &self.imp().settings.lineup());
            window.connect_start(glib::clone!(
                #[weak(rename_to = application)]
                self,
                move |lineup| {
                    application.imp().settings.remember(lineup);
                    application.ask_to_start(lineup, None);
                }
            ));
            window
        });
        window.present();
    }

    fn ask_to_start(&self, lineup: &Lineup, seed: Option<u64>) {
        let Ok(setup) = lineup.setup() else { return };
        let game = Game::new(setup, seed.unwrap_or_else(random_seed));
        self.once_the_game_may_end(move |application| application.start(game));
    }

    fn once_the_game_may_end(&self, then: impl FnOnce(&Self) + 'static) {
        if !self.table().is_some_and(|table| table.is_under_way()) {
            return then(self);
        }
        let application = self.clone();
        ui::dialogs::confirm_abandon(self.active_window().as_ref(), move || then(&application));
    }

    fn start(&self, game: Game) {
        let previous = self.imp().table.replace(Some(Table::open(self, game)));
        if let Some(previous) = previous {
            previous.close();
        }
        if let Some(window) = self.window::<NewGameWindow>() {
            window.destroy();
        }
    }

    fn close_game(&self) {
        self.once_the_game_may_end(|application| {
            if let Some(table) = application.imp().table.take() {
                table.close();
            }
        });
    }
}
