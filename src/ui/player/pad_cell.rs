//! A cell of the pad that is only there to be read: a bonus, or another player's box.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
};

use glib::subclass::InitializingObject;
use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    model::game::RowModel,
    ui::{a11y::speech, style, template_functions::TemplateFunctions},
    view::Row,
};

mod imp {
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

        fn instance_init(object: &InitializingObject<Self>) {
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
            (model.row() == Row::Pace).then_some(spoken)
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
    pub(crate) struct PadCell(ObjectSubclass<imp::PadCell>)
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
        }
        cell
    }
}
