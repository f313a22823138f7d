//! Another player's box on the pad, which is only there to be read.

use std::{cell::RefCell, marker::PhantomData};

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    model::game::{
        BoxModel, BoxState, PlayerModel,
        box_look::{self, as_written},
    },
    ui::{a11y::speech, style},
    words::narration,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/pad_cell.ui")]
    #[properties(wrapper_type = super::PadCell)]
    pub(crate) struct PadCell {
        #[property(get, construct_only)]
        model: RefCell<Option<BoxModel>>,
        /// The player's name.
        #[property(get, set)]
        owner: RefCell<String>,
        #[property(set = |this: &Self, name: &str| speech::set_label(&*this.obj(), name))]
        accessible_label: PhantomData<String>,
        #[property(set = |this: &Self, classes: &str| style::set_classes(&*this.obj(), classes))]
        classes: PhantomData<String>,
    }

    template_subclass!(PadCell: gtk::Box, callbacks);

    #[gtk::template_callbacks(functions)]
    impl PadCell {
        #[template_callback]
        fn name(owner: &str, model: Option<BoxModel>, state: BoxState, points: u32) -> String {
            narration::of_player(owner, &box_look::name(model, as_written(state), points))
        }

        #[template_callback]
        fn classes(
            model: Option<BoxModel>,
            state: BoxState,
            points: u32,
            latest: bool,
            fresh: bool,
        ) -> String {
            box_look::classes(model, as_written(state), points, latest, fresh)
        }

        #[template_callback]
        fn text(state: BoxState, points: u32) -> String {
            if state == BoxState::Scored { points.to_string() } else { "·".into() }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PadCell {}
    impl WidgetImpl for PadCell {}
    impl BoxImpl for PadCell {}
}

widget_wrapper!(PadCell: gtk::Box; gtk::Orientable);

impl PadCell {
    pub(super) fn new(model: &BoxModel, owner: &PlayerModel) -> Self {
        let cell: Self = glib::Object::builder().property("model", model).build();
        owner.bind_property("name", &cell, "owner").sync_create().build();
        cell
    }
}
