//! House rules while they are being edited, and what perfect play would average under them.

use std::cell::{Cell, RefCell};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};

use super::NumberModel;
use crate::{
    i18n::{gettext, gettext_f},
    model::{
        job::Job,
        objects::{replace_all, replace_texts, set_and_notify},
    },
    rules::{BonusTier, HouseRules, Joker, RuleSet, Sheet},
    strategy::Solver,
    words::{boxes, errors, house_rules, numbers, rule_sets},
};

/// Where a bonus starts out that the rules did not have before.
const NEW_TIERS: [BonusTier; HouseRules::MAX_TIERS] = [
    BonusTier { subtotal: 63, points: 35 },
    BonusTier { subtotal: 71, points: 55 },
    BonusTier { subtotal: 78, points: 75 },
];

mod imp {
    use super::*;

    #[derive(glib::Properties)]
    #[properties(wrapper_type = super::HouseRulesDraft)]
    pub(crate) struct HouseRulesDraft {
        /// Nothing is worked out from the properties while they are being set together.
        pub(super) loading: Cell<bool>,
        #[property(get, set)]
        name: RefCell<String>,
        #[property(get)]
        base_names: gio::ListStore,
        /// Setting it starts over from that rule set.
        #[property(get, set)]
        base: Cell<u32>,
        #[property(get)]
        rolls: NumberModel,
        #[property(get, set)]
        in_order: Cell<bool>,
        #[property(get)]
        tier_count: NumberModel,
        /// For each tier that there can be, its subtotal and then its points.
        #[property(get)]
        tiers: gio::ListStore,
        #[property(get)]
        yahtzee_bonus: NumberModel,
        #[property(get)]
        pub(super) can_have_joker: Cell<bool>,
        #[property(get)]
        joker_names: gio::ListStore,
        #[property(get, set)]
        joker: Cell<u32>,
        #[property(get)]
        pub(super) joker_summary: RefCell<String>,
        #[property(get, set)]
        five_alike_is_full_house: Cell<bool>,
        /// For each box whose score is fixed.
        #[property(get)]
        points: gio::ListStore,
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
        pub(super) solved: Cell<Option<(&'static RuleSet, Option<f64>)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HouseRulesDraft {
        const NAME: &str = "FivefoldHouseRulesDraft";
        type Type = super::HouseRulesDraft;

        fn new() -> Self {
            let tier_counts = 0..=HouseRules::MAX_TIERS as u16;
            Self {
                loading: Cell::new(true),
                name: RefCell::default(),
                base_names: gio::ListStore::new::<gtk::StringObject>(),
                base: Cell::default(),
                rolls: NumberModel::new(gettext("Rolls in a turn"), HouseRules::ROLLS, 3),
                in_order: Cell::default(),
                tier_count: NumberModel::new(gettext("Number of bonuses"), tier_counts, 0),
                tiers: gio::ListStore::new::<NumberModel>(),
                yahtzee_bonus: NumberModel::new(String::new(), HouseRules::YAHTZEE_BONUSES, 0),
                can_have_joker: Cell::default(),
                joker_names: gio::ListStore::new::<gtk::StringObject>(),
                joker: Cell::default(),
                joker_summary: RefCell::default(),
                five_alike_is_full_house: Cell::default(),
                points: gio::ListStore::new::<NumberModel>(),
                verdict: RefCell::new(gettext("Working out what perfect play averages…")),
                up_to_date: Cell::default(),
                can_save: Cell::default(),
                job: Job::default(),
                solved: Cell::default(),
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
    /// Starts from house rules, or from a built-in rule set. Call it once.
    pub(crate) fn open(&self, rules: &'static RuleSet) {
        replace_texts(&self.base_names(), RuleSet::all().iter().map(rule_sets::title));
        replace_texts(&self.joker_names(), Joker::ALL.map(house_rules::joker_name));
        let base = RuleSet::all().iter().position(|own| own == rules.base());
        self.set_name(rules.house_name().unwrap_or_default());
        self.set_base(base.unwrap_or_default() as u32);
        let numbers = NEW_TIERS.iter().flat_map(|tier| {
            [
                NumberModel::new(String::new(), HouseRules::SUBTOTALS, tier.subtotal),
                NumberModel::new(String::new(), HouseRules::POINTS, tier.points),
            ]
        });
        self.show_numbers(&self.tiers(), numbers.collect());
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
                set_and_notify!(draft, verdict: errors::program_fault());
            }
        ));
    }

