//! One box of a window's own player: the button that fills it.

use std::{cell::RefCell, marker::PhantomData};

use gtk::{prelude::*, subclass::prelude::*};

use super::box_title::BoxTitle;
use crate::{
    model::game::{BoxModel, BoxState, box_look},
    ui::{a11y::speech, actions::Action, style},
    words::box_help,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/box_button.ui")]
    #[properties(wrapper_type = super::BoxButton)]
    pub(crate) struct BoxButton {
        #[template_child]
        pub(super) content: TemplateChild<gtk::Box>,
        /// May change to the same box of another player.
        #[property(get, set)]
        model: RefCell<Option<BoxModel>>,
        #[property(set = |this: &Self, name: &str| speech::set_label(&*this.obj(), name))]
        accessible_label: PhantomData<String>,
        #[property(set = |this: &Self, classes: &str| style::set_classes(&*this.obj(), classes))]
        classes: PhantomData<String>,
    }

    template_subclass!(BoxButton: gtk::Button, callbacks);

    #[gtk::template_callbacks(functions)]
    impl BoxButton {
        #[template_callback]
        fn name(model: Option<BoxModel>, state: BoxState, points: u32) -> String {
            box_look::name(model, state, points)
        }

        #[template_callback]
        fn classes(
            model: Option<BoxModel>,
            state: BoxState,
            points: u32,
            latest: bool,
            fresh: bool,
            hinted: bool,
        ) -> String {
            box_look::classes(model, state, points, latest, fresh)
                + if hinted { " hinted" } else { "" }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for BoxButton {}
    impl WidgetImpl for BoxButton {}
    impl ButtonImpl for BoxButton {}
}

widget_wrapper!(BoxButton: gtk::Button; gtk::Actionable);

impl BoxButton {
    /// Only the points, as on the pad.
    pub(super) fn new(model: &BoxModel) -> Self {
        let button: Self = glib::Object::builder().property("model", model).build();
        let rule = model.rule().1;
        let explanation = box_help::explanation(rule);
        button.set_tooltip_text(Some(&explanation));
        speech::set_description(&button, &explanation);
        button.set_action_name(Some(&Action::Score(rule.category()).detailed_name()));
        button.imp().content.set_halign(gtk::Align::Center);
        button
    }

    pub(super) fn with_title(model: &BoxModel) -> Self {
        let (button, (rules, rule)) = (Self::new(model), model.rule());
        button.imp().content.prepend(&BoxTitle::new(rules, rule, false));
        button.imp().content.set_halign(gtk::Align::Fill);
        button
    }
}
