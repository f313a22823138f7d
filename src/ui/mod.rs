//! Windows, widgets and dialogs. Those that follow the game are Blueprint files in `data/ui`,
//! bound to the model; pages of fixed data are put together from [`rows`].
//!
//! ```text
//! PlayerWindow
//! ├── HintCard                                    while a hint is asked for
//! ├── DiceTray ── DieButton × 5 ── DieFace        until the game is over
//! ├── Results ─── PlayerChip × players            afterwards
//! ├── SheetView ─ BoxButton × boxes
//! └── PlayerChip × players                        the standings
//! NewGameWindow ─ SeatRow × players
//! HistoryWindow ─ GameRow × games, and the statistics
//! ```

/// Declares the public side of a widget subclass: its ancestors below `gtk::Widget`, and the
/// interfaces that those add.
macro_rules! widget {
    ($name:ident $(: $($parent:ty),+)? $(; $($interface:ty),+)?) => {
        glib::wrapper! {
            pub(crate) struct $name(ObjectSubclass<imp::$name>)
                @extends $($($parent,)+)? gtk::Widget,
                @implements $($($interface,)+)? gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
        }
    };
}

/// The same for a subclass of `adw::ApplicationWindow`.
macro_rules! window {
    ($name:ident) => {
        widget!($name: adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window;
            gtk::gio::ActionGroup, gtk::gio::ActionMap, gtk::Native, gtk::Root, gtk::ShortcutManager);
    };
}

/// Registers a widget whose Blueprint file calls its own template callbacks and those of [`logic`].
macro_rules! subclass_from_template {
    ($name:ident: $parent:ty $(, $more_class_init:expr)?) => {
        #[glib::object_subclass]
        impl ObjectSubclass for $name {
            const NAME: &str = concat!("Fivefold", stringify!($name));
            type Type = super::$name;
            type ParentType = $parent;

            fn class_init(class: &mut Self::Class) {
                class.bind_template();
                class.bind_template_callbacks();
                crate::ui::logic::Logic::bind_template_callbacks(class);
                $($more_class_init(class);)?
            }

            fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
                object.init_template();
            }
        }
    };
}

mod box_button;
mod chart;
mod confetti;
pub(crate) mod dialogs;
mod dice_strip;
mod dice_tray;
mod die_art;
mod die_button;
mod die_face;
mod focus;
mod game_actions;
mod guard;
mod head_start;
mod hint_card;
mod history;
mod logic;
mod new_game;
mod player_chip;
mod player_window;
mod printing;
mod renderer;
mod results;
mod review;
mod rows;
mod seat_row;
mod sheet_view;
mod speech;
mod spoken;
mod style;
#[cfg(test)]
mod tests;
mod waiting;

use std::time::{SystemTime, UNIX_EPOCH};

use gtk::{gio, prelude::*};
pub(crate) use history::HistoryWindow;
pub(crate) use new_game::NewGameWindow;
pub(crate) use player_window::PlayerWindow;
pub(crate) use renderer::choose_renderer;
pub(crate) use speech::announce;
use speech::{set_description, set_spoken};

use crate::words::names;

const RESOURCES: &str = "/fivefold";
/// Where `build-aux/build.rs` puts the icons; `head_start` says why.
const ICONS: &str = "/org/gnome/Adwaita/icons";

/// Call once, after GTK has started. `start_adwaita` is the application's own start-up.
pub(crate) fn init(application: &impl IsA<gio::Application>, start_adwaita: impl FnOnce()) {
    gio::resources_register_include!("fivefold.gresource").expect("the build made the resources");
    gio::resources_register_include!("icons.gresource").expect("the build made the resources");
    head_start::start_toolkit(application.upcast_ref(), start_adwaita);
    // In case a later libadwaita keeps its icons elsewhere.
    let icons = gtk::gdk::Display::default().map(|display| gtk::IconTheme::for_display(&display));
    if let Some(icons) = icons.filter(|icons| !icons.resource_path().contains(&ICONS.into())) {
        icons.add_resource_path(ICONS);
    }
    // GTK takes the direction from its own catalogue, which need not be installed.
    if names::default_for(0).chars().any(names::runs_right_to_left) {
        gtk::Widget::set_default_direction(gtk::TextDirection::Rtl);
    }
    style::load();
    // Blueprint files can only name types that are registered.
    confetti::Confetti::ensure_type();
    dice_tray::DiceTray::ensure_type();
    die_face::DieFace::ensure_type();
    hint_card::HintCard::ensure_type();
    results::Results::ensure_type();
    sheet_view::SheetView::ensure_type();
    spoken::Spoken::ensure_type();
    crate::model::GameModel::ensure_type();
    crate::model::HintModel::ensure_type();
    crate::model::Library::ensure_type();
    crate::model::PlayerModel::ensure_type();
}

/// What every window of the game needs. `refocus` is called when it has lost the focus.
fn equip<Window: IsA<adw::ApplicationWindow> + IsA<gtk::Window>>(
    window: &Window,
    refocus: fn(&Window),
) {
    window.set_default_width(with_the_text(window.default_width()));
    guard::protect(window);
    focus::never_lose(window, refocus);
    focus::keep_in_sight(window.upcast_ref());
    head_start::ask_for_fonts(window.upcast_ref::<gtk::Window>().upcast_ref());
}

/// A width that grows with the size of text.
fn with_the_text(width: i32) -> i32 {
    (adw::LengthUnit::Sp.to_px(width.into(), None) as i32).max(width)
}

fn children(parent: &impl IsA<gtk::Widget>) -> impl Iterator<Item = gtk::Widget> {
    std::iter::successors(parent.first_child(), gtk::Widget::next_sibling)
}

fn player_icon(computer: bool) -> &'static str {
    if computer { "fivefold-computer-symbolic" } else { "fivefold-person-symbolic" }
}

fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, wanted: bool) {
    if wanted { widget.add_css_class(class) } else { widget.remove_css_class(class) }
}

fn shortcut(keys: &str, action: &str) -> gtk::Shortcut {
    gtk::Shortcut::new(
        gtk::ShortcutTrigger::parse_string(keys),
        Some(gtk::NamedAction::new(action)),
    )
}

/// The day, as the locale writes it.
fn date(time: SystemTime) -> String {
    let seconds = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let local = glib::DateTime::from_unix_local(seconds as i64);
    local.and_then(|local| local.format("%x")).map(String::from).unwrap_or_default()
}
