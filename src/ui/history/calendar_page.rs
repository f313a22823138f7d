//! The calendar of one person's daily games.

use adw::{prelude::*, subclass::prelude::*};
use jiff::civil::Date;

use super::day_button::DayButton;
use crate::{
    model::{
        dates,
        history::{CalendarModel, DayItem},
    },
    ui::{
        a11y::{speech, stray_input},
        actions::Action,
        lists, resources,
        widgets::{JobPlaceholder, ScrollingColumn},
    },
};

const SECONDS_BETWEEN_CHECKS: u32 = 1;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/calendar_page.ui")]
    pub(crate) struct CalendarPage {
        #[template_child]
        pub(super) model: TemplateChild<CalendarModel>,
        #[template_child]
        weekdays: TemplateChild<gtk::Grid>,
        #[template_child]
        days: TemplateChild<gtk::Grid>,
    }

    template_subclass!(CalendarPage: gtk::Box, callbacks, uses [JobPlaceholder, ScrollingColumn]);

    #[gtk::template_callbacks]
    impl CalendarPage {
        #[template_callback]
        fn on_play_clicked(&self) {
            self.obj().open(dates::today());
        }

        #[template_callback]
        fn on_previous_clicked(&self) {
            self.obj().turn_page(-1);
        }

        #[template_callback]
        fn on_next_clicked(&self) {
            self.obj().turn_page(1);
        }
    }

    impl ObjectImpl for CalendarPage {
        fn constructed(&self) {
            self.parent_constructed();
            lists::bind_grid(&self.weekdays, &self.model.weekdays(), |count| count, weekday_label);
            let page = self.obj().downgrade();
            lists::bind_grid(
                &self.days,
                &self.model.days(),
                |_| 7,
                move |item| day_button(page.clone(), item),
            );
            self.obj().connect_map(|page| page.follow_the_date());
        }
    }

    impl WidgetImpl for CalendarPage {}
    impl BoxImpl for CalendarPage {}
}

widget_wrapper!(CalendarPage: gtk::Box; gtk::Orientable);

impl CalendarPage {
    pub(super) fn model(&self) -> &CalendarModel {
        &self.imp().model
    }

    /// Asks the clock, since a timer for midnight would miss a suspend or a new time zone.
    fn follow_the_date(&self) {
        self.model().check_date();
        let page = self.downgrade();
        glib::timeout_add_seconds_local(SECONDS_BETWEEN_CHECKS, move || {
            let shown = page.upgrade().filter(WidgetExt::is_mapped);
            shown.inspect(|page| page.model().check_date()).is_some().into()
        });
    }

    fn turn_page(&self, months: i32) {
        self.model().turn_page(months);
        speech::announce_after_focus(self, self.model().month());
    }

    fn open(&self, day: Date) {
        stray_input::block_second_click();
        match self.model().file_of(day) {
            Some(path) => Action::OpenGame.activate(self, Some(path.to_variant())),
            None => {
                Action::PlayDay.activate(self, Some((self.model().name(), day.to_string()).into()))
            }
        }
    }
}

fn weekday_label(name: &gtk::StringObject) -> gtk::Label {
    let label: gtk::Label = resources::build("history/weekday_label", "label");
    label.set_label(&name.string());
    label
}

fn day_button(page: glib::WeakRef<CalendarPage>, item: &DayItem) -> DayButton {
    let (button, day) = (DayButton::new(item), item.date().parse().ok());
    button.connect_clicked(move |_| {
        if let (Some(page), Some(day)) = (page.upgrade(), day) {
            page.open(day);
        }
    });
    button
}
