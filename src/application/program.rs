//! From the start of the process to the main loop, and what each launch does.

use std::{path::PathBuf, process::ExitCode};

use gtk::{gio, prelude::*};

use super::{
    actions,
    app::Application,
    daily_and_practice,
    options::{Invite, Options},
    process::{init_logging, prepare_environment},
    storage,
};
use crate::{
    cli::arguments,
    config::PACKAGE,
    i18n,
    i18n::gettext,
    model::dates,
    strategy::Solver,
    ui::{new_game::NewGameWindow, start_up},
};

/// The whole of the `fivefold` program.
pub(crate) fn run() -> ExitCode {
    init_logging();
    i18n::init();
    prepare_environment();
    Solver::use_cache_folder();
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
    start_up::register(&application);
    application.connect_startup(storage::start);
    application.connect_startup(actions::install);
    application.connect_command_line(command_line);
    application.connect_activate(activate);
    application.run().into()
}

fn command_line(application: &Application, line: &gio::ApplicationCommandLine) -> glib::ExitCode {
    let refuse = |cause: &str| {
        line.printerr_literal(&arguments::error_line(PACKAGE, cause));
        arguments::BAD_USAGE.into()
    };
    let options = match Options::parse(line.arguments(), line.cwd().unwrap_or_default()) {
        Ok(options) => options,
        // That launch has read them too, but may see other files than this process.
        Err(error) => return refuse(&arguments::cause(&error)),
    };
    let lineup = options.lineup(application.settings().lineup());
    if let Some(invite) = options.invite {
        match share(application, invite, lineup.is_some()) {
            Ok(link) => line.print_literal(&(link + "\n")),
            Err(problem) => return refuse(&problem),
        }
    }
    match (options.daily_player(), lineup) {
        (Some(name), _) => daily_and_practice::play_daily(application, name, dates::today()),
        (None, Some(lineup)) => application.start_game(&lineup, options.seed),
        (None, None) => application.activate(),
    }
    glib::ExitCode::SUCCESS
}

/// Gives the link, or else what is wrong.
fn share(application: &Application, invite: Invite, is_new_game: bool) -> Result<String, String> {
    let sharing = application.sharing();
    if is_new_game {
        sharing.forget_earlier_invitation();
    }
    match invite {
        Invite::Auto => sharing.start(),
        Invite::On(address) => sharing.start_on(address)?,
    }
    let problem = sharing.model.problem();
    if problem.is_empty() { Ok(sharing.model.link()) } else { Err(problem) }
}

fn activate(application: &Application) {
    if application.session().is_some() {
        application.show_turn();
    } else if application.window::<NewGameWindow>().is_some() {
        application.show_new_game();
    } else {
        storage::resume_last_game(application);
    }
}
