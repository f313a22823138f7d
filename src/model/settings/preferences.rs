//! The preferences, which are remembered between starts.

use std::path::Path;

use gtk::{gio, prelude::*};

use super::{
    old_house_rules::{OLD_RULES_KEY, old_house_rules},
    writing::Writing,
};
use crate::{
    config::{APP_ID, LOCALE_DIR},
    embedded,
    history::{identity::Identity, looks::Looks},
    model::setup::Lineup,
    rules::{DiceSource, Level, Look, MAX_HEAD_START, MAX_PLAYERS, Player, RuleSet},
};

/// How fast computers play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Pace {
    /// In the order in which Preferences lists them.
    const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    fn id(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }

    fn from_id(id: &str) -> Self {
        Self::ALL.into_iter().find(|pace| pace.id() == id).unwrap_or(Self::Normal)
    }

    /// The share of the normal pauses that a computer makes.
    pub(crate) fn factor(self) -> f64 {
        match self {
            Self::Slow => 3.0,
            Self::Normal => 1.0,
            Self::Fast => 0.4,
            Self::Instant => 0.0,
        }
    }
}

/// The size and state that all players' windows have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WindowShape {
    /// While neither maximized nor full screen. `None` until somebody changes it.
    pub(crate) size: Option<(i32, i32)>,
    pub(crate) maximized: bool,
    pub(crate) fullscreen: bool,
}

/// Holds nothing if the schema is neither installed nor can be unpacked; the game then runs on
/// defaults.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    stored: Option<gio::Settings>,
    writing: Writing,
}

impl Default for Settings {
    fn default() -> Self {
        let schema = installed_schema().or_else(embedded_schema);
        let Some(schema) = schema else {
            log::warn!("the settings have no schema, so none are kept");
            return Self { stored: None, writing: Writing::default() };
        };
        let stored = gio::Settings::new_full(&schema, gio::SettingsBackend::NONE, None);
        let writing = Writing::default();
        writing.take_over(&stored);
        Self { stored: Some(stored), writing }
    }
}

fn installed_schema() -> Option<gio::SettingsSchema> {
    // A Cargo build must not pick up the schema of an older, installed release.
    let built_by_meson = LOCALE_DIR.is_some();
    if built_by_meson { gio::SettingsSchemaSource::default()?.lookup(APP_ID, true) } else { None }
}

fn embedded_schema() -> Option<gio::SettingsSchema> {
    let compiled = include_bytes!(concat!(env!("OUT_DIR"), "/gschemas.compiled"));
    schema_in(&embedded::unpack("schemas", &[("gschemas.compiled".to_owned(), compiled)])?)
}

fn schema_in(folder: &Path) -> Option<gio::SettingsSchema> {
    match gio::SettingsSchemaSource::from_directory(folder, None, true) {
        Ok(source) => source.lookup(APP_ID, false),
        Err(error) => {
            log::warn!("cannot read the schemas in {}: {error}", folder.display());
            None
        }
    }
}

impl Settings {
    fn get<Value: FromVariant>(&self, key: &str) -> Option<Value> {
        self.stored.as_ref()?.value(key).get()
    }

    fn set(&self, key: &str, value: impl Into<glib::Variant>) {
        if let Some(Err(error)) = self.stored.as_ref().map(|settings| settings.set(key, value)) {
            log::warn!("cannot store the setting {key}: {error}");
        }
    }

    /// The set-up of the last game that was started from New Game.
    pub(crate) fn lineup(&self) -> Lineup {
        let stored: Vec<(String, String)> = self.get("players").unwrap_or_default();
        let player = |(name, kind): (String, String)| Player::new(name, Level::find(&kind));
        let mut players: Vec<_> = stored.into_iter().take(MAX_PLAYERS).map(player).collect();
        let head_starts: Vec<(String, u16)> = self.get("head-starts").unwrap_or_default();
        for (player, (name, points)) in players.iter_mut().zip(head_starts) {
            // The players may have been set from outside since.
            if player.name() == name {
                player.head_start = points.min(MAX_HEAD_START);
            }
        }
        if !players.iter().any(Player::is_person) {
            players = vec![Player::person(""); 2];
        }
        let rules = self.rules().unwrap_or_else(|| RuleSet::standard().clone());
        Lineup::new(rules, players, self.get("real-dice").unwrap_or_default())
    }

    fn rules(&self) -> Option<RuleSet> {
        match self.get::<String>("rules")?.as_str() {
            RuleSet::HOUSE_ID => {
                RuleSet::from_bytes(self.get::<String>("last-house-rules")?.as_bytes()).ok()
            }
            id => RuleSet::find(id).cloned(),
        }
    }

    fn set_rules(&self, rules: &RuleSet) {
        if rules.is_house() {
            self.set("last-house-rules", rules.to_json());
        }
        self.set("rules", rules.id());
    }

    /// Those of version 1.1.0, each as JSON. If there are any, no setting is written before
    /// [`Settings::forget_old_house_rules`].
    pub(crate) fn old_house_rules(&self) -> Vec<String> {
        let found = self.stored.as_ref().map(old_house_rules).unwrap_or_default();
        self.writing.is_held.set(!found.is_empty());
        found
    }

