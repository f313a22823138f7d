//! What reviews conclude: whether luck or play decided a game, and who chose well.

use super::{boxes, join, numbers, players::name_in_sentence, status};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    rules::{Game, Seat},
    strategy::{GameReview, Review},
};

/// In points. Up to this margin, neither luck nor play can be said to have decided a game.
const CLOSE: i32 = 5;

/// The answer for one player of a finished game, and the figures behind it. A person is "you",
/// unless a computer has played for them.
/// `reviews` is by seat.
pub fn verdict(game: &Game, reviews: &[Review], seat: Seat) -> (String, String) {
    let own = &reviews[seat.index()];
    let is_rival = |other: &Seat| *other != seat && !game.has_left(*other) && !game.has_left(seat);
    let Some(rival) = game.ranking().into_iter().find(is_rival) else {
        return alone(own.luck(), own.points_lost());
    };
    let margin = i32::from(game.sheet(seat).total()) - i32::from(game.sheet(rival).total());
    let luck = (own.luck() - reviews[rival.index()].luck()).round() as i32;
    let name = (!game.has_played_unaided(seat)).then(|| name_in_sentence(game, seat));
    let head_start = i32::from(own.head_start) - i32::from(reviews[rival.index()].head_start);
    let duel = Duel { name, rival: name_in_sentence(game, rival), margin, head_start, luck };
    let answer = if duel.name.is_some() { status::outcome(game) } else { duel.answer() };
    (answer, duel.figures())
}

/// One player against the best of the others.
struct Duel {
    /// `None` for "you".
    name: Option<String>,
    rival: String,
    margin: i32,
    /// The part of the margin that was there before the first roll.
    head_start: i32,
    /// The part of the margin that the dice brought. The rest is the choices', so that they add up.
    luck: i32,
}

impl Duel {
    fn choices(&self) -> i32 {
        self.margin - self.head_start - self.luck
    }

    fn answer(&self) -> String {
        let is_close = self.margin.abs() <= CLOSE;
        let without_head_start = self.margin - self.head_start;
        let head_start_decided = without_head_start.signum() != self.margin.signum();
        match self.margin.signum() {
            // Translators: this and the next lines are the headline of a review. Be kind.
            0 => gettext_f("You drew with {rival}", &[("rival", &self.rival)]),
            1 if is_close => gettext("You won a close game"),
            1 if head_start_decided => gettext("You won, and your head start helped"),
            1 if self.luck >= self.choices() => gettext("You won, with the dice on your side"),
            1 => gettext("You won by your good choices"),
            _ if is_close => gettext("You came very close"),
            _ if head_start_decided => gettext("The head start made the difference"),
            _ if self.luck <= self.choices() => gettext("The dice were against you"),
            _ => gettext("Other choices could have helped you"),
        }
    }

    fn figures(&self) -> String {
        let parts = [self.about_head_start(), self.about_dice(), self.about_choices()];
        join::sentences([self.about_margin()].into_iter().chain(parts))
    }

    fn about_margin(&self) -> String {
        let count = self.margin.unsigned_abs();
        let rival = ("rival", &self.rival as _);
        match (&self.name, self.margin.signum()) {
            (_, 0) => String::new(),
            (None, 1) => ngettext_f(
                "You finished {n} point ahead of {rival}.",
                "You finished {n} points ahead of {rival}.",
                count,
                &[rival],
            ),
            (None, _) => ngettext_f(
                "You finished {n} point behind {rival}.",
                "You finished {n} points behind {rival}.",
                count,
                &[rival],
            ),
            (Some(name), _) => ngettext_f(
                "{name} and {rival} finished {n} point apart.",
                "{name} and {rival} finished {n} points apart.",
                count,
                &[("name", name), rival],
            ),
        }
    }

    /// Whom a difference favors; `None` for "you".
    fn favored(&self, difference: i32) -> Option<&String> {
        if difference > 0 { self.name.as_ref() } else { Some(&self.rival) }
    }

    fn about_head_start(&self) -> String {
        let count = self.head_start.unsigned_abs();
        match self.favored(self.head_start) {
            _ if count == 0 => String::new(),
            None => ngettext_f(
                "You started {n} point ahead.",
                "You started {n} points ahead.",
                count,
                &[],
            ),
            Some(name) => ngettext_f(
                "{name} started {n} point ahead.",
                "{name} started {n} points ahead.",
                count,
                &[("name", name)],
            ),
        }
    }

    fn about_dice(&self) -> String {
        let count = self.luck.unsigned_abs();
        match self.favored(self.luck) {
            // Translators: of two players, neither was luckier.
            _ if count == 0 => gettext("The dice favored neither."),
            None => ngettext_f(
                "The dice favored you by {n} point.",
                "The dice favored you by {n} points.",
                count,
                &[],
            ),
            Some(name) => ngettext_f(
                "The dice favored {name} by {n} point.",
                "The dice favored {name} by {n} points.",
                count,
                &[("name", name)],
            ),
        }
    }

