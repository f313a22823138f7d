//! One player in the New Game window.

use std::cell::Cell;

use adw::{prelude::*, subclass::prelude::*};

use super::{NewGameWindow, style};
use crate::{i18n::gettext_f, rules::Player, words::names};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/fivefold/ui/seat_row.ui")]
    pub(crate) struct SeatRow {
        #[template_child]
        pub(super) badge: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) more: TemplateChild<gtk::MenuButton>,
        pub(super) place: Cell<usize>,
    }

    subclass_from_template!(SeatRow: adw::EntryRow, SeatRow::install_actions);

    #[gtk::template_callbacks]
    impl SeatRow {
        fn install_actions(class: &mut <Self as ObjectSubclass>::Class) {
            for (action, step) in
                [("seat.up", Some(-1)), ("seat.down", Some(1)), ("seat.remove", None)]
            {
                class.install_action(action, None, move |row, _, _| {
                    if let Some(window) = row.root().and_downcast::<NewGameWindow>() {
                        window.reseat(row.imp().place.get(), step);
                    }
                });
            }
        }
    }

    impl ObjectImpl for SeatRow {}
    impl WidgetImpl for SeatRow {}
    impl ListBoxRowImpl for SeatRow {}
    impl PreferencesRowImpl for SeatRow {}
    impl EntryRowImpl for SeatRow {}
}

widget!(SeatRow: adw::EntryRow, adw::PreferencesRow, gtk::ListBoxRow; gtk::Actionable, gtk::Editable);

impl SeatRow {
    pub(super) fn new(player: &Player) -> Self {
        let row: Self = glib::Object::new();
        row.show_player(player);
        row
    }

    pub(super) fn show_player(&self, player: &Player) {
        self.set_text(&names::tidy(player.name()));
    }

    /// The name is as typed; an empty one stands for the seat's default.
    pub(super) fn player(&self) -> Player {
        Player::person(names::tidy(&self.text()))
    }

    pub(super) fn sit(&self, place: usize, of: usize) {
        let imp = self.imp();
        let seat = names::default_for(place);
        imp.place.set(place);
        imp.badge.set_css_classes(&["badge", &style::seat_class(place)]);
        // Translators: a menu to move or remove a player; {seat} is "Player 2" or the like.
        imp.more.set_tooltip_text(Some(&gettext_f("Options for {seat}", &[("seat", &seat)])));
        self.set_title(&seat);
        self.action_set_enabled("seat.up", place > 0);
        self.action_set_enabled("seat.down", place + 1 < of);
        self.action_set_enabled("seat.remove", of > 1);
    }
}
