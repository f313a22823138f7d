//! The calendar of one person's daily games.

use adw::{prelude::*, subclass::prelude::*};
use jiff::civil::Date;

use crate::{
    model::{
        dates,
        history::{CalendarModel, DayItem},
    },
    ui::{
        a11y::speech,
        blueprint::{Blueprint, TemplateFunctions},
        input::{actions::Action, stray_input},
        style,
        widget_tree::bind_grid,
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

    #[glib::object_subclass]
    impl ObjectSubclass for CalendarPage {
        const NAME: &str = "FivefoldCalendarPage";
        type Type = super::CalendarPage;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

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
            bind_grid(
                &self.weekdays,
                self.model.weekdays(),
                |count| count,
                |name| weekday_label(name),
            );
            let page = self.obj().downgrade();
            bind_grid(
                &self.days,
                self.model.days(),
                |_| 7,
                move |item| day_button(page.clone(), item.as_ref()),
            );
            self.obj().connect_map(|page| page.follow_the_date());
        }
    }

    impl WidgetImpl for CalendarPage {}
    impl BoxImpl for CalendarPage {}
}

glib::wrapper! {
    pub(crate) struct CalendarPage(ObjectSubclass<imp::CalendarPage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl CalendarPage {
    pub(super) fn model(&self) -> &CalendarModel {
        &self.imp().model
    }

    /// Asks the clock, since a timer for midnight would miss a suspend or a new time zone.
    fn follow_the_date(&self) {
        self.model().check_date();
        let page = self.downgrade();
        glib::timeout_add_seconds_local(SECONDS_BETWEEN_CHECKS, move || {
            let Some(page) = page.upgrade().filter(WidgetExt::is_mapped) else {
                return glib::ControlFlow::Break;
            };
            page.model().check_date();
            glib::ControlFlow::Continue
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

fn weekday_label(name: &str) -> gtk::Label {
    let label: gtk::Label = Blueprint::load("history/weekday_label").get("label");
    label.set_label(name);
    label
}

/// Without an `item`, it keeps a place before the month's first day.
fn day_button(page: glib::WeakRef<CalendarPage>, item: Option<&DayItem>) -> gtk::Button {
    let parts = Blueprint::load("history/day_button");
    let button: gtk::Button = parts.get("button");
    button.set_visible(item.is_some());
    let Some(item) = item else { return button };
    parts.set_label("number", &item.date.day().to_string());
    parts.set_label("score", &item.score);
    parts.get::<gtk::Label>("score").set_visible(!item.score.is_empty());
    let icon: gtk::Image = parts.get("icon");
    icon.set_icon_name(item.icon);
    icon.set_visible(item.icon.is_some());
    button.set_sensitive(item.playable);
    speech::set_label(&button, &item.description);
    style::set_class(&button, "finished", item.finished);
    style::set_class(&button, "today", item.today);
    style::set_class(&button, "marked", item.icon.is_some());
    let day = item.date;
    button.connect_clicked(move |_| {
        if let Some(page) = page.upgrade() {
            page.open(day);
        }
    });
    button
}
