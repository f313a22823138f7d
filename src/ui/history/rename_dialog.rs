//! Renames a person, merges them with another, or takes either back.

use std::cell::OnceCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    history::identity::Identity,
    i18n::{gettext, gettext_f, pgettext},
    model::history::{FormerName, Library, RenameForm, StatisticsModel},
    store::{LoadError, RecordEntry, Rename},
    ui::{
        a11y::speech, blueprint::Blueprint, dialogs::alerts, game_window::set_up_dialog, toasts,
        widget_tree::bind_group,
    },
    words::errors,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/rename_dialog.ui")]
    pub(crate) struct RenameDialog {
        #[template_child]
        pub(super) form: TemplateChild<RenameForm>,
        #[template_child]
        pub(super) former_names: TemplateChild<adw::PreferencesGroup>,
        pub(super) library: OnceCell<Library>,
        pub(super) statistics: OnceCell<StatisticsModel>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RenameDialog {
        const NAME: &str = "FivefoldRenameDialog";
        type Type = super::RenameDialog;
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
    impl RenameDialog {
        #[template_callback(function)]
        fn apply_label(merges: bool) -> String {
            // Translators: "Merge" makes two players one.
            if merges { pgettext("button", "Merge") } else { pgettext("button", "Rename") }
        }

        #[template_callback]
        fn apply(&self) {
            match self.form.rename() {
                Some(rename) => self.obj().close_and(|renamer| renamer.rename(rename)),
                None => speech::announce(&*self.obj(), &self.form.outcome()),
            }
        }
    }

    impl ObjectImpl for RenameDialog {}
    impl WidgetImpl for RenameDialog {}
    impl AdwDialogImpl for RenameDialog {}
}

glib::wrapper! {
    pub(crate) struct RenameDialog(ObjectSubclass<imp::RenameDialog>)
        @extends adw::Dialog, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl RenameDialog {
    /// `statistics` follows the person to their new name.
    pub(super) fn new(library: &Library, statistics: &StatisticsModel, person: Identity) -> Self {
        let dialog: Self = glib::Object::new();
        let imp = dialog.imp();
        let weak = dialog.downgrade();
        imp.library.get_or_init(|| library.clone());
        imp.statistics.get_or_init(|| statistics.clone());
        imp.form.edit(library.games(), person);
        imp.form.connect_merges_notify(glib::clone!(
            #[weak]
            dialog,
            move |form| speech::announce(&dialog, &form.outcome())
        ));
        let row = move |former: &FormerName| former_name_row(weak.clone(), former);
        bind_group(&imp.former_names, imp.form.former_names(), row);
        set_up_dialog(&dialog);
        dialog
    }

    fn close_and<Work: Future<Output = ()> + 'static>(&self, work: impl FnOnce(Renamer) -> Work) {
        let library = self.imp().library.get().expect("set by new").clone();
        let statistics = self.imp().statistics.get().expect("set by new").clone();
        let window = self.root().and_downcast::<gtk::Window>();
        let window = window.map(|window| window.downgrade()).unwrap_or_default();
        glib::spawn_future_local(work(Renamer { window, library, statistics }));
        self.close();
    }
}

fn former_name_row(dialog: glib::WeakRef<RenameDialog>, former: &FormerName) -> adw::ActionRow {
    let row: adw::ActionRow = Blueprint::load("history/former_name_row").get("row");
    row.set_title(&former.name);
    let undo: gtk::Button = row.activatable_widget().and_downcast().expect("set in Blueprint");
    let meaning = gettext_f("Give the games back to {name}", &[("name", &former.name)]);
    speech::set_description(&undo, &meaning);
    undo.set_tooltip_text(Some(&meaning));
    let rename = former.rename.clone();
    undo.connect_clicked(move |_| {
        if let Some(dialog) = dialog.upgrade() {
            dialog.close_and(|renamer| renamer.undo(rename.clone()));
        }
    });
    row
}

/// What outlasts the dialog.
#[derive(Clone)]
struct Renamer {
    window: glib::WeakRef<gtk::Window>,
    library: Library,
    statistics: StatisticsModel,
}

impl Renamer {
    async fn rename(self, rename: Rename) {
        self.statistics.select_next(&rename.to);
        if let Err(error) = self.library.rename(rename.clone()).await {
            return self.report(&error);
        }
        let Some(window) = self.window.upgrade() else { return };
        let title =
            if rename.merged { gettext("Players merged") } else { gettext("Player renamed") };
        let toast = toasts::with_undo(&title);
        toast.connect_button_clicked(move |_| {
            glib::spawn_future_local(self.clone().undo(rename.clone()));
        });
        toasts::add(&window, &toast);
    }

    async fn undo(self, rename: Rename) {
        self.statistics.select_next(&rename.from);
        if let Err(error) = self.library.undo_rename(rename).await {
            self.report(&error);
        }
    }

    fn report(&self, error: &LoadError) {
        if let Some(window) = self.window.upgrade() {
            let cause = errors::cannot_change(Rename::FILE.as_ref(), error);
            alerts::show_error(&window, &gettext("Cannot Change the Name"), &cause);
        }
    }
}
