//! The score pad: a column for every player, as on a real table.

use std::cell::{OnceCell, RefCell};

use gtk::{prelude::*, subclass::prelude::*};

use super::{box_title::BoxTitle, pad_column::PadColumn};
use crate::{
    model::game::{GameModel, PlayerModel},
    rules::{MAX_PLAYERS, Sheet},
    words::{bonus, boxes, rule_sets},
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
        pub(super) bonus: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) yahtzee_bonus: TemplateChild<gtk::Label>,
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

    template_subclass!(ScorePad: gtk::Box);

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

widget_wrapper!(ScorePad: gtk::Box; gtk::Orientable);

impl ScorePad {
    /// Builds nothing while the pad is hidden, so that a narrow window does not wait for it.
    fn update(&self) {
        let Some(game) = self.game().filter(|_| self.get_visible()) else { return };
        let imp = self.imp();
        if imp.columns.first_child().is_none() {
            self.add_titles(&game);
        }
        let mut previous: Option<&PadColumn> = None;
        for (player, other) in game.players().iter().zip(&imp.other_columns) {
            let is_own = self.player().as_ref() == Some(player);
            let column = if is_own {
                let own =
                    imp.own_column.get_or_init(|| self.add(&game, PadColumn::with_buttons(player)));
                own.show_player(player);
                own
            } else {
                other.get_or_init(|| self.add(&game, PadColumn::to_read(player)))
            };
            if let Some(other) = other.get() {
                other.set_visible(!is_own);
            }
            imp.columns.reorder_child_after(column, previous);
            previous = Some(column);
        }
    }

    fn add_titles(&self, game: &GameModel) {
        let (imp, rules) = (self.imp(), game.game().rules());
        imp.corner.set_label(&rule_sets::title(rules));
        imp.bonus.set_label(&bonus::progress(&Sheet::new(rules)).title);
        imp.yahtzee_bonus.set_label(&boxes::yahtzee_bonus_title(rules));
        imp.yahtzee_bonus.set_visible(rules.yahtzee_bonus() > 0);
        for rule in rules.boxes() {
            let next = if rule.category().is_upper() { &imp.bonus } else { &imp.yahtzee_bonus };
            BoxTitle::new(rules, rule, true).insert_before(&*imp.titles, Some(&**next));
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
