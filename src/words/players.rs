//! What players and the computers' levels are called.

use unicode_segmentation::UnicodeSegmentation;

use super::{
    join, typed,
    typed::{MAX_NAME_LETTERS, sanitize_name},
};
use crate::{
    history::identity::{Identity, Name, identities},
    i18n::{gettext, gettext_f, pgettext},
    rules::{Game, Level, MAX_PLAYERS, Player, RuleSet, Rules, Seat, Setup},
};

/// "Player 2", for the seat at `index`.
pub fn seat_name(index: usize) -> String {
    // Translators: the name of a player who has not typed one.
    gettext_f("Player {number}", &[("number", &(index + 1))])
}

/// The name of a person or computer who sits at `index` and gave none.
pub fn default_name(player: &Player, index: usize) -> String {
    // Translators: the name of a computer player.
    if player.is_person() { seat_name(index) } else { gettext("Computer") }
}

pub fn level_name(rules: &Rules, level: Level) -> String {
    name_of_level(level, level.is_expert(rules))
}

fn name_of_level(level: Level, is_expert: bool) -> String {
    match level {
        // Translators: how well a computer plays.
        Level::Easy => pgettext("computer", "Easy"),
        Level::Medium => pgettext("computer", "Medium"),
        Level::Hard => pgettext("computer", "Hard"),
        // Translators: the level above Hard, in a game too large to be played perfectly.
        Level::Perfect if is_expert => pgettext("computer", "Expert"),
        Level::Perfect => pgettext("computer", "Perfect"),
    }
}

/// The name to show for the player in `seat`. A stored game may have any names, or none.
pub fn name(game: &Game, seat: Seat) -> String {
    shown_names(game.setup()).swap_remove(seat.index())
}

/// Several computers without names go by their levels. Their files still say "Computer (2)".
fn shown_names(setup: &Setup) -> Vec<String> {
    let mut players = setup.players().to_vec();
    let identities = identities(setup);
    let mut unnamed: Vec<_> =
        (0..players.len()).filter(|index| identities[*index].name == Name::Computer).collect();
    if unnamed.len() < 2 {
        return unique_names(&players);
    }
    // By name, so that each keeps its numeral when a rematch changes the order of play.
    unnamed.sort_by_key(|index| setup.players()[*index].name());
    for level in Level::ALL.iter().copied() {
        let alike: Vec<_> =
            unnamed.iter().filter(|index| identities[**index].level == Some(level)).collect();
        for (number, index) in (1..).zip(&alike) {
            let name = level_name(setup.rules(), level);
            let name = if alike.len() > 1 { with_numeral(&name, number) } else { name };
            players[**index] = Player::computer(name, level);
        }
    }
    unique_names(&players)
}

/// "Hard II".
fn with_numeral(level: &str, number: usize) -> String {
    let numeral = match number {
        ..4 => "I".repeat(number),
        4 => "IV".into(),
        _ => format!("V{}", "I".repeat(number - 5)),
    };
    format!("{level} {numeral}")
}

/// A person's name, or a computer's with its level.
pub fn name_with_level(game: &Game, seat: Seat) -> String {
    let name = name(game, seat);
    if is_called_by_level(game, seat) {
        return join::with_dots([name, gettext("Computer")]);
    }
    let level = game.setup().player(seat).level().map(|level| level_name(game.rules(), level));
    join::with_dots([name, level.unwrap_or_default()])
}

/// Such as "Hard II", which need not say its level twice.
pub(super) fn is_called_by_level(game: &Game, seat: Seat) -> bool {
    let Some(level) = game.setup().player(seat).level() else { return false };
    let level = level_name(game.rules(), level);
    let name = name(game, seat);
    name == level || name.rsplit_once(' ').is_some_and(|(first, _)| first == level)
}

