//! The end of a daily game: the accuracy, and the computers' scores with the same dice.

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    i18n::gettext,
    model::{game::DailyResult, items::FigureItem},
    ui::{
        a11y::{LabelGroup, speech},
        lists, resources, toasts,
        widget_tree::children,
        widgets::JobPlaceholder,
    },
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

    template_subclass!(DailyCard: gtk::Box, uses [DailyResult, JobPlaceholder, LabelGroup]);

    impl DailyCard {
        fn set_result(&self, result: Option<DailyResult>) {
            let Some(result) = result else { return };
            lists::bind_grid(&self.levels, &result.levels(), |count| count, level_score);
            self.result.replace(Some(result));
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DailyCard {}
    impl WidgetImpl for DailyCard {}
    impl BoxImpl for DailyCard {}
}

widget_wrapper!(DailyCard: gtk::Box; gtk::Orientable);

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
    let cell: gtk::Box = resources::build("player/level_score", "cell");
    for (label, text) in children(&cell).zip([item.figure(), item.title()]) {
        label.set_property("label", text);
    }
    cell
}
