//! One player's score sheet, for a narrow window.

use std::cell::{Cell, RefCell};

use gtk::{prelude::*, subclass::prelude::*};

use super::{box_button::BoxButton, player_chip::TotalLabel};
use crate::{
    model::game::PlayerModel,
    rules::RuleSet,
    ui::{a11y::LabelGroup, blueprint::TemplateFunctions, style, widget_tree::descendants},
    view::{Layout, Row},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/sheet_view.ui")]
    #[properties(wrapper_type = super::SheetView)]
    pub(crate) struct SheetView {
        #[template_child]
        pub(super) first: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) second: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) subtotal: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) progress: TemplateChild<LabelGroup>,
        #[template_child]
        pub(super) total: TemplateChild<LabelGroup>,
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
        /// One column, where two would be too narrow.
        #[property(get, set)]
        stacked: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SheetView {
        const NAME: &str = "FivefoldSheetView";
        type Type = super::SheetView;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            TotalLabel::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks(functions)]
    impl SheetView {
        #[template_callback]
        fn orientation(stacked: bool) -> gtk::Orientation {
            if stacked { gtk::Orientation::Vertical } else { gtk::Orientation::Horizontal }
        }

        #[template_callback]
        fn bonus_valign(remark: &str) -> gtk::Align {
            if remark.is_empty() { gtk::Align::Center } else { gtk::Align::End }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for SheetView {}
    impl WidgetImpl for SheetView {}
    impl BoxImpl for SheetView {}
}

glib::wrapper! {
    pub(crate) struct SheetView(ObjectSubclass<imp::SheetView>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl SheetView {
    /// Call once, when it has its player.
    pub(super) fn add_rows(&self, rules: &RuleSet) {
        let imp = self.imp();
        let Some(player) = self.player() else { return };
        let Layout { first, second } = Layout::sheet(rules);
        style::set_class(self, "dense", Layout::is_dense(rules));
        style::set_class(self, "short", Layout::is_short(rules));
        self.set_vexpand(!Layout::is_short(rules));
        imp.second.set_visible(!second.is_empty());
        for (half, rows) in [(&*imp.first, first), (&*imp.second, second)] {
            for row in rows {
                let widget: gtk::Widget = match row {
                    Row::Box(rule) => BoxButton::with_title(rules, &rule, player.row(row)).upcast(),
                    Row::Subtotal => imp.subtotal.get().upcast(),
                    Row::Total => {
                        self.remove(&*imp.total);
                        imp.total.remove_css_class("paper");
                        imp.total.get().upcast()
                    }
                    _ => imp.progress.get().upcast(),
                };
                widget.set_vexpand(true);
                half.append(&widget);
            }
        }
        self.connect_player_notify(|sheet| {
            let Some(player) = sheet.player() else { return };
            for button in descendants(sheet).flat_map(Cast::downcast::<BoxButton>) {
                button.show_player(&player);
            }
        });
    }
}
