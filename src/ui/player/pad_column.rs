//! One player's column of the pad.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
};

use glib::subclass::InitializingObject;
use gtk::{prelude::*, subclass::prelude::*};

use super::{
    box_button::BoxButton, pad_cell::PadCell, player_chip::PlayerChip, total_label::TotalLabel,
};
use crate::{
    model::game::PlayerModel,
    ui::{a11y::LabelGroup, style, template_functions::TemplateFunctions, widget_tree::children},
    view::Row,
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
        pub(super) total: TemplateChild<LabelGroup>,
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
        /// Whether it is the reader's, whose boxes are buttons.
        #[property(get, set)]
        is_own: Cell<bool>,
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

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks(functions)]
    impl PadColumn {
        #[template_callback]
        fn classes(place: u32, active: bool, winner: bool) -> String {
            let tint = if active || winner { " tinted" } else { "" };
            format!("column {}{tint}", style::seat_class(place as usize))
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PadColumn {}
    impl WidgetImpl for PadColumn {}
    impl BoxImpl for PadColumn {}
}

glib::wrapper! {
    pub(crate) struct PadColumn(ObjectSubclass<imp::PadColumn>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PadColumn {
    pub(super) fn new(player: &PlayerModel, is_own: bool) -> Self {
        let column: Self =
            glib::Object::builder().property("player", player).property("is-own", is_own).build();
        for model in player.rows() {
            match model.row() {
                Row::Total => {}
                Row::Box(rule) if is_own => column.imp().rows.append(&BoxButton::new(&rule, model)),
                _ => column.imp().rows.append(&PadCell::new(model, is_own)),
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

    pub(super) fn head(&self) -> &PlayerChip {
        &self.imp().head
    }

    pub(super) fn total(&self) -> &LabelGroup {
        &self.imp().total
    }
}
