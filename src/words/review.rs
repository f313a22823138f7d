//! What reviews conclude: whether luck or play decided a game, who chose well, and which habits cost.

use super::{boxes, join, numbers, players::name_in_sentence};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    rules::{Game, Seat},
    strategy::{GameReview, Habit, Review, Weakness},
};

/// In points. Up to this margin, neither luck nor play can be said to have decided a game.
const CLOSE: f64 = 5.0;

/// The answer for one player of a finished game, and the figures behind it. `reviews` is by seat.
pub fn verdict(game: &Game, reviews: &[Review], seat: Seat) -> (String, String) {
    let own = &reviews[seat.index()];
    let is_rival = |other: &Seat| *other != seat && !game.has_left(*other) && !game.has_left(seat);
    let Some(rival) = game.ranking().into_iter().find(is_rival) else {
        return alone(own.luck(), own.points_lost());
    };
    let other = &reviews[rival.index()];
    let names = [seat, rival].map(|seat| name_in_sentence(game, seat));
    let margin = f64::from(game.sheet(seat).total()) - f64::from(game.sheet(rival).total());
    let luck = own.luck() - other.luck();
    against(&names, margin, luck, other.points_lost() - own.points_lost())
}

/// `luck` and `play` are what each added to the first player's `margin` over the second.
fn against([name, rival]: &[String; 2], margin: f64, luck: f64, play: f64) -> (String, String) {
    let values = [("name", name as _), ("rival", rival as _)];
    let answer = match margin {
        // Translators: the headline of a review. Players may be of any gender.
        0.0 => gettext_f("{name} drew with {rival}", &values),
        0.0..=CLOSE => gettext_f("{name} won a close game against {rival}", &values),
        margin if margin.abs() <= CLOSE => {
            gettext_f("{name} lost a close game to {rival}", &values)
        }
        0.0.. if luck >= play => gettext_f("{name} beat {rival} by luck", &values),
        0.0.. => gettext_f("{name} beat {rival} by better play", &values),
        _ if luck <= play => gettext_f("{name} lost to {rival} by bad luck", &values),
        _ => gettext_f("{name} lost to {rival} by weaker play", &values),
    };
    let favored = |lead: f64| [("name", if lead > 0.0 { name } else { rival } as _)];
    let dice = match points(luck) {
        // Translators: of two players, neither was luckier.
        0 => gettext("The dice favored neither."),
        count => ngettext_f(
            "The dice favored {name} by {n} point.",
            "The dice favored {name} by {n} points.",
            count,
            &favored(luck),
        ),
    };
    let choices = match points(play) {
        0 => gettext("Both chose equally well."),
        count => ngettext_f(
            "{name}’s choices were {n} point better.",
            "{name}’s choices were {n} points better.",
            count,
            &favored(play),
        ),
    };
    (answer, join::sentences([dice, choices]))
}

