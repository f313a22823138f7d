//! The style sheets, and each seat's colour.

use gtk::gdk;

/// White text on each has a contrast of at least 4.5 to 1.
const SEAT_COLOURS: [&str; crate::rules::MAX_PLAYERS] =
    ["#1c6ace", "#1a7f4e", "#c64600", "#813d9c", "#c01c5a", "#0f7585"];

pub(super) fn seat_class(index: usize) -> String {
    format!("seat-{index}")
}

pub(super) fn load() {
    let Some(display) = gdk::Display::default() else { return };
    let provider = gtk::CssProvider::new();
    gtk::style_context_add_provider_for_display(
        &display,
        &provider,
        gtk::STYLE_PROVIDER_PRIORITY_APPLICATION,
    );
    let follow = move |manager: &adw::StyleManager| provider.load_from_string(&css(manager));
    follow(&adw::StyleManager::default());
    adw::StyleManager::default().connect_dark_notify(follow.clone());
    adw::StyleManager::default().connect_high_contrast_notify(follow);
}

/// GTK 4.14 has no CSS variables, so the seat's sheet is repeated with each colour filled in.
fn css(manager: &adw::StyleManager) -> String {
    let dimming = if manager.is_dark() { "0.45" } else { "0" };
    let shade = if manager.is_high_contrast() { "0.45" } else { "0.08" };
    let mut css = include_str!("../../data/style/game.css").to_owned();
    for (index, colour) in SEAT_COLOURS.iter().enumerate() {
        let sheet = include_str!("../../data/style/seat.css");
        css += &sheet
            .replace("SEAT", &seat_class(index))
            .replace("COLOUR", colour)
            .replace("DIMMING", dimming)
            .replace("SHADE", shade);
    }
    if manager.is_high_contrast() {
        css += include_str!("../../data/style/high-contrast.css");
    }
    css
}

/// The seat's colour for lines on the window's background.
pub(super) fn ink(index: usize) -> gdk::RGBA {
    let colour =
        gdk::RGBA::parse(SEAT_COLOURS[index % SEAT_COLOURS.len()]).unwrap_or(gdk::RGBA::BLACK);
    let white = if adw::StyleManager::default().is_dark() { 0.45 } else { 0.0 };
    let lighten = |part: f32| part + (1.0 - part) * white;
    gdk::RGBA::new(lighten(colour.red()), lighten(colour.green()), lighten(colour.blue()), 1.0)
}
