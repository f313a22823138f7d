//! A player's window.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::{actions, keys, table::Table};
use crate::{
    model::{
        dates,
        game::{GameEvent, GameModel, PlayerModel},
        settings::WindowShape,
    },
    ui::{
        blueprint,
        blueprint::{Blueprint, TemplateFunctions},
        game_window::GameWindow,
        input::actions::Action,
        print, style, toasts,
        widgets::Confetti,
    },
    view::{Layout, Printout},
};

const HEIGHT_FOR_A_LONG_SHEET: i32 = 720;
const HEIGHT_OF_THE_KEYPAD: i32 = 40;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/window.ui")]
    #[properties(wrapper_type = super::PlayerWindow)]
    pub(crate) struct PlayerWindow {
        #[template_child]
        pub(super) play_area: TemplateChild<adw::ToolbarView>,
        #[template_child]
        pub(super) menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) table: TemplateChild<Table>,
        #[template_child]
        pub(super) confetti: TemplateChild<Confetti>,
        pub(super) message: RefCell<Option<adw::Toast>>,
        #[property(get, construct_only)]
        game: RefCell<Option<GameModel>>,
        /// Whom the window shows. The application may change that.
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
        /// Whether this window may move. The application decides.
        #[property(get, set)]
        enabled: Cell<bool>,
        /// Why the game is not being saved; empty while it is.
        #[property(get, set)]
        save_problem: RefCell<String>,
        /// True while this player is the one to move, and after the game; drives the `lit` style.
        #[property(set = |this: &Self, lit| style::set_class(&*this.obj(), "lit", lit))]
        lit: PhantomData<bool>,
        #[property(set = |this: &Self, color| style::set_color(&*this.obj(), color))]
        color: PhantomData<u32>,
        /// Whether a daily game has interrupted another.
        #[property(get, set)]
        has_kept_game: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayerWindow {
        const NAME: &str = "FivefoldPlayerWindow";
        type Type = super::PlayerWindow;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayerWindow {}
    impl WidgetImpl for PlayerWindow {}
    impl WindowImpl for PlayerWindow {}
    impl ApplicationWindowImpl for PlayerWindow {}
    impl AdwApplicationWindowImpl for PlayerWindow {}
}

glib::wrapper! {
    pub(crate) struct PlayerWindow(ObjectSubclass<imp::PlayerWindow>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Native, gtk::Root, gtk::ShortcutManager,
            gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl GameWindow for PlayerWindow {
    fn restore_focus(&self) {
        self.reset_focus();
    }

    /// The click has already raised this window, which need not be the next player's.
    fn on_stray_click(&self) {
        Action::ShowTurn.activate(self, None);
    }
}

impl PlayerWindow {
    pub(crate) fn new(
        application: &impl IsA<gtk::Application>,
        game: &GameModel,
        player: &PlayerModel,
    ) -> Self {
        let window: Self = glib::Object::builder()
            .property("application", application)
            .property("game", game)
            .property("player", player)
            .build();
        let imp = window.imp();
        if Layout::is_long(game.game().rules()) {
            window.set_default_height(HEIGHT_FOR_A_LONG_SHEET);
        }
        if game.real_dice() {
            window.set_default_height(window.default_height() + HEIGHT_OF_THE_KEYPAD);
        }
        blueprint::attach_menu(&imp.menu, "main_menu");
        imp.table.set_up(game);
        window.set_up_window();
        let [enabled, player] =
            ["enabled", "player"].map(|name| window.property_expression_weak(name).upcast());
        actions::install(window.upcast_ref(), enabled, player, game);

        imp.table.add_pad_action(window.upcast_ref());
        print::install_actions(&window, |window| {
            Printout::of(&window.model().game(), dates::today(), dates::date(dates::today()))
        });
        keys::install(imp.play_area.upcast_ref(), imp.table.turn(), game.real_dice());
        keys::install_skipping(&*imp.table, game);
        window.manage_focus();
        game.connect_event(&window, Self::celebrate);
        window
    }

    /// Shows a toast in place of any earlier one, which is about a move long past.
    pub(crate) fn show_message(&self, message: &str) {
        if let Some(earlier) = self.imp().message.take() {
            earlier.dismiss();
        }
        self.imp().message.replace(Some(toasts::show(self, message)));
    }

    /// For a table whose windows hide each other.
    pub(crate) fn offer_one_window(&self) {
        let toast: adw::Toast = Blueprint::load("player/one_window_toast").get("toast");
        toasts::add(self, &toast);
    }

    pub(crate) fn shape(&self) -> WindowShape {
        WindowShape {
            size: Some(self.default_size()),
            maximized: self.is_maximized(),
            fullscreen: self.is_fullscreen(),
        }
    }

    /// Full screen is on `monitor`, if one is given.
    pub(crate) fn set_shape(&self, shape: WindowShape, monitor: Option<&gtk::gdk::Monitor>) {
        if let Some((width, height)) = shape.size {
            self.set_default_size(width, height);
        }
        if shape.maximized != self.is_maximized() {
            self.set_maximized(shape.maximized);
        }
        match monitor {
            _ if shape.fullscreen == self.is_fullscreen() => {}
            Some(monitor) if shape.fullscreen => self.fullscreen_on_monitor(monitor),
            _ => self.set_fullscreened(shape.fullscreen),
        }
    }

    fn model(&self) -> GameModel {
        self.game().expect("set by new")
    }

    fn celebrate(&self, event: GameEvent) {
        let player = self.player().expect("set by new");
        let game = self.model().game();
        let is_person = |seat| game.is_person(seat);
        let earned = match event {
            GameEvent::Rolled => player.active() && game.shows_five_alike(),
            GameEvent::Scored(..) if game.is_over() => player.winner(),
            GameEvent::Scored(seat, _) => {
                player.next_person() && is_person(seat) && game.bonus_just_earned() > 0
            }
            _ => false,
        };
        if earned {
            self.imp().confetti.play();
        }
    }

    fn manage_focus(&self) {
        self.model().connect_event(self, |window, event| match event {
            GameEvent::Kept | GameEvent::Typed => window.reset_focus_if_lost(),
            _ => window.reset_focus(),
        });
        self.connect_enabled_notify(Self::reset_focus);
        self.connect_player_notify(Self::reset_focus);
        self.connect_visible_dialog_notify(Self::reset_focus_if_lost);
        self.imp().table.turn().status().connect_visible_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.reset_focus_if_lost()
        ));
        self.reset_focus();
    }

    fn reset_focus(&self) {
        if self.visible_dialog().is_none() && !self.imp().menu.is_active() {
            self.imp().table.turn().default_focus().grab_focus();
        }
    }

    fn reset_focus_if_lost(&self) {
        let well_placed = GtkWindowExt::focus(self).is_some_and(|focus| {
            focus.is_sensitive() && focus.is_visible() && focus != *self.imp().table.turn().status()
        });
        if !well_placed {
            self.reset_focus();
        }
    }
}

/// An empty window of the same size and color, which keeps a place on the screen for `window`.
pub(crate) fn placeholder_for(window: &PlayerWindow) -> adw::Window {
    let placeholder: adw::Window = Blueprint::load("player/placeholder").get("window");
    placeholder.set_default_size(window.default_width(), window.default_height());
    style::set_color(&placeholder, window.player().map_or(0, |player| player.color()));
    placeholder
}