fn alone(luck: f64, lost: f64) -> (String, String) {
    let answer = if points(luck) == 0 && points(lost) == 0 {
        // Translators: the headline of a review: neither lucky nor unlucky.
        gettext("An average game")
    } else if lost > luck.abs() {
        gettext("The choices mattered more than the dice")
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
    let movers = || game.turns().filter(|turn| turn.category().is_some()).map(|turn| turn.seat);
    let seat = movers().nth(turn)?;
    let round = movers().take(turn).filter(|own| *own == seat).count();
    let last = review.players[seat.index()].turns.get(round)?.judgements().last()?;
    let (category, points) = last.position.box_and_points(last.played.choice)?;
    let [before, after] = [turn, turn + 1]
        .map(|turn| numbers::chance(review.chances[turn][winner.index()].unwrap_or_default(), 0));
    Some(gettext_f(
        // Translators: the winner may be the same player or another, and of any gender.
        "The turning point came in round {round}, when {name} took {points} in {box}. {winner}’s chance to win went from {before} to {after}.",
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

/// "You use Chance too early: 4 points a game".
pub fn habit_with_cost(weakness: &Weakness) -> String {
    ngettext_f(
        // Translators: {habit} is "You use Chance too early" or the like.
        "{habit}: {n} point a game",
        "{habit}: {n} points a game",
        weakness.points_a_game.round() as u32,
        &[("habit", &habit_name(weakness.habit))],
    )
}

fn habit_name(habit: Habit) -> String {
    match habit {
        // Translators: this and the other habits get ": 4 points a game" added. Chance is the box.
        Habit::ChanceTooEarly => gettext("You use Chance too early"),
        Habit::ChanceTooLate => gettext("You save Chance for too long"),
        Habit::StopsTooSoon => gettext("You stop rolling too soon"),
        Habit::RollsOnTooLong => gettext("You roll away good scores"),
        Habit::WrongZero => gettext("You put zeros in the wrong boxes"),
        Habit::WeakUpperBoxes => gettext("You waste upper boxes on low scores"),
        Habit::NeglectsUpperBoxes => gettext("You pass up good scores in the upper boxes"),
        Habit::ChasesStraights => gettext("You go for straights too often"),
        Habit::OverlooksStraights => gettext("You overlook straights"),
        Habit::ChasesFullHouses => gettext("You keep two pairs too often"),
        Habit::CollectsWrongFace => gettext("You collect the wrong number"),
        Habit::KeepsTooMany => gettext("You keep too many dice"),
        Habit::KeepsTooFew => gettext("You keep too few dice"),
    }
}

pub fn habit_tip(habit: Habit) -> String {
    match habit {
        // Translators: this and the next lines are advice against a bad habit.
        // In the first two, "it" and "there" are the Chance box.
        Habit::ChanceTooEarly => gettext("Save it for a high roll that fits nowhere else."),
        Habit::ChanceTooLate => gettext("A high roll that fits nowhere else belongs there."),
        Habit::StopsTooSoon => gettext("Another roll is free while you keep the dice that score."),
        Habit::RollsOnTooLong => gettext("When the dice already fill a hard box, take it."),
        Habit::WrongZero => gettext("Give up the box that you would miss least."),
        Habit::WeakUpperBoxes => gettext("The higher the number, the more a poor score costs."),
        Habit::NeglectsUpperBoxes => {
            gettext("Three or four of a number usually belong in its box.")
        }
        Habit::ChasesStraights => gettext("A pair is often a better start than three in a row."),
        Habit::OverlooksStraights => gettext("Look for dice in a row before you keep a pair."),
        Habit::ChasesFullHouses => gettext("The better pair alone leaves more ways to score."),
        Habit::CollectsWrongFace => gettext("Go by the boxes that are still open."),
        Habit::KeepsTooMany => gettext("A die that does not help is better rolled again."),
        Habit::KeepsTooFew => gettext("Hold on to every die that helps toward an open box."),
    }
}

#[test]
fn the_answer_names_what_decided_the_game() {
    let said = |luck: f64, play: f64| {
        against(&["Ada", "Ben"].map(String::from), (luck + play).round(), luck, play)
    };
    assert_eq!(
        said(-30.0, 12.0).1,
        "The dice favored Ben by 30 points. Ada’s choices were 12 points better."
    );
    for (luck, play, answer) in [
        (-30.0, 12.0, "Ada lost to Ben by bad luck"),
        (-3.0, -12.0, "Ada lost to Ben by weaker play"),
        (30.0, -40.0, "Ada lost to Ben by weaker play"),
        (30.0, 12.0, "Ada beat Ben by luck"),
        (-3.0, 12.0, "Ada beat Ben by better play"),
        (0.0, -1.0, "Ada lost a close game to Ben"),
        (25.0, -20.0, "Ada won a close game against Ben"),
        (-5.000_001, 5.0, "Ada drew with Ben"),
    ] {
        assert_eq!(said(luck, play).0, answer);
    }
    assert_eq!(alone(0.3, 0.0).0, "An average game");
    assert_eq!(
        [alone(-20.0, 5.0).0, alone(4.0, 5.0).0],
        ["An unlucky game", "The choices mattered more than the dice"]
    );
}
