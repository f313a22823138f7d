//! One number of house rules.

use std::{cell::RefCell, marker::PhantomData};

use adw::{prelude::*, subclass::prelude::*};
use glib::subclass::InitializingObject;

use crate::{model::house_rules::NumberModel, ui::a11y::speech};

mod imp {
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

        fn instance_init(object: &InitializingObject<Self>) {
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
    pub(crate) struct NumberRow(ObjectSubclass<imp::NumberRow>)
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
