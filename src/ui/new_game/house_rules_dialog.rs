//! The dialog in which house rules are made and changed.

use std::{cell::RefCell, marker::PhantomData};

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    model::house_rules::{HouseRulesDraft, NumberModel},
    rules::RuleSet,
    ui::{
        a11y::speech,
        game_window::set_up_dialog,
        input::stray_input,
        widget_tree::{bind_group, descendants},
    },
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/new_game/house_rules_dialog.ui")]
    pub(crate) struct HouseRulesDialog {
        #[template_child]
        pub(super) draft: TemplateChild<HouseRulesDraft>,
        #[template_child]
        pub(super) save: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) tiers: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) points: TemplateChild<adw::PreferencesGroup>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HouseRulesDialog {
        const NAME: &str = "FivefoldHouseRulesDialog";
        type Type = super::HouseRulesDialog;
        type ParentType = adw::Dialog;

        fn class_init(class: &mut Self::Class) {
            NumberRow::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl HouseRulesDialog {
        #[template_callback]
        fn on_cancel_clicked(&self) {
            self.obj().close();
        }
    }

    impl ObjectImpl for HouseRulesDialog {}
    impl WidgetImpl for HouseRulesDialog {}
    impl AdwDialogImpl for HouseRulesDialog {}
}

glib::wrapper! {
    pub(crate) struct HouseRulesDialog(ObjectSubclass<imp::HouseRulesDialog>)
        @extends adw::Dialog, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl HouseRulesDialog {
    /// Starts from `rules`. If the person saves, `save` gets what they have made of them.
    pub(super) fn show<Owner: IsA<gtk::Widget> + IsA<glib::Object>>(
        owner: &Owner,
        rules: &RuleSet,
        save: impl Fn(&Owner, &RuleSet) + 'static,
    ) {
        let dialog: Self = glib::Object::new();
        let imp = dialog.imp();
        imp.draft.open(rules);
        bind_group(&imp.tiers, imp.draft.tiers(), NumberRow::new);
        bind_group(&imp.points, imp.draft.points(), NumberRow::new);
        imp.draft.connect_verdict_notify(glib::clone!(
            #[weak]
            dialog,
            move |draft| speech::announce(&dialog, &draft.verdict())
        ));
        let weak_owner = ObjectExt::downgrade(owner);
        imp.save.connect_clicked(glib::clone!(
            #[weak]
            dialog,
            move |_| {
                if let (Some(owner), Some(rules)) = (weak_owner.upgrade(), dialog.rules()) {
                    stray_input::block_second_click();
                    dialog.close();
                    save(&owner, &rules);
                }
            }
        ));
        set_up_dialog(&dialog);
        stray_input::block_second_click();
        dialog.present(Some(owner));
    }

    fn rules(&self) -> Option<RuleSet> {
        let rows: Vec<_> = descendants(self).flat_map(Cast::downcast::<NumberRow>).collect();
        rows.iter().for_each(NumberRow::take_typed_number);
        self.imp().draft.rules()
    }
}

mod number_row_imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/new_game/number_row.ui")]
    #[properties(wrapper_type = super::NumberRow)]
    pub(crate) struct NumberRow {
        #[template_child]
        pub(super) spin: TemplateChild<gtk::SpinButton>,
        /// Set once.
        #[property(get, set = Self::set_number)]
        number: RefCell<Option<NumberModel>>,
        #[property(set = |this: &Self, name: &str| speech::set_label(&*this.spin, name))]
        spin_label: PhantomData<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for NumberRow {
        const NAME: &str = "FivefoldNumberRow";
        type Type = super::NumberRow;
        type ParentType = adw::ActionRow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl NumberRow {
        fn set_number(&self, number: Option<NumberModel>) {
            let Some(number) = number else { return };
            self.spin.set_range(number.least().into(), number.most().into());
            number
                .bind_property("value", &*self.spin, "value")
                .bidirectional()
                .sync_create()
                .build();
            number.bind_property("title", &*self.obj(), "spin-label").sync_create().build();
            self.number.replace(Some(number));
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for NumberRow {
        fn constructed(&self) {
            self.parent_constructed();
            // The average follows what is typed, without waiting for the focus to leave.
            self.spin.connect_changed(|spin| {
                let text = spin.text();
                let (least, most) = spin.range();
                let typed = text.parse::<u16>().ok().filter(|number| number.to_string() == text);
                if let Some(number) =
                    typed.map(f64::from).filter(|number| (least..=most).contains(number))
                {
                    spin.set_value(number);
                }
            });
            // An emptied field would count as the lowest number.
            self.spin.connect_input(|spin| spin.text().is_empty().then(|| Ok(spin.value())));
            // Scrolling through the dialog would change every number that passes under the pointer.
            let controllers = self.spin.observe_controllers();
            let controllers = controllers.iter::<glib::Object>().flatten();
            for wheel in controllers.flat_map(Cast::downcast::<gtk::EventControllerScroll>) {
                wheel.set_propagation_phase(gtk::PropagationPhase::None);
            }
        }
    }

    impl WidgetImpl for NumberRow {}
    impl ListBoxRowImpl for NumberRow {}
    impl PreferencesRowImpl for NumberRow {}
    impl ActionRowImpl for NumberRow {}
}

glib::wrapper! {
    /// One number of house rules.
    pub(crate) struct NumberRow(ObjectSubclass<number_row_imp::NumberRow>)
        @extends adw::ActionRow, adw::PreferencesRow, gtk::ListBoxRow, gtk::Widget,
        @implements gtk::Actionable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl NumberRow {
    pub(super) fn new(number: &NumberModel) -> Self {
        glib::Object::builder().property("number", number).build()
    }

    /// Brings what is typed within the limits, as leaving the field would.
    pub(super) fn take_typed_number(&self) {
        self.imp().spin.update();
    }
}
