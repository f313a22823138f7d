//! What has to be done once, before the first window.

use gtk::{gdk, gio, prelude::*};

use super::{
    a11y::LabelGroup,
    blueprint::BASE_PATH,
    style,
    widgets::{
        Badge, Chart, DiceStrip, DieFace, EmptyState, HeadStartButton, JobPlaceholder, LookButton,
        PreparationBar, RulesRow, ScrollingColumn,
    },
};
use crate::{config::APP_ID, words::players};

/// Call once, after GTK has started and before the application starts up.
///
/// GTK reads the icon theme on another thread. Left alone, start-up would wait for that twice: to
/// add the icons below the application's base path, and to look for the default icon.
pub(crate) fn register(application: &impl IsA<gio::Application>) {
    gio::resources_register_include!("fivefold.gresource").expect("the build made the resources");
    application.set_resource_base_path(None);
    gtk::Window::set_default_icon_name(APP_ID);
    // Any Blueprint file may name these.
    Badge::ensure_type();
    Chart::ensure_type();
    LookButton::ensure_type();
    DiceStrip::ensure_type();
    DieFace::ensure_type();
    EmptyState::ensure_type();
    HeadStartButton::ensure_type();
    JobPlaceholder::ensure_type();
    LabelGroup::ensure_type();
    PreparationBar::ensure_type();
    RulesRow::ensure_type();
    ScrollingColumn::ensure_type();
}

/// Call once, after the application has started up.
pub(crate) fn set_up_appearance() {
    if let Some(display) = gdk::Display::default() {
        gtk::IconTheme::for_display(&display).add_resource_path(&format!("{BASE_PATH}/icons"));
    }
    // GTK goes by its own catalogue, which may be in a language that the game does not speak.
    gtk::Widget::set_default_direction(if players::language_runs_right_to_left() {
        gtk::TextDirection::Rtl
    } else {
        gtk::TextDirection::Ltr
    });
    style::load();
}
