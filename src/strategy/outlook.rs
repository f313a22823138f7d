//! Where a move leads: how the turn ends, and what each box and bonus can expect in the end.

use super::{
    Choice, Plan, Position,
    outlook_table::Entry,
    rough_outlooks::RoughOutlook,
    turn_ends::{TurnEnd, TurnEnds},
};
use crate::rules::{BoxRule, Category, Dice, Rules, Sheet};

/// A part of the final score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Box(Category),
    UpperBonus,
    YahtzeeBonus,
}

impl Part {
    /// In the order of an [`Outlook`].
    pub fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        rules.categories().map(Self::Box).chain([Self::UpperBonus, Self::YahtzeeBonus])
    }

    /// The name on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Box(category) => category.id(),
            Self::UpperBonus => "upper-bonus",
            Self::YahtzeeBonus => "yahtzee-bonus",
        }
    }
}

/// The final sheet on average, with play for points.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    /// With any head start, they add up to the expected final score.
    pub points: Vec<(Part, f64)>,
    /// The chance of ending with an upper bonus, from 0 to 1.
    pub bonus_chance: f64,
}

impl Outlook {
    fn empty(rules: &Rules) -> Self {
        Self { points: Part::all(rules).map(|part| (part, 0.0)).collect(), bonus_chance: 0.0 }
    }

    pub fn of(&self, part: Part) -> f64 {
        self.points.iter().find(|(own, _)| *own == part).map_or(0.0, |(_, points)| *points)
    }

    /// Of a `sheet` that has `entry` to come.
    fn new(sheet: &Sheet, entry: &Entry) -> Self {
        let mut open_boxes = entry.boxes.iter().copied();
        let points = |part| match part {
            Part::Box(category) => sheet
                .written(category)
                .map(f32::from)
                .or_else(|| open_boxes.next())
                .unwrap_or_default(),
            Part::UpperBonus => entry.upper_bonus,
            Part::YahtzeeBonus => f32::from(sheet.yahtzee_bonus()) + entry.yahtzee_bonus,
        };
        let points = Part::all(sheet.rules()).map(points).map(f64::from);
        Self {
            points: Part::all(sheet.rules()).zip(points).collect(),
            bonus_chance: entry.bonus_chance.into(),
        }
    }

    fn from_rough(sheet: &Sheet, rough: &RoughOutlook) -> Self {
        let boxes: Vec<_> = rough.boxes.iter().map(|(_, own)| own.mean as f32).collect();
        let entry = Entry {
            boxes: &boxes,
            upper_bonus: rough.upper_bonus() as f32,
            yahtzee_bonus: 0.0,
            bonus_chance: rough.bonus_chance() as f32,
        };
        Self::new(sheet, &entry)
    }

    /// Adds one that comes about with this `chance`.
    fn add(&mut self, chance: f64, other: &Self) {
        for ((_, sum), (_, points)) in self.points.iter_mut().zip(&other.points) {
            *sum += chance * points;
        }
        // Rounding may take a certain bonus past 1.
        self.bonus_chance = (self.bonus_chance + chance * other.bonus_chance).min(1.0);
    }
}

/// One way in which a turn can end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub category: Category,
    pub points: u16,
    pub earns_yahtzee_bonus: bool,
    /// From 0 to 1.
    pub chance: f64,
}

/// All that follows from one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Consequences {
    /// How the turn ends, if the player goes on as advised.
    pub prospects: Vec<Prospect>,
    /// The dice that it ends with, each with its chance.
    pub last_dice: Vec<(Dice, f64)>,
    pub outlook: Outlook,
}

impl Consequences {
    /// The chance that the turn ends with dice that are worth so many points in a box, jokers aside.
    pub(super) fn chance_to_roll(&self, rule: &BoxRule, points: u16) -> f64 {
        let good = self.last_dice.iter().filter(|(dice, _)| rule.points(*dice) >= points);
        good.fold(0.0, |sum, (_, chance)| sum + chance)
    }

    /// The chance that the turn ends in such a way.
    pub(super) fn chance(&self, counts: impl Fn(&Prospect) -> bool) -> f64 {
        self.prospects
            .iter()
            .filter(|prospect| counts(prospect))
            .fold(0.0, |sum, prospect| sum + prospect.chance)
    }
}

impl Plan<'_> {
    /// Of each of `choices`, which must be legal in this position of the plan's turn.
    pub(super) fn consequences(
        &self,
        position: &Position,
        choices: impl Iterator<Item = Choice>,
    ) -> Vec<Consequences> {
        let Position { sheet, dice, rolls_left } = *position;
        let plan_for_points = self.solver.plan_turn(&sheet, None);
        let mut for_points = TurnEnds::new(&plan_for_points);
        let mut to_win = self.shares.is_some().then(|| TurnEnds::new(self));
        let mut entries = self.solver.entries(&sheet);
        let averages = entries.is_none().then(|| self.solver.averages_from(&sheet));
        let mut outlook_of = |end: &TurnEnd| match &mut entries {
            Some(entries) => Outlook::new(&end.sheet, &entries.get(&end.sheet)),
            None => Outlook::from_rough(
                &end.sheet,
                &self.solver.rough_outlook(&self.source, averages.as_ref(), &end.sheet),
            ),
        };
        let mut of_ends = Vec::new();
        let consequences = |choice| {
            let mut chances = for_points.after(choice, dice, rolls_left);
            of_ends.extend(for_points.ends[of_ends.len()..].iter().map(&mut outlook_of));
            let mut outlook = Outlook::empty(sheet.rules());
            chances.ends.iter().for_each(|(index, chance)| outlook.add(*chance, &of_ends[*index]));

            if let Some(to_win) = &mut to_win {
                chances = to_win.after(choice, dice, rolls_left);
            }
            let advised = to_win.as_ref().unwrap_or(&for_points);
            let prospect = |&(index, chance): &(usize, f64)| {
                let TurnEnd { category, sheet: after } = &advised.ends[index];
                Prospect {
                    category: *category,
                    points: after.written(*category).unwrap_or_default(),
                    earns_yahtzee_bonus: after.yahtzee_bonus() > sheet.yahtzee_bonus(),
                    chance,
                }
            };
            Consequences {
                prospects: chances.ends.iter().map(prospect).collect(),
                last_dice: chances.last_dice,
                outlook,
            }
        };
        choices.map(consequences).collect()
    }
}
