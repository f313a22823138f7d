//! The score pad: a column for every player, as on a real table.

use std::cell::{OnceCell, RefCell};

use glib::subclass::InitializingObject;
use gtk::{prelude::*, subclass::prelude::*};

use super::{
    box_button::{TitleShape, box_title},
    pad_column::PadColumn,
};
use crate::{
    model::game::{GameModel, PlayerModel},
    rules::{MAX_PLAYERS, RuleSet},
    ui::resources::Blueprint,
    view::{Layout, Row},
    words::rule_sets,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/score_pad.ui")]
    #[properties(wrapper_type = super::ScorePad)]
    pub(crate) struct ScorePad {
        #[template_child]
        pub(super) corner: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) titles: TemplateChild<gtk::Box>,

        #[template_child]
        pub(super) columns: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) heads: TemplateChild<gtk::SizeGroup>,
        #[template_child]
        pub(super) totals: TemplateChild<gtk::SizeGroup>,
        /// Set once.
        #[property(get, set)]
        game: RefCell<Option<GameModel>>,
        /// Whose column has buttons. In the history, nobody's.
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
        pub(super) own_column: OnceCell<PadColumn>,
        /// By place.
        pub(super) other_columns: [OnceCell<PadColumn>; MAX_PLAYERS],
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ScorePad {
        const NAME: &str = "FivefoldScorePad";
        type Type = super::ScorePad;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ScorePad {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_player_notify(super::ScorePad::update);
            self.obj().connect_game_notify(super::ScorePad::update);
            self.obj().connect_visible_notify(super::ScorePad::update);
        }
    }

    impl WidgetImpl for ScorePad {}
    impl BoxImpl for ScorePad {}
}

glib::wrapper! {
    pub(crate) struct ScorePad(ObjectSubclass<imp::ScorePad>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ScorePad {
    /// Builds nothing while the pad is hidden, so that a narrow window does not wait for it.
    fn update(&self) {
        let Some(game) = self.game().filter(|_| self.get_visible()) else { return };
        let imp = self.imp();
        if imp.columns.first_child().is_none() {
            self.add_titles(game.game().rules());
        }
        let mut previous: Option<&PadColumn> = None;
        for (player, other) in game.players().iter().zip(&imp.other_columns) {
            let is_own = self.player().as_ref() == Some(player);
            let column = if is_own {
                let own =
                    imp.own_column.get_or_init(|| self.add(&game, PadColumn::new(player, true)));
                own.show_player(player);
                own
            } else {
                other.get_or_init(|| self.add(&game, PadColumn::new(player, false)))
            };
            if let Some(other) = other.get() {
                other.set_visible(!is_own);
            }
            imp.columns.reorder_child_after(column, previous);
            previous = Some(column);
        }
    }

    fn add_titles(&self, rules: &RuleSet) {
        let imp = self.imp();
        imp.corner.set_label(&rule_sets::title(rules));
        for row in Layout::pad(rules).rows() {
            match row {
                Row::Total => {}
                Row::Box(rule) => imp.titles.append(&box_title(rules, &rule, TitleShape::OneLine)),
                _ => {
                    let label: gtk::Label = Blueprint::load("player/sum_title").get("label");
                    label.set_label(&row.title(rules).text);
                    label.add_css_class(row.kind());
                    imp.titles.append(&label);
                }
            }
        }
    }

    fn add(&self, game: &GameModel, column: PadColumn) -> PadColumn {
        let imp = self.imp();
        game.bind_property("over", column.head(), "ranked").sync_create().build();
        // Wide columns for more players would take the dice's room.
        if game.players().len() <= 4 {
            column.head().set_name_chars(9);
        }
        if self.player().is_none() {
            // In the history, a name has no window to bring up.
            column.head().set_action_name(None);
            column.head().set_sensitive(false);
        }
        imp.heads.add_widget(column.head());
        imp.totals.add_widget(column.total());
        imp.columns.append(&column);
        column
    }
}