    pub(crate) fn forget_old_house_rules(&self) {
        self.writing.is_held.set(false);
        if let Some(settings) = &self.stored {
            settings.reset(OLD_RULES_KEY);
        }
    }

    /// For the end of the program. There may be room again for what was held back.
    pub(crate) fn flush(&self) {
        if let Some(settings) = &self.stored {
            self.writing.write(settings);
        }
        gio::Settings::sync();
    }

    /// For house rules that have been changed or deleted, if they are those of the set-up.
    pub(crate) fn replace_rules(&self, old: &RuleSet, new: Option<&RuleSet>) {
        if self.rules().as_ref() == Some(old) {
            self.set_rules(new.unwrap_or(old.base()));
        }
    }

    pub(crate) fn set_lineup(&self, lineup: &Lineup) {
        let stored: Vec<_> =
            lineup.players.iter().map(|player| (player.name(), player.kind())).collect();
        self.set_rules(&lineup.rules);
        self.set("real-dice", lineup.dice_source == DiceSource::Real);
        self.set("players", stored.to_variant());
        let head_starts = lineup.players.iter().map(|player| (player.name(), player.head_start));
        self.set("head-starts", head_starts.collect::<Vec<_>>().to_variant());
    }

    pub(crate) fn pace(&self) -> Pace {
        Pace::from_id(&self.get::<String>("pace").unwrap_or_default())
    }

    pub(crate) fn coach(&self) -> bool {
        self.get("coach").unwrap_or_default()
    }

    pub(crate) fn one_window(&self) -> bool {
        self.get("one-window").unwrap_or_default()
    }

    pub(crate) fn set_one_window(&self, is_wanted: bool) {
        if is_wanted != self.one_window() {
            self.set("one-window", is_wanted);
        }
    }

    /// True only the first time.
    pub(crate) fn take_offer_of_one_window(&self) -> bool {
        let is_first = !self.get::<bool>("one-window-offered").unwrap_or_default();
        if is_first {
            self.set("one-window-offered", true);
        }
        is_first
    }

    pub(crate) fn looks(&self) -> Looks {
        let stored: Vec<(String, u32, String)> = self.get("looks").unwrap_or_default();
        let read = |(name, color, face): (String, u32, String)| {
            (Identity::of_person(&name), Look::read((color as usize).checked_sub(1), &face))
        };
        Looks(stored.into_iter().map(read).collect())
    }

    pub(crate) fn set_looks(&self, looks: &Looks) {
        let entry = |(person, look): &(Identity, Look)| {
            let color = look.color.map_or(0, |color| u32::from(color) + 1);
            (person.spelling(), color, look.face.map(String::from).unwrap_or_default())
        };
        if *looks != self.looks() {
            self.set("looks", looks.0.iter().map(entry).collect::<Vec<_>>().to_variant());
        }
    }

    /// An action of the key's name, whose state is its value.
    pub(crate) fn action(&self, key: &str) -> Option<gio::Action> {
        Some(self.stored.as_ref()?.create_action(key))
    }

    pub(crate) fn sound(&self) -> bool {
        self.get("sound").unwrap_or(true)
    }

    pub(crate) fn window_shape(&self) -> WindowShape {
        WindowShape {
            size: self.get("window-size").filter(|(width, height)| *width > 0 && *height > 0),
            maximized: self.get("window-maximized").unwrap_or_default(),
            fullscreen: self.get("window-fullscreen").unwrap_or_default(),
        }
    }

    pub(crate) fn set_window_shape(&self, shape: WindowShape) {
        self.set("window-size", shape.size.unwrap_or_default());
        self.set("window-maximized", shape.maximized);
        self.set("window-fullscreen", shape.fullscreen);
    }

    /// Keeps a key and a property of the same type equal, both ways.
    pub(crate) fn bind(&self, key: &str, object: &impl IsA<glib::Object>, property: &str) {
        if let Some(settings) = &self.stored {
            settings.bind(key, object, property).build();
        }
    }

    /// Keeps the pace and a property that holds its index, slowest first, equal both ways.
    pub(crate) fn bind_pace(&self, object: &impl IsA<glib::Object>, property: &str) {
        let Some(settings) = &self.stored else { return };
        settings
            .bind("pace", object, property)
            .mapping(|id, _| Some((Pace::from_id(id.str()?) as u32).into()))
            .set_mapping(|index, _| {
                Some(Pace::ALL.get(index.get::<u32>().ok()? as usize)?.id().into())
            })
            .build();
    }
}

#[cfg(test)]
impl Settings {
    /// Defaults, changed as given, that are stored nowhere.
    pub(crate) fn in_memory(changes: &[(&str, glib::Variant)]) -> Self {
        let schema = schema_in(Path::new(env!("OUT_DIR"))).unwrap();
        let backend = gio::memory_settings_backend_new();
        let stored = Some(gio::Settings::new_full(&schema, Some(&backend), None));
        let settings = Self { stored, writing: Writing::default() };
        for (key, value) in changes {
            settings.set(key, value.clone());
        }
        settings
    }
}
