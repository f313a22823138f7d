//! The computers' pace and the coach.

use adw::prelude::*;

use super::{group, page_dialog};
use crate::{
    i18n::{gettext, pgettext},
    settings::{Pace, Settings},
    ui::rows,
};

pub(crate) fn preferences(settings: &Settings) -> adw::Dialog {
    let pace = rows::chooser(
        &gettext("Computers’ pace"),
        Pace::ALL.map(pace_name),
        settings.pace() as usize,
    );
    let remembered = settings.clone();
    pace.connect_selected_notify(move |row| {
        if let Some(pace) = Pace::ALL.get(row.selected() as usize) {
            remembered.set_pace(*pace);
        }
    });
    let coach = adw::SwitchRow::builder().use_markup(false).active(settings.coach()).build();
    // Translators: a trainer who remarks on moves.
    coach.set_title(&gettext("Coach"));
    coach.set_subtitle(&gettext(
        "After a costly move, says what was better. This counts as a hint.",
    ));
    let remembered = settings.clone();
    coach.connect_active_notify(move |row| remembered.set_coach(row.is_active()));
    let rows: [gtk::Widget; 2] = [pace.upcast(), coach.upcast()];
    let dialog = page_dialog(&gettext("Preferences"), &rows::column([group("", rows)]));
    dialog.set_content_height(-1);
    dialog
}

fn pace_name(pace: Pace) -> String {
    match pace {
        // Translators: how fast computers play.
        Pace::Slow => pgettext("pace", "Slow"),
        Pace::Normal => pgettext("pace", "Normal"),
        Pace::Fast => pgettext("pace", "Fast"),
        Pace::Instant => pgettext("pace", "Instant"),
    }
}
