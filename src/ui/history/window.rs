//! The history's window.

use std::{
    cell::{Cell, RefCell},
    path::PathBuf,
    rc::Rc,
};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::{
    calendar_page::CalendarPage, dice_page::DicePage, games_page::GamesPage, sheets_page,
    sheets_page::SheetsPage, statistics_page::StatisticsPage,
};
use crate::{
    history::StoredGames,
    i18n::gettext,
    model::{game::GameModel, history::Library},
    ui::{
        blueprint::TemplateFunctions,
        dialogs::alerts,
        game_window::GameWindow,
        input::{actions::Action, stray_input},
        toasts,
    },
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/window.ui")]
    #[properties(wrapper_type = super::HistoryWindow)]
    pub(crate) struct HistoryWindow {
        #[template_child]
        pub(super) navigation: TemplateChild<adw::NavigationView>,
        #[template_child]
        pub(super) statistics: TemplateChild<StatisticsPage>,
        #[template_child]
        pub(super) dice: TemplateChild<DicePage>,
        #[template_child]
        pub(super) calendar: TemplateChild<CalendarPage>,
        #[property(get, construct_only)]
        library: RefCell<Option<Library>>,
        /// Why the disk is not up to date; empty while it is.
        #[property(get, set)]
        save_problem: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HistoryWindow {
        const NAME: &str = "FivefoldHistoryWindow";
        type Type = super::HistoryWindow;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            GamesPage::ensure_type();
            class.bind_template();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for HistoryWindow {}
    impl WidgetImpl for HistoryWindow {}
    impl WindowImpl for HistoryWindow {}
    impl ApplicationWindowImpl for HistoryWindow {}
    impl AdwApplicationWindowImpl for HistoryWindow {}
}

glib::wrapper! {
    pub(crate) struct HistoryWindow(ObjectSubclass<imp::HistoryWindow>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Native, gtk::Root, gtk::ShortcutManager,
            gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl GameWindow for HistoryWindow {}

impl HistoryWindow {
    pub(crate) fn new(application: &impl IsA<gtk::Application>, library: &Library) -> Self {
        library.refresh();
        let window: Self = glib::Object::builder()
            .property("application", application)
            .property("library", library)
            .build();
        let imp = window.imp();

        update_while_shown(&*imp.statistics, library, StatisticsPage::set_games);
        update_while_shown(&*imp.dice, library, DicePage::set_games);
        update_while_shown(&*imp.calendar, library, |page, games| page.model().set_games(games));
        Action::OpenGame.add_with_target_to(&window, Self::open_game);
        Action::ReviewGame.add_with_target_to(&window, Self::review_game);
        Action::DeleteGame.add_with_target_to(&window, Self::delete_game);
        window.set_up_window();
        // The game goes on in other windows.
        window.connect_is_active_notify(|window| {
            if window.is_active() {
                window.model().refresh();
            }
        });
        window
    }

    /// Resumes an unfinished game, or shows a finished one's sheets.
    fn open_game(&self, path: PathBuf) {
        stray_input::block_second_click();
        let Some(stored) = self.model().find(&path) else { return };
        match stored.game() {
            Ok(game) if game.is_over() => {
                self.imp().navigation.push(&SheetsPage::new(&game.saved()))
            }
            Ok(_) => Action::Resume.activate(self, Some(path.to_variant())),
            Err(error) => alerts::show_cannot_open(self, &path, error),
        }
    }

    fn review_game(&self, path: PathBuf) {
        stray_input::block_second_click();
        let stored = self.model().find(&path);
        if let Some(game) = stored.as_ref().and_then(|stored| stored.game().ok()) {
            sheets_page::show_review(&GameModel::of_saved(game.saved()), self);
        }
    }

    fn delete_game(&self, path: PathBuf) {
        stray_input::block_second_click();
        let Some(deletion) = self.model().delete(&path) else { return };
        let deletion = Rc::new(Cell::new(Some(deletion)));
        let toast = toasts::with_undo(&gettext("Game deleted"));
        let library = self.model();
        let undone = deletion.clone();
        toast.connect_button_clicked(move |_| {
            if let Some(deletion) = undone.take() {
                library.restore(deletion);
            }
        });
        // Once Undo is out of reach, the file goes.
        let unseen = deletion.clone();
        self.connect_unrealize(move |_| drop(unseen.take()));
        toast.connect_dismissed(move |_| drop(deletion.take()));
        toasts::add(self, &toast);
    }

    pub(crate) fn model(&self) -> Library {
        self.library().expect("set by new")
    }
}

/// Gives `page` the games when it is looked at, and again only if they have changed since.
fn update_while_shown<Page: IsA<gtk::Widget> + IsA<glib::Object>>(
    page: &Page,
    library: &Library,
    set_games: fn(&Page, StoredGames),
) {
    let shown_revision = Rc::new(Cell::new(0));
    let update = move |page: &Page, library: &Library| {
        if page.is_mapped() && shown_revision.replace(library.revision()) != library.revision() {
            set_games(page, library.games());
        }
    };
    library.connect_changed(page, update.clone());
    page.connect_map(glib::clone!(
        #[weak]
        library,
        move |page| update(page, &library)
    ));
}
