//! The rule sets to choose from: the built-in ones, and the house rules that are kept.

use std::cell::OnceCell;

use glib::subclass::prelude::*;
use gtk::prelude::*;

use crate::{
    i18n::gettext,
    model::{
        items::SharedRules,
        objects::{ListOf, list_item, replace_all},
        settings::Settings,
    },
    rules::RuleSet,
    words::{house_rules, join, rule_sets},
};

list_item! {
    /// A rule set to choose.
    RuleSetItem in rule_set_item {
        rules: SharedRules,
        title: String,
        summary: String,
        editable: bool,
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::RulesShelf)]
    pub(crate) struct RulesShelf {
        pub(super) settings: OnceCell<Settings>,
        /// That of a first game, and then the usual one.
        #[property(get)]
        built_in: ListOf<RuleSetItem>,
        #[property(get)]
        house: ListOf<RuleSetItem>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RulesShelf {
        const NAME: &str = "FivefoldRulesShelf";
        type Type = super::RulesShelf;
    }

    #[glib::derived_properties]
    impl ObjectImpl for RulesShelf {}
}

glib::wrapper! {
    pub(crate) struct RulesShelf(ObjectSubclass<imp::RulesShelf>);
}

impl RulesShelf {
    pub(crate) fn new(settings: &Settings) -> Self {
        let shelf: Self = glib::Object::new();
        shelf.imp().settings.get_or_init(|| settings.clone());
        let usual = usual_rules();
        let mut all: Vec<_> = RuleSet::all().iter().collect();
        all[1..].sort_by_key(|rules| Some(*rules) != usual);
        let item = |rules: &'static RuleSet| {
            // Translators: marks the rules that most people play where the user lives.
            let mark = (Some(rules) == usual).then(|| gettext("Usual in your country"));
            let summary = join::with_dots(mark.into_iter().chain([house_rules::summary(rules)]));
            RuleSetItem::new(SharedRules(rules), rule_sets::title(rules), summary, false)
        };
        replace_all(&shelf.built_in(), all.into_iter().map(item));
        shelf.list_house_rules();
        shelf
    }

    pub(crate) fn all(&self) -> Vec<&'static RuleSet> {
        let lists = [self.built_in(), self.house()];
        let items = lists.iter().flat_map(|list| list.iter::<RuleSetItem>().flatten());
        items.map(|item| item.rules().0).collect()
    }

    /// Adds, replaces or deletes house rules. The same ones are never kept twice.
    pub(crate) fn replace(&self, old: Option<&'static RuleSet>, new: Option<&'static RuleSet>) {
        self.settings().replace_house_rules(old, new);
        self.list_house_rules();
    }

    fn settings(&self) -> &Settings {
        self.imp().settings.get().expect("set by new")
    }

    fn list_house_rules(&self) {
        let kept = self.settings().house_rules();
        let item = |(title, rules): (String, &&'static RuleSet)| {
            RuleSetItem::new(SharedRules(rules), title, house_rules::summary(rules), true)
        };
        replace_all(
            &self.house(),
            rule_sets::distinct_titles(&kept).into_iter().zip(&kept).map(item),
        );
    }
}

/// The formats say more about where somebody lives than the language does.
fn usual_rules() -> Option<&'static RuleSet> {
    let names = ["LC_ALL", "LC_MONETARY", "LANG", "LANGUAGE"];
    names.into_iter().find_map(|name| rule_sets::usual_in(&std::env::var(name).ok()?))
}
