//! Why a move is the best, in one or two sentences without decimals.

use std::cell::Cell;

use super::{advice, boxes, chances, join, numbers, status};
use crate::{
    i18n::{Values, gettext, gettext_f, ngettext_f, pgettext},
    rules::{Category, RuleSet},
    strategy::{Choice, Claim, HintAdvice, Odds, Part, Reason},
};

/// What is less is rounding.
const NO_CHANCE: f64 = 1e-9;
/// A chance from here on cannot be called "only" so much.
const LIKELY: f64 = 0.75;

pub fn sentences(rules: &RuleSet, hint: &HintAdvice, reason: &Reason) -> String {
    // Translators: follows the reason for a move.
    let caveat = hint.has_estimated_points().then(|| gettext("This is an estimate."));
    join::sentences([claims(rules, hint, reason)].into_iter().chain(caveat))
}

/// For the coach, which has little room, and speaks only of losses that no estimate can miss.
pub fn in_short(rules: &RuleSet, hint: &HintAdvice, reason: Reason) -> String {
    claims(rules, hint, &reason.shortened())
}

fn claims(rules: &RuleSet, hint: &HintAdvice, reason: &Reason) -> String {
    let wording = Wording {
        rules,
        hint,
        rival: hint.moves[reason.rival].choice,
        has_named_rival: Cell::new(false),
        has_said_roll_on: Cell::new(false),
    };
    join::sentences(reason.claims.iter().map(|claim| wording.sentence(*claim)))
}

/// The row of the pad.
pub fn part_name(rules: &RuleSet, part: Part) -> String {
    match part {
        Part::Box(category) => boxes::name(rules, category),
        Part::UpperBonus => pgettext("sheet", "Bonus"),
        Part::YahtzeeBonus => boxes::yahtzee_bonus_title(rules),
    }
}

struct Wording<'a> {
    rules: &'a RuleSet,
    hint: &'a HintAdvice,
    rival: Choice,
    has_named_rival: Cell<bool>,
    has_said_roll_on: Cell<bool>,
}

