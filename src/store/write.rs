//! From a game to its file's content.

use std::time::SystemTime;

use serde::de::IgnoredAny;

use super::{
    Hint, SavedGame,
    format::{self, Field, GameFile, HintEntry, MoveEntry, PlayerEntry, VERSION},
    json,
};
use crate::rules::{DieSet, Played, Player};

impl SavedGame {
    /// The content of the game's file, which [`SavedGame::from_bytes`] reads.
    pub fn to_json(&self) -> String {
        let game = &self.game;
        json::to_string(&GameFile {
            format: VERSION.into(),
            rules: game.rules().id().to_owned().into(),
            players: list(game.setup().players(), player_entry),
            seed: game.seed().into(),
            chosen_dice: Field(self.chosen_dice.then_some(true)),
            started: date(self.started).into(),
            updated: date(self.updated).into(),
            moves: list(game.record(), |played| move_entry(*played).into()),
            kept: die_numbers(game.kept()).into(),
            hints: list(&self.hints, hint_entry),
            _unknown_keys: IgnoredAny,
        })
    }
}

fn list<Item, Entry>(items: &[Item], entry: impl Fn(&Item) -> Entry) -> Field<Vec<Entry>> {
    items.iter().map(entry).collect::<Vec<_>>().into()
}

fn player_entry(player: &Player) -> PlayerEntry {
    let computer = player.level().map(|level| level.id().to_owned());
    PlayerEntry { computer, name: player.name().to_owned(), _unknown_keys: IgnoredAny }
}

fn move_entry(played: Played) -> MoveEntry {
    let (kept, roll, score) = match played {
        Played::Roll { kept, dice } => (kept, Some(dice.to_string()), None),
        Played::Score { kept, category } => (kept, None, Some(category.id().to_owned())),
    };
    MoveEntry { kept: die_numbers(kept), roll, score, _unknown_keys: IgnoredAny }
}

fn hint_entry(hint: &Hint) -> HintEntry {
    HintEntry { player: hint.seat.index() + 1, round: hint.round + 1, _unknown_keys: IgnoredAny }
}

fn die_numbers(dice: DieSet) -> Vec<usize> {
    dice.places().map(|place| place + 1).collect()
}

fn date(time: SystemTime) -> String {
    format!("{:.3}", format::timestamp(time))
}
