//! One number of house rules.

use std::{
    cell::{Cell, RefCell},
    ops::RangeInclusive,
};

use glib::{prelude::*, subclass::prelude::*};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::NumberModel)]
    pub(crate) struct NumberModel {
        #[property(get, set)]
        title: RefCell<String>,
        #[property(get, construct_only)]
        least: Cell<u32>,
        #[property(get, set)]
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
    pub(crate) struct NumberModel(ObjectSubclass<imp::NumberModel>);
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
