//! The choice of rules and paper for a pad to fill in by hand.

use adw::{prelude::*, subclass::prelude::*};

use super::output;
use crate::{
    model::{choices::RulesChoice, house_rules::RuleSetList},
    rules::RuleSet,
    ui::game_window::set_up_dialog,
    view::Printout,
};

/// GTK's names.
const PAPERS: [&str; 2] = ["iso_a4", "na_letter"];

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/print/blank_pad.ui")]
    pub(crate) struct BlankPadDialog {
        #[template_child]
        pub(super) rules: TemplateChild<RulesChoice>,
        #[template_child]
        pub(super) paper: TemplateChild<adw::ComboRow>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BlankPadDialog {
        const NAME: &str = "FivefoldBlankPadDialog";
        type Type = super::BlankPadDialog;
        type ParentType = adw::Dialog;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl BlankPadDialog {
        #[template_callback]
        fn on_save_clicked(&self) {
            self.send(output::save_pdf);
        }

        #[template_callback]
        fn on_print_clicked(&self) {
            self.send(output::print);
        }

        fn send(&self, output: output::Output) {
            let Some(window) = self.obj().root().and_downcast() else { return };
            let paper = gtk::PageSetup::new();
            let name = PAPERS.get(self.paper.selected() as usize).copied();
            paper.set_paper_size_and_default_margins(&gtk::PaperSize::new(name));
            output(window, Printout::blank(&self.rules.chosen()), Some(paper));
            self.obj().close();
        }
    }

    impl ObjectImpl for BlankPadDialog {}
    impl WidgetImpl for BlankPadDialog {}
    impl AdwDialogImpl for BlankPadDialog {}
}

glib::wrapper! {
    pub(crate) struct BlankPadDialog(ObjectSubclass<imp::BlankPadDialog>)
        @extends adw::Dialog, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BlankPadDialog {
    /// Starts at `rules`, which need not be in the list, and at the paper that is usual here.
    pub(crate) fn new(rule_set_list: &RuleSetList, rules: RuleSet) -> Self {
        let dialog: Self = glib::Object::new();
        let imp = dialog.imp();
        let first = rules.clone();
        let offer = move |dialog: &Self, rule_set_list: &RuleSetList, chosen: RuleSet| {
            let mut all = rule_set_list.all();
            if !all.contains(&rules) {
                all.push(rules.clone());
            }
            dialog.imp().rules.offer(all, &chosen);
        };
        offer(&dialog, rule_set_list, first);
        rule_set_list.connect_changed(&dialog, move |dialog, rule_set_list| {
            offer(dialog, rule_set_list, dialog.imp().rules.chosen());
        });
        rule_set_list.refresh();
        let names = PAPERS.map(|name| String::from(gtk::PaperSize::new(Some(name)).display_name()));
        imp.paper.set_model(Some(&gtk::StringList::from_iter(names)));
        let usual = PAPERS.iter().position(|name| *name == gtk::PaperSize::default());
        imp.paper.set_selected(usual.unwrap_or_default() as u32);
        set_up_dialog(&dialog);
        dialog
    }
}
