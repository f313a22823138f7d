//! One rule set to choose.

use std::{cell::RefCell, marker::PhantomData};

use adw::{prelude::*, subclass::prelude::*};
use gtk::{AccessibleTristate, accessible::State};

use crate::{
    i18n::gettext_f,
    model::{house_rules::RuleSetItem, items::SharedRules, setup::SetupModel},
    ui::menus,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/new_game/rule_set_row.ui")]
    #[properties(wrapper_type = super::RuleSetRow)]
    pub(crate) struct RuleSetRow {
        #[template_child]
        pub(super) more: TemplateChild<gtk::MenuButton>,
        #[template_child]
        partner: TemplateChild<gtk::CheckButton>,
        #[property(get, construct_only)]
        setup: RefCell<Option<SetupModel>>,
        #[property(get, set)]
        rules: RefCell<SharedRules>,
        /// To the keyboard and a screen reader the whole row is the radio button: a list cannot be
        /// entered backwards unless its rows take the focus.
        #[property(set = Self::set_checked)]
        checked: PhantomData<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RuleSetRow {
        const NAME: &str = "FivefoldRuleSetRow";
        type Type = super::RuleSetRow;
        type ParentType = adw::ActionRow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl RuleSetRow {
        #[template_callback(function)]
        fn is_chosen(own: SharedRules, chosen: SharedRules) -> bool {
            own == chosen
        }

        #[template_callback(function)]
        fn options_tooltip(name: &str) -> String {
            // Translators: a menu to edit, export or delete the house rules of this name.
            gettext_f("Options for “{name}”", &[("name", &name)])
        }

        fn set_checked(&self, checked: bool) {
            let state = if checked { AccessibleTristate::True } else { AccessibleTristate::False };
            self.obj().upcast_ref::<gtk::Widget>().update_state(&[State::Checked(state)]);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for RuleSetRow {}
    impl WidgetImpl for RuleSetRow {}
    impl ListBoxRowImpl for RuleSetRow {}
    impl PreferencesRowImpl for RuleSetRow {}
    impl ActionRowImpl for RuleSetRow {}
}

glib::wrapper! {
    pub(crate) struct RuleSetRow(ObjectSubclass<imp::RuleSetRow>)
        @extends adw::ActionRow, adw::PreferencesRow, gtk::ListBoxRow, gtk::Widget,
        @implements gtk::Actionable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl RuleSetRow {
    /// Whoever lists house rules gives their rows the `rules.` actions of the menu.
    pub(super) fn new(setup: &SetupModel, item: &RuleSetItem) -> Self {
        let row: Self = glib::Object::builder().property("setup", setup).build();
        row.set_rules(SharedRules(item.rules.clone()));
        row.set_title(&item.title);
        row.set_subtitle(&item.summary);
        row.imp().more.set_visible(item.is_kept);
        menus::attach_menu(&row.imp().more, "house_rules_menu");
        row
    }
}