/// What a person's badge shows: the face that they have chosen, or else their initial.
pub fn emblem(name: &str, face: Option<char>) -> String {
    match (face, Identity::of_person(name).name) {
        (Some(face), _) => face.into(),
        (None, Name::Seat(index)) => (index + 1).to_string(),
        (None, _) => name.graphemes(true).next().unwrap_or_default().to_uppercase(),
    }
}

/// By the color's index.
pub fn color_names() -> [String; MAX_PLAYERS] {
    [
        // Translators: this and the next seven are the colors that a player can have.
        pgettext("color", "Blue"),
        pgettext("color", "Green"),
        pgettext("color", "Orange"),
        pgettext("color", "Purple"),
        pgettext("color", "Crimson"),
        pgettext("color", "Teal"),
        pgettext("color", "Olive"),
        pgettext("color", "Slate"),
    ]
}

/// Somebody who joins a table, under a name that nobody there has.
pub fn latecomer(seated: &[Player], typed: &str, level: Option<Level>) -> Player {
    let mut name = sanitize_name(typed);
    if name.is_empty() {
        name = default_name(&Player::new("", level), seated.len());
    }
    let taken: Vec<_> = unique_names(seated).iter().map(|name| Identity::of_person(name)).collect();
    let mut names = [name.clone()].into_iter().chain((2..).map(|number| numbered(&name, number)));
    Player::new(
        names.find(|name| !taken.contains(&Identity::of_person(name))).unwrap_or_default(),
        level,
    )
}

/// The same for a player of many games. Whoever gave no name has one in today's language.
pub fn known_as(player: &Identity) -> String {
    let level =
        player.level.map(|level| name_of_level(level, player.is_expert)).unwrap_or_default();
    let name = match &player.name {
        Name::Seat(index) => seat_name(*index),
        Name::Computer if player.number > 1 => {
            return join::with_dots([gettext("Computer"), with_numeral(&level, player.number)]);
        }
        Name::Computer => gettext("Computer"),
        Name::Typed(name) => sanitize_name(&name.spelling),
    };
    let name = if player.number > 1 { numbered(&name, player.number) } else { name };
    join::with_dots([name, level])
}

pub fn name_in_sentence(game: &Game, seat: Seat) -> String {
    in_sentence(name(game, seat))
}

/// Isolates a name from the sentence if either runs right to left.
pub fn in_sentence(name: String) -> String {
    if has_right_to_left_letters(&name) || language_runs_right_to_left() {
        return format!("\u{2068}{name}\u{2069}");
    }
    name
}

/// Goes by the game's own translation, because GTK's need not be installed.
pub fn language_runs_right_to_left() -> bool {
    has_right_to_left_letters(&seat_name(0))
}

fn has_right_to_left_letters(text: &str) -> bool {
    text.chars().any(|character| {
        matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
    })
}

/// The same players, each under the name that [`unique_names`] gives.
pub fn with_unique_names(players: &[Player]) -> Vec<Player> {
    let names = unique_names(players).into_iter();
    names.zip(players).map(|(name, player)| player.renamed(name)).collect()
}

/// The players' names, sanitized, with none empty and no two alike.
pub fn unique_names(players: &[Player]) -> Vec<String> {
    let name = |(index, player): (usize, &Player)| {
        let typed = sanitize_name(player.name());
        if typed.is_empty() { default_name(player, index) } else { typed }
    };
    let mut names: Vec<_> = players.iter().enumerate().map(name).collect();
    // As the history numbers namesakes.
    let mut order: Vec<_> = (0..names.len()).collect();
    order.sort_by_key(|index| names[*index].clone());
    for (done, index) in order.iter().copied().enumerate() {
        let is_taken = |name: &str, other: &usize| {
            let are_people = players[index].is_person() && players[*other].is_person();
            name == names[*other]
                || (are_people && Identity::of_person(name) == Identity::of_person(&names[*other]))
        };
        if order[..done].iter().any(|other| is_taken(&names[index], other)) {
            let unused = (2..)
                .map(|number| numbered(&names[index], number))
                .find(|name| !order.iter().any(|other| is_taken(name, other)));
            names[index] = unused.unwrap_or_default();
        }
    }
    names
}

