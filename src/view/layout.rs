//! Which rows the pad and the sheet have, and where they stand, for a sheet of any length.

use super::Row;
use crate::rules::{HouseRules, Rules, Sheet};

/// Up to so many rows stand in one column.
const ONE_COLUMN: usize = 4;
/// The rows in each half of the usual sheet, for which windows are made.
const USUAL_HALF: usize = 7;
const SHORT_SHEET_BOXES: usize = 8;

/// The rows in their order. On a sheet, the two halves stand side by side.
pub struct Layout {
    pub first: Vec<Row>,
    /// Empty if one column holds all.
    pub second: Vec<Row>,
}

impl Layout {
    /// The upper boxes, and the lower ones.
    fn boxes(rules: &Rules) -> Self {
        let rows = rules.boxes().iter().copied().map(Row::Box);
        let (first, second) = rows.partition(|row| row.face().is_some());
        Self { first, second }
    }

    /// Everybody's columns, on a screen.
    pub fn pad(rules: &Rules, has_head_start: bool) -> Self {
        let mut layout = Self::boxes(rules);
        layout.first.extend(rules.has_subtotal().then_some(Row::ShortProgress));
        layout.add_last_rows(rules, has_head_start);
        layout
    }

    /// The pad on paper, where each sum has a row.
    pub fn paper(rules: &Rules, has_head_start: bool) -> Self {
        let mut layout = Self::boxes(rules);
        layout.first.extend(rules.has_subtotal().then_some(Row::Subtotal));
        layout.first.extend(rules.has_upper_bonus().then_some(Row::UpperBonus));
        layout.add_last_rows(rules, has_head_start);
        layout
    }

    /// One player's, in halves of equal length. The total stands under both, unless one needs it.
    pub fn sheet(rules: &Rules) -> Self {
        let mut layout = Self::boxes(rules);
        // Without a bonus, the progress is the subtotal.
        layout.first.extend(rules.has_subtotal().then_some(Row::Progress));
        let missing = layout.second.len().saturating_sub(layout.first.len());
        if rules.has_upper_bonus() && matches!(missing, 1 | 2) {
            layout.first.insert(rules.upper_box_count(), Row::Subtotal);
            layout.first.extend((missing == 2).then_some(Row::Total));
        }
        let mut rows: Vec<_> = layout.rows().collect();
        if rows.len() <= ONE_COLUMN {
            return Self { first: rows, second: Vec::new() };
        }
        if rows.len() % 2 == 1 {
            rows.push(Row::Total);
        }
        Self::halved(rows)
    }

    /// A small sheet, as it stood at a move that is reviewed.
    pub fn review(sheet: &Sheet) -> Self {
        let mut layout = Self::boxes(sheet.rules());
        layout.first.extend(sheet.rules().has_subtotal().then_some(Row::Progress));
        layout.second.extend((sheet.yahtzee_bonus() > 0).then_some(Row::YahtzeeBonus));
        layout.second.extend((sheet.head_start() > 0).then_some(Row::HeadStart));
        let is_balanced = layout.first.len().abs_diff(layout.second.len()) <= 2;
        if is_balanced { layout } else { Self::halved(layout.rows().collect()) }
    }

    /// Whether a sheet needs a taller window than the usual one.
    pub fn is_long(rules: &Rules) -> bool {
        Self::sheet(rules).first.len() > USUAL_HALF
    }

    /// Whether a sheet has so many rows that they must be lower, or a laptop would not show them all.
    pub fn is_dense(rules: &Rules) -> bool {
        rules.rounds() > *HouseRules::BOX_COUNTS.end()
    }

    /// Whether a sheet has so few rows that they would look stretched in a window.
    pub fn is_short(rules: &Rules) -> bool {
        rules.rounds() <= SHORT_SHEET_BOXES
    }

    pub fn has_total(&self) -> bool {
        self.first.iter().chain(&self.second).any(|row| *row == Row::Total)
    }

    pub fn rows(self) -> impl Iterator<Item = Row> {
        self.first.into_iter().chain(self.second)
    }

    fn halved(mut first: Vec<Row>) -> Self {
        let second = first.split_off(first.len().div_ceil(2));
        Self { first, second }
    }

    fn add_last_rows(&mut self, rules: &Rules, has_head_start: bool) {
        self.second.extend((rules.yahtzee_bonus() > 0).then_some(Row::YahtzeeBonus));
        self.second.extend(has_head_start.then_some(Row::HeadStart));
        self.second.push(Row::Total);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    #[test]
    fn every_sheet_has_its_boxes_in_order_in_equal_halves_or_one_short_column() {
        for base in ["simple", "colors"].map(|id| RuleSet::find(id).unwrap()) {
            let all = HouseRules::of(base).possible_boxes();
            let parts = (0..=6).flat_map(|start| (6..=all.len()).map(move |end| start..end));
            for part in parts.filter(|part| HouseRules::BOX_COUNTS.contains(&part.len())) {
                let house = HouseRules { boxes: all[part].to_vec(), ..HouseRules::of(base) };
                let rules = house.into_rule_set();
                let layout = Layout::sheet(&rules);
                let lengths = [layout.first.len(), layout.second.len()];
                assert!(lengths[0] == lengths[1] || matches!(lengths, [1..=4, 0]), "{rules:?}");
                assert!(layout.rows().filter_map(Row::rule).eq(rules.boxes().iter().copied()));
            }
        }
    }

    #[test]
    fn a_sheet_for_five_dice_has_its_upper_boxes_on_one_side_and_the_lower_on_the_other() {
        for rules in RuleSet::with_five_dice().iter().chain([RuleSet::short_game()]) {
            let boxes_in_first = Layout::sheet(rules).first.into_iter().filter_map(Row::rule);
            assert_eq!(boxes_in_first.count(), rules.upper_box_count(), "{rules:?}");
        }
    }
}
