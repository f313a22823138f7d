//! One player's score sheet, for a narrow window.

use std::cell::{Cell, RefCell};

use gtk::{prelude::*, subclass::prelude::*};

use super::{box_button::BoxButton, total_label::TotalLabel};
use crate::{
    model::game::{PlayerModel, SheetSnapshot},
    rules::RuleSet,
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
        upper: TemplateChild<gtk::Box>,
        #[template_child]
        lower: TemplateChild<gtk::Box>,
        #[template_child]
        upper_sum: TemplateChild<gtk::Box>,
        #[template_child]
        total: TemplateChild<LabelGroup>,
        #[property(get, set = Self::set_player)]
        player: RefCell<Option<PlayerModel>>,
        /// One column, where two would be too narrow.
        #[property(get, set)]
        stacked: Cell<bool>,
    }

    template_subclass!(SheetView: gtk::Box, callbacks, uses [TotalLabel]);

    #[gtk::template_callbacks(functions)]
    impl SheetView {
        fn set_player(&self, player: Option<PlayerModel>) {
            let Some(player) = player else { return };
            if self.player.replace(Some(player.clone())).is_none() {
                self.add_boxes(&player);
            }
            let buttons = children(&*self.upper).chain(children(&*self.lower));
            for (button, model) in buttons.flat_map(Cast::downcast::<BoxButton>).zip(player.boxes())
            {
                button.set_model(model);
            }
        }

        fn add_boxes(&self, player: &PlayerModel) {
            for model in player.boxes() {
                let button = BoxButton::with_title(model);
                button.set_vexpand(true);
                if model.category().is_upper() {
                    button.insert_before(&*self.upper, Some(&*self.upper_sum));
                } else {
                    self.lower.append(&button);
                }
            }
            // The lower boxes of a long sheet leave two rows free beside them.
            if player.boxes().len() > RuleSet::standard().rounds() {
                self.upper_sum.set_visible(true);
                self.obj().remove(&*self.total);
                self.total.remove_css_class("paper");
                self.total.set_vexpand(true);
                self.upper.append(&*self.total);
            }
        }

        #[template_callback]
        fn upper_sum(sheet: SheetSnapshot) -> String {
            sheet.0.upper_subtotal().to_string()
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
            bonus::yahtzee_bonus(&sheet.0)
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