/// Short enough that [`sanitize_name`] leaves the number alone.
fn numbered(name: &str, number: usize) -> String {
    let stem: String = name.graphemes(true).take(MAX_NAME_LETTERS - " (2)".len()).collect();
    format!("{stem} ({number})")
}

pub fn parse_level(id: &str) -> Result<Level, String> {
    let find = |rules: &RuleSet| {
        typed::find(id, Level::ALL.iter().copied(), Level::id, |level| level_name(rules, level))
    };
    RuleSet::all().iter().find_map(find).ok_or_else(|| {
        gettext_f(
            "“{id}” is not a level; choose from {valid}",
            &[("id", &id), ("valid", &level_ids())],
        )
    })
}

pub fn level_ids() -> String {
    join::with_commas(Level::ALL.iter().map(|level| level.id().to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_seat_gets_a_name_of_its_own() {
        let typed = ["", " \t\u{200b}", "Ada", "Ada ", "Ada (2)", "Player 1"];
        assert_eq!(
            unique_names(&typed.map(Player::person)),
            ["Player 1", "Player 2", "Ada", "Ada (3)", "Ada (2)", "Player 1 (2)"]
        );
    }

    #[test]
    fn people_whom_the_history_would_take_for_one_are_numbered() {
        assert_eq!(unique_names(&["ada", "Ada"].map(Player::person)), ["ada (2)", "Ada"]);
    }

    #[test]
    fn several_unnamed_computers_go_by_their_levels() {
        let shown = |players: &[Player]| {
            let setup = Setup::new(RuleSet::standard(), players.to_vec()).unwrap();
            shown_names(&setup)
        };
        let mut table = [
            Player::person("Easy"),
            Player::computer("Computer", Level::Hard),
            Player::computer("HAL", Level::Hard),
            Player::computer("Computer (2)", Level::Easy),
            Player::computer("Computer (3)", Level::Hard),
        ];
        assert_eq!(shown(&table[..3]), ["Easy", "Computer", "HAL"]);
        assert_eq!(shown(&table), ["Easy", "Hard I", "HAL", "Easy (2)", "Hard II"]);
        table.swap(1, 4);
        assert_eq!(shown(&table), ["Easy", "Hard II", "HAL", "Easy (2)", "Hard I"]);
    }

    #[test]
    fn a_computer_s_title_gives_its_level_once() {
        for (name, title) in [("Hardy", "Hardy · Hard"), ("Hard II", "Hard II · Computer")] {
            let players = vec![Player::computer(name, Level::Hard), Player::person("Ada")];
            let game = Game::new(Setup::new(RuleSet::standard(), players).unwrap(), 0);
            assert_eq!(name_with_level(&game, game.seat()), title);
        }
    }

    #[test]
    fn the_history_knows_expert_and_perfect_as_two_opponents() {
        let known = |id| {
            let players = vec![Player::computer("", Level::Perfect), Player::person("Ada")];
            let setup = Setup::new(RuleSet::find(id).unwrap(), players).unwrap();
            identities(&setup).iter().map(known_as).collect::<Vec<_>>()
        };
        assert_eq!(known("maxi-yatzy"), ["Computer · Perfect", "Ada"]);
        assert_eq!(known("maxi-yatzy-chips"), ["Computer · Expert", "Ada"]);
    }

    #[test]
    fn long_names_are_shortened_and_still_told_apart() {
        let names = unique_names(&vec![Player::person("W".repeat(300)); 2]);
        assert_eq!(names, ["W".repeat(23) + "…", "W".repeat(20) + " (2)"]);
        assert!(names.iter().all(|name| sanitize_name(name) == *name));
    }
}
