//! Why a move is the best, in one or two sentences without decimals.

use std::cell::Cell;

use super::{advice, boxes, chances, join, numbers, status};
use crate::{
    i18n::{Values, gettext, gettext_f, ngettext_f, pgettext},
    rules::{Category, RuleSet},
    strategy::{Choice, Claim, HintAdvice, Odds, Part, Reason},
};

pub fn sentences(rules: &RuleSet, hint: &HintAdvice, reason: &Reason) -> String {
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
            Claim::Bonus(odds) => self.compared(odds, "", |values| {
                // Translators: {otherwise} is "if you keep 5, 5" or the like, here and below.
                gettext_f(
                    "Your chance of the bonus is {chance}, against {other} {otherwise}.",
                    values,
                )
            }),
            Claim::KeepsYahtzeeBonus => gettext_f(
                // Translators: {box} is Yahtzee, and {bonus} "Yahtzee Bonus".
                "A 0 in {box} also gives up the {bonus}.",
                &[
                    ("box", &name(Category::Yahtzee)),
                    ("bonus", &part_name(self.rules, Part::YahtzeeBonus)),
                ],
            ),
            Claim::Scores { category, at_least, odds } => self.scores(category, at_least, odds),
            Claim::Zero(odds) if odds.best == 0.0 => self.compared(odds, "", |values| {
                gettext_f("Your risk of a 0 would be {other} {otherwise}.", values)
            }),
            Claim::Zero(odds) => self.compared(odds, "", |values| {
                gettext_f("Your risk of a 0 is {chance}, against {other} {otherwise}.", values)
            }),
            Claim::FurtherYahtzee(odds) => {
                // Translators: fills {box} in "You get {box} 9% of the time", and is itself "Yahtzee" or its like.
                self.gets(&gettext_f("another {box}", &[("box", &name(Category::Yahtzee))]), odds)
            }
            Claim::Wastes { category, odds } => self.compared(odds, &name(category), |values| {
                match self.chance_to_fill(category, 0.0) {
                    Some(_) => {
                        gettext_f("Your risk of a 0 in {box} would be {other} {otherwise}.", values)
                    }
                    None => gettext_f(
                        "You would waste {box} on a poor score {other} of the time {otherwise}.",
                        values,
                    ),
                }
            }),
            Claim::GoodScore { category, now, later } => self.good_score(category, now, later),
            Claim::CheapBox { category, now, later } => self.cheap_box(category, now, later),
            Claim::Saves { category, now, later } => self.saves(category, now, later),
            Claim::Improves { category, now, later } => {
                self.now_and_later(category, now, later, |values| {
                    // Translators: {now} and {later} are numbers of points, here and below.
                    gettext_f(
                        "Rolling on should bring about {later} in {box} instead of {now}.",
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
                "{box} would bring about {n} point less {otherwise}.",
                "{box} would bring about {n} points less {otherwise}.",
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
                "You would score more {otherwise}, but win a little less often.",
                &[("otherwise", &self.otherwise())],
            ),
            Claim::Close => {
                let rival = advice::choice(self.rules, &self.hint.position, self.rival);
                // Translators: {move} is "Keep 6, 6" or the like.
                gettext_f("“{move}” is about as good.", &[("move", &rival)])
            }
        }
    }

    fn scores(&self, category: Category, at_least: Option<u16>, odds: Odds) -> String {
        let name = boxes::name(self.rules, category);
        let goal = match at_least {
            // Translators: fills {box} in the next two sentences.
            Some(points) => {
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
        self.compared(odds, goal, |values| {
            // Translators: {box} is "Large Straight", "12 or more in Fours" or the like.
            gettext_f("You get {box} {chance} of the time, against {other} {otherwise}.", values)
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
        self.compared(
            Odds { best: 0.0, rival: 1.0 - chance },
            &boxes::name(self.rules, category),
            |values| {
                // Translators: "miss it" is never to get it in this game.
                gettext_f(
                    "You have {box} now, and would miss it {other} of the time {otherwise}.",
                    values,
                )
            },
        )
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
                    "You lose little, since {box} would bring only about {later} later.",
                    values,
                )
            }),
        }
    }

    fn saves(&self, category: Category, now: u16, later: f64) -> String {
        match self.chance_to_fill(category, later) {
            Some(chance) => gettext_f(
                // Translators: "saves" is to leave a box open for later.
                "It saves {box}, which you can still get {chance} of the time.",
                &[
                    ("box", &boxes::name(self.rules, category)),
                    ("chance", &numbers::percent(chance)),
                ],
            ),
            None => self.now_and_later(category, now, later, |values| {
                gettext_f(
                    "It saves {box}, which should bring about {later} later instead of {now} now.",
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
        if odds.rival == 0.0 {
            // Translators: {chance} is "57%", "about 57%" or "under 1%".
            gettext_f("You win {chance} of the time, and never {otherwise}.", &values)
        } else {
            gettext_f("You win {chance} of the time, against {other} {otherwise}.", &values)
        }
    }

    /// `subject` fills `{box}`.
    fn compared(
        &self,
        odds: Odds,
        subject: &str,
        sentence: impl FnOnce(Values) -> String,
    ) -> String {
        let [chance, other] = [odds.best, odds.rival].map(numbers::percent);
        sentence(&[
            ("box", &subject as _),
            ("chance", &chance),
            ("other", &other),
            ("otherwise", &self.otherwise()),
        ])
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

    /// "if you keep 5, 5", the first time.
    fn otherwise(&self) -> String {
        if self.has_named_rival.replace(true) {
            // Translators: fills {otherwise} where the sentence before has named the other move.
            return pgettext("reason", "in that case");
        }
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