    fn about_choices(&self) -> String {
        let count = self.choices().unsigned_abs();
        match self.favored(self.choices()) {
            _ if count == 0 => gettext("Both chose equally well."),
            None => ngettext_f(
                "Your choices brought {n} point more.",
                "Your choices brought {n} points more.",
                count,
                &[],
            ),
            Some(name) => ngettext_f(
                "{name}’s choices brought {n} point more.",
                "{name}’s choices brought {n} points more.",
                count,
                &[("name", name)],
            ),
        }
    }
}

fn alone(luck: f64, lost: f64) -> (String, String) {
    let answer = if points(luck) == 0 && points(lost) == 0 {
        // Translators: the headline of a review: neither lucky nor unlucky.
        gettext("An average game")
    } else if lost > luck.abs() {
        gettext("Other choices could have helped you")
    } else if luck > 0.0 {
        gettext("A lucky game")
    } else {
        gettext("An unlucky game")
    };
    let dice = match points(luck) {
        0 => gettext("The dice were average."),
        count if luck > 0.0 => ngettext_f(
            "The dice gave {n} point more than usual.",
            "The dice gave {n} points more than usual.",
            count,
            &[],
        ),
        count => ngettext_f(
            "The dice gave {n} point less than usual.",
            "The dice gave {n} points less than usual.",
            count,
            &[],
        ),
    };
    let choices = match points(lost) {
        0 => gettext("The choices could hardly have been better."),
        count => ngettext_f(
            "Better choices were worth {n} point more.",
            "Better choices were worth {n} points more.",
            count,
            &[],
        ),
    };
    (answer, join::sentences([dice, choices]))
}

/// What happened in `turn`, which is counted over all players, and what it did for `winner`.
pub fn turning_point(
    game: &Game,
    review: &GameReview,
    turn: usize,
    winner: Seat,
) -> Option<String> {
    let movers = || game.finished_turns().map(|turn| turn.seat);
    let seat = movers().nth(turn)?;
    let round = movers().take(turn).filter(|own| *own == seat).count();
    let last = review.players[seat.index()].turns.get(round)?.judgements().last()?;
    let (category, points) = last.position.box_and_points(last.played.choice)?;
    let [before, after] = [turn, turn + 1]
        .map(|turn| numbers::chance(review.chances[turn][winner.index()].unwrap_or_default(), 0));
    Some(gettext_f(
        // Translators: the winner may be the same player or another, and of any gender.
        "The game turned for good in round {round}, when {name} took {points} in {box}. {winner}’s chance to win went from {before} to {after}.",
        &[
            ("round", &(round + 1)),
            ("name", &name_in_sentence(game, seat)),
            ("points", &points),
            ("box", &boxes::name(game.rules(), category)),
            ("winner", &name_in_sentence(game, winner)),
            ("before", &before),
            ("after", &after),
        ],
    ))
}

/// The figure, and what it means.
pub fn accuracy(review: &Review) -> (String, String) {
    let (accurate, choices) = review.accuracy();
    let meaning = ngettext_f(
        "Chose the best move, or one very nearly as good, {n} time out of {choices}",
        "Chose the best move, or one very nearly as good, {n} times out of {choices}",
        accurate as u32,
        &[("choices", &choices)],
    );
    (numbers::percent(review.accurate_share()), meaning)
}

fn points(difference: f64) -> u32 {
    difference.abs().round() as u32
}

#[test]
fn the_answer_names_what_decided_the_game() {
    let duel = |luck, margin| Duel { name: None, rival: "Ben".into(), margin, head_start: 0, luck };
    assert_eq!(
        duel(16, -28).figures(),
        "You finished 28 points behind Ben. The dice favored you by 16 points. Ben’s choices brought 44 points more."
    );
    for (luck, margin, answer) in [
        (-30, -18, "The dice were against you"),
        (-3, -15, "Other choices could have helped you"),
        (30, -10, "Other choices could have helped you"),
        (30, 42, "You won, with the dice on your side"),
        (-3, 9, "You won by your good choices"),
        (0, -1, "You came very close"),
        (25, 5, "You won a close game"),
        (-5, 0, "You drew with Ben"),
    ] {
        assert_eq!(duel(luck, margin).answer(), answer);
    }
    assert_eq!(alone(0.3, 0.0).0, "An average game");
    assert_eq!(
        [alone(-20.0, 5.0).0, alone(4.0, 5.0).0],
        ["An unlucky game", "Other choices could have helped you"]
    );
}

#[test]
fn a_head_start_is_neither_luck_nor_skill() {
    let duel =
        |head_start, margin| Duel { name: None, rival: "Ben".into(), margin, head_start, luck: 2 };
    assert_eq!(
        duel(30, 20).figures(),
        "You finished 20 points ahead of Ben. You started 30 points ahead. The dice favored you by 2 points. Ben’s choices brought 12 points more."
    );
    assert_eq!(duel(30, 20).answer(), "You won, and your head start helped");
    assert_eq!(duel(30, 50).answer(), "You won by your good choices");
    assert_eq!(duel(-30, -20).answer(), "The head start made the difference");
}
