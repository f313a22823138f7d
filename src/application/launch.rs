//! What a launch does, be it the first or one while the game is running.

use gtk::{gio, prelude::*};

use super::{app::Application, daily_and_practice, options::Options, storage};
use crate::{cli::arguments, config::PACKAGE, model::dates, ui::new_game::NewGameWindow};

pub(super) fn command_line(
    application: &Application,
    line: &gio::ApplicationCommandLine,
) -> glib::ExitCode {
    let refuse = |cause: &str| {
        line.printerr_literal(&arguments::error_line(PACKAGE, cause));
        arguments::BAD_USAGE.into()
    };
    let options = match Options::parse(line.arguments(), line.cwd().unwrap_or_default()) {
        Ok(options) => options,
        // That launch has read them too, but may see other files than this process.
        Err(error) => return refuse(&arguments::cause(&error)),
    };
    if let Some(address) = options.invite {
        if let Err(problem) = application.sharing().start_on(address) {
            return refuse(&problem);
        }
        line.print_literal(&(application.sharing().model.link() + "\n"));
    }
    match (options.daily_player(), options.lineup(application.settings().lineup())) {
        (Some(name), _) => daily_and_practice::play_daily(application, name, dates::today()),
        (None, Some(lineup)) => application.start_game(&lineup, options.seed),
        (None, None) => application.activate(),
    }
    glib::ExitCode::SUCCESS
}

pub(super) fn activate(application: &Application) {
    if application.session().is_some() {
        application.show_turn();
    } else if application.window::<NewGameWindow>().is_some() {
        application.show_new_game();
    } else {
        storage::resume_last_game(application);
    }
}
