//! The people who may play today's daily game, and how each of them stands.

use jiff::civil::Date;

use crate::{
    history::{History, PastGame, household, household::Member, identity::Identity},
    words::{daily, join, players},
};

/// Anybody else types their name.
const MAX_PEOPLE: usize = 8;

#[derive(Clone)]
pub(crate) struct DailyPlayer {
    pub(crate) name: String,
    /// Their score or round that day, and their streak.
    pub(crate) standing: String,
    pub(crate) has_finished: bool,
}

/// The names `at_hand` come before those of the history, and whoever has finished comes last.
/// Not for the main thread.
pub(crate) fn of_day(history: &History, day: Date, at_hand: &[String]) -> Vec<DailyPlayer> {
    let mut members = household::members(&history.files().read_all(), day);
    for name in at_hand.iter().rev() {
        let person = Identity::of_person(name);
        let known = members.iter().position(|member| member.person == person);
        let member =
            known.map_or(Member { person, game: None, streak: 0 }, |index| members.remove(index));
        members.insert(0, member);
    }
    members.sort_by_key(|member| member.score().is_some());
    members.iter().take(MAX_PEOPLE).map(player).collect()
}

fn player(member: &Member) -> DailyPlayer {
    let game = member.game.as_ref().map(|game| game.saved().game);
    let replay = member.game.as_ref().and_then(PastGame::daily).map(daily::replay_mark);
    DailyPlayer {
        name: players::known_as(&member.person),
        standing: join::with_dots([
            daily::progress(game.as_ref()),
            replay.unwrap_or_default(),
            daily::streak(member.streak),
        ]),
        has_finished: member.score().is_some(),
    }
}
