//! The dialog in which house rules are made and changed.

use adw::{prelude::*, subclass::prelude::*};
use glib::subclass::InitializingObject;

use super::number_row::NumberRow;
use crate::{
    model::house_rules::HouseRulesDraft,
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

        fn instance_init(object: &InitializingObject<Self>) {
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
