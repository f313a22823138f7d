//! Who is who across games, however a name was typed and in whichever language it was given.

use std::{
    cmp::Ordering,
    hash::{Hash, Hasher},
};

use unicase::UniCase;
use unicode_normalization::UnicodeNormalization;

use crate::rules::{Level, Player, Setup};

/// What comes before the seat's number in the name of an unnamed person, in each language. Stored
/// games hold these, so none may ever be taken out.
const SEAT_NAMES: &[&str] = &[
    "Player",
    "Giocatore",
    "Gracz",
    "Jogador",
    "Joueur",
    "Jugador",
    "Pelaaja",
    "Spelare",
    "Speler",
    "Spieler",
    "Spiller",
    "Игрок",
    "اللاعب",
    "プレイヤー",
    "玩家",
    "플레이어",
];
/// The same for an unnamed computer.
const COMPUTER_NAMES: &[&str] = &[
    "Computer",
    "Computador",
    "Dator",
    "Komputer",
    "Kone",
    "Maskin",
    "Ordenador",
    "Ordinateur",
    "Компьютер",
    "حاسوب",
    "コンピューター",
    "电脑",
    "電腦",
    "컴퓨터",
];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Name {
    /// An unnamed person in the seat with this index.
    Seat(usize),
    /// An unnamed computer.
    Computer,
    Typed(TypedName),
}

/// Keeps its spelling, but is compared without regard to case.
#[derive(Clone, Debug, Eq)]
pub struct TypedName {
    pub spelling: String,
    folded: String,
}

impl TypedName {
    /// Turkish pairs I with ı and İ with i, and Greek capitals drop their accent.
    fn new(spelling: &str) -> Self {
        let mut folded = String::new();
        for character in UniCase::new(spelling).to_folded_case().nfd() {
            match (folded.chars().last(), character) {
                (Some('i'), '\u{307}') | (Some('α'..='ω' | '\u{308}'), '\u{301}') => {}
                (_, 'ı') => folded.push('i'),
                _ => folded.push(character),
            }
        }
        Self { spelling: spelling.to_owned(), folded }
    }
}

impl PartialEq for TypedName {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Ord for TypedName {
    fn cmp(&self, other: &Self) -> Ordering {
        self.folded.cmp(&other.folded)
    }
}

impl PartialOrd for TypedName {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for TypedName {
    fn hash<State: Hasher>(&self, state: &mut State) {
        self.folded.hash(state);
    }
}

/// Equal for players whom a person would call the same.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Identity {
    pub name: Name,
    /// 1, or the 2 of "Ada (2)", who has sat at one table with another Ada.
    pub(crate) number: usize,
    pub level: Option<Level>,
    /// Expert has the level of Perfect, but is another opponent.
    pub(crate) is_expert: bool,
}

impl Identity {
    /// Of a person who would sit first.
    pub fn of_person(name: &str) -> Self {
        identity(&Player::person(name), 0)
    }

