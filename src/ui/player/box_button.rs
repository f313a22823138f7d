//! One box of the sheet: the button that fills it, with its name and its points.

use std::{cell::RefCell, marker::PhantomData};

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    i18n::gettext_f,
    model::game::{BoxModel, BoxState},
    ui::{a11y::speech, actions::Action, widgets::DieFace},
    words::{box_help, boxes},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/box_button.ui")]
    #[properties(wrapper_type = super::BoxButton)]
    pub(crate) struct BoxButton {
        #[template_child]
        pub(super) icon: TemplateChild<DieFace>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[property(get, construct_only)]
        model: RefCell<Option<BoxModel>>,
        #[property(set = |this: &Self, name: &str| speech::set_label(&*this.obj(), name))]
        accessible_label: PhantomData<String>,
        /// The style class that shows the state.
        #[property(set = |this: &Self, class: &str| this.obj().set_css_classes(&["box", class]))]
        state_class: PhantomData<String>,
    }

    template_subclass!(BoxButton: gtk::Button, callbacks);

    #[gtk::template_callbacks(functions)]
    impl BoxButton {
        #[template_callback]
        fn is_scored(state: BoxState) -> bool {
            state == BoxState::Scored
        }

        #[template_callback]
        fn name(title: &str, state: BoxState, points: u32) -> String {
            let values = [("box", &title as _), ("points", &points as _)];
            match state {
                // Translators: a box of the score sheet that is still empty.
                BoxState::Open => gettext_f("{box}, open", &values[..1]),
                BoxState::Offered => gettext_f("{box}, would score {points}", &values),
                BoxState::Scored => gettext_f("{box}, scored {points}", &values),
            }
        }

        #[template_callback]
        fn state_class(state: BoxState, points: u32, hinted: bool) -> &'static str {
            match (state, points) {
                _ if hinted => "hinted",
                (BoxState::Open, _) => "open",
                (BoxState::Offered, 0) => "worthless",
                (BoxState::Offered, _) => "offered",
                (BoxState::Scored, _) => "scored",
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for BoxButton {}
    impl WidgetImpl for BoxButton {}
    impl ButtonImpl for BoxButton {}
}

widget_wrapper!(BoxButton: gtk::Button; gtk::Actionable);

impl BoxButton {
    pub(super) fn new(model: &BoxModel) -> Self {
        let button: Self = glib::Object::builder().property("model", model).build();
        let (rules, rule) = model.rule();
        let (imp, face) = (button.imp(), rule.category().face());
        imp.title.set_label(&boxes::name(rules, rule.category()));
        imp.icon.set_visible(face.is_some());
        imp.icon.set_colored(rules.has_colors());
        imp.icon.set_face(face.map_or(0, |face| u32::from(face.pips())));
        let explanation = box_help::explanation(rule);
        button.set_tooltip_text(Some(&explanation));
        speech::set_description(&button, &explanation);
        // Outside a player's window there is no such action, which disables the button.
        button.set_action_name(Some(&Action::Score(rule.category()).detailed_name()));
        button
    }
}
