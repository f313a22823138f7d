//! From a game to its file's content.

use std::time::SystemTime;

use serde::de::IgnoredAny;

use super::{
    Hint, SavedGame,
    format::{self, Field, GameFile, HintEntry, MoveEntry, PlayerEntry, RulesEntry, VERSION},
    json,
    rules_file::RulesFile,
};
use crate::rules::{DieSet, Played, Player, RuleSet};

impl SavedGame {
    /// The content of the game's file, which [`SavedGame::from_bytes`] reads.
    pub fn to_json(&self) -> String {
        let game = &self.game;
        let real_dice = game.setup().has_real_dice();
        json::to_string(&GameFile {
            format: VERSION.into(),
            rules: rules_entry(game.rules()).into(),
            players: list(game.setup().players(), player_entry),
            real_dice: Field(real_dice.then_some(true)),
            seed: game.seed().into(),
            chosen_dice: Field(self.chosen_dice.then_some(true)),
            daily: Field(self.daily.map(|daily| daily.day.to_string())),
            late: Field(self.daily.and_then(|daily| daily.is_late.then_some(true))),
            replay: Field(self.daily.and_then(|daily| daily.is_replay.then_some(true))),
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

fn rules_entry(rules: &'static RuleSet) -> RulesEntry {
    match rules.house_name() {
        Some(_) => RulesEntry::House(RulesFile::of(rules)),
        None => RulesEntry::BuiltIn(rules.id().to_owned()),
    }
}

fn player_entry(player: &Player) -> PlayerEntry {
    let computer = player.level().map(|level| level.id().to_owned());
    PlayerEntry { computer, name: player.name().to_owned(), _unknown_keys: IgnoredAny }
}

fn move_entry(played: Played) -> MoveEntry {
    let (dice, entry) = match played {
        Played::Roll { dice, .. } | Played::Entered(dice) => (Some(dice), None),
        Played::Written(entry) => (None, Some(entry)),
        Played::Score { .. } => (None, None),
    };
    MoveEntry {
        kept: die_numbers(played.parts().0),
        roll: dice.map(|dice| dice.to_string()),
        score: played.category().map(|category| category.id().to_owned()),
        points: Field(entry.map(|entry| entry.points)),
        yahtzee_bonus: Field(entry.and_then(|entry| entry.earns_bonus.then_some(true))),
        _unknown_keys: IgnoredAny,
    }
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
