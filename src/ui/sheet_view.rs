//! One player's score sheet.

use std::cell::{Cell, RefCell};

use gtk::{prelude::*, subclass::prelude::*};

use super::{box_button::BoxButton, children, spoken::Spoken};
use crate::{i18n::gettext_f, model::PlayerModel, rules::Face};

const UPPER_BOXES: i32 = Face::ALL.len() as i32;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/fivefold/ui/sheet_view.ui")]
    #[properties(wrapper_type = super::SheetView)]
    pub(crate) struct SheetView {
        #[template_child]
        pub(super) upper: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) lower: TemplateChild<gtk::Grid>,
        #[template_child]
        subtotal: TemplateChild<Spoken>,
        /// Set once.
        #[property(get, set = Self::set_player)]
        player: RefCell<Option<PlayerModel>>,
        #[property(get, set)]
        enabled: Cell<bool>,
        /// One column, where two would be too narrow.
        #[property(get, set)]
        stacked: Cell<bool>,
    }

    subclass_from_template!(SheetView: gtk::Box);

    #[gtk::template_callbacks(functions)]
    impl SheetView {
        fn set_player(&self, player: Option<PlayerModel>) {
            let Some(player) = player else { return };
            self.upper.remove(&*self.subtotal);
            for (row, model) in (0..).zip(player.boxes()) {
                let button = BoxButton::new(model);
                self.obj().bind_property("enabled", &button, "enabled").sync_create().build();
                let column = if row < UPPER_BOXES { &self.upper } else { &self.lower };
                column.attach(&button, 0, row, 1, 1);
            }
            let spare_rows = player.boxes().len() as i32 - 2 * UPPER_BOXES;
            self.upper.attach(&*self.subtotal, 0, UPPER_BOXES, 1, spare_rows.max(1));
            self.player.replace(Some(player));
        }

        #[template_callback]
        fn direction(stacked: bool) -> gtk::Orientation {
            if stacked { gtk::Orientation::Vertical } else { gtk::Orientation::Horizontal }
        }

        #[template_callback]
        fn subtotal(points: u32) -> String {
            gettext_f("Subtotal: {points}", &[("points", &points)])
        }

        #[template_callback]
        fn total(points: u32) -> String {
            gettext_f("Total: {points}", &[("points", &points)])
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for SheetView {}
    impl WidgetImpl for SheetView {}
    impl BoxImpl for SheetView {}
}

widget!(SheetView: gtk::Box; gtk::Orientable);

impl SheetView {
    /// The buttons of the upper and the lower boxes.
    pub(super) fn columns(&self) -> [Vec<gtk::Widget>; 2] {
        [&*self.imp().upper, &*self.imp().lower]
            .map(|column| children(column).filter(|child| child.is::<BoxButton>()).collect())
    }
}
