//! The window in which a game is set up.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use super::{children, dialogs, die_face::DieFace, guard, rows::radio_row, seat_row::SeatRow};
use crate::{
    model::Lineup,
    rules::{DICE, MAX_PLAYERS, Player, RuleSet},
    words::rule_sets,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/fivefold/ui/new_game.ui")]
    pub(crate) struct NewGameWindow {
        #[template_child]
        pub(super) menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) hero: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) seats: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) rule_sets: TemplateChild<adw::PreferencesGroup>,
        /// One for each of `RuleSet::all()`.
        pub(super) rule_choices: RefCell<Vec<gtk::CheckButton>>,
        #[template_child]
        pub(super) add: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) start: TemplateChild<gtk::Button>,
    }

    subclass_from_template!(NewGameWindow: adw::ApplicationWindow);

    #[gtk::template_callbacks]
    impl NewGameWindow {
        #[template_callback]
        fn add_player(&self) {
            let row = SeatRow::new(&Player::person(""));
            self.seats.append(&row);
            row.grab_focus();
            self.obj().number_seats();
        }
    }

    impl ObjectImpl for NewGameWindow {}
    impl WidgetImpl for NewGameWindow {}
    impl WindowImpl for NewGameWindow {}
    impl ApplicationWindowImpl for NewGameWindow {}
    impl AdwApplicationWindowImpl for NewGameWindow {}
}

window!(NewGameWindow);

impl NewGameWindow {
    pub(crate) fn new(application: &impl IsA<gtk::Application>, lineup: &Lineup) -> Self {
        let window: Self = glib::Object::builder().property("application", application).build();
        let imp = window.imp();
        dialogs::attach_menu(&imp.menu, "main_menu");
        for _ in 0..DICE {
            imp.hero.append(&DieFace::new(5));
        }
        for player in &lineup.players {
            imp.seats.append(&SeatRow::new(player));
        }
        window.offer_rule_sets(lineup.rules);
        window.number_seats();
        imp.start.grab_focus();
        super::equip(&window, super::focus::move_to_first);
        window
    }

    pub(crate) fn connect_start(&self, start: impl Fn(&Lineup) + 'static) {
        self.imp().start.connect_clicked(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                guard::arm();
                start(&window.lineup());
            }
        ));
    }

    pub(crate) fn lineup(&self) -> Lineup {
        let chosen = self.imp().rule_choices.borrow().iter().position(gtk::CheckButton::is_active);
        let players = self.rows().iter().map(SeatRow::player).collect();
        Lineup { rules: &RuleSet::all()[chosen.unwrap_or_default()], players }
    }

    fn offer_rule_sets(&self, chosen: &RuleSet) {
        let mut choices = self.imp().rule_choices.borrow_mut();
        for rules in RuleSet::all() {
            let labels = rule_sets::labels(rules);
            let (row, choice) = radio_row(&labels.title, &labels.summary);
            choice.set_group(choices.first());
            choice.set_active(rules == chosen);
            self.imp().rule_sets.add(&row);
            choices.push(choice);
        }
    }

    fn rows(&self) -> Vec<SeatRow> {
        children(&*self.imp().seats).filter_map(|row| row.downcast().ok()).collect()
    }

    pub(super) fn number_seats(&self) {
        let rows = self.rows();
        for (place, row) in rows.iter().enumerate() {
            row.sit(place, rows.len());
        }
        self.imp().add.set_sensitive(rows.len() < MAX_PLAYERS);
        self.imp().start.set_sensitive(rows.iter().any(|row| row.player().is_person()));
    }

    /// Moves the player at `place` by `step`, or removes them.
    pub(super) fn reseat(&self, place: usize, step: Option<isize>) {
        let mut players = self.lineup().players;
        let player = players.remove(place);
        let new_place = place.saturating_add_signed(step.unwrap_or(0));
        if step.is_some() {
            players.insert(new_place.min(players.len()), player);
        }
        // The rows stay and their contents move, because one of them holds the open menu.
        let rows = self.rows();
        for (row, player) in rows.iter().zip(&players) {
            row.show_player(player);
        }
        rows[new_place.min(players.len() - 1)].grab_focus();
        if let Some(spare) = rows.get(players.len()) {
            self.imp().seats.remove(spare);
        }
        self.number_seats();
    }
}
