//! House rules while they are being edited, and what perfect play would average under them.

use std::cell::{Cell, RefCell};

use glib::{prelude::*, subclass::prelude::*};

use super::{BoxDraft, NumberModel};
use crate::{
    i18n::{gettext, gettext_f},
    model::{
        objects::{List, TextList, set_if_new},
        worker::Job,
    },
    rules::{BonusTier, HouseRules, Joker, MAX_TIERS, RuleSet, Rules, Sheet, USUAL_DICE},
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
        start_names: TextList,
        /// Setting it starts over from those rules.
        #[property(get, set)]
        start: Cell<u32>,
        pub(super) upper_boxes: List<BoxDraft>,
        pub(super) lower_boxes: List<BoxDraft>,
        /// The tiers' subtotals as they were chosen, before any rounding for another sheet.
        pub(super) chosen_subtotals: RefCell<Vec<u16>>,
        /// The pips of the upper boxes that those were chosen for.
        pub(super) chosen_pips: Cell<u16>,
        #[property(get)]
        rolls: NumberModel,
        #[property(get, set)]
        in_order: Cell<bool>,
        #[property(get)]
        tier_count: NumberModel,
        pub(super) tiers: List<NumberModel>,
        #[property(get)]
        yahtzee_bonus: NumberModel,
        /// These three say which choices the sheet leaves.
        #[property(get)]
        pub(super) can_have_upper_bonus: Cell<bool>,
        #[property(get)]
        pub(super) has_full_house: Cell<bool>,
        #[property(get)]
        pub(super) can_have_joker: Cell<bool>,
        /// True if a joker has been chosen, but cannot be had.
        #[property(get)]
        pub(super) loses_joker: Cell<bool>,
        #[property(get)]
        joker_names: TextList,
        #[property(get, set)]
        joker: Cell<u32>,
        #[property(get)]
        pub(super) joker_summary: RefCell<String>,
        #[property(get, set)]
        five_alike_is_full_house: Cell<bool>,
        /// About how long a game takes; empty while the rules cannot be saved.
        #[property(get)]
        pub(super) duration: RefCell<String>,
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

    pub(crate) fn upper_boxes(&self) -> &List<BoxDraft> {
        &self.imp().upper_boxes
    }

    pub(crate) fn lower_boxes(&self) -> &List<BoxDraft> {
        &self.imp().lower_boxes
    }

    /// Starts from house rules, or from a built-in rule set. Call it once.
    pub(crate) fn open(&self, rules: &RuleSet) {
        let starts = starting_points();
        self.start_names().replace(starts.iter().map(rule_sets::title));
        self.joker_names().replace(Joker::ALL.map(rule_sets::joker_name));
        let place = |rules: &RuleSet| starts.iter().position(|own| own == rules);
        self.set_name(rules.house_name());
        self.set_start(place(rules).or(place(rules.base())).unwrap_or_default() as u32);
        let numbers = NEW_TIERS.iter().flat_map(|tier| {
            [
                NumberModel::new(String::new(), HouseRules::of(rules).subtotals(), tier.subtotal),
                NumberModel::new(String::new(), HouseRules::POINTS, tier.points),
            ]
        });
        self.tiers().replace(numbers);
        for number in self.tiers().to_vec() {
            self.watch(&number, "value", Self::follow_tiers);
        }
        self.load(rules);
        self.connect_start_notify(|draft| draft.load(&draft.starting_point()));
        self.connect_in_order_notify(Self::update);
        self.connect_joker_notify(Self::update);
        self.connect_five_alike_is_full_house_notify(Self::update);
        self.watch(&self.rolls(), "value", Self::update);
        self.watch(&self.yahtzee_bonus(), "value", Self::update);
        self.watch(&self.tier_count(), "value", Self::show_tiers);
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
        problem(&house).is_none().then(|| house.into_rule_set())
    }

    fn starting_point(&self) -> RuleSet {
        starting_points().get(self.start() as usize).unwrap_or(RuleSet::standard()).clone()
    }

    fn nameless(&self) -> HouseRules {
        let boxes = [self.upper_boxes().to_vec(), self.lower_boxes().to_vec()].concat();
        HouseRules {
            name: String::new(),
            base: self.starting_point().base(),
            boxes: boxes.iter().filter(|one| one.on_sheet()).map(BoxDraft::rule).collect(),
            upper_bonus: self.upper_bonus(),
            yahtzee_bonus: self.yahtzee_bonus().get(),
            joker: Joker::ALL.get(self.joker() as usize).copied().unwrap_or(Joker::None),
            five_alike_is_full_house: self.five_alike_is_full_house(),
            rolls: self.rolls().get() as u8,
            in_order: self.in_order(),
        }
    }

    fn upper_bonus(&self) -> Vec<BonusTier> {
        let tier = |pair: &[u16]| BonusTier { subtotal: pair[0], points: pair[1] };
        let count = self.tier_count().get().into();
        let values: Vec<_> = self.tiers().to_vec().iter().map(NumberModel::get).collect();
        values.chunks_exact(2).take(count).map(tier).collect()
    }

    fn load(&self, rules: &RuleSet) {
        let house = HouseRules::of(rules);
        self.imp().loading.set(true);
        self.rolls().set_value(u32::from(house.rolls));
        self.set_in_order(house.in_order);
        self.tier_count().set_value(house.upper_bonus.len() as u32);
        let usual_pips = HouseRules::of(RuleSet::standard()).upper_pips();
        let pips = if house.upper_pips() > 0 { house.upper_pips() } else { usual_pips };
        // A sixth die makes one more of each face as likely.
        let more = pips * (rules.dice_count() - USUAL_DICE) as u16;
        let new_tiers = NEW_TIERS.map(|tier| BonusTier {
            subtotal: rescaled(tier.subtotal, usual_pips, pips) + more,
            ..tier
        });
        for subtotal in self.subtotals() {
            subtotal.set_most(u32::from(*house.subtotals().end()));
        }
        let tiers = house.upper_bonus.iter().chain(&new_tiers[house.upper_bonus.len()..]);
        let tier_values = tiers.flat_map(|tier| [tier.subtotal, tier.points]);
        for (number, value) in self.tiers().to_vec().iter().zip(tier_values) {
            number.set_value(u32::from(value));
        }
        self.note_subtotals(pips);
        self.show_tiers();
        self.yahtzee_bonus().set_title(boxes::yahtzee_bonus_title(rules));
        self.yahtzee_bonus().set_value(u32::from(house.yahtzee_bonus));
        self.set_joker(house.joker as u32);
        self.set_five_alike_is_full_house(house.five_alike_is_full_house);
        self.load_boxes(&house);
        self.imp().loading.set(false);
        self.update();
    }

    fn load_boxes(&self, house: &HouseRules) {
        let boxes = BoxDraft::all_of(house);
        for one in &boxes {
            self.watch(one, "on-sheet", Self::follow_sheet);
            self.watch(one, "choice", Self::update);
            self.watch(&one.points(), "value", Self::update);
        }
        let (upper, lower): (Vec<_>, Vec<_>) =
            boxes.into_iter().partition(|one| one.rule().category().is_upper());
        self.upper_boxes().replace(upper);
        self.lower_boxes().replace(lower);
    }

    fn subtotals(&self) -> impl Iterator<Item = NumberModel> {
        self.tiers().to_vec().into_iter().step_by(2)
    }

    fn note_subtotals(&self, pips: u16) {
        self.imp().chosen_subtotals.replace(self.subtotals().map(|number| number.get()).collect());
        self.imp().chosen_pips.set(pips);
    }

    fn follow_tiers(&self) {
        if self.imp().loading.get() {
            return;
        }
        let pips = self.nameless().upper_pips();
        if pips > 0 {
            self.note_subtotals(pips);
        }
        self.update();
    }

    /// A bonus stays as hard to reach as it was: 63 becomes 60 without Aces.
    fn follow_sheet(&self) {
        let pips = self.nameless().upper_pips();
        if pips > 0 {
            self.imp().loading.set(true);
            let chosen = self.imp().chosen_subtotals.borrow().clone();
            for (subtotal, chosen) in self.subtotals().zip(chosen) {
                let value = rescaled(chosen, self.imp().chosen_pips.get(), pips);
                subtotal.set_value(u32::from(value).min(subtotal.most()));
            }
            self.imp().loading.set(false);
        }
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

    fn watch(&self, part: &impl IsA<glib::Object>, property: &str, on_change: fn(&Self)) {
        let draft = self.downgrade();
        part.connect_notify_local(Some(property), move |_, _| {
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
        self.show_choices(&house);
        let problem = problem(&house);
        set_if_new(&self.imp().can_save, problem.is_none(), || self.notify_can_save());
        let rules = problem.is_none().then(|| *house.into_rule_set());
        let duration = rules.as_ref().map(rule_sets::duration).unwrap_or_default();
        set_if_new(&self.imp().duration, duration, || self.notify_duration());
        let Some(rules) = rules else {
            set_if_new(&self.imp().verdict, problem.unwrap_or_default(), || self.notify_verdict());
            set_if_new(&self.imp().up_to_date, true, || self.notify_up_to_date());
            return;
        };
        match self.imp().solved.get() {
            Some((solved, Some(average))) if solved == rules => {
                let verdict = if Solver::is_large(&rules) {
                    gettext_f(
                        "The best play averages about {score}",
                        &[("score", &numbers::whole(average))],
                    )
                } else {
                    gettext_f(
                        "Perfect play averages {score}",
                        &[("score", &numbers::decimal(average, 1))],
                    )
                };
                set_if_new(&self.imp().verdict, verdict, || self.notify_verdict());
                set_if_new(&self.imp().up_to_date, true, || self.notify_up_to_date());
            }
            Some((_, None)) => {
                set_if_new(&self.imp().up_to_date, false, || self.notify_up_to_date());
            }
            _ => self.solve(rules),
        }
    }

    fn show_choices(&self, house: &HouseRules) {
        let imp = self.imp();
        set_if_new(&imp.can_have_upper_bonus, house.upper_pips() > 0, || {
            self.notify_can_have_upper_bonus()
        });
        self.yahtzee_bonus().set_shown(house.can_have_yahtzee_bonus());
        set_if_new(&imp.has_full_house, house.has_full_house(), || self.notify_has_full_house());
        set_if_new(&imp.can_have_joker, house.can_have_joker(), || self.notify_can_have_joker());
        let loses_joker = house.joker != Joker::None && !house.can_have_joker();
        set_if_new(&imp.loses_joker, loses_joker, || self.notify_loses_joker());
        let summary = rule_sets::joker_summary(house.joker);
        set_if_new(&imp.joker_summary, summary, || self.notify_joker_summary());
    }

    fn solve(&self, rules: Rules) {
        set_if_new(&self.imp().up_to_date, false, || self.notify_up_to_date());
        let average = move || {
            if Solver::is_large(&rules) {
                Solver::estimated_average(&rules)
            } else {
                Solver::new(&rules).expected(&Sheet::new(&rules))
            }
        };
        self.imp().job.run(self, average, move |draft, average| {
            draft.imp().solved.set(Some((rules, Some(average))));
            draft.update();
        });
        self.imp().solved.set(Some((rules, None)));
    }
}

/// The plain game, the short one, and the other built-in ones.
fn starting_points() -> Vec<RuleSet> {
    let mut all = RuleSet::all().to_vec();
    all.insert(1, RuleSet::short_game().clone());
    all
}

/// The subtotal that is as hard to reach in upper boxes with `to` pips as in those with `from`.
fn rescaled(subtotal: u16, from: u16, to: u16) -> u16 {
    ((subtotal * to + from / 2) / from).max(1)
}

/// Why the rules cannot be saved.
fn problem(house: &HouseRules) -> Option<String> {
    let most = HouseRules::BOX_COUNTS.end();
    if house.boxes.is_empty() {
        return Some(gettext("Choose at least one box"));
    }
    if house.boxes.len() > *most && house.has_own_sheet() {
        let values = [("most", most as _), ("all", &house.base.rounds() as _)];
        return Some(if house.base.rounds() > *most {
            // Translators: a sheet of one's own cannot have a number of boxes between the two.
            gettext_f("A sheet has all {all} boxes, or at most {most}", &values)
        } else {
            gettext_f("A sheet has at most {most} boxes", &values)
        });
    }
    let highest = house.highest_subtotal();
    // Without upper boxes, the bonuses are hidden and left out.
    if highest == 0 {
        return None;
    }
    if house.upper_bonus.iter().any(|tier| tier.subtotal > highest) {
        return Some(gettext_f(
            "A bonus is out of reach: these upper boxes add up to {points} at most",
            &[("points", &highest)],
        ));
    }
    let goal = house.repeated_subtotal()?;
    Some(gettext_f("Two bonuses cannot both start at {goal}", &[("goal", &goal)]))
}
