//! What a player's window shows: the turn, over their sheet or beside the whole pad.

use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::{
    actions::install_for_practice, keys, player_chip::PlayerChip, score_pad::ScorePad,
    sheet_view::SheetView, turn_view::TurnView,
};
use crate::{
    i18n::gettext,
    model::game::{GameModel, PlayerModel},
    rules::Move,
    ui::{
        a11y::{focus, speech},
        blueprint::TemplateFunctions,
        input,
        input::actions::Action,
        style,
        widget_tree::{bind_grid, descendants},
    },
    view::Layout,
    words::{join, narration},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/table.ui")]
    #[properties(wrapper_type = super::Table)]
    pub(crate) struct Table {
        #[template_child]
        pub(super) turn: TemplateChild<TurnView>,
        #[template_child]
        pub(super) sheet: TemplateChild<SheetView>,
        #[template_child]
        pub(super) pad: TemplateChild<ScorePad>,
        #[template_child]
        pub(super) standings: TemplateChild<gtk::Grid>,
        /// Set once.
        #[property(get, set)]
        game: RefCell<Option<GameModel>>,
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
        /// Whether this window may move.
        #[property(get, set)]
        enabled: Cell<bool>,
        /// The dice beside the pad.
        #[property(get, set)]
        wide: Cell<bool>,
        /// The sheet in one column, where two would be too narrow.
        #[property(get, set)]
        stacked: Cell<bool>,
        /// Whether the pad has been asked for in place of the sheet.
        #[property(get, set)]
        show_pad: Cell<bool>,
        /// Whether there is a choice between the sheet and the pad.
        #[property(get, set)]
        can_switch: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Table {
        const NAME: &str = "FivefoldTable";
        type Type = super::Table;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks(functions)]
    impl Table {
        #[template_callback]
        fn orientation(wide: bool) -> gtk::Orientation {
            if wide { gtk::Orientation::Horizontal } else { gtk::Orientation::Vertical }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Table {}
    impl WidgetImpl for Table {}
    impl BoxImpl for Table {}
}

glib::wrapper! {
    pub(crate) struct Table(ObjectSubclass<imp::Table>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Table {
    /// Call once, when the table has its game and its player.
    pub(super) fn set_up(&self, game: &GameModel) {
        let imp = self.imp();
        imp.sheet.add_rows(game.game().rules());
        style::set_class(self, "dense", Layout::is_dense(game.game().rules()));
        let columns = |players| match players {
            2 | 4 => 2,
            ..=6 => 3,
            _ => 4,
        };
        bind_grid(&imp.standings, game.standings(), columns, |player| {
            PlayerChip::new(player, false)
        });
        self.bind_property("player", &*imp.pad, "player").sync_create().build();
        imp.pad.set_game(game);
        self.connect_wide_notify(Self::choose_layout);
        self.connect_show_pad_notify(Self::choose_layout);
        game.connect_event(self, |table, _| table.choose_layout());
        // Advice needs the room that the pad takes.
        let show_sheet = glib::clone!(
            #[weak(rename_to = table)]
            self,
            move || table.set_show_pad(false)
        );
        let on_hint = show_sheet.clone();
        game.hint().connect_wanted_notify(move |hint| {
            if hint.wanted() {
                on_hint()
            }
        });
        game.connect_remark_notify(move |game| {
            if game.remark().is_some() {
                show_sheet()
            }
        });
        // A breakpoint changes the zoom while GTK is measuring, which would go on with old sizes.
        self.connect_name_notify(|table| {
            descendants(table).for_each(|widget| widget.queue_resize())
        });
        self.choose_layout();
    }

    /// Not a `gio::PropertyAction`, which would keep the window alive.
    pub(super) fn add_pad_action(&self, window: &adw::ApplicationWindow) {
        let action = gio::SimpleAction::new_stateful(&Action::ShowPad.name(), None, &false.into());
        self.bind_property("show-pad", &action, "state")
            .transform_to(|_, shown: bool| Some(shown.to_variant()))
            .build();
        self.bind_property("can-switch", &action, "enabled").sync_create().build();
        let table = self.downgrade();
        input::actions::add(window, &action, move |_, _| {
            let Some(table) = table.upgrade() else { return };
            table.set_show_pad(!table.show_pad());
            if let Some(game) = table.game().filter(|_| table.show_pad()) {
                let news = [gettext("Score Pad"), narration::standings(&game.game())];
                speech::announce_after_focus(&table, join::sentences(news));
            }
        });
    }

    /// Holds the focus while a choice is to be made, so that Enter makes none.
    pub(crate) fn status(&self) -> &gtk::Widget {
        self.turn().status().upcast_ref()
    }

    pub(super) fn turn(&self) -> &TurnView {
        &self.imp().turn
    }

    fn choose_layout(&self) {
        let Some(game) = self.game() else { return };
        let needs_pad = self.wide() || game.over();
        let can_switch = !needs_pad && game.players().len() > 1;
        if can_switch != self.can_switch() {
            self.set_can_switch(can_switch);
        }
        style::set_class(self, "wide", self.wide());
        style::set_class(self, "over", game.over());
        style::set_class(self, "many", game.players().len() > 6);
        let is_centered = game.over() && !self.wide() && Layout::is_short(game.game().rules());
        self.set_valign(if is_centered { gtk::Align::Center } else { gtk::Align::Fill });
        let focus = self.root().and_then(|root| root.focus());
        let is_crowded = can_switch && self.show_pad();
        style::set_class(self, "crowded", is_crowded);
        if is_crowded != self.turn().compact() {
            self.turn().set_compact(is_crowded);
        }
        self.imp().pad.set_visible(needs_pad || is_crowded);
        if let Some(hidden) = focus.filter(|focus| !focus.is_visible()) {
            focus::grab_after_layout(&self.counterpart(&hidden));
        }
    }

    /// The same box in the other layout, or else the next step.
    fn counterpart(&self, hidden: &gtk::Widget) -> gtk::Widget {
        let action = hidden.downcast_ref::<gtk::Button>().and_then(ActionableExt::action_name);
        let same = keys::choices(self).into_iter().find(|choice| choice.action_name() == action);
        same.map_or_else(|| self.turn().default_focus(), Cast::upcast)
    }
}

/// A table on which a move is chosen, and not played. Gives `window` its actions, in place of
/// those for an earlier table.
pub(crate) fn practice_table(
    window: &adw::ApplicationWindow,
    game: &GameModel,
    decide: impl Fn(Move) + 'static,
) -> Table {
    install_for_practice(window, game, decide);
    let table: Table = glib::Object::new();
    table.set_properties(&[("game", game), ("player", &game.mover()), ("enabled", &true)]);
    table.set_up(game);
    keys::install_navigation(table.upcast_ref(), table.turn());
    // A name must not bring up a window of the game in play.
    let own = gio::SimpleActionGroup::new();
    let weak = table.downgrade();
    Action::ShowPlayer.add_with_target_to(&own, move |_, _: u32| {
        if let Some(table) = weak.upgrade() {
            table.set_show_pad(true);
        }
    });
    table.insert_action_group("app", Some(&own));
    table.add_pad_action(window);
    table
}
