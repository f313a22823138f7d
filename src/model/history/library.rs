//! The history as its window has it: kept up to date, with deleting and renaming.

use std::{
    cell::{Cell, OnceCell, RefCell},
    path::Path,
    sync::{Arc, LazyLock},
};

use glib::subclass::{Signal, prelude::*};
use gtk::prelude::*;

use super::game_list::GameList;
use crate::{
    history::{Files, History, StoredGame, StoredGames},
    i18n::gettext_f,
    model::{
        objects::{connect_weakly, set_if_new},
        worker,
        worker::WorkerError,
    },
    store::{LoadError, PendingDeletion, RecordEntry, Rename},
    words::errors,
};

/// How many files are read and shown before the rest: more than a window has room for.
const FIRST_PAGE: usize = 16;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Library)]
    pub(crate) struct Library {
        pub(super) history: OnceCell<History>,
        pub(super) reading: Cell<bool>,
        pub(super) read_again: Cell<bool>,
        /// The files, newest first. `stored_game_in` unwraps one.
        #[property(get)]
        items: GameList,
        /// 0 until every file has been read; then rises with each change.
        #[property(get)]
        pub(super) revision: Cell<u32>,
        /// Whether the folder has been read and holds no game.
        #[property(get)]
        pub(super) empty: Cell<bool>,
        /// Why the folder or the record of names cannot be read; empty if they can.
        #[property(get)]
        pub(super) problem: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Library {
        const NAME: &str = "FivefoldLibrary";
        type Type = super::Library;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Library {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                let names = [String::static_type(); 2];
                [Signal::builder("renamed").param_types(names).build()]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub(crate) struct Library(ObjectSubclass<imp::Library>);
}

impl Library {
    /// Reads nothing until [`Library::refresh`].
    pub(crate) fn new(history: History) -> Self {
        let library: Self = glib::Object::new();
        library.imp().history.get_or_init(|| history);
        library
    }

    pub(crate) fn games(&self) -> StoredGames {
        self.items().games()
    }

    pub(crate) fn find(&self, path: &Path) -> Option<StoredGame> {
        self.games().find(path).cloned()
    }

    /// Calls `handler` with the old name and the new one. They are equal when a merge is taken back,
    /// after which the name in use may be either person's.
    pub(crate) fn connect_renamed(&self, handler: impl Fn(&str, &str) + 'static) {
        let closure = glib::closure_local!(move |_: Self, from: &str, to: &str| handler(from, to));
        self.connect_closure("renamed", false, closure);
    }

    /// Calls `handler` at each new revision, for as long as `watcher` lives.
    pub(crate) fn connect_changed<Watcher: IsA<glib::Object>>(
        &self,
        watcher: &Watcher,
        handler: impl Fn(&Watcher, &Self) + 'static,
    ) {
        let handler = move |watcher: &_, library: &_, _: glib::ParamSpec| handler(watcher, library);
        connect_weakly(self, "notify::revision", watcher, handler);
    }

    /// With the copies that the game stands for, or it would be back at once. A file that cannot be
    /// read may be all that is left of a game, and is never deleted.
    pub(crate) fn delete(&self, path: &Path) -> Option<Vec<PendingDeletion>> {
        let games = self.games();
        let files = games.files_of(games.find(path)?.game().ok()?);
        let store = self.history().store();
        self.refresh();
        Some(files.map(|file| store.delete(file.path.to_path_buf(), file.as_in_file())).collect())
    }

    pub(crate) fn restore(&self, deletions: Vec<PendingDeletion>) {
        deletions.into_iter().for_each(PendingDeletion::undo);
        self.refresh();
    }

    pub(crate) async fn rename(&self, rename: Rename) -> Result<(), LoadError> {
        let added = rename.clone();
        self.change_names(move |all| all.push(added.clone())).await?;
        self.emit_by_name::<()>("renamed", &[&rename.from, &rename.to]);
        Ok(())
    }

    pub(crate) async fn undo_rename(&self, rename: Rename) -> Result<(), LoadError> {
        let removed = rename.clone();
        self.change_names(move |all| all.retain(|other| *other != removed)).await?;
        let restored = if rename.merged { &rename.to } else { &rename.from };
        self.emit_by_name::<()>("renamed", &[&rename.to, restored]);
        Ok(())
    }

    async fn change_names(
        &self,
        change: impl Fn(&mut Vec<Rename>) + Send + 'static,
    ) -> Result<(), LoadError> {
        let changed = worker::run(self.history().store().change_record(change));
        self.refresh();
        changed.await.map_err(std::io::Error::other)?
    }

    fn history(&self) -> &History {
        self.imp().history.get().expect("set by new")
    }

    /// Looks for changed files, once the main loop runs again.
    pub(crate) fn refresh(&self) {
        self.imp().read_again.set(true);
        if self.imp().reading.replace(true) {
            return;
        }
        let library = self.clone();
        glib::spawn_future_local(async move {
            while library.imp().read_again.take() {
                if let Err(error) = library.read().await {
                    log::error!("cannot read the games: {error}");
                    set_if_new(
                        &library.imp().problem,
                        folder_problem(errors::program_fault()),
                        || library.notify_problem(),
                    );
                }
            }
            library.imp().reading.set(false);
        });
    }

    async fn read(&self) -> Result<(), WorkerError> {
        let history = self.history().clone();
        let files = Arc::new(worker::run(move || history.files()).await?);
        set_if_new(&self.imp().problem, problem(&files), || self.notify_problem());
        if self.revision() == 0 && files.count() > FIRST_PAGE {
            self.show_latest(files.clone(), FIRST_PAGE).await?;
        }
        let count = files.count();
        if self.show_latest(files, count).await? || self.revision() == 0 {
            set_if_new(&self.imp().empty, count == 0, || self.notify_empty());
            set_if_new(&self.imp().revision, self.revision() + 1, || self.notify_revision());
        }
        Ok(())
    }

    /// True if anything has changed.
    async fn show_latest(&self, files: Arc<Files>, count: usize) -> Result<bool, WorkerError> {
        let games = worker::run(move || files.read_latest(count)).await?;
        let has_new_names = self.games().renames != games.renames;
        log::debug!("{} games listed", games.lines().len());
        Ok(self.items().set_games(&games) || has_new_names)
    }
}

/// Empty if there is none.
fn problem(files: &Files) -> String {
    if let Some(error) = &files.folder_problem {
        log::warn!("cannot list the games: {error}");
        return folder_problem(errors::io_error(error));
    }
    let of_names = |error| errors::cannot_open(Rename::FILE.as_ref(), error);
    files.names_problem.as_ref().map(of_names).unwrap_or_default()
}

fn folder_problem(cause: String) -> String {
    gettext_f("The folder of games cannot be read. {cause}", &[("cause", &cause)])
}
