//! From the start of the process to the main loop.

use std::{path::PathBuf, process::ExitCode};

use gtk::prelude::*;

use super::{actions, app::Application, environment, launch, logging, options::Options, storage};
use crate::{
    cli::arguments,
    config::PACKAGE,
    i18n::{self, gettext},
    ui::resources,
};

/// The whole of the `fivefold` program.
pub(crate) fn run() -> ExitCode {
    logging::init();
    i18n::init();
    environment::prepare();
    // Checked here, so that help and mistakes need neither a display nor the running game.
    if let Err(error) = Options::parse(std::env::args_os(), PathBuf::new()) {
        return arguments::report(PACKAGE, &error);
    }
    glib::set_prgname(Some(PACKAGE));
    glib::set_application_name("Fivefold");
    if gtk::init().is_err() {
        let problem = gettext("No display was found. Start the game from a desktop.");
        arguments::print_error(PACKAGE, &problem);
        return ExitCode::FAILURE;
    }
    let application = Application::new();
    resources::register(&application);
    application.connect_startup(storage::start);
    application.connect_startup(actions::install);
    application.connect_command_line(launch::command_line);
    application.connect_activate(launch::activate);
    application.run().into()
}
