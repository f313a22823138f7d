//! Says what the daily game is, and asks who plays it.

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    history::History,
    model::{daily_players, daily_players::DailyPlayer, dates, worker::Job},
    ui::{
        a11y::{focus, speech},
        blueprint::{Blueprint, TemplateFunctions},
        game_window::set_up_dialog,
        input::{actions::Action, stray_input},
        style,
    },
};

/// The style class of a window whose table must not be seen.
const COVERED: &str = "covered";

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/dialogs/daily.ui")]
    pub(crate) struct DailyDialog {
        #[template_child]
        pub(super) job: TemplateChild<Job>,
        #[template_child]
        pub(super) people: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) name: TemplateChild<adw::EntryRow>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DailyDialog {
        const NAME: &str = "FivefoldDailyDialog";
        type Type = super::DailyDialog;
        type ParentType = adw::Dialog;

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
    impl DailyDialog {
        #[template_callback]
        fn on_name_entered(&self) {
            if !self.name.text().trim().is_empty() {
                self.obj().play(&self.name.text());
            }
        }
    }

    impl ObjectImpl for DailyDialog {}
    impl WidgetImpl for DailyDialog {}
    impl AdwDialogImpl for DailyDialog {}
}

glib::wrapper! {
    pub(crate) struct DailyDialog(ObjectSubclass<imp::DailyDialog>)
        @extends adw::Dialog, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DailyDialog {
    /// The names `at_hand` are offered first. It `hides_sheet` of a daily game behind it, which
    /// would give the dice away.
    pub(crate) fn new(history: History, at_hand: Vec<String>, hides_sheet: bool) -> Self {
        let dialog: Self = glib::Object::new();
        let today = dates::today();
        let find = move || daily_players::of_day(&history, today, &at_hand);
        dialog.imp().job.run(&dialog, find, Self::show_people);
        let on_change = glib::clone!(
            #[weak]
            dialog,
            move |_: &Job| focus::move_to_first_row(dialog.upcast_ref())
        );
        dialog.imp().job.connect_done_notify(on_change);
        if hides_sheet {
            dialog.connect_map(|dialog| dialog.cover_window(true));
            dialog.connect_unmap(|dialog| dialog.cover_window(false));
        }
        set_up_dialog(&dialog);
        dialog
    }

    fn cover_window(&self, is_covered: bool) {
        if let Some(window) = self.root() {
            style::set_class(&window, COVERED, is_covered);
        }
    }

    fn show_people(&self, people: Vec<DailyPlayer>) {
        // Enter must not bring up the sheet of somebody who has finished.
        let all_have_finished = people.iter().all(|person| person.has_finished);
        style::set_class(&*self.imp().name, focus::STARTING_ROW, all_have_finished);
        for (index, person) in people.into_iter().enumerate() {
            let parts = Blueprint::load("dialogs/daily_player_row");
            let row = parts.action_row(&person.name, &person.standing);
            speech::set_description(&row, &person.standing);
            parts.get::<gtk::Widget>("finished").set_visible(person.has_finished);
            style::set_class(&row, focus::STARTING_ROW, index == 0 && !all_have_finished);
            row.connect_activated(glib::clone!(
                #[weak(rename_to = dialog)]
                self,
                move |_| dialog.play(&person.name)
            ));
            self.imp().people.add(&row);
        }
    }

    fn play(&self, name: &str) {
        stray_input::block_second_click();
        Action::PlayDay.activate(self, Some((name, dates::today().to_string()).to_variant()));
        self.close();
    }
}