    /// A name that [`Identity::of_person`] takes back to this person, in any language.
    pub fn spelling(&self) -> String {
        let name = match &self.name {
            Name::Seat(index) => format!("{} {}", SEAT_NAMES[0], index + 1),
            Name::Computer => COMPUTER_NAMES[0].to_owned(),
            Name::Typed(name) => name.spelling.clone(),
        };
        if self.number > 1 { format!("{name} ({})", self.number) } else { name }
    }
}

/// By seat, and no two alike. Namesakes are numbered by their spelling, which a rematch keeps.
pub fn identities(setup: &Setup) -> Vec<Identity> {
    let is_expert = |level| Level::is_expert(level, setup.rules());
    let under_rules =
        |player: Identity| Identity { is_expert: player.level.is_some_and(is_expert), ..player };
    identities_of(setup.players()).into_iter().map(under_rules).collect()
}

pub(super) fn identities_of(players: &[Player]) -> Vec<Identity> {
    let mut players: Vec<_> = players.iter().enumerate().collect();
    players.sort_by_key(|(_, player)| player.name());
    let mut found: Vec<(usize, Identity)> = Vec::new();
    for (index, player) in players {
        let mut identity = identity(player, index);
        while found.iter().any(|(_, other)| *other == identity) {
            identity.number += 1;
        }
        found.push((index, identity));
    }
    found.sort_by_key(|(index, _)| *index);
    found.into_iter().map(|(_, identity)| identity).collect()
}

fn identity(player: &Player, index: usize) -> Identity {
    let text = normalize(player.name());
    let level = player.level();
    let (stem, number) = split_number(&text).unwrap_or((&text, 1));
    let typed = || Name::Typed(TypedName::new(stem));
    let (name, number) = if level.is_none() {
        let seat = if stem.is_empty() { Some(index) } else { seat_index(stem) };
        (seat.map_or_else(typed, Name::Seat), number)
    } else if stem.is_empty() || is_among(COMPUTER_NAMES, stem) {
        // Its number may only have told it from a computer of another level.
        (Name::Computer, 1)
    } else {
        (typed(), number)
    };
    Identity { name, number, level, is_expert: false }
}

/// One form for what looks the same: accents, wide letters, apostrophes and spaces.
fn normalize(name: &str) -> String {
    let is_invisible = |character: &char| {
        matches!(
            character,
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        ) || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || (character.is_control() && !character.is_whitespace())
    };
    let text: String = name.chars().filter(|character| !is_invisible(character)).nfkc().collect();
    text.replace('\'', "’").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn split_number(name: &str) -> Option<(&str, usize)> {
    let (stem, number) = name.strip_suffix(')')?.rsplit_once(" (")?;
    Some((stem, number.parse::<u8>().ok().filter(|number| *number > 1)?.into()))
}

fn seat_index(name: &str) -> Option<usize> {
    let index = name.chars().last()?.to_digit(10)?.checked_sub(1)?;
    is_among(SEAT_NAMES, name[..name.len() - 1].trim_end()).then_some(index as usize)
}

fn is_among(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| unicase::eq(*known, name))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::rules::RuleSet;

    fn person(name: &str) -> Identity {
        let person = Identity::of_person(name);
        assert_eq!(Identity::of_person(&person.spelling()), person);
        person
    }

    #[test]
    fn names_that_a_person_would_call_the_same_are_one() {
        for same in [
            ["Player 1", "spieler 1", "プレイヤー１", " \u{200b}"],
            ["Zoë", "ZOË", "Zoe\u{308}", "\u{2068}Ｚｏë\u{2069} "],
            ["Ann O'Neil", "ann  o’neil", "Ann\u{a0}O'Neil", "Ann\tO’NEIL"],
            ["Strauß (2)", "STRAUSS (2)", "strauss (2)", "Strauß  (2)"],
            ["Işık İnce", "IŞIK İNCE", "ışık ince", "Işık İnce".to_lowercase().as_str()],
            ["Μαρία Ζώης", "ΜΑΡΙΑ ΖΩΗΣ", "μαρία ζώης", "ΜΑΡΊΑ ΖΏΗΣ"],
        ] {
            assert!(same.iter().all(|name| person(name) == person(same[0])), "{same:?}");
        }
        let apart =
            ["Player 1", "Player 2", "Player 11", "Player 0", "Åsa", "Asa", "Asa (2)", "Ása"];
        let different: std::collections::HashSet<_> = apart.map(person).into();
        assert_eq!(different.len(), apart.len());
    }

    #[test]
    fn players_at_one_table_stay_apart_and_computers_go_by_level() {
        let players = vec![
            Player::person("Ada"),
            Player::person("ada"),
            Player::computer("Computer", Level::Easy),
            Player::computer("Ordinateur (2)", Level::Hard),
            Player::computer("", Level::Hard),
        ];
        let found = identities(&Setup::new(RuleSet::standard(), players).unwrap());
        assert_eq!(found[..2], [person("Ada"), person("Ada (2)")]);
        let hard = identity(&Player::computer("Computer", Level::Hard), 0);
        assert_eq!(found[3..], [Identity { number: 2, ..hard.clone() }, hard]);
    }

    #[test]
    fn two_spellings_at_one_table_keep_their_numbers_in_any_order_of_play() {
        for (names, numbers) in [(["Ada", "ada"], [1, 2]), (["ada", "Ada"], [2, 1])] {
            let setup = Setup::new(RuleSet::standard(), names.map(Player::person).into()).unwrap();
            assert!(identities(&setup).iter().map(|player| player.number).eq(numbers));
        }
    }

    #[test]
    fn the_default_names_of_every_catalogue_are_known() {
        let folder = env!("CARGO_MANIFEST_DIR");
        for language in fs::read_to_string(format!("{folder}/po/LINGUAS")).unwrap().lines() {
            let catalogue = fs::read_to_string(format!("{folder}/po/{language}.po")).unwrap();
            let translate = |english| {
                let (_, rest) =
                    catalogue.split_once(&format!("\nmsgid \"{english}\"\nmsgstr \"")).unwrap();
                rest.split('"').next().unwrap().replace("{number}", "3")
            };
            let third = identity(&Player::person(translate("Player {number}")), 2);
            assert_eq!(third.name, Name::Seat(2), "add {language} to SEAT_NAMES");
            let computer = identity(&Player::computer(translate("Computer"), Level::Easy), 0);
            assert_eq!(computer.name, Name::Computer, "add {language} to COMPUTER_NAMES");
        }
    }
}
