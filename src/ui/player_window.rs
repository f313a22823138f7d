//! One player's window: the shared dice, their own sheet, and the standings.

mod actions;
mod keyboard;

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
    rc::Rc,
};

use adw::{prelude::*, subclass::prelude::*};

use super::{
    confetti::Confetti, dialogs, dice_tray::DiceTray, game_actions, hint_card::HintCard,
    player_chip::PlayerChip, results::Results, rows, set_class, sheet_view::SheetView,
    spoken::Spoken, style,
};
use crate::{
    model::{Event, GameModel, PlayerModel, Snapshot},
    rules::{Game, RuleSet, Seat},
    store::SavedGame,
    words::{self, turn},
};

const TOAST_TRIMMINGS: i32 = 90;
const HEIGHT_FOR_A_LONG_SHEET: i32 = 720;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/fivefold/ui/player_window.ui")]
    #[properties(wrapper_type = super::PlayerWindow)]
    pub(crate) struct PlayerWindow {
        #[template_child]
        pub(super) toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub(super) play_area: TemplateChild<adw::ToolbarView>,
        #[template_child]
        pub(super) menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) status: TemplateChild<Spoken>,
        #[template_child]
        pub(super) hint_card: TemplateChild<HintCard>,
        #[template_child]
        pub(super) tray: TemplateChild<DiceTray>,
        #[template_child]
        pub(super) results: TemplateChild<Results>,
        #[template_child]
        pub(super) sheet: TemplateChild<SheetView>,
        #[template_child]
        pub(super) standings: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) confetti: TemplateChild<Confetti>,
        pub(super) remark: RefCell<Option<adw::Toast>>,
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
        /// Whether the table has its full colour.
        #[property(set = |this: &Self, lit| set_class(&*this.obj(), "lit", lit))]
        lit: PhantomData<bool>,
    }

    subclass_from_template!(PlayerWindow: adw::ApplicationWindow, actions::install);

    #[gtk::template_callbacks(functions)]
    impl PlayerWindow {
        #[template_callback(function = false)]
        fn undo(&self) {
            let _ = WidgetExt::activate_action(&*self.obj(), "win.undo", None);
        }

        #[template_callback(function = false)]
        fn hint(&self) {
            let _ = WidgetExt::activate_action(&*self.obj(), "win.hint", None);
        }

        #[template_callback]
        fn status(game: Snapshot, reader: Option<PlayerModel>) -> String {
            reader.map(|reader| turn::status(&game.0, reader.seat())).unwrap_or_default()
        }

        #[template_callback]
        fn prompt(game: Snapshot, reader: Option<PlayerModel>) -> String {
            reader.map(|reader| turn::prompt(&game.0, reader.seat())).unwrap_or_default()
        }

        #[template_callback]
        fn two_sentences(first: String, second: String) -> String {
            words::sentences([first, second])
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayerWindow {}
    impl WidgetImpl for PlayerWindow {}
    impl WindowImpl for PlayerWindow {}
    impl ApplicationWindowImpl for PlayerWindow {}
    impl AdwApplicationWindowImpl for PlayerWindow {}
}

window!(PlayerWindow);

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
        window.add_css_class(&style::seat_class(player.seat().index()));
        dialogs::attach_menu(&window.imp().menu, "main_menu");
        window.fill_standings();
        if player.boxes().len() > RuleSet::standard().rounds() {
            window.set_default_height(HEIGHT_FOR_A_LONG_SHEET);
        }
        super::equip(&window, |window| window.settle_focus(true));
        game_actions::install(&window, |window| {
            Rc::new(SavedGame::new(Game::clone(&window.model().game())))
        });
        keyboard::install(&window);
        game.watch(&window, Self::celebrate);
        window
    }

    /// Takes the place of any earlier remark, which is about a move long past.
    pub(crate) fn toast(&self, remark: &str) {
        let title = rows::paragraph(remark, "remark-toast");
        // A toast is as high as its title at its natural width, so that width has to fit.
        let letter = self.create_pango_layout(Some("0")).pixel_size().0.max(1);
        title.set_max_width_chars(((self.width() - TOAST_TRIMMINGS) / letter).max(8));
        let toast = adw::Toast::builder().custom_title(&title).timeout(8).build();
        if let Some(earlier) = self.imp().remark.replace(Some(toast.clone())) {
            earlier.dismiss();
        }
        self.imp().toasts.add_toast(toast);
    }

    fn model(&self) -> GameModel {
        self.game().expect("set by new")
    }

    fn seat(&self) -> Seat {
        self.player().expect("set by new").seat()
    }

    /// Somebody playing alone has no standings.
    fn fill_standings(&self) {
        let model = self.model();
        let columns = match model.players().len() {
            1 => return,
            2 | 4 => 2,
            _ => 3,
        };
        for (index, player) in (0..).zip(model.players()) {
            let chip = PlayerChip::new(player, false);
            self.imp().standings.attach(&chip, index % columns, index / columns, 1, 1);
        }
    }

    fn celebrate(&self, event: Event) {
        let game = self.model().game();
        let earned = match event {
            Event::Rolled => game.seat() == self.seat() && turn::is_worth_a_cheer(&game),
            Event::Scored(..) => game.winners().any(|winner| winner == self.seat()),
            _ => false,
        };
        if earned {
            self.imp().confetti.throw();
        }
    }
}
