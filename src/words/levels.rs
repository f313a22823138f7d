//! What the computers' levels are called.

use crate::{
    i18n::{gettext_f, pgettext},
    rules::Level,
};

pub(crate) fn name(level: Level) -> String {
    match level {
        // Translators: how well a computer plays.
        Level::Easy => pgettext("computer", "Easy"),
        Level::Medium => pgettext("computer", "Medium"),
        Level::Hard => pgettext("computer", "Hard"),
        Level::Perfect => pgettext("computer", "Perfect"),
    }
}

pub(crate) fn parse(id: &str) -> Result<Level, String> {
    Level::find(id).ok_or_else(|| {
        gettext_f("“{id}” is not a level; choose from {valid}", &[("id", &id), ("valid", &ids())])
    })
}

pub(crate) fn ids() -> String {
    super::series(Level::ALL.iter().map(|level| level.id().to_owned()))
}
