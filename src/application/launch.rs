//! What a launch does, be it the first or one while the game is running.

use gtk::{gio, prelude::*};

use super::{app::Application, options::Options, pastimes, storage};
use crate::{cli::arguments, config::PACKAGE, model::dates, ui::new_game::NewGameWindow};

pub(super) fn command_line(
    application: &Application,
    line: &gio::ApplicationCommandLine,
) -> glib::ExitCode {
    let options = match Options::parse(line.arguments(), line.cwd().unwrap_or_default()) {
        Ok(options) => options,
        Err(error) => {
            // That launch has read them too, but may see other files than this process.
            let cause = arguments::cause(&error).replace(char::is_control, " ");
            line.printerr_literal(&format!("{PACKAGE}: {cause}\n"));
            return arguments::BAD_USAGE.into();
        }
    };
    if let Some(address) = options.invite {
        if let Err(problem) = application.sharing().start_on(address) {
            line.printerr_literal(&format!("{PACKAGE}: {problem}\n"));
            return arguments::BAD_USAGE.into();
        }
        line.print_literal(&(application.sharing().model.link() + "\n"));
    }
    match (options.daily_player(), options.lineup(application.settings().lineup())) {
        (Some(name), _) => pastimes::play_daily(application, name, dates::today()),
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
