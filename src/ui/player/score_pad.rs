//! The score pad: a column for every player, as on a real table.

use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
};

use gtk::{prelude::*, subclass::prelude::*};

use super::{
    box_button::BoxButton,
    player_chip::{PlayerChip, TotalLabel},
};
use crate::{
    model::game::{GameEvent, GameModel, PlayerModel, RowModel},
    ui::{
        a11y::{LabelGroup, speech},
        blueprint::{Blueprint, TemplateFunctions},
        input::actions::Action,
        style,
        widget_tree::children,
        widgets::{TitleShape, box_title},
    },
    view::{Layout, Row},
    words::rule_sets,
};

/// The letters that all names together ask room for. More would take the dice's.
const NAME_LETTERS: usize = 72;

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
        pub(super) other_columns: RefCell<Vec<PadColumn>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ScorePad {
        const NAME: &str = "FivefoldScorePad";
        type Type = super::ScorePad;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ScorePad {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_player_notify(super::ScorePad::update);
            self.obj().connect_game_notify(|pad| {
                pad.update();
                let Some(game) = pad.game() else { return };
                game.connect_event(pad, |pad, event| {
                    if matches!(
                        event,
                        GameEvent::Joined(_) | GameEvent::Unseated | GameEvent::Restarted
                    ) {
                        pad.update();
                    }
                });
            });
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
            self.add_titles(&game);
        }
        let players = game.players();
        let is_seated =
            |column: &PadColumn| column.player().is_some_and(|own| players.contains(&own));
        let (mut others, gone): (Vec<_>, Vec<_>) =
            imp.other_columns.take().into_iter().partition(is_seated);
        for column in gone {
            imp.heads.remove_widget(column.head());
            imp.totals.remove_widget(column.total());
            imp.columns.remove(&column);
        }
        let mut previous: Option<PadColumn> = None;
        for player in &players {
            let is_own = self.player().as_ref() == Some(player);
            let other =
                others.iter().find(|column| column.player().as_ref() == Some(player)).cloned();
            if let Some(other) = &other {
                other.set_visible(!is_own);
            }
            let column = if is_own {
                let own = imp
                    .own_column
                    .get_or_init(|| self.add(&game, PadColumn::new(&game, player, true)));
                own.show_player(player);
                own.clone()
            } else {
                other.unwrap_or_else(|| {
                    let column = self.add(&game, PadColumn::new(&game, player, false));
                    others.push(column.clone());
                    column
                })
            };
            column.head().set_name_chars((NAME_LETTERS / players.len().max(4)) as i32);
            imp.columns.reorder_child_after(&column, previous.as_ref());
            previous = Some(column);
        }
        imp.other_columns.replace(others);
    }

    fn add_titles(&self, game: &GameModel) {
        let imp = self.imp();
        let rules = &game.game().rules().clone();
        style::set_class(self, "dense", Layout::is_dense(rules));
        style::set_class(self, "short", Layout::is_short(rules));
        self.set_valign(if Layout::is_short(rules) {
            gtk::Align::Center
        } else {
            gtk::Align::Fill
        });
        imp.corner.set_label(&rule_sets::title(rules));
        for row in Layout::pad(rules, true).rows() {
            match row {
                Row::Total => {}
                Row::Box(rule) => imp.titles.append(&box_title(rules, &rule, TitleShape::OneLine)),
                _ => {
                    let label: gtk::Label = Blueprint::load("player/sum_title").get("label");
                    label.set_label(&row.title(rules).text);
                    label.add_css_class(row.kind());
                    show_while_needed(&label, row, game);
                    imp.titles.append(&label);
                }
            }
        }
    }

    fn add(&self, game: &GameModel, column: PadColumn) -> PadColumn {
        let imp = self.imp();
        game.bind_property("over", column.head(), "ranked").sync_create().build();

        if game.real_dice() && !column.is_own() && self.player().is_some() {
            column.correct_on_click();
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

/// A head start can be given after the pad has been built.
fn show_while_needed(part: &impl IsA<gtk::Widget>, row: Row, game: &GameModel) {
    if row == Row::HeadStart {
        game.bind_property("has-head-start", part.as_ref(), "visible").sync_create().build();
    }
}

mod pad_column_imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/pad_column.ui")]
    #[properties(wrapper_type = super::PadColumn)]
    pub(crate) struct PadColumn {
        #[template_child]
        pub(super) head: TemplateChild<PlayerChip>,
        #[template_child]
        pub(super) rows: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) total: TemplateChild<LabelGroup>,
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
        /// Whether it is the reader's, whose boxes are buttons.
        #[property(get, set)]
        is_own: Cell<bool>,
        #[property(set = |this: &Self, on| style::set_selected(&*this.obj(), on))]
        tinted: PhantomData<bool>,
        #[property(set = |this: &Self, classes: &str| style::set_classes(&*this.obj(), classes))]
        classes: PhantomData<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PadColumn {
        const NAME: &str = "FivefoldPadColumn";
        type Type = super::PadColumn;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            TotalLabel::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks(functions)]
    impl PadColumn {
        #[template_callback]
        fn classes(color: u32, has_left: bool) -> String {
            let grey = if has_left { " left" } else { "" };
            format!("column {}{grey}", style::color_class(color as usize))
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PadColumn {}
    impl WidgetImpl for PadColumn {}
    impl BoxImpl for PadColumn {}
}

glib::wrapper! {
    /// One player's column of the pad.
    pub(crate) struct PadColumn(ObjectSubclass<pad_column_imp::PadColumn>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PadColumn {
    pub(super) fn new(game: &GameModel, player: &PlayerModel, is_own: bool) -> Self {
        let column: Self =
            glib::Object::builder().property("player", player).property("is-own", is_own).build();
        for model in player.rows() {
            match model.row() {
                Row::Total => {}
                Row::Box(rule) if is_own => column.imp().rows.append(&BoxButton::new(&rule, model)),
                row => {
                    let cell = PadCell::new(model, is_own);
                    show_while_needed(&cell, row, game);
                    column.imp().rows.append(&cell);
                }
            }
        }
        column
    }

    pub(super) fn show_player(&self, player: &PlayerModel) {
        self.set_player(player);
        for (cell, model) in children(&*self.imp().rows).zip(player.rows()) {
            cell.set_property("model", model);
        }
    }

    /// With real dice. The keyboard has Correct a Score, in the menu.
    fn correct_on_click(&self) {
        for (index, cell) in (0_u32..).zip(children(&*self.imp().rows)) {
            let click = gtk::GestureClick::new();
            click.connect_released(glib::clone!(
                #[weak(rename_to = column)]
                self,
                move |_, _, _, _| {
                    let place = column.player().map_or(0, |player| player.place());
                    Action::CorrectBox.activate(&column, Some((place, index).to_variant()));
                }
            ));
            cell.add_controller(click);
        }
    }

    pub(super) fn head(&self) -> &PlayerChip {
        &self.imp().head
    }

    pub(super) fn total(&self) -> &LabelGroup {
        &self.imp().total
    }
}

mod pad_cell_imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/pad_cell.ui")]
    #[properties(wrapper_type = super::PadCell)]
    pub(crate) struct PadCell {
        #[template_child]
        pub(super) label: TemplateChild<gtk::Label>,
        #[property(get, set)]
        model: RefCell<Option<RowModel>>,
        /// Whether it is in the reader's own column.
        #[property(get, set)]
        is_own: Cell<bool>,
        #[property(set = |this: &Self, name: &str| speech::set_label(&*this.obj(), name))]
        accessible_label: PhantomData<String>,
        #[property(set = |this: &Self, classes: &str| style::set_classes(&*this.obj(), classes))]
        classes: PhantomData<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PadCell {
        const NAME: &str = "FivefoldPadCell";
        type Type = super::PadCell;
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
    impl PadCell {
        #[template_callback]
        fn classes(model: RowModel, look: String) -> String {
            look + model.row().kind()
        }

        #[template_callback]
        fn tooltip(model: RowModel, spoken: String) -> Option<String> {
            (model.row() == Row::ShortProgress).then_some(spoken)
        }

        #[template_callback]
        fn text(model: RowModel, text: String) -> String {
            if text.is_empty() && model.row().rule().is_some() { "·".into() } else { text }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PadCell {}
    impl WidgetImpl for PadCell {}
    impl BoxImpl for PadCell {}
}

glib::wrapper! {
    /// A cell of the pad that is only there to be read: a bonus, or another player's box.
    pub(crate) struct PadCell(ObjectSubclass<pad_cell_imp::PadCell>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PadCell {
    pub(super) fn new(model: &RowModel, is_own: bool) -> Self {
        let cell: Self =
            glib::Object::builder().property("model", model).property("is-own", is_own).build();
        if model.row().rule().is_some() {
            let label = &cell.imp().label;
            label.add_css_class("points");
            label.set_halign(gtk::Align::Center);
            label.set_valign(gtk::Align::Center);
        } else {
            // A long word for "Missed" must not widen every column.
            cell.imp().label.set_ellipsize(gtk::pango::EllipsizeMode::End);
            cell.imp().label.set_max_width_chars(5);
        }
        cell
    }
}
