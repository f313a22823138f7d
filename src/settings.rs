//! What is remembered between starts.

use std::time::Duration;

use gtk::{gio, prelude::*};

use crate::{
    bundle,
    config::{APP_ID, LOCALE_DIR, TOOLKIT_SCHEMAS},
    model::Lineup,
    rules::{Level, MAX_PLAYERS, Player, RuleSet},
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
    pub(crate) const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    fn id(self) -> &'static str {
        ["slow", "normal", "fast", "instant"][self as usize]
    }

    /// Before each roll, keep and box.
    pub(crate) fn pause(self) -> Duration {
        Duration::from_millis([1600, 800, 300, 0][self as usize])
    }
}

/// GTK's file chooser aborts without its schema. Must run before any other thread starts.
pub(crate) fn find_toolkit_schemas() {
    const VARIABLE: &str = "GSETTINGS_SCHEMA_DIR";
    let Some(toolkit) = TOOLKIT_SCHEMAS else { return };
    let mut folders = std::env::var_os(VARIABLE).unwrap_or_default();
    folders.push(if folders.is_empty() { "" } else { ":" });
    folders.push(toolkit);
    // SAFETY: the game calls this while it has one thread.
    #[allow(unsafe_code)]
    unsafe {
        std::env::set_var(VARIABLE, folders);
    }
}

/// Holds nothing if the schema is neither installed nor can be unpacked; the game then runs on
/// defaults.
#[derive(Clone, Debug)]
pub(crate) struct Settings(Option<gio::Settings>);

impl Default for Settings {
    fn default() -> Self {
        let installed = || gio::SettingsSchemaSource::default()?.lookup(APP_ID, true);
        let unpacked = || {
            let source =
                gio::SettingsSchemaSource::from_directory(bundle::schema_folder()?, None, true);
            source.ok()?.lookup(APP_ID, false)
        };
        // A Cargo build must not pick up the schema of an older, installed release.
        let schema = LOCALE_DIR.and_then(|_| installed()).or_else(unpacked);
        Self(
            schema.map(|schema| gio::Settings::new_full(&schema, gio::SettingsBackend::NONE, None)),
        )
    }
}

impl Settings {
    fn get<Value: FromVariant>(&self, key: &str) -> Option<Value> {
        self.0.as_ref()?.value(key).get()
    }

    fn set(&self, key: &str, value: impl Into<glib::Variant>) {
        if let Some(Err(error)) = self.0.as_ref().map(|settings| settings.set(key, value)) {
            glib::g_message!("fivefold", "cannot remember {key}: {error}");
        }
    }

    pub(crate) fn lineup(&self) -> Lineup {
        let stored: Vec<(String, String)> = self.get("players").unwrap_or_default();
        let player = |(name, kind): (String, String)| Player::new(name, Level::find(&kind));
        let mut players: Vec<_> = stored.into_iter().take(MAX_PLAYERS).map(player).collect();
        if !players.iter().any(Player::is_person) {
            players = vec![Player::person(""); 2];
        }
        let rules = self.get::<String>("rules").and_then(|id| RuleSet::find(&id));
        Lineup { rules: rules.unwrap_or(RuleSet::standard()), players }
    }

    pub(crate) fn remember(&self, lineup: &Lineup) {
        let stored: Vec<_> =
            lineup.players.iter().map(|player| (player.name(), player.kind())).collect();
        self.set("rules", lineup.rules.id());
        self.set("players", stored.to_variant());
    }

    pub(crate) fn pace(&self) -> Pace {
        let id: String = self.get("pace").unwrap_or_default();
        Pace::ALL.into_iter().find(|pace| pace.id() == id).unwrap_or(Pace::Normal)
    }

    pub(crate) fn set_pace(&self, pace: Pace) {
        self.set("pace", pace.id());
    }

    pub(crate) fn coach(&self) -> bool {
        self.get("coach").unwrap_or_default()
    }

    pub(crate) fn set_coach(&self, on: bool) {
        self.set("coach", on);
    }
}
