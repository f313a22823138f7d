//! The style sheets, the players' colors, sizes that follow the text, and whether things may move.

use gtk::{gdk, prelude::*};

use super::zoom;
use crate::view::PLAYER_COLORS;

pub(super) fn color_class(index: usize) -> String {
    format!("color-{index}")
}

pub(super) fn load() {
    let Some(display) = gdk::Display::default() else { return };
    let provider = gtk::CssProvider::new();
    gtk::style_context_add_provider_for_display(
        &display,
        &provider,
        gtk::STYLE_PROVIDER_PRIORITY_APPLICATION,
    );
    let reload = move |manager: &adw::StyleManager| provider.load_from_string(&css(manager));
    reload(&adw::StyleManager::default());
    adw::StyleManager::default().connect_dark_notify(reload.clone());
    adw::StyleManager::default().connect_high_contrast_notify(reload.clone());
    if let Some(settings) = gtk::Settings::default() {
        settings.connect_notify_local(Some(REDUCED_MOTION), move |_, _| {
            reload(&adw::StyleManager::default())
        });
    }
}

/// GTK 4.14 has no CSS variables, so the player's sheet is repeated with each color filled in.
fn css(manager: &adw::StyleManager) -> String {
    let (dimming, wash, tint) =
        if manager.is_dark() { ("0.4", "0", "0.26") } else { ("0", "0.1", "0.1") };
    let shade = if manager.is_high_contrast() { "0.45" } else { "0.08" };
    let mut css = [
        // First, so that the game's own sizes win.
        zoom::css().as_str(),
        include_str!("../../data/style/game.css"),
        include_str!("../../data/style/table.css"),
        include_str!("../../data/style/dice.css"),
        include_str!("../../data/style/sheet.css"),
        if manager.is_dark() { include_str!("../../data/style/dark.css") } else { "" },
    ]
    .concat();
    for (index, color) in PLAYER_COLORS.iter().enumerate() {
        let sheet = include_str!("../../data/style/seat.css");
        css += &sheet
            .replace("SEAT", &color_class(index))
            .replace("COLOR", color)
            .replace("DIMMING", dimming)
            .replace("WASH", wash)
            .replace("TINT", tint)
            .replace("SHADE", shade);
    }
    if manager.is_high_contrast() {
        css += include_str!("../../data/style/high-contrast.css");
    }
    if std::env::var_os("GSK_RENDERER").is_some_and(|name| name == "cairo") {
        css += include_str!("../../data/style/software.css");
    }
    if is_motion_reduced() {
        css += include_str!("../../data/style/reduced-motion.css");
    }
    css
}

pub(super) fn player_color(index: usize) -> gdk::RGBA {
    gdk::RGBA::parse(PLAYER_COLORS[index % PLAYER_COLORS.len()]).unwrap_or(gdk::RGBA::BLACK)
}

/// A player's color for lines on the window's background.
pub(super) fn line_color(index: usize) -> gdk::RGBA {
    let color = player_color(index);
    let white = if adw::StyleManager::default().is_dark() { 0.45 } else { 0.0 };
    let lighten = |part: f32| part + (1.0 - part) * white;
    gdk::RGBA::new(lighten(color.red()), lighten(color.green()), lighten(color.blue()), 1.0)
}

pub(super) fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, wanted: bool) {
    if wanted { widget.add_css_class(class) } else { widget.remove_css_class(class) }
}

/// For what changes at every turn. Unlike a class, a state does not have GTK style all that the
/// widget holds anew.
pub(super) fn set_selected(widget: &impl IsA<gtk::Widget>, is_selected: bool) {
    if is_selected {
        widget.set_state_flags(gtk::StateFlags::SELECTED, false)
    } else {
        widget.unset_state_flags(gtk::StateFlags::SELECTED)
    }
}

/// Replaces all of a widget's classes with these, which have spaces between.
pub(super) fn set_classes(widget: &impl IsA<gtk::Widget>, classes: &str) {
    let classes: Vec<_> = classes.split(' ').collect();
    if widget.css_classes() != classes {
        widget.set_css_classes(&classes);
    }
}

/// Gives a widget a player's color, and no other.
pub(super) fn set_color(widget: &impl IsA<gtk::Widget>, color: u32) {
    for index in 0..PLAYER_COLORS.len() {
        set_class(widget, &color_class(index), index == color as usize);
    }
}

/// A width that grows with the size of text, and never shrinks.
pub(super) fn scale_by_text_size(width: i32) -> i32 {
    (adw::LengthUnit::Sp.to_px(width.into(), None) as i32).max(width)
}

/// GTK has had it since 4.22. It is an enumeration whose 0 is "no preference".
const REDUCED_MOTION: &str = "gtk-interface-reduced-motion";

/// libadwaita's animations heed the switch for all animations by themselves, but not this one.
pub(super) fn is_motion_reduced() -> bool {
    let Some(settings) = gtk::Settings::default().filter(|own| own.has_property(REDUCED_MOTION))
    else {
        return false;
    };
    let value = settings.property_value(REDUCED_MOTION);
    glib::EnumValue::from_value(&value).is_some_and(|(_, choice)| choice.value() != 0)
}
