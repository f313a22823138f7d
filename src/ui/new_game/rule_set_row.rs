//! One rule set to choose.
//!
//! To the keyboard and a screen reader the whole row is the radio button: a list cannot be entered
//! backwards unless its rows take the focus.

use std::{cell::RefCell, marker::PhantomData};

use adw::{prelude::*, subclass::prelude::*};
use gtk::{AccessibleTristate, accessible::State};

use crate::model::setup::RuleSetItem;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/new_game/rule_set_row.ui")]
    #[properties(wrapper_type = super::RuleSetRow)]
    pub(crate) struct RuleSetRow {
        #[template_child]
        pub(super) radio: TemplateChild<gtk::CheckButton>,
        #[property(get, construct_only)]
        item: RefCell<Option<RuleSetItem>>,
        #[property(set = Self::set_checked)]
        checked: PhantomData<bool>,
    }

    template_subclass!(RuleSetRow: adw::ActionRow);

    impl RuleSetRow {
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

row_wrapper!(RuleSetRow: adw::ActionRow);

impl RuleSetRow {
    pub(crate) fn new(item: &RuleSetItem) -> Self {
        let row: Self = glib::Object::builder().property("item", item).build();
        row.imp().radio.set_action_target(Some(item.id()));
        row.imp().radio.set_action_name(Some("win.rules"));
        row
    }
}
