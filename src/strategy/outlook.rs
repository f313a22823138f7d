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
    /// They add up to the expected final score.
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

    /// Adds a `sheet` that comes about with this `chance`, and has `entry` to come.
    fn add(&mut self, chance: f64, sheet: &Sheet, entry: &Entry) {
        let mut open_boxes = entry.boxes.iter().copied();
        for (part, sum) in &mut self.points {
            let points = match *part {
                Part::Box(category) => sheet
                    .written(category)
                    .map(f32::from)
                    .or_else(|| open_boxes.next())
                    .unwrap_or_default(),
                Part::UpperBonus => entry.upper_bonus,
                Part::YahtzeeBonus => f32::from(sheet.yahtzee_bonus()) + entry.yahtzee_bonus,
            };
            *sum += chance * f64::from(points);
        }
        // Rounding may take a certain bonus past 1.
        self.bonus_chance = (self.bonus_chance + chance * f64::from(entry.bonus_chance)).min(1.0);
    }

    fn add_roughly(&mut self, chance: f64, sheet: &Sheet, rough: &RoughOutlook) {
        let boxes: Vec<_> = rough.boxes.iter().map(|(_, own)| own.mean as f32).collect();
        let entry = Entry {
            boxes: &boxes,
            upper_bonus: rough.upper_bonus() as f32,
            yahtzee_bonus: 0.0,
            bonus_chance: rough.bonus_chance() as f32,
        };
        self.add(chance, sheet, &entry);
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
        let mut advised = TurnEnds::new(self);
        let mut for_points = TurnEnds::new(&plan_for_points);
        let mut entries = self.solver.entries(&sheet);
        let consequences = |choice| {
            let mut outlook = Outlook::empty(sheet.rules());
            for end in for_points.after(choice, dice, rolls_left) {
                if let Some(entries) = &mut entries {
                    outlook.add(end.chance(), &end.sheet, &entries.get(&end.sheet));
                } else {
                    let rough = self.solver.rough_outlook(&plan_for_points.source, &end.sheet);
                    outlook.add_roughly(end.chance(), &end.sheet, &rough);
                }
            }
            let ends = advised.after(choice, dice, rolls_left);
            let prospect = |end: &TurnEnd| Prospect {
                category: end.category,
                points: end.sheet.written(end.category).unwrap_or_default(),
                earns_yahtzee_bonus: end.sheet.yahtzee_bonus() > sheet.yahtzee_bonus(),
                chance: end.chance(),
            };
            let prospects = ends.iter().map(prospect).collect();
            let last_dice = ends.into_iter().flat_map(|end| end.rolls).collect();
            Consequences { prospects, last_dice, outlook }
        };
        choices.map(consequences).collect()
    }
}
