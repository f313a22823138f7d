//! One player's score sheet.

use std::cell::{Cell, RefCell};

use gtk::{prelude::*, subclass::prelude::*};

use super::box_button::BoxButton;
use crate::{
    model::game::{PlayerModel, SheetSnapshot},
    ui::{a11y::LabelGroup, widget_tree::children},
    words::{bonus, narration},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/sheet_view.ui")]
    #[properties(wrapper_type = super::SheetView)]
    pub(crate) struct SheetView {
        #[template_child]
        pub(super) upper: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) lower: TemplateChild<gtk::Box>,
        #[template_child]
        subtotal: TemplateChild<LabelGroup>,
        /// Set once.
        #[property(get, set = Self::set_player)]
        player: RefCell<Option<PlayerModel>>,
        /// One column, where two would be too narrow.
        #[property(get, set)]
        stacked: Cell<bool>,
    }

    template_subclass!(SheetView: gtk::Box, callbacks);

    #[gtk::template_callbacks(functions)]
    impl SheetView {
        fn set_player(&self, player: Option<PlayerModel>) {
            let Some(player) = player else { return };
            for model in player.boxes() {
                let button = BoxButton::new(model);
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
        fn orientation(stacked: bool) -> gtk::Orientation {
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
        fn bonus_valign(remark: &str) -> gtk::Align {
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

widget_wrapper!(SheetView: gtk::Box; gtk::Orientable);

impl SheetView {
    /// The buttons of the upper and of the lower boxes.
    fn columns(&self) -> [Vec<BoxButton>; 2] {
        [&*self.imp().upper, &*self.imp().lower]
            .map(|column| children(column).flat_map(Cast::downcast).collect())
    }

    /// The boxes that can be chosen, in the order of the sheet.
    pub(super) fn choices(&self) -> Vec<BoxButton> {
        self.columns().into_iter().flatten().filter(BoxButton::is_sensitive).collect()
    }

    pub(super) fn hinted_box(&self) -> Option<BoxButton> {
        let mut buttons = self.columns().into_iter().flatten();
        buttons.find(|button| button.model().is_some_and(|model| model.hinted()))
    }

    /// The box in the other column that can be chosen and is nearest to `button`.
    pub(super) fn choice_across_from(&self, button: &BoxButton) -> Option<BoxButton> {
        let [upper, lower] = self.columns();
        let (own, other) = if upper.contains(button) { (upper, lower) } else { (lower, upper) };
        let row = own.iter().position(|candidate| candidate == button)?;
        let choices = other.into_iter().enumerate().filter(|(_, choice)| choice.is_sensitive());
        choices.min_by_key(|(other_row, _)| other_row.abs_diff(row)).map(|(_, choice)| choice)
    }
}
