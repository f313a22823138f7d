//! The question of how large a head start a player gets.

use adw::prelude::*;

use crate::{
    rules::{MAX_HEAD_START, Rules},
    ui::{
        a11y::{focus, speech},
        blueprint::Blueprint,
        input::stray_input,
        widgets::number_field,
    },
    words::head_start,
};

/// About what a beginner loses in a turn, against a good player.
const POINTS_FOR_A_BOX: usize = 4;

/// `points` are those that the player has now. `on_chosen` is not called if they stay.
pub(in crate::ui) fn ask(
    parent: &impl IsA<gtk::Widget>,
    rules: &Rules,
    name: &str,
    points: u16,
    on_chosen: impl Fn(u16) + 'static,
) {
    let parts = Blueprint::load("dialogs/head_start_alert");
    let alert: adw::AlertDialog = parts.get("alert");
    let field: gtk::SpinButton = parts.get("points");
    let title = head_start::title_for(name);
    alert.set_heading(Some(&title));
    alert.set_body(&head_start::explanation());
    speech::set_label(&field, &title);
    number_field::set_up(&field);
    field.add_css_class(focus::STARTING_ROW);
    focus::start_at_first_row(&alert);
    // The spin button's own property would take a second Enter after typing.
    if let Some(text) = field.delegate().and_downcast::<gtk::Text>() {
        text.set_activates_default(true);
    }
    field.set_range(0.0, MAX_HEAD_START.into());
    if points == 0 {
        alert.remove_response("none");
        let (step, _) = field.increments();
        field.set_value(((POINTS_FOR_A_BOX * rules.rounds()) as f64 / step).round() * step);
    } else {
        field.set_value(points.into());
    }
    alert.connect_response(None, move |_, response| {
        stray_input::block_second_click();
        field.update();
        let chosen = match response {
            "give" => field.value() as u16,
            "none" => 0,
            _ => points,
        };
        if chosen != points {
            on_chosen(chosen);
        }
    });
    stray_input::block_second_click();
    alert.present(Some(parent));
}
