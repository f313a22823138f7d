//! The window in which a game is set up.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::{rule_set_row::RuleSetRow, seat_row::SeatRow};
use crate::{
    model::setup::{Lineup, SetupModel},
    rules::Player,
    ui::{a11y::stray_input, game_window::GameWindow, lists, menus, widgets::DieFace},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/new_game/window.ui")]
    #[properties(wrapper_type = super::NewGameWindow)]
    pub(crate) struct NewGameWindow {
        #[template_child]
        pub(super) menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) seats: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) rule_sets: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) start: TemplateChild<gtk::Button>,
        #[property(get, construct_only)]
        setup: RefCell<Option<SetupModel>>,
    }

    template_subclass!(NewGameWindow: adw::ApplicationWindow, callbacks, uses [DieFace]);

    #[gtk::template_callbacks]
    impl NewGameWindow {
        #[template_callback]
        fn on_add_clicked(&self) {
            let setup = self.obj().model();
            setup.add_player(&Player::person(""));
            if let Some(row) = self.seats.row_at_index(setup.seat_count() as i32 - 1) {
                row.grab_focus();
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for NewGameWindow {}
    impl WidgetImpl for NewGameWindow {}
    impl WindowImpl for NewGameWindow {}
    impl ApplicationWindowImpl for NewGameWindow {}
    impl AdwApplicationWindowImpl for NewGameWindow {}
}

window_wrapper!(NewGameWindow);

impl GameWindow for NewGameWindow {}

impl NewGameWindow {
    pub(crate) fn new(application: &impl IsA<gtk::Application>, setup: &SetupModel) -> Self {
        let window: Self = glib::Object::builder()
            .property("application", application)
            .property("setup", setup)
            .build();
        let imp = window.imp();
        menus::attach(&imp.menu, "main_menu");
        window.add_action(&gio::PropertyAction::new("rules", setup, "rules"));
        lists::bind_group(&imp.rule_sets, &setup.rule_sets(), RuleSetRow::new);
        let (seats, setup) = (setup.seats(), setup.clone());
        imp.seats.bind_model(Some(&seats), move |seat| {
            SeatRow::new(&setup, seat.downcast_ref().expect("the list holds seats")).upcast()
        });
        imp.start.grab_focus();
        window.set_up_window();
        window
    }

    pub(crate) fn model(&self) -> SetupModel {
        self.setup().expect("set by new")
    }

    pub(crate) fn connect_start(&self, start: impl Fn(&Lineup) + 'static) {
        let setup = self.model();
        self.imp().start.connect_clicked(move |_| {
            stray_input::block_second_click();
            start(&setup.lineup());
        });
    }
}