    /// `None` while they cannot be saved.
    pub(crate) fn rules(&self) -> Option<&'static RuleSet> {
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
            points: base.points.keys().copied().zip(values(&self.points())).collect(),
            ..base
        }
    }

    fn upper_bonus(&self) -> Vec<BonusTier> {
        let tier = |pair: &[u16]| BonusTier { subtotal: pair[0], points: pair[1] };
        let count = self.tier_count().get().into();
        values(&self.tiers()).chunks_exact(2).take(count).map(tier).collect()
    }

    fn load(&self, rules: &'static RuleSet) {
        let house = HouseRules::of(rules);
        self.imp().loading.set(true);
        self.rolls().set_value(u32::from(house.rolls));
        self.set_in_order(house.in_order);
        self.tier_count().set_value(house.upper_bonus.len() as u32);
        let tiers = house.upper_bonus.iter().chain(NEW_TIERS.iter().skip(house.upper_bonus.len()));
        let tier_values = tiers.flat_map(|tier| [tier.subtotal, tier.points]);
        for (number, value) in self.tiers().iter::<NumberModel>().flatten().zip(tier_values) {
            number.set_value(u32::from(value));
        }
        self.show_tiers();
        self.yahtzee_bonus().set_title(boxes::yahtzee_bonus_title(rules));
        self.yahtzee_bonus().set_value(u32::from(house.yahtzee_bonus));
        set_and_notify!(self, can_have_joker: house.can_have_joker());
        self.set_joker(house.joker as u32);
        self.set_five_alike_is_full_house(house.five_alike_is_full_house);
        let points = house.points.iter().map(|(category, points)| {
            NumberModel::new(boxes::name(rules, *category), HouseRules::POINTS, *points)
        });
        self.show_numbers(&self.points(), points.collect());
        self.imp().loading.set(false);
        self.update();
    }

    /// Their rows are hidden, never replaced. The count can change while the focus is on its way
    /// to one of them, and GTK hangs if that row is gone when it arrives.
    fn show_tiers(&self) {
        let count = u32::from(self.tier_count().get());
        for (index, number) in (0..).zip(self.tiers().iter::<NumberModel>().flatten()) {
            let tier = index / 2 + 1;
            let titles = house_rules::tier_titles(Some(tier).filter(|_| count > 1));
            number.set_title(titles[index as usize % 2].as_str());
            number.set_shown(tier <= count);
        }
        self.update();
    }

    fn show_numbers(&self, list: &gio::ListStore, numbers: Vec<NumberModel>) {
        for number in &numbers {
            self.watch(number, Self::update);
        }
        replace_all(list, numbers);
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
        set_and_notify!(self, joker_summary: house_rules::joker_summary(house.joker), can_save: repeated.is_none());
        if let Some(goal) = repeated {
            let problem = gettext_f("Two bonuses cannot both start at {goal}", &[("goal", &goal)]);
            set_and_notify!(self, verdict: problem, up_to_date: true);
            return;
        }
        match (self.imp().solved.get(), house.into_rule_set()) {
            (Some((solved, Some(average))), rules) if solved == rules => {
                let score = numbers::decimal(average, 1);
                let verdict = gettext_f("Perfect play averages {score}", &[("score", &score)]);
                set_and_notify!(self, verdict: verdict, up_to_date: true);
            }
            (Some((_, None)), _) => {
                set_and_notify!(self, up_to_date: false);
            }
            (_, rules) => self.solve(rules),
        }
    }

    fn solve(&self, rules: &'static RuleSet) {
        set_and_notify!(self, up_to_date: false);
        let average = move || Solver::new(rules).expected(&Sheet::new(rules));
        self.imp().job.run(self, average, move |draft, average| {
            draft.imp().solved.set(Some((rules, Some(average))));
            draft.update();
        });
        self.imp().solved.set(Some((rules, None)));
    }
}

fn values(numbers: &gio::ListStore) -> Vec<u16> {
    numbers.iter::<NumberModel>().flatten().map(|number| number.get()).collect()
}
