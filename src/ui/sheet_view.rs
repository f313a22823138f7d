//! One player's score sheet.

use std::cell::{Cell, RefCell};

use gtk::{prelude::*, subclass::prelude::*};

use super::{box_button::BoxButton, children, spoken::Spoken};
use crate::{
    model::{PlayerModel, SheetSnapshot},
    words::{bonus, narration},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/fivefold/ui/sheet_view.ui")]
    #[properties(wrapper_type = super::SheetView)]
    pub(crate) struct SheetView {
        #[template_child]
        pub(super) upper: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) lower: TemplateChild<gtk::Box>,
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
            for model in player.boxes() {
                let button = BoxButton::new(model);
                self.obj().bind_property("enabled", &button, "enabled").sync_create().build();
                if model.category().face().is_some() {
                    button.insert_before(&*self.upper, Some(&*self.subtotal));
                } else {
                    button.set_vexpand(true);
                    self.lower.append(&button);
                }
            }
            self.player.replace(Some(player));
        }

        #[template_callback]
        fn direction(stacked: bool) -> gtk::Orientation {
            if stacked { gtk::Orientation::Vertical } else { gtk::Orientation::Horizontal }
        }

        #[template_callback]
        fn bonus_title(sheet: SheetSnapshot) -> String {
            bonus::progress(&sheet.0).title
        }

        #[template_callback]
        fn bonus_figure(sheet: SheetSnapshot) -> String {
            bonus::progress(&sheet.0).figure
        }

        #[template_callback]
        fn bonus_remark(sheet: SheetSnapshot) -> String {
            bonus::progress(&sheet.0).remark
        }

        #[template_callback]
        fn bonus_fraction(sheet: SheetSnapshot) -> f32 {
            bonus::progress(&sheet.0).fraction
        }

        #[template_callback]
        fn bonus_spoken(sheet: SheetSnapshot) -> String {
            bonus::progress(&sheet.0).spoken
        }

        #[template_callback]
        fn beside_remark(remark: &str) -> gtk::Align {
            if remark.is_empty() { gtk::Align::Center } else { gtk::Align::End }
        }

        #[template_callback]
        fn yahtzee_bonus(sheet: SheetSnapshot) -> String {
            bonus::yahtzee_bonus(sheet.0.yahtzee_bonus())
        }

        #[template_callback]
        fn total(points: u32) -> String {
            narration::total(points)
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
