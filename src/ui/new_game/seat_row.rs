//! One seat in New Game.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::head_starts;
use crate::{
    i18n::gettext_f,
    model::{
        items::SharedRules,
        setup::{SeatModel, SetupModel},
    },
    rules::{Level, Player},
    ui::{menus, widgets::LookButton},
    words::players,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/new_game/seat_row.ui")]
    #[properties(wrapper_type = super::SeatRow)]
    pub(crate) struct SeatRow {
        #[template_child]
        pub(super) look: TemplateChild<LookButton>,
        #[template_child]
        pub(super) levels: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) more: TemplateChild<gtk::MenuButton>,
        #[property(get, construct_only)]
        seat: RefCell<Option<SeatModel>>,
        #[property(get, set)]
        rules: RefCell<SharedRules>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SeatRow {
        const NAME: &str = "FivefoldSeatRow";
        type Type = super::SeatRow;
        type ParentType = adw::EntryRow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl SeatRow {
        #[template_callback(function)]
        fn default_name(index: u32, kind: &str) -> String {
            players::default_name(&Player::new("", Level::find(kind)), index as usize)
        }

        #[template_callback(function)]
        fn is_computer(kind: &str) -> bool {
            Level::find(kind).is_some()
        }

        #[template_callback]
        fn on_entry_activated(&self) {
            self.obj().go_on();
        }

        #[template_callback(function)]
        fn level_name(kind: &str, rules: SharedRules) -> String {
            Level::find(kind).map(|level| players::level_name(&rules.0, level)).unwrap_or_default()
        }

        #[template_callback(function)]
        fn options_tooltip(name: String) -> String {
            // Translators: a menu to move or remove a player, or give them a head start; {seat} is their name.
            gettext_f("Options for {seat}", &[("seat", &players::in_sentence(name))])
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for SeatRow {}
    impl WidgetImpl for SeatRow {}
    impl ListBoxRowImpl for SeatRow {}
    impl PreferencesRowImpl for SeatRow {}
    impl EntryRowImpl for SeatRow {}
}

glib::wrapper! {
    pub(crate) struct SeatRow(ObjectSubclass<imp::SeatRow>)
        @extends adw::EntryRow, adw::PreferencesRow, gtk::ListBoxRow, gtk::Widget,
        @implements gtk::Actionable, gtk::Editable, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget;
}

/// Given the seat's index and the number of seats.
type IsEnabled = fn(u32, u32) -> bool;
/// Given the seat's index.
type Run = fn(&SeatRow, &SetupModel, u32);

impl SeatRow {
    pub(super) fn new(setup: &SetupModel, seat: &SeatModel) -> Self {
        let row: Self = glib::Object::builder().property("seat", seat).build();
        let imp = row.imp();
        let index = seat.index();
        imp.look.connect_chosen(glib::clone!(
            #[weak]
            setup,
            move |look| setup.choose_look(index, look)
        ));
        // The level of an only computer is chosen above the seats.
        let asks_level =
            glib::closure!(|_: Option<glib::Object>, is_only: bool, is_computer: bool| {
                is_computer && !is_only
            });
        let conditions = [
            setup.property_expression_weak("has-one-computer"),
            imp.look.property_expression_weak("computer"),
        ];
        gtk::ClosureExpression::new::<bool>(conditions, asks_level).bind(
            &*imp.levels,
            "visible",
            glib::Object::NONE,
        );
        setup.bind_property("rules", &row, "rules").sync_create().build();
        let weak_row = row.downgrade();
        let rules = move || Some(weak_row.upgrade()?.rules().0);
        menus::attach_level_menu(&imp.levels, ["levels_menu"; 2], "seat.kind", rules.clone());
        menus::attach_level_menu(&imp.more, ["seat_menu", "seat_levels"], "seat.kind", rules);
        seat.bind_property("name", &row, "text").bidirectional().sync_create().build();
        row.install_actions(setup, seat);
        row
    }

    /// The `seat.` actions of the row's two menus.
    fn install_actions(&self, setup: &SetupModel, seat: &SeatModel) {
        let index = seat.index();
        let group = gio::SimpleActionGroup::new();
        group.add_action(&gio::PropertyAction::new("kind", seat, "kind"));
        let actions: [(&str, IsEnabled, Run); 4] = [
            (
                "head-start",
                |_, count| count > 1,
                |row, setup, index| head_starts::ask(row, setup, index),
            ),
            ("up", |index, _| index > 0, |row, setup, index| row.swap(setup, index, index - 1)),
            (
                "down",
                |index, count| index + 1 < count,
                |row, setup, index| row.swap(setup, index, index + 1),
            ),
            ("remove", |_, count| count > 1, Self::remove_player),
        ];
        for (name, is_enabled, run) in actions {
            let action = gio::SimpleAction::new(name, None);
            setup
                .bind_property("seat-count", &action, "enabled")
                .transform_to(move |_, count| Some(is_enabled(index, count)))
                .sync_create()
                .build();
            action.connect_activate(glib::clone!(
                #[weak(rename_to = row)]
                self,
                #[weak]
                setup,
                move |_, _| run(&row, &setup, index)
            ));
            group.add_action(&action);
        }
        self.insert_action_group("seat", Some(&group));
    }

    fn swap(&self, setup: &SetupModel, index: u32, other: u32) {
        setup.swap_players(index, other);
        self.focus_seat(other);
    }

    fn remove_player(&self, setup: &SetupModel, index: u32) {
        // First, because this row goes away if it is the last.
        self.focus_seat(index.min(setup.seat_count() - 2));
        setup.remove_player(index);
    }

    fn focus_seat(&self, index: u32) {
        let list = self.parent().and_downcast::<gtk::ListBox>();
        if let Some(row) = list.and_then(|list| list.row_at_index(index as i32)) {
            row.grab_focus();
        }
    }

    /// Enter goes on to a name that is still missing, or else starts the game.
    fn go_on(&self) {
        let next = self.next_sibling().and_downcast::<Self>();
        match next.filter(|row| row.text().is_empty() && !row.imp().look.computer()) {
            Some(next) => drop(next.grab_focus()),
            None => self.activate_default(),
        }
    }
}
