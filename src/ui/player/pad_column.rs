//! One player's column of the pad.

use std::{cell::RefCell, marker::PhantomData};

use gtk::{prelude::*, subclass::prelude::*};

use super::{
    box_button::BoxButton, pad_cell::PadCell, player_chip::PlayerChip, total_label::TotalLabel,
};
use crate::{
    model::game::{BoxModel, PlayerModel, SheetSnapshot},
    ui::{a11y::LabelGroup, style, widget_tree::children},
    words::{bonus, narration},
};

mod imp {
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
        pub(super) bonus: TemplateChild<LabelGroup>,
        #[template_child]
        pub(super) yahtzee_bonus: TemplateChild<LabelGroup>,
        #[template_child]
        pub(super) total: TemplateChild<LabelGroup>,
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
        /// The name that each row is read out with; empty in the reader's own column.
        #[property(get, set)]
        owner: RefCell<String>,
        #[property(set = |this: &Self, classes: &str| style::set_classes(&*this.obj(), classes))]
        classes: PhantomData<String>,
    }

    template_subclass!(PadColumn: gtk::Box, callbacks, uses [TotalLabel]);

    #[gtk::template_callbacks(functions)]
    impl PadColumn {
        #[template_callback]
        fn classes(place: u32, active: bool, winner: bool) -> String {
            let tint = if active || winner { " tinted" } else { "" };
            format!("column {}{tint}", style::seat_class(place as usize))
        }

        #[template_callback]
        fn spoken(owner: &str, row: &str) -> String {
            if owner.is_empty() { row.to_owned() } else { narration::of_player(owner, row) }
        }

        #[template_callback]
        fn bonus_in_short(sheet: SheetSnapshot) -> String {
            bonus::progress(&sheet.0).in_short
        }

        #[template_callback]
        fn bonus_spoken(sheet: SheetSnapshot) -> String {
            bonus::progress(&sheet.0).spoken
        }

        #[template_callback]
        fn yahtzee_bonus(sheet: SheetSnapshot) -> String {
            bonus::yahtzee_bonus_figure(&sheet.0)
        }

        #[template_callback]
        fn yahtzee_bonus_spoken(sheet: SheetSnapshot) -> String {
            bonus::yahtzee_bonus_spoken(sheet.0.rules(), sheet.0.yahtzee_bonus())
        }

        #[template_callback]
        fn total(points: u32) -> String {
            narration::total(points)
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PadColumn {}
    impl WidgetImpl for PadColumn {}
    impl BoxImpl for PadColumn {}
}

widget_wrapper!(PadColumn: gtk::Box; gtk::Orientable);

impl PadColumn {
    /// The column of the window's own player, who may change.
    pub(super) fn with_buttons(player: &PlayerModel) -> Self {
        Self::new(player, |model| BoxButton::new(model).upcast())
    }

    pub(super) fn to_read(player: &PlayerModel) -> Self {
        let column = Self::new(player, |model| PadCell::new(model, player).upcast());
        player.bind_property("name", &column, "owner").sync_create().build();
        column
    }

    fn new(player: &PlayerModel, cell: impl Fn(&BoxModel) -> gtk::Widget) -> Self {
        let column: Self = glib::Object::builder().property("player", player).build();
        let imp = column.imp();
        for model in player.boxes() {
            let is_upper = model.category().is_upper();
            let next = if is_upper { &imp.bonus } else { &imp.yahtzee_bonus };
            cell(model).insert_before(&*imp.rows, Some(&**next));
            imp.yahtzee_bonus.set_visible(model.rule().0.yahtzee_bonus() > 0);
        }
        column
    }

    pub(super) fn show_player(&self, player: &PlayerModel) {
        self.set_player(player);
        let buttons = children(&*self.imp().rows).flat_map(Cast::downcast::<BoxButton>);
        buttons.zip(player.boxes()).for_each(|(button, model)| button.set_model(model));
    }

    pub(super) fn head(&self) -> &PlayerChip {
        &self.imp().head
    }

    pub(super) fn total(&self) -> &LabelGroup {
        &self.imp().total
    }
}
