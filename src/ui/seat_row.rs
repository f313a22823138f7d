//! One player in the New Game window.

use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};

use super::{NewGameWindow, dialogs, player_icon, style};
use crate::{
    i18n::{gettext, gettext_f},
    rules::{Level, Player},
    words::{levels, names},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/fivefold/ui/seat_row.ui")]
    #[properties(wrapper_type = super::SeatRow)]
    pub(crate) struct SeatRow {
        #[template_child]
        pub(super) badge: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) more: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) kinds: TemplateChild<gtk::MenuButton>,
        pub(super) place: Cell<usize>,
        /// `person`, or the id of a level.
        #[property(get, set)]
        kind: RefCell<String>,
    }

    subclass_from_template!(SeatRow: adw::EntryRow, SeatRow::install_actions);

    #[gtk::template_callbacks]
    impl SeatRow {
        fn install_actions(class: &mut <Self as ObjectSubclass>::Class) {
            class.install_property_action("seat.kind", "kind");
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

    #[glib::derived_properties]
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
        dialogs::attach_menu(&row.imp().kinds, "kinds_menu");
        dialogs::attach_menu(&row.imp().more, "seat_menu");
        row.show_player(player);
        row.connect_kind_notify(|row| {
            if let Some(window) = row.root().and_downcast::<NewGameWindow>() {
                window.number_seats();
            }
        });
        row
    }

    pub(super) fn show_player(&self, player: &Player) {
        self.set_text(&names::tidy(player.name()));
        self.set_kind(player.kind());
    }

    /// The name is as typed; an empty one stands for the seat's default.
    pub(super) fn player(&self) -> Player {
        Player::new(names::tidy(&self.text()), Level::find(&self.kind()))
    }

    pub(super) fn sit(&self, place: usize, of: usize) {
        let imp = self.imp();
        let (seat, player) = (names::default_for(place), self.player());
        imp.place.set(place);
        imp.badge.set_css_classes(&["badge", &style::seat_class(place)]);
        // Translators: a menu to move or remove a player; {seat} is "Player 2" or the like.
        imp.more.set_tooltip_text(Some(&gettext_f("Options for {seat}", &[("seat", &seat)])));
        imp.badge.set_icon_name(Some(player_icon(!player.is_person())));
        imp.kinds.set_label(&kind_name(player.level()));
        self.set_title(&names::default_of(&player, place));
        self.action_set_enabled("seat.up", place > 0);
        self.action_set_enabled("seat.down", place + 1 < of);
        self.action_set_enabled("seat.remove", of > 1);
    }
}

fn kind_name(level: Option<Level>) -> String {
    // Translators: a player who is not a computer.
    level.map_or_else(|| gettext("Person"), levels::name)
}
