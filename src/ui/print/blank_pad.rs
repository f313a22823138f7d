//! The choice of rules and paper for a pad to fill in by hand.

use adw::{prelude::*, subclass::prelude::*};

use super::{output, pad::Pad};
use crate::{
    model::{house_rules::RulesShelf, rules_choice::RulesChoice},
    rules::RuleSet,
    ui::{
        dialogs::set_up_dialog,
        widgets::{RulesRow, ScrollingColumn},
    },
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

    template_subclass!(BlankPadDialog: adw::Dialog, callbacks, uses [RulesRow, ScrollingColumn]);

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
            output(window, Pad::blank(self.rules.chosen()), Some(paper));
            self.obj().close();
        }
    }

    impl ObjectImpl for BlankPadDialog {}
    impl WidgetImpl for BlankPadDialog {}
    impl AdwDialogImpl for BlankPadDialog {}
}

widget_wrapper!(BlankPadDialog: adw::Dialog);

impl BlankPadDialog {
    /// Starts at `rules`, which need not be on the shelf, and at the paper that is usual here.
    pub(crate) fn new(shelf: &RulesShelf, rules: &'static RuleSet) -> Self {
        let dialog: Self = glib::Object::new();
        let imp = dialog.imp();
        let offer = move |dialog: &Self, shelf: &RulesShelf, chosen| {
            let mut all = shelf.all();
            all.extend(Some(rules).filter(|rules| !all.contains(rules)));
            dialog.imp().rules.offer(all, chosen);
        };
        offer(&dialog, shelf, rules);
        shelf.connect_changed(&dialog, move |dialog, shelf| {
            offer(dialog, shelf, dialog.imp().rules.chosen());
        });
        shelf.refresh();
        let names = PAPERS.map(|name| String::from(gtk::PaperSize::new(Some(name)).display_name()));
        imp.paper.set_model(Some(&gtk::StringList::from_iter(names)));
        let usual = PAPERS.iter().position(|name| *name == gtk::PaperSize::default());
        imp.paper.set_selected(usual.unwrap_or_default() as u32);
        set_up_dialog(&dialog);
        dialog
    }
}
