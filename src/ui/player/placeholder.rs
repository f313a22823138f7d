//! An empty window that keeps a place on the screen for a player's.

use gtk::prelude::*;

use super::window::PlayerWindow;
use crate::ui::{resources, style};

/// It has the size and the color of `window`.
pub(crate) fn placeholder_for(window: &PlayerWindow) -> adw::Window {
    let placeholder: adw::Window = resources::build("player/placeholder", "window");
    placeholder.set_default_size(window.default_width(), window.default_height());
    style::set_seat(&placeholder, window.player().map_or(0, |player| player.place()));
    placeholder
}
