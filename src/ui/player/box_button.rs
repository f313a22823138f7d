//! The button that fills a box of a window's own player, and the title of a box.

use std::{cell::RefCell, marker::PhantomData};

use gtk::{pango, prelude::*, subclass::prelude::*};

use crate::{
    model::game::{PlayerModel, RowModel},
    rules::{BoxRule, RuleSet},
    ui::{
        a11y::speech,
        blueprint::{Blueprint, TemplateFunctions},
        input::actions::Action,
        style,
        widgets::DieFace,
    },
    view::Row,
    words::{boxes, numbers},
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

pub(super) enum TitleShape {
    /// As on the pad.
    OneLine,
    /// The worth stands under the name.
    Wrapping,
}

/// A box's picture, its name and any fixed worth.
pub(super) fn box_title(rules: &RuleSet, rule: &BoxRule, shape: TitleShape) -> gtk::Box {
    let parts = Blueprint::load("player/box_title");
    let title = Row::Box(*rule).title(rules);
    let die: DieFace = parts.get("face");
    die.set_visible(title.face.is_some());
    if let Some(face) = title.face {
        die.set_face(u32::from(face.pips));
        die.set_colored(face.color.is_some());
    }
    let picture: gtk::Image = parts.get("picture");
    picture.set_visible(title.icon.is_some());
    picture.set_icon_name(title.icon.map(|icon| format!("fivefold-{icon}-symbolic")).as_deref());

    let whole: gtk::Box = parts.get("box");
    let name: gtk::Label = parts.get("title");
    let worth: gtk::Label = parts.get("worth");
    let points = rule.fixed_worth();
    name.set_label(&title.text);
    worth.set_visible(points.is_some());
    match shape {
        TitleShape::OneLine => {
            name.set_ellipsize(pango::EllipsizeMode::End);
            worth.set_ellipsize(pango::EllipsizeMode::None);
            worth.set_label(&points.unwrap_or_default().to_string());
            whole.set_tooltip_text(Some(&boxes::explanation(rule)));
        }
        TitleShape::Wrapping => {
            parts.get::<gtk::Box>("texts").set_orientation(gtk::Orientation::Vertical);
            name.set_wrap(true);
            name.set_max_width_chars(8);
            worth.set_label(&numbers::points(points.unwrap_or_default()));
        }
    }
    whole
}