impl Wording<'_> {
    fn sentence(&self, claim: Claim) -> String {
        let name = |category| boxes::name(self.rules, category);
        match claim {
            // Translators: this and the following say why an advised move is the best. Keep them simple enough for a child.
            Claim::OnlyMove => gettext("No other move is allowed."),
            Claim::NeedlessZero => ngettext_f(
                "With {n} roll left, there is no need to take a 0 yet.",
                "With {n} rolls left, there is no need to take a 0 yet.",
                self.hint.position.rolls_left.into(),
                &[],
            ),
            // Translators: "it" is the advised move, here and below.
            Claim::EarnsBonus => gettext("It earns the bonus right now."),
            Claim::SavesRolls(rolls) => ngettext_f(
                // Translators: a chip buys another roll.
                "Stopping leaves you {n} chip for later turns.",
                "Stopping leaves you {n} chips for later turns.",
                rolls.into(),
                &[],
            ),
            Claim::LeastMissed(category) => {
                gettext_f("You can best do without {box}.", &[("box", &name(category))])
            }
            Claim::Bonus(odds) => self.compared(odds, "", |values, is_first| match is_first {
                // Translators: {otherwise} is "if you keep 5, 5" or the like, here and below.
                true if odds.rival < NO_CHANCE => gettext_f(
                    "Your chance of the bonus is {chance}, but you have none {otherwise}.",
                    values,
                ),
                true => gettext_f(
                    "Your chance of the bonus is {chance}, but only {other} {otherwise}.",
                    values,
                ),
                false => gettext_f(
                    "It also raises your chance of the bonus from {other} to {chance}.",
                    values,
                ),
            }),
            Claim::Holds(category) => {
                gettext_f("These dice already make {box}.", &[("box", &name(category))])
            }
            Claim::KeepsYahtzeeBonus => gettext_f(
                // Translators: {box} is Yahtzee, and {bonus} "Yahtzee Bonus".
                "A 0 in {box} also gives up the {bonus}.",
                &[
                    ("box", &name(Category::Yahtzee)),
                    ("bonus", &part_name(self.rules, Part::YahtzeeBonus)),
                ],
            ),
            Claim::Scores { category, at_least, odds } => self.scores(category, at_least, odds),
            Claim::Zero(odds) => self.compared(odds, "", |values, is_first| match is_first {
                true => gettext_f("Your risk of a 0 is {chance}, but {other} {otherwise}.", values),
                false => {
                    gettext_f("It also lowers your risk of a 0 from {other} to {chance}.", values)
                }
            }),
            Claim::FurtherYahtzee(odds) => {
                // Translators: fills {box} in "Your chance of {box} is 9%", and is itself "Yahtzee" or its like.
                self.gets(&gettext_f("another {box}", &[("box", &name(Category::Yahtzee))]), odds)
            }
            Claim::Wastes { category, .. } => {
                gettext_f("It helps you save {box} for a better roll.", &[("box", &name(category))])
            }
            Claim::GoodScore { category, now, later } => self.good_score(category, now, later),
            Claim::CheapBox { category, now, later } => self.cheap_box(category, now, later),
            Claim::Saves { category, now, later } => self.saves(category, now, later),
            Claim::Improves { category, now, later } => {
                self.now_and_later(category, now, later, |values| {
                    // Translators: {now} and {later} are numbers of points, here and below.
                    gettext_f(
                        "Rolling on should score about {later} in {box} instead of {now}.",
                        values,
                    )
                })
            }
            Claim::Fallback { category, points } => gettext_f(
                "Whatever you roll, you can still take {points} in {box}.",
                &[("points", &points), ("box", &name(category))],
            ),
            Claim::More { part, points } => ngettext_f(
                // Translators: {box} is a box or a bonus.
                "{box} would score about {n} point less {otherwise}.",
                "{box} would score about {n} points less {otherwise}.",
                points.round() as u32,
                &[("box", &part_name(self.rules, part)), ("otherwise", &self.otherwise())],
            ),
            Claim::MoreInAll(points) => ngettext_f(
                "Over the whole game, you would score about {n} point less {otherwise}.",
                "Over the whole game, you would score about {n} points less {otherwise}.",
                points.round() as u32,
                &[("otherwise", &self.otherwise())],
            ),
            Claim::Needs(points) => ngettext_f(
                "You need {n} more point to win.",
                "You need {n} more points to win.",
                points.into(),
                &[],
            ),
            Claim::Wins(odds) => self.wins(odds),
            Claim::WinsALittleMore => gettext_f(
                // Translators: {move} is "Keep 6, 6" or the like. "This move" is the one advised.
                "“{move}” scores more on average, but this move wins a little more often.",
                &[("move", &self.rivals_name())],
            ),
            Claim::Close => {
                // Translators: {move} is "Keep 6, 6" or the like.
                gettext_f("“{move}” is almost as good.", &[("move", &self.rivals_name())])
            }
        }
    }

    fn rivals_name(&self) -> String {
        advice::choice(self.rules, &self.hint.position, self.rival)
    }

    fn scores(&self, category: Category, at_least: Option<u16>, odds: Odds) -> String {
        let name = boxes::name(self.rules, category);
        let goal = match at_least {
            Some(points) => {
                // Translators: fills {box} in the sentences on the odds of a box.
                gettext_f("{points} or more in {box}", &[("points", &points), ("box", &name)])
            }
            None => name,
        };
        self.gets(&goal, odds)
    }

    fn gets(&self, goal: &str, odds: Odds) -> String {
        if self.rival.keep().is_none() && self.hint.best.choice.keep().is_some() {
            let values = [("box", &goal as _), ("chance", &numbers::percent(odds.best) as _)];
            if self.has_said_roll_on.replace(true) {
                // Translators: follows the next sentence; "it" is rolling on.
                return gettext_f("It also gives you {box} {chance} of the time.", &values);
            }
            // Translators: {box} is "Large Straight", "12 or more in Fours" or the like.
            return gettext_f("Rolling on gives you {box} {chance} of the time.", &values);
        }
        self.compared(odds, goal, |values, is_first| match is_first {
            // Translators: {box} is "Large Straight", "12 or more in Fours" or the like, here and in the next two.
            true if odds.rival < NO_CHANCE => gettext_f(
                "Your chance of {box} is {chance}, but you have none {otherwise}.",
                values,
            ),
            true => {
                gettext_f("Your chance of {box} is {chance}, but only {other} {otherwise}.", values)
            }
            false => {
                gettext_f("It also raises your chance of {box} from {other} to {chance}.", values)
            }
        })
    }

    /// For a box with a fixed worth, an average of `later` points is a chance of filling it.
    fn chance_to_fill(&self, category: Category, later: f64) -> Option<f64> {
        Some(later / f64::from(self.rules.rule_for(category)?.fixed_worth()?))
    }

    fn good_score(&self, category: Category, now: u16, later: f64) -> String {
        let Some(chance) = self.chance_to_fill(category, later) else {
            return self.now_and_later(category, now, later, |values| {
                gettext_f(
                    "{now} is a good score for {box}: later you would get about {later}.",
                    values,
                )
            });
        };
        let values = [
            ("box", &boxes::name(self.rules, category) as _),
            ("chance", &numbers::percent(chance) as _),
        ];
        if chance < LIKELY {
            gettext_f(
                "It makes sure of {box}, which you would get later only {chance} of the time.",
                &values,
            )
        } else {
            gettext_f("It makes sure of {box} now.", &values)
        }
    }

    fn cheap_box(&self, category: Category, now: u16, later: f64) -> String {
        match self.chance_to_fill(category, later).filter(|chance| *chance < 0.5) {
            Some(chance) => gettext_f(
                "You lose little, since your chance of {box} is only {chance}.",
                &[
                    ("box", &boxes::name(self.rules, category)),
                    ("chance", &numbers::percent(chance)),
                ],
            ),
            None => self.now_and_later(category, now, later, |values| {
                gettext_f(
                    "You lose little, since {box} would score only about {later} later.",
                    values,
                )
            }),
        }
    }

    fn saves(&self, category: Category, now: u16, later: f64) -> String {
        match self.chance_to_fill(category, later) {
            Some(chance) => gettext_f(
                // Translators: "saves" is to leave a box open for later.
                "It saves {box} for later: your chance to get it is still {chance}.",
                &[
                    ("box", &boxes::name(self.rules, category)),
                    ("chance", &numbers::percent(chance)),
                ],
            ),
            None => self.now_and_later(category, now, later, |values| {
                gettext_f(
                    "It saves {box} for later, when it should score about {later} instead of {now}.",
                    values,
                )
            }),
        }
    }

    fn wins(&self, odds: Odds) -> String {
        let [chance, other] =
            [odds.best, odds.rival].map(|share| chances::in_sentence(share, self.hint.is_exact));
        let otherwise = self.otherwise();
        let values =
            [("chance", &chance as _), ("other", &other as _), ("otherwise", &otherwise as _)];
        if self.has_named_rival.get() {
            // Translators: {chance} and {other} are "57%", "about 57%" or "under 1%", here and in the next two.
            gettext_f("It also raises your chance to win from {other} to {chance}.", &values)
        } else if odds.rival == 0.0 {
            gettext_f("You win {chance} of the time, and never {otherwise}.", &values)
        } else {
            gettext_f("You win {chance} of the time, but only {other} {otherwise}.", &values)
        }
    }

    /// `subject` fills `{box}`. `sentence` is told whether it is the first to name the rival.
    fn compared(
        &self,
        odds: Odds,
        subject: &str,
        sentence: impl FnOnce(Values, bool) -> String,
    ) -> String {
        let [chance, other] = [odds.best, odds.rival].map(numbers::percent);
        let otherwise = self.otherwise();
        let values: Values =
            &[("box", &subject), ("chance", &chance), ("other", &other), ("otherwise", &otherwise)];
        sentence(values, !self.has_named_rival.replace(true))
    }

    fn now_and_later(
        &self,
        category: Category,
        now: u16,
        later: f64,
        sentence: impl FnOnce(Values) -> String,
    ) -> String {
        sentence(&[
            ("box", &boxes::name(self.rules, category) as _),
            ("now", &now),
            ("later", &numbers::whole(later)),
        ])
    }

    /// "if you keep 5, 5".
    fn otherwise(&self) -> String {
        if let Some((category, points)) = self.hint.position.box_and_points(self.rival) {
            let name = boxes::name(self.rules, category);
            // Translators: this and the next two fill {otherwise} in the reasons for a move.
            return gettext_f(
                "if you take {points} in {box}",
                &[("points", &points), ("box", &name)],
            );
        }
        match self.rival.keep().map(|keep| keep.faces()).unwrap_or_default() {
            [] => gettext("if you roll all the dice"),
            faces => {
                gettext_f("if you keep {dice}", &[("dice", &status::faces(faces.iter().copied()))])
            }
        }
    }
}
