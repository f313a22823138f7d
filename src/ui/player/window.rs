//! The window itself.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
};

use adw::{prelude::*, subclass::prelude::*};

use super::{actions, keys, player_chip::PlayerChip, sheet_view::SheetView, turn_view::TurnView};
use crate::{
    model::game::{GameEvent, GameModel, PlayerModel},
    rules::{Game, RuleSet},
    store::SavedGame,
    ui::{
        actions::Action, game_window::GameWindow, lists, menus, print, style, toasts,
        widgets::Confetti,
    },
    words::status,
};

const HEIGHT_FOR_A_LONG_SHEET: i32 = 720;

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
        pub(super) turn: TemplateChild<TurnView>,
        #[template_child]
        pub(super) sheet: TemplateChild<SheetView>,
        #[template_child]
        pub(super) standings: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) confetti: TemplateChild<Confetti>,
        pub(super) message: RefCell<Option<adw::Toast>>,
        #[property(get, construct_only)]
        game: RefCell<Option<GameModel>>,
        #[property(get, construct_only)]
        player: RefCell<Option<PlayerModel>>,
        /// Whether this window may move. The application decides.
        #[property(get, set)]
        enabled: Cell<bool>,
        /// Why the game is not being saved; empty while it is.
        #[property(get, set)]
        save_problem: RefCell<String>,
        /// True on this player's turn and after the game; drives the `lit` style.
        #[property(set = |this: &Self, lit| style::set_class(&*this.obj(), "lit", lit))]
        lit: PhantomData<bool>,
    }

    template_subclass!(PlayerWindow: adw::ApplicationWindow);

    #[glib::derived_properties]
    impl ObjectImpl for PlayerWindow {}
    impl WidgetImpl for PlayerWindow {}
    impl WindowImpl for PlayerWindow {}
    impl ApplicationWindowImpl for PlayerWindow {}
    impl AdwApplicationWindowImpl for PlayerWindow {}
}

window_wrapper!(PlayerWindow);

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
        window.add_css_class(&style::seat_class(player.seat().index()));
        if player.boxes().len() > RuleSet::standard().rounds() {
            window.set_default_height(HEIGHT_FOR_A_LONG_SHEET);
        }
        menus::attach(&imp.menu, "main_menu");
        let columns = |players| if matches!(players, 2 | 4) { 2 } else { 3 };
        lists::bind_grid(&imp.standings, &game.standings(), columns, |player| {
            PlayerChip::new(player, false)
        });
        window.set_up_window();
        let enabled = window.property_expression_weak("enabled").upcast();
        actions::install(window.upcast_ref(), enabled, game, player);
        print::install_actions(&window, |window| {
            SavedGame::new(Game::clone(&window.model().game()))
        });
        keys::install(&imp.play_area, &imp.turn, &imp.sheet);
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

    fn model(&self) -> GameModel {
        self.game().expect("set by new")
    }

    fn celebrate(&self, event: GameEvent) {
        let player = self.player().expect("set by new");
        let earned = match event {
            GameEvent::Rolled => player.active() && status::shows_five_alike(&self.model().game()),
            GameEvent::Scored(..) => player.winner(),
            _ => false,
        };
        if earned {
            self.imp().confetti.play();
        }
    }

    fn manage_focus(&self) {
        self.model().connect_event(self, |window, event| match event {
            GameEvent::Kept => window.reset_focus_if_lost(),
            _ => window.reset_focus(),
        });
        self.connect_enabled_notify(Self::reset_focus);
        self.connect_visible_dialog_notify(Self::reset_focus_if_lost);
        self.imp().turn.status().connect_visible_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.reset_focus_if_lost()
        ));
        self.reset_focus();
    }

    fn reset_focus(&self) {
        if self.visible_dialog().is_none() && !self.imp().menu.is_active() {
            self.imp().turn.default_focus().grab_focus();
        }
    }

    fn reset_focus_if_lost(&self) {
        let well_placed = GtkWindowExt::focus(self).is_some_and(|focus| {
            focus.is_sensitive() && focus.is_visible() && focus != *self.imp().turn.status()
        });
        if !well_placed {
            self.reset_focus();
        }
    }
}
