//! All that a player's window holds: the header bar and its banners, over the table.

use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};

use super::{keys, table::Table};
use crate::{
    model::game::{GameEvent, GameModel, PlayerModel},
    ui::{blueprint::TemplateFunctions, menus, widgets::Confetti},
};

/// The properties that follow the window's properties of the same name.
const WINDOW_PROPERTIES: [&str; 6] =
    ["game", "player", "enabled", "save-problem", "phone-warning", "has-kept-game"];

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/play_area.ui")]
    #[properties(wrapper_type = super::PlayArea)]
    pub(crate) struct PlayArea {
        #[template_child]
        pub(super) menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) table: TemplateChild<Table>,
        #[template_child]
        pub(super) confetti: TemplateChild<Confetti>,
        #[property(get, set)]
        game: RefCell<Option<GameModel>>,
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
        #[property(get, set)]
        enabled: Cell<bool>,
        #[property(get, set)]
        save_problem: RefCell<String>,
        #[property(get, set)]
        phone_warning: RefCell<String>,
        #[property(get, set)]
        has_kept_game: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayArea {
        const NAME: &str = "FivefoldPlayArea";
        type Type = super::PlayArea;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayArea {}
    impl WidgetImpl for PlayArea {}
    impl BinImpl for PlayArea {}
}

glib::wrapper! {
    pub(crate) struct PlayArea(ObjectSubclass<imp::PlayArea>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PlayArea {
    pub(super) fn new(window: &adw::ApplicationWindow, game: &GameModel, size: &TableSize) -> Self {
        let area: Self = glib::Object::new();
        for name in WINDOW_PROPERTIES {
            window.bind_property(name, &area, name).sync_create().build();
        }
        let table = area.table();
        // The style sheet finds the zoom in the widget's name.
        size.bind_property("zoom", table, "name").sync_create().build();
        size.bind_property("wide", table, "wide").sync_create().build();
        size.bind_property("stacked", table, "stacked").sync_create().build();
        menus::attach_menu(&area.imp().menu, "main_menu");
        table.set_up(game);
        table.add_pad_action(window);
        keys::install_shortcuts(&area, game.real_dice());
        keys::explain_refusals(area.upcast_ref(), table.turn());
        keys::install_navigation(area.upcast_ref(), table.turn());
        keys::install_skipping(table, game);
        game.connect_event(&area, Self::celebrate);
        area
    }

    pub(super) fn table(&self) -> &Table {
        &self.imp().table
    }

    pub(super) fn is_menu_open(&self) -> bool {
        self.imp().menu.is_active()
    }

    fn celebrate(&self, event: GameEvent) {
        let player = self.player().expect("set by new");
        let game = self.game().expect("set by new").game();
        let is_person = |seat| game.is_person(seat);
        let earned = match event {
            GameEvent::Rolled => player.active() && game.shows_all_alike(),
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
}

mod table_size_imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::TableSize)]
    pub(crate) struct TableSize {
        #[property(get, set)]
        zoom: RefCell<String>,
        #[property(get, set)]
        wide: Cell<bool>,
        #[property(get, set)]
        stacked: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TableSize {
        const NAME: &str = "FivefoldTableSize";
        type Type = super::TableSize;
    }

    #[glib::derived_properties]
    impl ObjectImpl for TableSize {}
}

glib::wrapper! {
    /// What a window's breakpoints have chosen for its table, which may not be there yet.
    pub(crate) struct TableSize(ObjectSubclass<table_size_imp::TableSize>);
}
