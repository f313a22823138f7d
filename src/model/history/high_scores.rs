//! The best scores that people have made under one rule set.

use crate::{
    history::statistics::HighScore,
    i18n::gettext,
    model::dates::local_date,
    words::{daily, join, players, status, table_changes},
};

#[derive(Clone)]
pub(crate) struct HighScoreItem {
    /// A dash for a score that has none.
    pub(crate) rank: String,
    pub(crate) name: String,
    pub(crate) details: String,
    pub(crate) score: u16,
}

/// Best first.
pub(super) fn items(scores: Vec<HighScore>) -> impl Iterator<Item = HighScoreItem> {
    (1..).zip(scores).map(item)
}

fn item((rank, high): (u32, HighScore)) -> HighScoreItem {
    let game = &high.game;
    let hinted = if high.hinted { gettext("With hints") } else { String::new() };
    // Translators: marks a high score from which the player's head start has been left out.
    let mark = gettext("Head start not counted");
    let head_start = if high.had_head_start { mark } else { String::new() };
    let details = join::with_dots([
        local_date(game.updated()),
        status::dice_mark(game.setup().dice_source()),
        game.daily().map(daily::replay_mark).unwrap_or_default(),
        hinted,
        head_start,
        table_changes::marks(&high.marks),
    ]);
    let rank = if high.has_rank() { rank.to_string() } else { "–".to_owned() };
    HighScoreItem { rank, name: players::known_as(&high.player), details, score: high.score }
}
