//! The color and the face that follow each person from game to game.

use super::identity::{Identity, identities_of};
use crate::rules::{Game, Look, MAX_PLAYERS, Player, Setup};

/// Those who have played longest ago are forgotten.
const MAX_PEOPLE: usize = 200;

/// The latest last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Looks(pub Vec<(Identity, Look)>);

impl Looks {
    fn of(&self, person: &Identity) -> Option<Look> {
        self.0.iter().find(|(known, _)| known == person).map(|(_, look)| *look)
    }

    fn set(&mut self, person: Identity, look: Look) {
        self.0.retain(|(known, _)| *known != person);
        self.0.push((person, look));
        self.0.drain(..self.0.len().saturating_sub(MAX_PEOPLE));
    }

    /// In a merge, the person who stays keeps their own.
    pub fn rename(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(Identity::of_person);
        if let Some(look) = self.of(&to).or(self.of(&from)) {
            self.0.retain(|(known, _)| *known != from);
            self.set(to, look);
        }
    }

    /// Notes the look of each person among `players` for whose index `has_chosen` holds.
    pub fn choose(&mut self, players: &[Player], has_chosen: impl Fn(usize) -> bool) {
        for (index, person) in identities_of(players).into_iter().enumerate() {
            if person.level.is_none() && has_chosen(index) {
                self.set(person, players[index].look);
            }
        }
    }

    /// Notes the face that a person has come with, if any. Their color stays.
    pub fn choose_face(&mut self, player: &Player) {
        if let Some(face) = player.look.face {
            let person = Identity::of_person(player.name());
            let look = self.of(&person).unwrap_or(player.look);
            self.set(person, Look { face: Some(face), ..look });
        }
    }

    /// Whoever had no look so far keeps the one that they have at this table.
    pub fn meet(&mut self, players: &[Player]) {
        for (person, player) in identities_of(players).into_iter().zip(players) {
            if player.is_person() {
                let look = self.of(&person).unwrap_or(player.look);
                self.set(person, look);
            }
        }
    }

    /// Gives each player a color that nobody else at the table has: their own if it is free.
    pub fn dress(&self, players: &[Player]) -> Vec<Player> {
        let own: Vec<_> = identities_of(players).iter().map(|person| self.of(person)).collect();
        let mut colors = vec![None; players.len()];
        let mut give = |wish: &dyn Fn(usize) -> Option<u8>| {
            for index in 0..colors.len() {
                let color = wish(index);
                if colors[index].is_none() && !colors.contains(&color) {
                    colors[index] = color;
                }
            }
        };
        let usual = |index: usize| own[index]?.color;
        let present = |index: usize| players[index].look.color;
        // Of two with the same usual color, the one who wears it keeps it.
        give(&|index| usual(index).filter(|_| usual(index) == present(index)));
        give(&usual);
        give(&present);
        for color in 0..MAX_PLAYERS as u8 {
            give(&|_| Some(color));
        }
        let mut dressed = players.to_vec();
        for ((player, color), own) in dressed.iter_mut().zip(colors).zip(&own) {
            player.look = Look { color, face: own.unwrap_or(player.look).face };
        }
        dressed
    }

    pub(super) fn dress_setup(&self, setup: &Setup) -> Setup {
        setup.with_players(self.dress(setup.players())).expect("they are the same players")
    }

    pub fn dress_game(&self, game: &Game) -> Game {
        let dressed = self.dress(game.setup().players());
        game.reseated(|seat| dressed[seat.index()].clone()).expect("they are the same players")
    }
}

/// Gives one of `players` another look. Whoever had that color gets theirs in return.
pub fn swap_look(players: &mut [Player], index: usize, look: Look) {
    let given_up = players[index].look.color;
    if let Some(other) = players.iter_mut().find(|other| other.look.color == look.color) {
        other.look.color = given_up;
    }
    players[index].look = look;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Level;

    fn colors(players: &[Player]) -> Vec<u8> {
        players.iter().map(|player| player.look.color.unwrap()).collect()
    }

    #[test]
    fn a_person_keeps_their_color_in_any_seat_and_under_a_new_name() {
        let mut looks = Looks::default();
        let first = looks.dress(&["Ada", "Ben"].map(Player::person));
        looks.meet(&first);
        looks.rename("Ben", "Benno");
        let later =
            [Player::computer("", Level::Easy), Player::person("benno"), Player::person("Ada")];
        assert_eq!(colors(&first), [0, 1]);
        assert_eq!(colors(&looks.dress(&later)), [2, 1, 0]);
    }

    #[test]
    fn of_two_with_one_color_the_one_who_wears_it_keeps_it() {
        let mut looks = Looks::default();
        for name in ["Ada", "Ben"] {
            looks.meet(&looks.dress(&[Player::person(name)]));
        }
        let mut table = looks.dress(&["Ada", "Ben"].map(Player::person));
        table.reverse();
        assert_eq!(colors(&looks.dress(&table)), [1, 0]);
    }

    #[test]
    fn taking_a_color_gives_its_owner_the_other() {
        let mut table = Looks::default().dress(&["Ada", "Ben", "Cy"].map(Player::person));
        swap_look(&mut table, 0, Look { color: Some(2), face: Some('🦊') });
        assert_eq!(colors(&table), [2, 1, 0]);
    }
}
