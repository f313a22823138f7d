//! One box in the house rules: switched on or off, with its worth beside it.

use std::cell::RefCell;

use gtk::{gio, prelude::*, subclass::prelude::*};

use crate::{
    i18n::gettext_f,
    model::house_rules::BoxDraft,
    ui::{
        a11y::speech,
        widgets::{TitleShape, box_title, number_field},
    },
    words::boxes,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/new_game/box_row.ui")]
    #[properties(wrapper_type = super::BoxRow)]
    pub(crate) struct BoxRow {
        #[template_child]
        pub(super) on_sheet: TemplateChild<gtk::CheckButton>,
        #[template_child]
        pub(super) points: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) worth: TemplateChild<gtk::MenuButton>,
        #[property(get, construct_only)]
        draft: RefCell<Option<BoxDraft>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoxRow {
        const NAME: &str = "FivefoldBoxRow";
        type Type = super::BoxRow;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for BoxRow {}
    impl WidgetImpl for BoxRow {}
    impl BoxImpl for BoxRow {}
}

glib::wrapper! {
    pub(crate) struct BoxRow(ObjectSubclass<imp::BoxRow>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoxRow {
    pub(super) fn new(draft: &BoxDraft) -> Self {
        let row: Self = glib::Object::builder().property("draft", draft).build();
        let imp = row.imp();
        let rule = draft.rule();
        let name = boxes::name(draft.base(), rule.category());
        imp.on_sheet.set_child(Some(&box_title(draft.base(), &rule, TitleShape::WithoutWorth)));
        speech::set_label(&*imp.on_sheet, &name);
        draft
            .bind_property("on-sheet", &*imp.on_sheet, "active")
            .bidirectional()
            .sync_create()
            .build();
        number_field::bind(&imp.points, &draft.points());
        if rule.category().is_upper() {
            imp.worth.set_visible(false);
        } else {
            row.set_up_worth(draft, &name);
        }
        row
    }

    fn set_up_worth(&self, draft: &BoxDraft, name: &str) {
        let button = &*self.imp().worth;
        let group = gio::SimpleActionGroup::new();
        group.add_action(&gio::PropertyAction::new("worth", draft, "choice"));
        button.insert_action_group("box", Some(&group));
        let menu = gio::Menu::new();
        for (index, worth) in (0_u32..).zip(draft.worths()) {
            let item = gio::MenuItem::new(Some(&boxes::worth_name(worth)), None);
            item.set_action_and_target_value(Some("box.worth"), Some(&index.to_variant()));
            menu.append_item(&item);
        }
        button.set_menu_model(Some(&menu));

        // Translators: a button that chooses how a box is scored.
        let title = gettext_f("Worth of {box}", &[("box", &name)]);
        button.set_tooltip_text(Some(&title));
        speech::set_label(button, &title);
        let describe = glib::clone!(
            #[weak]
            button,
            move |draft: &BoxDraft| speech::set_description(
                &button,
                &boxes::worth_name(draft.rule().worth)
            )
        );
        describe(draft);
        draft.connect_choice_notify(describe);
    }
}
