//! What a phone is sent. Every text is ready to show, in the guest's language.
//!
//! `data/web/types.d.ts` is generated from these types, and a test says how.

use serde::Serialize;

use super::guest::{Overview, OwnView};

/// The answer to `GET /state`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answer {
    pub version: u64,
    /// What a move has to name.
    pub state: u64,
    #[serde(flatten)]
    pub screen: Screen,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Screen {
    Door(Door),
    Lobby(GuestLobby),
    Game(Box<GuestGame>),
    /// The program has ended, and may come back.
    Paused(bool),
}

/// For a visitor who knows the code, and has no seat.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Door {
    /// What has become of their seat; empty if they had none.
    pub notice: String,
    /// What to do.
    pub message: String,
    pub seats: Vec<SeatChoice>,
    /// Missing if no new player can join.
    pub form: Option<JoinForm>,
    /// Why none can, unless the message says so.
    pub remark: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SeatChoice {
    pub name: String,
    pub label: String,
    pub is_free: bool,
    /// Missing for somebody who has played before, and is not at the table.
    pub color: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JoinForm {
    /// What the visitor was called before, if anything.
    pub name: String,
    pub faces: Vec<char>,
}

/// For a guest who waits for a game to start.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GuestLobby {
    pub own: LobbyPlayer,
    pub message: String,
    pub rules: String,
    pub players: Vec<LobbyPlayer>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LobbyPlayer {
    pub name: String,
    pub color: &'static str,
    pub icon: Option<&'static str>,
    pub emblem: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GuestGame {
    pub own: OwnView,
    pub overview: Overview,
    /// For a screen reader.
    pub news: String,
    /// The latest event that a guest might wonder at.
    pub notice: Option<Notice>,
    /// Who has asked for the rematch, or whose phone is waited for; otherwise empty.
    pub remark: String,
    pub has_asked_for_rematch: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Notice {
    /// The state that it came with, so that it is shown once.
    pub state: u64,
    pub text: String,
}

/// The answer to `POST /seat`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Admission {
    /// Empty if the visitor has a seat now.
    pub refusal: String,
}

/// The answer to `POST /move`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    /// What the next move is to name.
    pub state: u64,
    /// False if it has only kept or typed a die, so that the next tap may follow at once.
    pub is_decisive: bool,
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeMap, env, fs};

    use ts_rs::{Config, TS, TypeVisitor};

    use super::*;
    use crate::view::Choice;

    /// The TypeScript of a type and of all that it holds, by name.
    #[derive(Default)]
    struct Declarations(BTreeMap<String, String>);

    impl TypeVisitor for Declarations {
        fn visit<Type: TS + 'static + ?Sized>(&mut self) {
            let config = Config::new().with_large_int("number");
            if Type::output_path().is_some() && !self.0.contains_key(&Type::ident(&config)) {
                let code = format!(
                    "\n{}export {}\n",
                    Type::docs().unwrap_or_default(),
                    Type::decl(&config)
                );
                self.0.insert(Type::ident(&config), code.replace(" \n", "\n"));
                Type::visit_dependencies(self);
            }
        }
    }

    #[test]
    fn the_page_has_the_types_that_it_is_sent() {
        let mut all = Declarations::default();
        all.visit::<Answer>();
        all.visit::<Admission>();
        all.visit::<Choice>();
        all.visit::<Outcome>();
        let head = "// biome-ignore-all format: generated from src/view, by `FIVEFOLD_WRITE_TYPES=1 cargo test`.\n";
        let types = head.to_owned() + &all.0.into_values().collect::<String>();
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/data/web/types.d.ts");
        if env::var_os("FIVEFOLD_WRITE_TYPES").is_some() {
            fs::write(path, &types).unwrap();
        }
        assert!(
            fs::read_to_string(path).unwrap() == types,
            "set FIVEFOLD_WRITE_TYPES=1 to update {path}"
        );
    }
}
