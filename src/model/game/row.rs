//! One row of one player's column: a box, a bonus or the total.

use std::cell::{Cell, OnceCell, RefCell};

use glib::{prelude::*, subclass::prelude::*};

use crate::{
    model::objects::set_if_new,
    rules::BoxUse,
    strategy::Choice,
    view::{Row, RowView},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::RowModel)]
    pub(crate) struct RowModel {
        pub(super) row: OnceCell<Row>,
        pub(super) box_use: Cell<Option<BoxUse>>,
        /// What is offered or written; 0 while a box is merely open.
        #[property(get)]
        pub(super) points: Cell<u32>,
        /// Whether choosing it does anything.
        #[property(get)]
        pub(super) can_choose: Cell<bool>,
        /// Whether the hint says to choose it.
        #[property(get)]
        pub(super) hinted: Cell<bool>,
        /// The accessible name and the style classes, for its own player.
        #[property(get)]
        pub(super) spoken: RefCell<String>,
        #[property(get)]
        pub(super) look: RefCell<String>,
        /// The same for the others, who do not see what the dice would score.
        #[property(get)]
        pub(super) public_spoken: RefCell<String>,
        #[property(get)]
        pub(super) public_look: RefCell<String>,
        #[property(get)]
        pub(super) public_text: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RowModel {
        const NAME: &str = "FivefoldRow";
        type Type = super::RowModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for RowModel {}
}

glib::wrapper! {
    pub(crate) struct RowModel(ObjectSubclass<imp::RowModel>);
}

impl RowModel {
    pub(super) fn new(row: Row) -> Self {
        let model: Self = glib::Object::new();
        model.imp().row.get_or_init(|| row);
        model
    }

    pub(crate) fn row(&self) -> Row {
        *self.imp().row.get().expect("set by new")
    }

    pub(crate) fn box_use(&self) -> Option<BoxUse> {
        self.imp().box_use.get()
    }

    pub(crate) fn is_offered(&self) -> bool {
        matches!(self.box_use(), Some(BoxUse::Score(_)))
    }

    pub(super) fn show(&self, view: RowView, advised: Option<Choice>) {
        let _frozen = self.freeze_notify();
        self.imp().box_use.set(view.box_use);
        let choice = self.row().rule().map(|rule| Choice::Score(rule.category()));
        let hinted = self.is_offered() && choice == advised;
        let look = view.own.look + if hinted { " hinted" } else { "" };
        let imp = self.imp();
        set_if_new(&imp.points, view.points.into(), || self.notify_points());
        set_if_new(&imp.can_choose, view.box_use.is_some(), || self.notify_can_choose());
        set_if_new(&imp.hinted, hinted, || self.notify_hinted());
        set_if_new(&imp.spoken, view.own.spoken, || self.notify_spoken());
        set_if_new(&imp.look, look, || self.notify_look());
        set_if_new(&imp.public_spoken, view.public.spoken, || self.notify_public_spoken());
        set_if_new(&imp.public_look, view.public.look, || self.notify_public_look());
        set_if_new(&imp.public_text, view.public.text, || self.notify_public_text());
    }
}
