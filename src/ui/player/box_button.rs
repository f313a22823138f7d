//! The button that fills a box of a window's own player.

use std::{cell::RefCell, marker::PhantomData};

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    model::game::{PlayerModel, RowModel},
    rules::{BoxRule, RuleSet},
    ui::{
        a11y::speech,
        blueprint::TemplateFunctions,
        input::actions::Action,
        style,
        widgets::{TitleShape, box_title},
    },
    words::boxes,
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
        model: RefCell<Option<RowModel>>,
        #[property(set = |this: &Self, name: &str| speech::set_label(&*this.obj(), name))]
        accessible_label: PhantomData<String>,
        #[property(set = |this: &Self, classes: &str| style::set_classes(&*this.obj(), classes))]
        classes: PhantomData<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoxButton {
        const NAME: &str = "FivefoldBoxButton";
        type Type = super::BoxButton;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for BoxButton {}
    impl WidgetImpl for BoxButton {}
    impl ButtonImpl for BoxButton {}
}

glib::wrapper! {
    pub(crate) struct BoxButton(ObjectSubclass<imp::BoxButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Actionable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoxButton {
    /// Only the points, as on the pad.
    pub(super) fn new(rule: &BoxRule, model: &RowModel) -> Self {
        let button: Self = glib::Object::builder().property("model", model).build();
        let explanation = boxes::explanation(rule);
        button.set_tooltip_text(Some(&explanation));
        speech::set_description(&button, &explanation);
        button.set_action_name(Some(&Action::Score(rule.category()).detailed_name()));
        button.imp().content.set_halign(gtk::Align::Center);
        button
    }

    pub(super) fn with_title(rules: &RuleSet, rule: &BoxRule, model: &RowModel) -> Self {
        let button = Self::new(rule, model);
        button.imp().content.prepend(&box_title(rules, rule, TitleShape::Wrapping));
        button.imp().content.set_halign(gtk::Align::Fill);
        button
    }

    /// The same box of another player.
    pub(super) fn show_player(&self, player: &PlayerModel) {
        if let Some(model) = self.model() {
            self.set_model(player.row(model.row()));
        }
    }
}
