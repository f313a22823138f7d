//! The computers' levels as they are typed.

use super::join;
use crate::{i18n::gettext_f, rules::Level};

pub(crate) fn parse(id: &str) -> Result<Level, String> {
    Level::find(id).ok_or_else(|| {
        gettext_f("“{id}” is not a level; choose from {valid}", &[("id", &id), ("valid", &ids())])
    })
}

pub(crate) fn ids() -> String {
    join::with_commas(Level::ALL.iter().map(|level| level.id().to_owned()))
}
