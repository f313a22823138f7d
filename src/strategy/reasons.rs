//! Why one move is better than another: the one or two things in which their outlooks differ most.

use super::{
    Advice, Choice, Claim, Consequences, HintAdvice, Odds, Part, Position, Prospect,
    plan::TOLERANCE,
};
use crate::rules::{BoxRule, Category, Dice, Face};

const MAX_CLAIMS: usize = 2;
/// In points. A smaller difference is not worth a sentence.
const SMALLEST_GAIN: f64 = 0.25;
/// A second claim must weigh this much of the first.
const SECOND_WEIGHT: f64 = 0.3;
/// Two chances that are closer than this sound alike.
const SMALLEST_RISE: f64 = 0.025;
/// The same for a risk, which is told only if it is plain.
const SMALLEST_RISK: f64 = 0.1;
/// Moves that differ by less than both of these are about as good.
const CLOSE_POINTS: f64 = 0.5;
const CLOSE_SHARE: f64 = 0.01;
/// A sum of chances may miss 1 by rounding.
const CERTAIN: f64 = 0.9999;
/// With so few open boxes, people think of winning more than of points.
const LAST_BOXES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// The index of the move that the best is compared with; 0 if there is no other.
    pub rival: usize,
    /// One or two, the weightier first.
    pub claims: Vec<Claim>,
}

impl Reason {
    /// Only the claim that says most, where there is room for one sentence.
    pub fn shortened(mut self) -> Self {
        if let [first, last @ Claim::Wins(_)] = self.claims[..]
            && first != Claim::NeedlessZero
        {
            self.claims[0] = last;
        }
        self.claims.truncate(1);
        self
    }
}

impl HintAdvice {
    /// Why the best move beats the player's `own`. Without one, or if that is the best, it is
    /// compared with the move that scores most, or else with the most tempting.
    pub fn reason(&self, own: Option<Choice>) -> Reason {
        let Some(rival) = self.rival(own) else {
            return Reason { rival: 0, claims: vec![Claim::OnlyMove] };
        };
        let comparison = Comparison {
            hint: self,
            best: Side { advice: self.best, leads_to: &self.consequences[0] },
            rival: Side { advice: self.moves[rival], leads_to: &self.consequences[rival] },
        };
        Reason { rival, claims: comparison.claims() }
    }

    fn rival(&self, own: Option<Choice>) -> Option<usize> {
        let first = |fits: &dyn Fn(&Advice) -> bool| {
            (1..self.moves.len()).find(|index| fits(&self.moves[*index]))
        };
        let for_points =
            self.for_points().filter(|other| other.value - self.best.value >= CLOSE_POINTS);
        let is_worse = |other: &Advice| self.best.worth - other.worth > TOLERANCE;
        // Nobody is tempted by a 0 while they may roll.
        let is_tempting = |other: &Advice| {
            self.position.is_obvious(other.choice) && !self.position.is_needless_zero(other.choice)
        };
        first(&|other| Some(other.choice) == own)
            .or_else(|| first(&|other| Some(*other) == for_points))
            .or_else(|| first(&|other| is_worse(other) && is_tempting(other)))
            .or_else(|| first(&is_worse))
            .or_else(|| first(&|_| true))
    }
}

impl Position {
    pub fn is_near_the_end(&self) -> bool {
        self.sheet.open_boxes() <= LAST_BOXES
    }

    /// Whether `choice` takes a 0 that could still be taken after another roll.
    pub(super) fn is_needless_zero(&self, choice: Choice) -> bool {
        self.rolls_left > 0
            && !self.can_save_rolls()
            && matches!(self.box_and_points(choice), Some((_, 0)))
    }
}

struct Side<'a> {
    advice: Advice,
    leads_to: &'a Consequences,
}

struct Comparison<'a> {
    hint: &'a HintAdvice,
    best: Side<'a>,
    rival: Side<'a>,
}

