//! The head starts in New Game, which stand under the seats.

use gtk::prelude::*;

use crate::{
    model::{
        items::SharedRules,
        setup::{SeatModel, SetupModel},
    },
    rules::Level,
    ui::{dialogs::head_start, widgets::HeadStartButton},
};

pub(super) fn ask(parent: &impl IsA<gtk::Widget>, setup: &SetupModel, index: u32) {
    let Some(seat) = setup.seats().to_vec().get(index as usize).cloned() else { return };
    let name = seat.shown_name();
    let points = seat.head_start() as u16;
    head_start::ask(parent, &setup.rules().0, &name, points, move |points| {
        seat.set_head_start(u32::from(points));
    });
}

/// It is hidden until there is a head start, except for people who are to play the short game.
pub(super) fn button(setup: &SetupModel, seat: &SeatModel) -> HeadStartButton {
    let button = HeadStartButton::new("", 0);
    button.set_shows_name(true);
    seat.bind_property("shown-name", &button, "player-name").sync_create().build();
    seat.bind_property("head-start", &button, "points").sync_create().build();
    let is_wanted = glib::closure!(|_: Option<glib::Object>,
                                    points: u32,
                                    kind: String,
                                    seats: u32,
                                    rules: SharedRules| {
        let is_offered = rules.0.is_short_game() && Level::find(&kind).is_none();
        seats > 1 && (points > 0 || is_offered)
    });
    let facts = [
        seat.property_expression_weak("head-start"),
        seat.property_expression_weak("kind"),
        setup.property_expression_weak("seat-count"),
        setup.property_expression_weak("rules"),
    ];
    gtk::ClosureExpression::new::<bool>(facts, is_wanted).bind(
        &button,
        "visible",
        glib::Object::NONE,
    );
    let index = seat.index();
    button.connect_clicked(glib::clone!(
        #[weak]
        setup,
        move |button| ask(button, &setup, index)
    ));
    button
}
