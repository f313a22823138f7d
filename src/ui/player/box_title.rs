//! What a box is: its picture, its name and any fixed worth.

use std::cell::Cell;

use gtk::{pango, prelude::*, subclass::prelude::*};

use crate::{
    rules::{BoxRule, RuleSet},
    ui::widgets::DieFace,
    words::{box_help, boxes, numbers},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/box_title.ui")]
    #[properties(wrapper_type = super::BoxTitle)]
    pub(crate) struct BoxTitle {
        #[template_child]
        pub(super) face: TemplateChild<DieFace>,
        #[template_child]
        pub(super) picture: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) worth: TemplateChild<gtk::Label>,
        /// As on the pad. Otherwise the name wraps, and the worth stands under it.
        #[property(get, set)]
        one_line: Cell<bool>,
    }

    template_subclass!(BoxTitle: gtk::Box, callbacks);

    #[gtk::template_callbacks(functions)]
    impl BoxTitle {
        #[template_callback]
        fn orientation(one_line: bool) -> gtk::Orientation {
            if one_line { gtk::Orientation::Horizontal } else { gtk::Orientation::Vertical }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for BoxTitle {}
    impl WidgetImpl for BoxTitle {}
    impl BoxImpl for BoxTitle {}
}

widget_wrapper!(BoxTitle: gtk::Box; gtk::Orientable);

impl BoxTitle {
    pub(super) fn new(rules: &RuleSet, rule: &BoxRule, one_line: bool) -> Self {
        let title: Self = glib::Object::builder().property("one-line", one_line).build();
        let (imp, category) = (title.imp(), rule.category());
        imp.face.set_visible(category.is_upper());
        imp.picture.set_visible(!category.is_upper());
        match category.face() {
            Some(face) => imp.face.set_face(u32::from(face.pips())),
            None => {
                imp.picture.set_icon_name(Some(&format!("fivefold-{}-symbolic", category.id())))
            }
        }
        imp.face.set_colored(rules.has_colors());
        imp.title.set_label(&boxes::name(rules, category));
        imp.worth.set_visible(rule.fixed_worth().is_some());
        let worth = rule.fixed_worth().unwrap_or_default();
        if one_line {
            imp.title.set_ellipsize(pango::EllipsizeMode::End);
            imp.worth.set_ellipsize(pango::EllipsizeMode::None);
            imp.worth.set_label(&worth.to_string());
            title.set_tooltip_text(Some(&box_help::explanation(rule)));
        } else {
            imp.title.set_max_width_chars(8);
            imp.worth.set_label(&numbers::points(worth));
        }
        title
    }
}
