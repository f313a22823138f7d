//! The end of a daily game: the accuracy, and the computers' scores with the same dice.

use std::cell::RefCell;

use glib::subclass::InitializingObject;
use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    i18n::gettext,
    model::{game::DailyResult, items::FigureItem},
    ui::{a11y::speech, resources::Blueprint, toasts, widget_tree::bind_grid},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/daily_card.ui")]
    #[properties(wrapper_type = super::DailyCard)]
    pub(crate) struct DailyCard {
        #[template_child]
        levels: TemplateChild<gtk::Grid>,
        /// Set once.
        #[property(get, set = Self::set_result)]
        result: RefCell<Option<DailyResult>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DailyCard {
        const NAME: &str = "FivefoldDailyCard";
        type Type = super::DailyCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            DailyResult::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl DailyCard {
        fn set_result(&self, result: Option<DailyResult>) {
            let Some(result) = result else { return };
            bind_grid(&self.levels, result.levels(), |count| count, level_score);
            self.result.replace(Some(result));
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DailyCard {}
    impl WidgetImpl for DailyCard {}
    impl BoxImpl for DailyCard {}
}

glib::wrapper! {
    pub(crate) struct DailyCard(ObjectSubclass<imp::DailyCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DailyCard {
    pub(crate) fn copy_result(&self) {
        let (Some(result), Some(window)) =
            (self.result(), self.root().and_downcast::<gtk::Window>())
        else {
            return;
        };
        self.clipboard().set_text(&result.text());
        let news = gettext("Result copied");
        toasts::show(&window, &news);
        speech::announce(self, &news);
    }
}

fn level_score(item: &FigureItem) -> gtk::Box {
    let parts = Blueprint::load("player/level_score");
    parts.set_label("figure", &item.figure);
    parts.set_label("title", &item.title);
    parts.get("cell")
}