impl Comparison<'_> {
    fn claims(&self) -> Vec<Claim> {
        let position = &self.hint.position;
        let mut claims = Vec::new();
        if self.best.advice.choice.keep().is_some()
            && position.is_needless_zero(self.rival.advice.choice)
        {
            claims.push(Claim::NeedlessZero);
        }
        let conclusion = self.conclusion();
        if matches!(conclusion, Some(Claim::Wins(_))) {
            claims.extend(self.points_needed());
        }
        claims.extend(self.bird_in_hand());
        claims.extend(self.saved_rolls());
        let gains = self.largest_gains();
        claims.extend(gains.iter().filter_map(|(part, _)| self.about(*part)));
        claims.extend(self.fallback());
        claims.extend(self.risk_of_zero());
        claims.extend(self.cheap_box());
        claims.dedup_by(|later, earlier| later.repeats(earlier));
        claims.truncate(MAX_CLAIMS - usize::from(conclusion.is_some()));
        claims.extend(conclusion);
        if claims.is_empty() {
            claims.push(match gains.first() {
                Some(&(part, points)) if points >= 1.0 => Claim::More { part, points },
                _ => Claim::MoreInAll(self.best.advice.value - self.rival.advice.value),
            });
        }
        claims
    }

    /// What must be said last, where points alone do not tell the story.
    fn conclusion(&self) -> Option<Claim> {
        let gain = self.best.advice.value - self.rival.advice.value;
        let shares = self.best.advice.share.zip(self.rival.advice.share);
        let (best, rival) = shares.unwrap_or_default();
        let is_last_hope = rival == 0.0 && best > 0.0;
        let wins_more = best - rival >= CLOSE_SHARE || is_last_hope;
        if wins_more && (gain < CLOSE_POINTS || self.hint.position.is_near_the_end()) {
            Some(Claim::Wins(Odds { best, rival }))
        } else if gain <= -CLOSE_POINTS {
            Some(Claim::WinsALittleMore)
        } else {
            (gain < CLOSE_POINTS).then_some(Claim::Close)
        }
    }

    fn points_needed(&self) -> Option<Claim> {
        let board = self.hint.board.as_ref()?;
        let behind = board.best_opposing_total().checked_sub(board.own().total())?;
        board.is_last_turn().then_some(Claim::Needs(behind + 1))
    }

    /// The parts that the best move raises most, the largest first.
    fn largest_gains(&self) -> Vec<(Part, f64)> {
        let parts = Part::all(self.hint.position.sheet.rules());
        let mut gains: Vec<_> = parts.map(|part| (part, self.gain(part))).collect();
        gains.sort_by(|one, other| other.1.total_cmp(&one.1));
        let least = SMALLEST_GAIN.max(gains[0].1 * SECOND_WEIGHT);
        gains.retain(|(_, gain)| *gain >= least);
        gains
    }

    fn gain(&self, part: Part) -> f64 {
        self.best.leads_to.outlook.of(part) - self.rival.leads_to.outlook.of(part)
    }

    fn about(&self, part: Part) -> Option<Claim> {
        match part {
            Part::UpperBonus => self.about_upper_bonus(),
            Part::YahtzeeBonus if self.written(&self.rival) == Some((Category::Yahtzee, 0)) => {
                Some(Claim::KeepsYahtzeeBonus)
            }
            // It comes with a first Yahtzee, and then the box tells the story.
            Part::YahtzeeBonus if self.hint.position.sheet.written(Category::Yahtzee).is_none() => {
                self.about_box(Category::Yahtzee)
            }
            Part::YahtzeeBonus => {
                let odds = self.odds(|prospect| prospect.earns_yahtzee_bonus);
                (odds.rise() >= SMALLEST_RISE).then_some(Claim::FurtherYahtzee(odds))
            }
            Part::Box(category) => self.about_box(category),
        }
    }

    fn about_upper_bonus(&self) -> Option<Claim> {
        let odds = Odds {
            best: self.best.leads_to.outlook.bonus_chance,
            rival: self.rival.leads_to.outlook.bonus_chance,
        };
        if odds.rise() < SMALLEST_RISE {
            return None;
        }
        let Position { mut sheet, dice, .. } = self.hint.position;
        let had_none = sheet.upper_bonus() == 0;
        let is_scored = self
            .written(&self.best)
            .is_some_and(|(category, _)| sheet.score(category, dice).is_ok());
        let earns_it = had_none && is_scored && sheet.upper_bonus() > 0 && odds.best > CERTAIN;
        Some(if earns_it { Claim::EarnsBonus } else { Claim::Bonus(odds) })
    }

    fn about_box(&self, category: Category) -> Option<Claim> {
        let expected = |side: &Side| side.leads_to.outlook.of(Part::Box(category));

        let written_here =
            |side| self.written(side).filter(|(own, _)| *own == category).map(|(_, points)| points);
        if let Some(now) = written_here(&self.best) {
            let later = expected(&self.rival);
            return (later < f64::from(now) - 0.5).then_some(Claim::GoodScore {
                category,
                now,
                later,
            });
        }
        if let Some(now) = written_here(&self.rival) {
            let later = expected(&self.best);
            let is_left_open =
                self.best.leads_to.chance(|prospect| prospect.category == category) < 0.5;
            let claim = if is_left_open {
                Claim::Saves { category, now, later }
            } else {
                Claim::Improves { category, now, later }
            };
            return (later.round() > now.into()).then_some(claim);
        }
        let odds = self.odds(|prospect| {
            prospect.category == category && f64::from(prospect.points) < expected(&self.best)
        });
        let wastes = -odds.rise() >= SMALLEST_RISK;
        self.better_odds(category).or(wastes.then_some(Claim::Wastes { category, odds }))
    }

    /// The good score in a box that the best move makes likelier by most.
    fn better_odds(&self, category: Category) -> Option<Claim> {
        let rule = self.hint.position.sheet.rules().rule_for(category)?;
        let odds_of = |points| Odds {
            best: self.best.leads_to.chance_to_roll(rule, points),
            rival: self.rival.leads_to.chance_to_roll(rule, points),
        };
        // Any score will do for a pattern, but not in a box that takes whatever comes.
        let is_pattern = !category.is_upper() && category != Category::Chance;
        if is_pattern && odds_of(1).rise() >= SMALLEST_RISE {
            return Some(Claim::Scores { category, at_least: None, odds: odds_of(1) });
        }
        let usual = self.rival.leads_to.outlook.of(Part::Box(category));
        let here =
            self.best.leads_to.prospects.iter().filter(|prospect| prospect.category == category);
        let good = here.map(|prospect| prospect.points).filter(|points| f64::from(*points) > usual);
        let odds = good.map(|points| (points, odds_of(points)));
        let (points, odds) = odds.max_by(|one, other| one.1.rise().total_cmp(&other.1.rise()))?;
        (odds.rise() >= SMALLEST_RISE).then_some(Claim::Scores {
            category,
            at_least: Some(points),
            odds,
        })
    }

    /// A made straight or full house is what a player sees first, even if it gains most elsewhere.
    fn bird_in_hand(&self) -> Option<Claim> {
        let sheet = &self.hint.position.sheet;
        let has_fixed_worth = |rule: &&BoxRule| rule.fixed_worth().is_some();
        let mut open = sheet
            .rules()
            .boxes()
            .iter()
            .filter(has_fixed_worth)
            .filter(|rule| sheet.check_open(rule.category()).is_ok());
        if let Some((category, _)) = self.written(&self.best) {
            open.find(|rule| rule.category() == category)?;
            return self.about_box(category);
        }
        self.rival.advice.choice.keep()?;
        let is_sure = |side: &Side, rule| side.leads_to.chance_to_roll(rule, 1) > CERTAIN;
        let held = open.find(|rule| is_sure(&self.best, rule) && !is_sure(&self.rival, rule))?;
        Some(Claim::Holds(held.category()))
    }

    fn saved_rolls(&self) -> Vec<Claim> {
        let position = &self.hint.position;
        let rival_spends_them =
            position.can_save_rolls() && self.rival.advice.choice.keep().is_some();
        let saves = Claim::SavesRolls(position.rolls_left);
        match self.written(&self.best).filter(|_| rival_spends_them) {
            None => Vec::new(),
            Some((category, 0)) if !position.sheet.rules().in_order() => {
                vec![saves, Claim::LeastMissed(category)]
            }
            Some(_) => vec![saves],
        }
    }

    fn fallback(&self) -> Option<Claim> {
        let kept = self.best.advice.choice.keep()?.faces();
        let (category, points) = self.written(&self.rival).filter(|(_, points)| *points > 0)?;
        let sheet = &self.hint.position.sheet;
        let has_kept = |dice: &&Dice| {
            let is_there =
                |alike: &[Face]| usize::from(dice.counts()[alike[0].index()]) >= alike.len();
            kept.chunk_by(Face::eq).all(is_there)
        };
        let mut rolls = sheet.rules().distinct_rolls().iter().filter(has_kept);
        let is_safe =
            rolls.all(|dice| sheet.offer(category, *dice).is_ok_and(|offer| offer >= points));
        is_safe.then_some(Claim::Fallback { category, points })
    }

    fn risk_of_zero(&self) -> Option<Claim> {
        self.rival.advice.choice.keep()?;
        let odds = self.odds(|prospect| prospect.points == 0);
        (-odds.rise() >= SMALLEST_RISK).then_some(Claim::Zero(odds))
    }

    /// Where the best move is a poor score, in a box that is missed less than the rival's.
    fn cheap_box(&self) -> Option<Claim> {
        let (category, now) = self.written(&self.best)?;
        let later = self.rival.leads_to.outlook.of(Part::Box(category));
        let is_cheap = (0.5..3.5).contains(&(later - f64::from(now)));
        is_cheap.then_some(Claim::CheapBox { category, now, later })
    }

    fn written(&self, side: &Side) -> Option<(Category, u16)> {
        self.hint.position.box_and_points(side.advice.choice)
    }

    fn odds(&self, counts: impl Fn(&Prospect) -> bool) -> Odds {
        Odds {
            best: self.best.leads_to.chance(&counts),
            rival: self.rival.leads_to.chance(&counts),
        }
    }
}
