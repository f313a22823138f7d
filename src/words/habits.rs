//! The kinds of mistake, each with a way to avoid it.

use crate::{
    i18n::{gettext, ngettext_f},
    strategy::{Habit, Weakness},
};

/// "You use Chance too early: 4 points a game".
pub fn with_cost(weakness: &Weakness) -> String {
    ngettext_f(
        // Translators: {habit} is "You use Chance too early" or the like.
        "{habit}: {n} point a game",
        "{habit}: {n} points a game",
        weakness.points_a_game.round() as u32,
        &[("habit", &name(weakness.habit))],
    )
}

fn name(habit: Habit) -> String {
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

pub fn tip(habit: Habit) -> String {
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
