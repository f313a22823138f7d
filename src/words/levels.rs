//! The computers' levels as they are typed.

use super::{join, players::level_name, typed};
use crate::{i18n::gettext_f, rules::Level};

pub fn parse(id: &str) -> Result<Level, String> {
    typed::find(id, Level::ALL.iter().copied(), Level::id, level_name).ok_or_else(|| {
        gettext_f("“{id}” is not a level; choose from {valid}", &[("id", &id), ("valid", &ids())])
    })
}

pub fn ids() -> String {
    join::with_commas(Level::ALL.iter().map(|level| level.id().to_owned()))
}
