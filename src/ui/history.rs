//! The window of stored games and what is counted from them.

mod dice;
mod game_row;
mod games;
mod high_scores;
mod players;
mod sheets;
mod view;

use std::{cell::RefCell, fs, io, sync::Arc};

use adw::{prelude::*, subclass::prelude::*};

use super::{dialogs, guard};
use crate::{
    i18n::{gettext, gettext_f},
    model::{Entry, Library},
    store::write_atomically,
    words::refusals,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/fivefold/ui/history.ui")]
    #[properties(wrapper_type = super::HistoryWindow)]
    pub(crate) struct HistoryWindow {
        #[template_child]
        pub(super) toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub(super) navigation: TemplateChild<adw::NavigationView>,
        #[template_child]
        pub(super) games: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) high_scores: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) players: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) dice: TemplateChild<adw::Bin>,
        #[property(get, construct_only)]
        library: RefCell<Option<Library>>,
    }

    subclass_from_template!(HistoryWindow: adw::ApplicationWindow);

    #[gtk::template_callbacks(functions)]
    impl HistoryWindow {
        #[template_callback]
        fn problem(cause: &str) -> String {
            gettext_f("The folder of games cannot be read. {cause}", &[("cause", &cause)])
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for HistoryWindow {}
    impl WidgetImpl for HistoryWindow {}
    impl WindowImpl for HistoryWindow {}
    impl ApplicationWindowImpl for HistoryWindow {}
    impl AdwApplicationWindowImpl for HistoryWindow {}
}

window!(HistoryWindow);

impl HistoryWindow {
    pub(crate) fn new(application: &impl IsA<gtk::Application>, library: &Library) -> Self {
        library.refresh();
        let window: Self = glib::Object::builder()
            .property("application", application)
            .property("library", library)
            .build();
        let imp = window.imp();
        games::fill(&imp.games, library);
        view::follow(&imp.high_scores, library, high_scores::fill);
        view::follow(&imp.players, library, players::fill);
        view::follow(&imp.dice, library, dice::fill);
        super::equip(&window, super::focus::move_to_first);
        // The game goes on in other windows.
        window.connect_is_active_notify(|window| window.refresh());
        window
    }

    fn refresh(&self) {
        if let Some(library) = self.library().filter(|_| self.is_active()) {
            library.refresh();
        }
    }

    /// Resumes an unfinished game, or shows a finished one's sheets.
    fn open(&self, entry: &Entry) {
        guard::arm();
        match &entry.saved {
            Ok(saved) if saved.game.is_over() => self.imp().navigation.push(&sheets::page(saved)),
            Ok(_) => drop(WidgetExt::activate_action(
                self,
                "app.resume",
                Some(&entry.path().to_variant()),
            )),
            Err(error) => dialogs::cannot_open(self, entry.path(), error),
        }
    }

    fn delete(&self, entry: Arc<Entry>) {
        guard::arm();
        let removed = fs::read(entry.path())
            .and_then(|content| fs::remove_file(entry.path()).map(|()| content));
        let Some(content) = self.report(&gettext("Cannot Delete the Game"), removed) else {
            return;
        };
        let _ = WidgetExt::activate_action(self, "app.forget", Some(&entry.path().to_variant()));
        let toast = adw::Toast::builder()
            .title(gettext("Game deleted"))
            .button_label(gettext("_Undo"))
            .use_markup(false)
            .timeout(10)
            .priority(adw::ToastPriority::High)
            .build();
        toast.connect_button_clicked(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                window.report(
                    &gettext("Cannot Restore the Game"),
                    write_atomically(entry.path(), &content),
                );
            }
        ));
        self.imp().toasts.add_toast(toast);
    }

    /// Shows the change to the folder, or why there was none.
    fn report<Done>(&self, failure: &str, change: io::Result<Done>) -> Option<Done> {
        self.library().inspect(Library::refresh);
        change
            .inspect_err(|error| dialogs::complain(self, failure, &refusals::io_error(error)))
            .ok()
    }
}
