//! The dialog in which house rules are made and changed.

use adw::{prelude::*, subclass::prelude::*};

use super::number_row::NumberRow;
use crate::{
    model::house_rules::HouseRulesDraft,
    rules::RuleSet,
    ui::{
        a11y::{speech, stray_input},
        dialogs::set_up_dialog,
        lists,
        widget_tree::descendants,
        widgets::ScrollingColumn,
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

    template_subclass!(HouseRulesDialog: adw::Dialog, callbacks, uses [NumberRow, ScrollingColumn]);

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

widget_wrapper!(HouseRulesDialog: adw::Dialog);

impl HouseRulesDialog {
    /// Starts from `rules`. If the person saves, `save` gets what they have made of them.
    pub(super) fn show<Owner: IsA<gtk::Widget> + IsA<glib::Object>>(
        owner: &Owner,
        rules: &'static RuleSet,
        save: impl Fn(&Owner, &'static RuleSet) + 'static,
    ) {
        let dialog: Self = glib::Object::new();
        let imp = dialog.imp();
        imp.draft.open(rules);
        lists::bind_group(&imp.tiers, &imp.draft.tiers(), NumberRow::new);
        lists::bind_group(&imp.points, &imp.draft.points(), NumberRow::new);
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
                    save(&owner, rules);
                }
            }
        ));
        set_up_dialog(&dialog);
        stray_input::block_second_click();
        dialog.present(Some(owner));
    }

    fn rules(&self) -> Option<&'static RuleSet> {
        let rows: Vec<_> = descendants(self).flat_map(Cast::downcast::<NumberRow>).collect();
        rows.iter().for_each(NumberRow::take_typed_number);
        self.imp().draft.rules()
    }
}
