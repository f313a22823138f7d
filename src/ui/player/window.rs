//! A player's window.

use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::{
    actions,
    play_area::{PlayArea, TableSize},
    players_dialog::PlayersDialog,
};
use crate::{
    i18n::gettext,
    model::{
        dates,
        game::{GameEvent, GameModel, PlayerModel},
        settings::WindowShape,
    },
    ui::{
        blueprint::{Blueprint, TemplateFunctions},
        game_window::GameWindow,
        input::actions::Action,
        print, style, toasts,
    },
    view::{Layout, Printout},
};

const HEIGHT_FOR_A_LONG_SHEET: i32 = 720;
const OFFER_SECONDS: u32 = 60;
const HEIGHT_OF_THE_KEYPAD: i32 = 40;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/window.ui")]
    #[properties(wrapper_type = super::PlayerWindow)]
    pub(crate) struct PlayerWindow {
        #[template_child]
        pub(super) toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub(super) size: TemplateChild<TableSize>,
        pub(super) play_area: OnceCell<PlayArea>,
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
        /// What keeps guests from playing; empty if nothing does.
        #[property(get, set)]
        phone_warning: RefCell<String>,
        /// True while this player is the one to move, and after the game.
        #[property(set = |this: &Self, lit| style::set_selected(&*this.obj(), lit))]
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
            TableSize::ensure_type();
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
    /// It is empty until [`PlayerWindow::fill`].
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

        if Layout::is_long(game.game().rules()) {
            window.set_default_height(HEIGHT_FOR_A_LONG_SHEET);
        }
        if game.real_dice() {
            window.set_default_height(window.default_height() + HEIGHT_OF_THE_KEYPAD);
        }
        window.set_up_window();
        window
    }

    /// Builds the content, unless it is there. That takes far longer than opening the window.
    pub(crate) fn fill(&self) {
        let imp = self.imp();
        if imp.play_area.get().is_some() {
            return;
        }
        let game = self.model();
        let enabled = self.property_expression_weak("enabled").upcast();
        let player = self.property_expression_weak("player").upcast();
        actions::install(self.upcast_ref(), enabled, player, &game);
        print::install_actions(self, |window| {
            Printout::of(&window.model().game(), dates::today(), dates::date(dates::today()))
        });
        let area = PlayArea::new(self.upcast_ref(), &game, &imp.size);
        imp.toasts.set_child(Some(imp.play_area.get_or_init(|| area.clone())));
        self.set_up_content();
        self.manage_focus(&area);
    }

    /// Shows a toast in place of any earlier one, which is about a move long past.
    pub(crate) fn show_message(&self, message: &str) {
        if let Some(earlier) = self.imp().message.take() {
            earlier.dismiss();
        }
        self.imp().message.replace(Some(toasts::show(self, message)));
    }

    /// Opens the Players dialog at this player, unless this is a daily game.
    pub(crate) fn show_players(&self, player: &PlayerModel) {
        if !self.model().is_daily() {
            PlayersDialog::new(&self.model(), player.seat()).present(Some(self));
        }
    }

    /// For a table whose windows hide each other.
    pub(crate) fn offer_one_window(&self) {
        // Translators: the players' windows do not fit side by side.
        let question = gettext("Too many windows?");
        // Translators: a button that shows all players in one window. Little room.
        let toast = toasts::with_button(self, &question, &gettext("_One Window"));
        toast.connect_button_clicked(|_| {
            if let Some(application) = gio::Application::default() {
                application.change_action_state(&Action::OneWindow.name(), &true.to_variant());
            }
        });
        toast.set_timeout(OFFER_SECONDS);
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

    fn manage_focus(&self, area: &PlayArea) {
        self.model().connect_event(self, |window, event| match event {
            GameEvent::Kept | GameEvent::Typed => window.reset_focus_if_lost(),
            _ => window.reset_focus(),
        });
        self.connect_enabled_notify(Self::reset_focus);
        self.connect_player_notify(Self::reset_focus);
        self.connect_visible_dialog_notify(Self::reset_focus_if_lost);
        area.table().turn().status().connect_visible_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.reset_focus_if_lost()
        ));
        self.reset_focus();
    }

    fn reset_focus(&self) {
        let Some(area) = self.imp().play_area.get() else { return };
        if self.visible_dialog().is_none() && !area.is_menu_open() {
            area.table().turn().default_focus().grab_focus();
        }
    }

    fn reset_focus_if_lost(&self) {
        let Some(area) = self.imp().play_area.get() else { return };
        let well_placed = GtkWindowExt::focus(self).is_some_and(|focus| {
            focus.is_sensitive() && focus.is_visible() && focus != *area.table().turn().status()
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
    style::set_selected(&placeholder, true);
    placeholder
}
