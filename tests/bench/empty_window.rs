//! The yardstick for start-up: a libadwaita application with one empty window.

use adw::prelude::*;

fn main() -> glib::ExitCode {
    let application =
        adw::Application::builder().application_id("io.github.fivefold.Empty").build();
    application.connect_activate(|application| {
        let window = adw::ApplicationWindow::builder().application(application);
        window.default_width(400).default_height(640).build().present();
    });
    application.run()
}
