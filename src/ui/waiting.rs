//! Content that takes a moment to work out.

use adw::prelude::*;
use gtk::gio;

use crate::i18n::gettext;

pub(super) fn spinner() -> gtk::Spinner {
    let spinner = gtk::Spinner::builder()
        .spinning(true)
        .width_request(32)
        .height_request(32)
        .margin_top(12)
        .margin_bottom(12);
    let spinner =
        spinner.halign(gtk::Align::Center).valign(gtk::Align::Center).vexpand(true).build();
    // Translators: what a screen reader calls a spinner.
    super::set_spoken(&spinner, &gettext("Working"));
    spinner
}

/// Shows a spinner while `work` runs off the main thread, and then what `show` makes of its
/// result. The result is dropped if `place` has been given other content meanwhile.
pub(super) fn fill_later<Found: Send + 'static, Content: IsA<gtk::Widget>>(
    place: &adw::Bin,
    work: impl FnOnce() -> Found + Send + 'static,
    show: impl FnOnce(Found) -> Content + 'static,
) {
    let spinner = spinner();
    place.set_child(Some(&spinner));
    let spinner = spinner.downgrade();
    glib::spawn_future_local(async move {
        let found = gio::spawn_blocking(work).await;
        let place =
            spinner.upgrade().and_then(|spinner| spinner.parent()).and_downcast::<adw::Bin>();
        if let (Ok(found), Some(place)) = (found, place) {
            place.set_child(Some(&show(found)));
        }
    });
}
