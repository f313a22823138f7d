//! What makes two files the same game. A sync tool or a backup leaves such copies.

use std::{
    cmp::Reverse,
    collections::HashMap,
    path::Path,
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use super::past_game::{PastGame, Standing};

/// By a game's file, the copies that hold nothing which it lacks.
pub(super) type Replaced = HashMap<Arc<Path>, Vec<PastGame>>;

/// Takes out each copy that another has gone further than, and marks those that went their own way.
pub(super) fn resolve(mut games: Vec<PastGame>) -> (Vec<PastGame>, Replaced) {
    games.sort_unstable_by_key(beginning);
    let mut shown = Vec::with_capacity(games.len());
    let mut replaced = Replaced::new();
    for copies in games.chunk_by_mut(|one, other| beginning(one) == beginning(other)) {
        let first = shown.len();
        // A game's own file has a shorter name than a sync tool gives to a copy.
        copies.sort_by_key(|copy| {
            (Reverse(copy.updated()), copy.path.as_os_str().len(), copy.path.clone())
        });
        // In this order, a record comes straight after one that goes on from it, if any does.
        copies.sort_by(|one, other| other.record().cmp(one.record()));
        for copy in copies {
            let goes_on = |last: &&PastGame| last.record().starts_with(copy.record());
            match shown[first..].last().filter(goes_on) {
                Some(last) => replaced.entry(last.path.clone()).or_default().push(copy.clone()),
                None => shown.push(PastGame { standing: Standing::Copy, ..copy.clone() }),
            }
        }
        if let Some(counted) = shown[first..].iter_mut().min_by_key(|copy| precedence(copy)) {
            counted.standing = Standing::Original;
        }
    }
    (shown, replaced)
}

/// Equal for the copies of one game: its time, its dice and its set-up.
fn beginning(game: &PastGame) -> (SystemTime, u64, usize) {
    (game.started(), game.seed(), Arc::as_ptr(&game.content.seating).addr())
}

/// Lowest for the copy that counts. That is the one finished first, before its dice were known.
/// Of real dice it is the latest, which has the corrections.
fn precedence(copy: &PastGame) -> (bool, i128) {
    let time = copy.updated().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i128;
    let earliest_counts = copy.is_over() && !copy.setup().has_real_dice();
    (!copy.is_over(), if earliest_counts { time } else { -time })
}
