//! What habits and the topics of practice are called, and the tips against the habits.

use super::boxes;
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    rules::{Category, RuleSet},
    strategy::{Habit, Topic, Weakness},
};

/// "You use Chance too early: it costs 4 points a game".
pub fn habit_with_cost(rules: &RuleSet, weakness: &Weakness) -> String {
    ngettext_f(
        // Translators: {habit} is "You use Chance too early" or the like.
        "{habit}: it costs {n} point a game",
        "{habit}: it costs {n} points a game",
        weakness.points_a_game.round() as u32,
        &[("habit", &habit_name(rules, weakness.habit))],
    )
}

fn habit_name(rules: &RuleSet, habit: Habit) -> String {
    let chance = [("box", &boxes::name(rules, Category::Chance) as _)];
    match habit {
        // Translators: this and the other habits get ": it costs 4 points a game" added. {box} is Chance or Choice.
        Habit::ChanceTooEarly => gettext_f("You use {box} too early", &chance),
        Habit::ChanceTooLate => gettext_f("You save {box} for too long", &chance),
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

pub fn topic_name(rules: &RuleSet, topic: Topic) -> String {
    let chance = [("box", &boxes::name(rules, Category::Chance) as _)];
    match topic {
        // Translators: this and the next five are things to practice. {box} is Chance or Choice.
        Topic::Bonus => gettext("The bonus"),
        Topic::Chance => gettext_f("When to use {box}", &chance),
        Topic::Straights => gettext("When to go for a straight"),
        Topic::Stopping => gettext("When to stop rolling"),
        Topic::Boxes => gettext("Which box to fill"),
        Topic::Dice => gettext("Which dice to keep"),
    }
}

pub fn habit_tip(rules: &RuleSet, habit: Habit) -> String {
    match habit {
        // Translators: this and the next lines are advice against a bad habit.
        // In the first two, "it" and "there" are the Chance box.
        Habit::ChanceTooEarly => gettext("Save it for a high roll that fits nowhere else."),
        Habit::ChanceTooLate => gettext("A high roll that fits nowhere else belongs there."),
        Habit::StopsTooSoon if rules.saves_rolls() => {
            gettext("Another roll is often worth more than a chip.")
        }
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
fn with_chips_another_roll_is_not_called_free() {
    let tip = |id| habit_tip(RuleSet::find(id).unwrap(), Habit::StopsTooSoon);
    assert_eq!(tip("maxi-yatzy"), "Another roll is free while you keep the dice that score.");
    assert_eq!(tip("maxi-yatzy-chips"), "Another roll is often worth more than a chip.");
}
