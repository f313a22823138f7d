//! Whether things may fly about.

use gtk::prelude::*;

/// GTK has had it since 4.22. It is an enumeration whose 0 is "no preference".
const REDUCED_MOTION: &str = "gtk-interface-reduced-motion";

/// libadwaita's animations heed the switch for all animations by themselves, but not this one.
pub(super) fn is_reduced() -> bool {
    gtk::Settings::default().filter(|settings| settings.has_property(REDUCED_MOTION)).is_some_and(
        |settings| {
            let value = settings.property_value(REDUCED_MOTION);
            glib::EnumValue::from_value(&value).is_some_and(|(_, choice)| choice.value() != 0)
        },
    )
}

pub(super) fn connect_changed(handler: impl Fn() + 'static) {
    if let Some(settings) = gtk::Settings::default() {
        settings.connect_notify_local(Some(REDUCED_MOTION), move |_, _| handler());
    }
}
