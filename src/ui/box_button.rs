//! One box of the sheet: its name, its display, and the button that fills it.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
};

use gtk::{prelude::*, subclass::prelude::*};

use super::die_face::DieFace;
use crate::{
    i18n::gettext_f,
    model::{BoxModel, BoxState},
    words::boxes,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/fivefold/ui/box_button.ui")]
    #[properties(wrapper_type = super::BoxButton)]
    pub(crate) struct BoxButton {
        #[template_child]
        pub(super) icon: TemplateChild<DieFace>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[property(get, construct_only)]
        model: RefCell<Option<BoxModel>>,
        #[property(get, set)]
        enabled: Cell<bool>,
        #[property(set = |this: &Self, name: &str| crate::ui::set_spoken(&*this.obj(), name))]
        spoken: PhantomData<String>,
        /// The style class that shows the state.
        #[property(set = |this: &Self, look: &str| this.obj().set_css_classes(&["box", look]))]
        look: PhantomData<String>,
    }

    subclass_from_template!(BoxButton: gtk::Button);

    #[gtk::template_callbacks(functions)]
    impl BoxButton {
        #[template_callback]
        fn can_choose(enabled: bool, state: BoxState) -> bool {
            enabled && state == BoxState::Offered
        }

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
        fn look(state: BoxState, points: u32, hinted: bool) -> &'static str {
            match (state, points) {
                _ if hinted => "hinted",
                (BoxState::Open, _) => "open",
                (BoxState::Offered, 0) => "worthless",
                (BoxState::Offered, _) => "offered",
                (BoxState::Scored, _) => "scored",
            }
        }
    }

    impl ButtonImpl for BoxButton {
        fn clicked(&self) {
            let id = self.obj().model().map(|model| model.category().id().to_variant());
            let _ = self.obj().activate_action("win.score", id.as_ref());
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for BoxButton {}
    impl WidgetImpl for BoxButton {}
}

widget!(BoxButton: gtk::Button; gtk::Actionable);

impl BoxButton {
    pub(super) fn new(model: &BoxModel) -> Self {
        let button: Self = glib::Object::builder().property("model", model).build();
        let (rules, rule) = model.rule();
        let (imp, face) = (button.imp(), rule.category().face());
        imp.title.set_label(&boxes::name(rules, rule.category()));
        imp.icon.set_visible(face.is_some());
        imp.icon.set_colored(rules.has_colors());
        imp.icon.set_face(face.map_or(0, |face| u32::from(face.pips())));
        let explanation = boxes::explanation(rule);
        button.set_tooltip_text(Some(&explanation));
        super::set_description(&button, &explanation);
        button
    }
}
