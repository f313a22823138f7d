//! House rules while they are being edited, and what perfect play would average under them.

use std::{
    cell::{Cell, RefCell},
    ops::RangeInclusive,
};

use glib::{prelude::*, subclass::prelude::*};

use crate::{
    i18n::{gettext, gettext_f},
    model::{
        objects::{List, TextList, set_if_new},
        worker::Job,
    },
    rules::{BonusTier, HouseRules, Joker, MAX_TIERS, RuleSet, Rules, Sheet},
    strategy::Solver,
    words::{boxes, errors, numbers, rule_sets},
};

/// Where a bonus starts out that the rules did not have before.
const NEW_TIERS: [BonusTier; MAX_TIERS] = [
    BonusTier { subtotal: 63, points: 35 },
    BonusTier { subtotal: 71, points: 55 },
    BonusTier { subtotal: 78, points: 75 },
];

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::HouseRulesDraft)]
    pub(crate) struct HouseRulesDraft {
        /// Nothing is worked out from the properties while they are being set together.
        pub(super) loading: Cell<bool>,
        #[property(get, set)]
        name: RefCell<String>,
        #[property(get)]
        base_names: TextList,
        /// Setting it starts over from that rule set.
        #[property(get, set)]
        base: Cell<u32>,
        #[property(get)]
        rolls: NumberModel,
        #[property(get, set)]
        in_order: Cell<bool>,
        #[property(get)]
        tier_count: NumberModel,
        pub(super) tiers: List<NumberModel>,
        #[property(get)]
        yahtzee_bonus: NumberModel,
        #[property(get)]
        pub(super) can_have_joker: Cell<bool>,
        #[property(get)]
        joker_names: TextList,
        #[property(get, set)]
        joker: Cell<u32>,
        #[property(get)]
        pub(super) joker_summary: RefCell<String>,
        #[property(get, set)]
        five_alike_is_full_house: Cell<bool>,
        pub(super) points: List<NumberModel>,
        /// What perfect play averages, or why the rules cannot be saved.
        #[property(get)]
        pub(super) verdict: RefCell<String>,
        /// Whether the verdict is about the rules as they are now.
        #[property(get)]
        pub(super) up_to_date: Cell<bool>,
        #[property(get)]
        pub(super) can_save: Cell<bool>,
        pub(super) job: Job,
        /// The rules that are being solved, or were solved last; and the average once it is known.
        pub(super) solved: Cell<Option<(Rules, Option<f64>)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HouseRulesDraft {
        const NAME: &str = "FivefoldHouseRulesDraft";
        type Type = super::HouseRulesDraft;

        fn new() -> Self {
            let tier_counts = 0..=MAX_TIERS as u16;
            Self {
                loading: Cell::new(true),
                rolls: NumberModel::new(gettext("Rolls in a turn"), HouseRules::ROLLS, 3),
                tier_count: NumberModel::new(gettext("Number of bonuses"), tier_counts, 0),
                yahtzee_bonus: NumberModel::new(String::new(), HouseRules::YAHTZEE_BONUSES, 0),
                verdict: RefCell::new(gettext("Working out what perfect play averages…")),
                ..Self::default()
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for HouseRulesDraft {}
}

glib::wrapper! {
    pub(crate) struct HouseRulesDraft(ObjectSubclass<imp::HouseRulesDraft>);
}

impl HouseRulesDraft {
    /// For each tier that there can be, its subtotal and then its points.
    pub(crate) fn tiers(&self) -> &List<NumberModel> {
        &self.imp().tiers
    }

    /// For each box whose score is fixed.
    pub(crate) fn points(&self) -> &List<NumberModel> {
        &self.imp().points
    }

    /// Starts from house rules, or from a built-in rule set. Call it once.
    pub(crate) fn open(&self, rules: &RuleSet) {
        self.base_names().replace(RuleSet::all().iter().map(rule_sets::title));
        self.joker_names().replace(Joker::ALL.map(rule_sets::joker_name));
        let base = RuleSet::all().iter().position(|own| own == rules.base());
        self.set_name(rules.house_name());
        self.set_base(base.unwrap_or_default() as u32);
        let numbers = NEW_TIERS.iter().flat_map(|tier| {
            [
                NumberModel::new(String::new(), HouseRules::SUBTOTALS, tier.subtotal),
                NumberModel::new(String::new(), HouseRules::POINTS, tier.points),
            ]
        });
        self.show_numbers(self.tiers(), numbers.collect());
        self.load(rules);
        self.connect_base_notify(|draft| draft.load(draft.base_rules()));
        self.connect_in_order_notify(Self::update);
        self.connect_joker_notify(Self::update);
        self.connect_five_alike_is_full_house_notify(Self::update);
        self.watch(&self.rolls(), Self::update);
        self.watch(&self.yahtzee_bonus(), Self::update);
        self.watch(&self.tier_count(), Self::show_tiers);
        self.imp().job.connect_failed_notify(glib::clone!(
            #[weak(rename_to = draft)]
            self,
            move |_| {
                draft.imp().solved.take();
                set_if_new(&draft.imp().verdict, errors::program_fault(), || {
                    draft.notify_verdict()
                });
            }
        ));
    }

    /// `None` while they cannot be saved.
    pub(crate) fn rules(&self) -> Option<RuleSet> {
        let house = HouseRules { name: self.name(), ..self.nameless() };
        house.repeated_subtotal().is_none().then(|| house.into_rule_set())
    }

    fn base_rules(&self) -> &'static RuleSet {
        RuleSet::all().get(self.base() as usize).unwrap_or(RuleSet::standard())
    }

    fn nameless(&self) -> HouseRules {
        let base = HouseRules::of(self.base_rules());
        let joker = Joker::ALL.get(self.joker() as usize).filter(|_| base.can_have_joker());
        HouseRules {
            upper_bonus: self.upper_bonus(),
            yahtzee_bonus: self.yahtzee_bonus().get(),
            joker: joker.copied().unwrap_or(Joker::None),
            five_alike_is_full_house: self.five_alike_is_full_house(),
            rolls: self.rolls().get() as u8,
            in_order: self.in_order(),
            points: base.points.keys().copied().zip(values(self.points())).collect(),
            ..base
        }
    }

    fn upper_bonus(&self) -> Vec<BonusTier> {
        let tier = |pair: &[u16]| BonusTier { subtotal: pair[0], points: pair[1] };
        let count = self.tier_count().get().into();
        values(self.tiers()).chunks_exact(2).take(count).map(tier).collect()
    }

    fn load(&self, rules: &RuleSet) {
        let house = HouseRules::of(rules);
        self.imp().loading.set(true);
        self.rolls().set_value(u32::from(house.rolls));
        self.set_in_order(house.in_order);
        self.tier_count().set_value(house.upper_bonus.len() as u32);
        let tiers = house.upper_bonus.iter().chain(NEW_TIERS.iter().skip(house.upper_bonus.len()));
        let tier_values = tiers.flat_map(|tier| [tier.subtotal, tier.points]);
        for (number, value) in self.tiers().to_vec().iter().zip(tier_values) {
            number.set_value(u32::from(value));
        }
        self.show_tiers();
        self.yahtzee_bonus().set_title(boxes::yahtzee_bonus_title(rules));
        self.yahtzee_bonus().set_value(u32::from(house.yahtzee_bonus));
        set_if_new(&self.imp().can_have_joker, house.can_have_joker(), || {
            self.notify_can_have_joker()
        });
        self.set_joker(house.joker as u32);
        self.set_five_alike_is_full_house(house.five_alike_is_full_house);
        let points = house.points.iter().map(|(category, points)| {
            NumberModel::new(boxes::name(rules, *category), HouseRules::POINTS, *points)
        });
        self.show_numbers(self.points(), points.collect());
        self.imp().loading.set(false);
        self.update();
    }

    /// Their rows are hidden, never replaced. The count can change while the focus is on its way
    /// to one of them, and GTK hangs if that row is gone when it arrives.
    fn show_tiers(&self) {
        let count = u32::from(self.tier_count().get());
        for (index, number) in (0..).zip(self.tiers().to_vec()) {
            let tier = index / 2 + 1;
            let titles = rule_sets::tier_titles(Some(tier).filter(|_| count > 1));
            number.set_title(titles[index as usize % 2].as_str());
            number.set_shown(tier <= count);
        }
        self.update();
    }

    fn show_numbers(&self, list: &List<NumberModel>, numbers: Vec<NumberModel>) {
        for number in &numbers {
            self.watch(number, Self::update);
        }
        list.replace(numbers);
    }

    fn watch(&self, number: &NumberModel, on_change: fn(&Self)) {
        let draft = self.downgrade();
        number.connect_value_notify(move |_| {
            if let Some(draft) = draft.upgrade() {
                on_change(&draft);
            }
        });
    }

    /// Solves one version at a time, so that a held spin button does not fill the memory with tables.
    fn update(&self) {
        if self.imp().loading.get() {
            return;
        }
        let house = self.nameless();
        let repeated = house.repeated_subtotal();
        set_if_new(&self.imp().joker_summary, rule_sets::joker_summary(house.joker), || {
            self.notify_joker_summary()
        });
        set_if_new(&self.imp().can_save, repeated.is_none(), || self.notify_can_save());
        if let Some(goal) = repeated {
            let problem = gettext_f("Two bonuses cannot both start at {goal}", &[("goal", &goal)]);
            set_if_new(&self.imp().verdict, problem, || self.notify_verdict());
            set_if_new(&self.imp().up_to_date, true, || self.notify_up_to_date());
            return;
        }
        match (self.imp().solved.get(), *house.into_rule_set()) {
            (Some((solved, Some(average))), rules) if solved == rules => {
                let score = numbers::decimal(average, 1);
                let verdict = gettext_f("Perfect play averages {score}", &[("score", &score)]);
                set_if_new(&self.imp().verdict, verdict, || self.notify_verdict());
                set_if_new(&self.imp().up_to_date, true, || self.notify_up_to_date());
            }
            (Some((_, None)), _) => {
                set_if_new(&self.imp().up_to_date, false, || self.notify_up_to_date());
            }
            (_, rules) => self.solve(rules),
        }
    }

    fn solve(&self, rules: Rules) {
        set_if_new(&self.imp().up_to_date, false, || self.notify_up_to_date());
        let average = move || Solver::new(&rules).expected(&Sheet::new(&rules));
        self.imp().job.run(self, average, move |draft, average| {
            draft.imp().solved.set(Some((rules, Some(average))));
            draft.update();
        });
        self.imp().solved.set(Some((rules, None)));
    }
}

fn values(numbers: &List<NumberModel>) -> Vec<u16> {
    numbers.to_vec().iter().map(NumberModel::get).collect()
}

mod number_imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::NumberModel)]
    pub(crate) struct NumberModel {
        #[property(get, set)]
        title: RefCell<String>,
        #[property(get, construct_only)]
        least: Cell<u32>,
        #[property(get, construct_only)]
        most: Cell<u32>,
        #[property(get, set)]
        value: Cell<u32>,
        /// False for a number that the rules do not have now.
        #[property(get, set)]
        shown: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for NumberModel {
        const NAME: &str = "FivefoldNumber";
        type Type = super::NumberModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for NumberModel {}
}

glib::wrapper! {
    /// One number of house rules, within its limits.
    pub(crate) struct NumberModel(ObjectSubclass<number_imp::NumberModel>);
}

impl Default for NumberModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl NumberModel {
    pub(super) fn new(title: String, range: RangeInclusive<u16>, value: u16) -> Self {
        glib::Object::builder()
            .property("title", title)
            .property("least", u32::from(*range.start()))
            .property("most", u32::from(*range.end()))
            .property("value", u32::from(value))
            .property("shown", true)
            .build()
    }

    pub(super) fn get(&self) -> u16 {
        self.value().clamp(self.least(), self.most()) as u16
    }
}
