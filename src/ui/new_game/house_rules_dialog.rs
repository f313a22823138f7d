//! The dialog in which house rules are made and changed.

use adw::{prelude::*, subclass::prelude::*};

use super::{box_row::BoxRow, number_row::NumberRow};
use crate::{
    model::house_rules::HouseRulesDraft,
    rules::RuleSet,
    ui::{
        a11y::speech,
        blueprint::TemplateFunctions,
        game_window::set_up_dialog,
        input::stray_input,
        widget_tree::{bind_grid, bind_group, descendants},
    },
    words::join,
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
        pub(super) upper_boxes: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) lower_boxes: TemplateChild<gtk::Grid>,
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
            TemplateFunctions::bind_template_callbacks(class);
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
        bind_grid(&imp.upper_boxes, imp.draft.upper_boxes(), |_| 2, BoxRow::new);
        bind_grid(&imp.lower_boxes, imp.draft.lower_boxes(), |_| 1, BoxRow::new);
        imp.draft.connect_verdict_notify(glib::clone!(
            #[weak]
            dialog,
            move |draft| speech::announce(
                &dialog,
                &join::sentences([draft.verdict(), draft.duration()])
            )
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
        // Brings what is typed within the limits, as leaving the field would.
        let fields: Vec<_> = descendants(self).flat_map(Cast::downcast).collect();
        fields.iter().for_each(gtk::SpinButton::update);
        self.imp().draft.rules()
    }
}
