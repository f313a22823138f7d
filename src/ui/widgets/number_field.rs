//! What every spin button of the game does.

use gtk::prelude::*;

use crate::{model::house_rules::NumberModel, ui::a11y::speech};

pub(crate) fn set_up(spin: &gtk::SpinButton) {
    // What is typed counts at once, without waiting for the focus to leave.
    spin.connect_changed(|spin| {
        let text = spin.text();
        let (least, most) = spin.range();
        let typed = text.parse::<u16>().ok().filter(|number| number.to_string() == text);
        if let Some(number) = typed.map(f64::from).filter(|number| (least..=most).contains(number))
        {
            spin.set_value(number);
        }
    });
    // An emptied field would count as the lowest number.
    spin.connect_input(|spin| spin.text().is_empty().then(|| Ok(spin.value())));
    // Scrolling through a dialog would change every number that passes under the pointer.
    let controllers = spin.observe_controllers();
    let controllers = controllers.iter::<glib::Object>().flatten();
    for wheel in controllers.flat_map(Cast::downcast::<gtk::EventControllerScroll>) {
        wheel.set_propagation_phase(gtk::PropagationPhase::None);
    }
}

/// Sets it up, with the limits, the value and the name of `number`.
pub(crate) fn bind(spin: &gtk::SpinButton, number: &NumberModel) {
    set_up(spin);
    spin.set_range(number.least().into(), number.most().into());
    number.bind_property("most", &spin.adjustment(), "upper").build();
    number.bind_property("value", spin, "value").bidirectional().sync_create().build();
    speech::set_label(spin, &number.title());
    number.connect_title_notify(glib::clone!(
        #[weak]
        spin,
        move |number| speech::set_label(&spin, &number.title())
    ));
}
