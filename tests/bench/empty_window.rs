//! The yardstick for start-up: a libadwaita application with one empty window.
//!
//! With `HEADER_BAR` set, it has a title and a close button, and so loads a font and an icon.

use adw::prelude::*;

fn main() -> glib::ExitCode {
    let application =
        adw::Application::builder().application_id("io.github.fivefold.Empty").build();
    application.connect_activate(|application| {
        let window = adw::ApplicationWindow::builder().application(application);
        let window = window.default_width(400).default_height(660).title("Empty").build();
        if std::env::var_os("HEADER_BAR").is_some() {
            let view = adw::ToolbarView::new();
            view.add_top_bar(&adw::HeaderBar::new());
            window.set_content(Some(&view));
        }
        window.present();
    });
    application.run()
}
