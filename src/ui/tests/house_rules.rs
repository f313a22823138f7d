//! The draft needs no window, but its lists of names need GTK.

use super::harness::with_display;
use crate::{model::house_rules::HouseRulesDraft, rules::RuleSet, testing::run_until};

fn draft(rules: &RuleSet) -> HouseRulesDraft {
    let draft: HouseRulesDraft = glib::Object::new();
    draft.open(rules);
    draft
}

#[test]
#[ignore = "needs a display"]
fn every_key_comes_back_as_it_was() {
    let json = r#"{"name": "Ours", "base": "kniffel", "yahtzee_bonus": 7, "joker": "free",
            "upper_bonus": [{"from": 9, "points": 8}, {"from": 70, "points": 6}], "rolls": 2,
            "five_alike_is_full_house": true, "in_order": true, "points": {"small-straight": 5}}"#;
    let own_sheet = r#"{"base": "colors", "boxes": ["sixes", "aces", "chance", "one-pair", "yahtzee"],
            "upper_bonus": [{"from": 20, "points": 5}], "points": {"chance": 9, "one-pair": "sum"}}"#;
    let all = [json, own_sheet].map(|json| RuleSet::from_bytes(json.as_bytes()).unwrap());
    with_display(move |_| {
        for rules in all {
            assert_eq!(draft(&rules).rules(), Some(rules));
        }
    });
}

#[test]
#[ignore = "needs a display"]
fn the_average_is_that_of_the_last_edit() {
    with_display(|_| {
        let draft = draft(RuleSet::standard());
        draft.set_start(2);
        (0..=100).rev().for_each(|points| draft.yahtzee_bonus().set_value(points));
        draft.set_joker(0);
        run_until(|| draft.up_to_date());
        assert_eq!(draft.verdict(), "Perfect play averages 245.9");
    });
}

#[test]
#[ignore = "needs a display"]
fn two_bonuses_from_one_subtotal_cannot_be_saved() {
    with_display(|_| {
        let draft = draft(RuleSet::find("official").unwrap());
        draft.tier_count().set_value(2);
        draft.tiers().to_vec()[2].set_value(63);
        assert_eq!((draft.can_save(), draft.rules()), (false, None));
        assert_eq!(draft.verdict(), "Two bonuses cannot both start at 63");
    });
}

#[test]
#[ignore = "needs a display"]
fn the_bonus_follows_the_upper_boxes_and_an_impossible_sheet_cannot_be_saved() {
    with_display(|_| {
        let draft = draft(RuleSet::find("official").unwrap());
        let upper = draft.upper_boxes().to_vec();
        let subtotal = &draft.tiers().to_vec()[0];
        upper[0].set_on_sheet(false);
        assert_eq!(subtotal.value(), 60);
        assert!(draft.loses_joker());
        subtotal.set_value(101);
        assert!(!draft.can_save() && draft.verdict().ends_with("add up to 100 at most"));
        subtotal.set_value(60);

        let all = [upper.clone(), draft.lower_boxes().to_vec()].concat();
        all.iter().for_each(|one| one.set_on_sheet(false));
        assert_eq!((draft.rules(), draft.verdict()), (None, "Choose at least one box".into()));
        upper.iter().for_each(|one| one.set_on_sheet(true));
        assert_eq!((subtotal.value(), draft.can_save()), (63, true));

        subtotal.set_value(65);
        upper[5].set_on_sheet(false);
        upper[5].set_on_sheet(true);
        assert_eq!(subtotal.value(), 65);
    });
}

#[test]
#[ignore = "needs a display"]
fn sixteen_boxes_cannot_be_saved() {
    with_display(|_| {
        let draft = draft(RuleSet::find("colors").unwrap());
        draft.lower_boxes().to_vec()[0].set_on_sheet(true);
        assert_eq!((draft.rules(), draft.verdict()), (None, "A sheet has at most 15 boxes".into()));
    });
}
