//! One rule set, explained.

use std::cell::{Cell, RefCell};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use super::{
    items::DicePicture,
    objects::{ListOf, list_item, replace_all, replace_texts, set_and_notify},
};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    rules::{BoxRule, DieSet, RuleSet},
    words::{bonus, box_help, boxes, join, numbers, rule_sets, status},
};

list_item! {
    /// A box, with dice that score in it.
    BoxExample in box_example {
        name: String,
        explanation: String,
        dice: Option<DicePicture>,
        points: String,
        /// All but the name, for a screen reader.
        description: String,
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::HowToPlayModel)]
    pub(crate) struct HowToPlayModel {
        /// How a turn begins, and how it ends.
        #[property(get)]
        pub(super) rolling: RefCell<String>,
        #[property(get)]
        pub(super) scoring: RefCell<String>,
        #[property(get)]
        pub(super) boxes_title: RefCell<String>,
        /// Which face has which color; empty unless colors matter.
        #[property(get)]
        pub(super) colors: RefCell<String>,
        #[property(get)]
        examples: ListOf<BoxExample>,
        /// A paragraph each.
        #[property(get)]
        bonuses: ListOf<gtk::StringObject>,
        #[property(get)]
        pub(super) has_bonuses: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HowToPlayModel {
        const NAME: &str = "FivefoldHowToPlay";
        type Type = super::HowToPlayModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for HowToPlayModel {}
}

glib::wrapper! {
    pub(crate) struct HowToPlayModel(ObjectSubclass<imp::HowToPlayModel>);
}

impl HowToPlayModel {
    pub(crate) fn explain(&self, rules: &RuleSet) {
        let colors = gettext(
            "1 and 6 are red with round pips, 2 and 5 are green with squares, 3 and 4 are blue with diamonds.",
        );
        let title = gettext_f("Boxes: {rules}", &[("rules", &rule_sets::title(rules))]);
        let bonuses = bonus::explain(rules);
        replace_all(&self.examples(), rules.boxes().iter().map(|rule| example(rules, rule)));
        replace_texts(&self.bonuses(), bonuses.iter().cloned());
        set_and_notify!(self,
            rolling: rolling(rules),
            scoring: scoring(rules),
            boxes_title: title,
            colors: if rules.has_colors() { colors } else { String::new() },
            has_bonuses: !bonuses.is_empty(),
        );
    }
}

fn rolling(rules: &RuleSet) -> String {
    ngettext_f(
        "Roll the five dice. Pick the ones to keep, and roll the others once more if you like.",
        "Roll the five dice. Pick the ones to keep, and roll the others up to {n} more times.",
        u32::from(rules.rolls()) - 1,
        &[],
    )
}

fn scoring(rules: &RuleSet) -> String {
    if rules.in_order() {
        return gettext(
            "After any roll, score in the first open box, with 0 if the dice do not fit.",
        );
    }
    gettext("After any roll, choose a box. Each box is filled once, with 0 if the dice do not fit.")
}

fn example(rules: &RuleSet, rule: &BoxRule) -> BoxExample {
    let dice = box_help::example(rule);
    let (explanation, points) = (box_help::explanation(rule), numbers::points(rule.points(dice)));
    // Translators: {points} is "15 points" or the like.
    let spoken = gettext_f(
        "For example, {dice}: {points}",
        &[("dice", &status::faces(dice.faces())), ("points", &points)],
    );
    BoxExample::new(
        boxes::name(rules, rule.category()),
        explanation.clone(),
        Some(DicePicture { dice, colored: rules.has_colors(), faded: DieSet::NONE }),
        points,
        join::sentences([explanation, spoken]),
    )
}
