//! The list of stored games. Files are read off the main thread, and only once each.

use std::{
    cell::{Cell, OnceCell, RefCell},
    path::Path,
    sync::Arc,
};

use glib::{BoxedAnyObject, subclass::prelude::*};
use gtk::{gio, prelude::*};

use super::{StoredGame, StoredGames};
use crate::{
    i18n::gettext_f,
    model::{
        objects::{connect_weakly, set_and_notify},
        settings::Settings,
        worker::{self, WorkerError},
    },
    store::{ListedGame, LoadError, PendingDeletion, RecordEntry, Rename, Renames, Store},
    words::errors,
};

/// How many files are read and shown before the rest: more than a window has room for.
const FIRST_PAGE: usize = 16;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Library)]
    pub(crate) struct Library {
        pub(super) store: OnceCell<Store>,
        pub(super) settings: OnceCell<Settings>,
        pub(super) games: RefCell<StoredGames>,
        pub(super) reading: Cell<bool>,
        pub(super) read_again: Cell<bool>,
        /// The files, newest first. [`StoredGame::from_item`] unwraps one.
        #[property(get)]
        pub(super) items: OnceCell<gio::ListStore>,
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
    impl ObjectImpl for Library {}
}

glib::wrapper! {
    pub(crate) struct Library(ObjectSubclass<imp::Library>);
}

impl Library {
    /// Reads nothing until [`Library::refresh`].
    pub(crate) fn new(store: Store, settings: Settings) -> Self {
        let library: Self = glib::Object::new();
        library.imp().store.get_or_init(|| store);
        library.imp().settings.get_or_init(|| settings);
        library.imp().items.get_or_init(gio::ListStore::new::<BoxedAnyObject>);
        library
    }

    pub(crate) fn games(&self) -> StoredGames {
        self.imp().games.borrow().clone()
    }

    pub(crate) fn find(&self, path: &Path) -> Option<Arc<StoredGame>> {
        self.games().files.iter().find(|game| game.path() == path).cloned()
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

    /// `None` if there is no such game. A file that cannot be read may be all that is left of one,
    /// and is never deleted.
    pub(crate) fn delete(&self, path: &Path) -> Option<PendingDeletion> {
        let seen = self.find(path)?.as_in_file()?.clone();
        self.refresh();
        Some(self.store().delete(path.to_owned(), seen))
    }

    pub(crate) fn restore(&self, deletion: PendingDeletion) {
        deletion.undo();
        self.refresh();
    }

    /// The next game's set-up follows.
    pub(crate) async fn rename(&self, rename: Rename) -> Result<(), LoadError> {
        let added = rename.clone();
        self.change_names(move |all| all.push(added.clone())).await?;
        self.settings().rename_player(&rename.from, &rename.to);
        Ok(())
    }

    pub(crate) async fn undo_rename(&self, rename: Rename) -> Result<(), LoadError> {
        let removed = rename.clone();
        self.change_names(move |all| all.retain(|other| *other != removed)).await?;
        if !rename.merged {
            self.settings().rename_player(&rename.to, &rename.from);
        }
        Ok(())
    }

    async fn change_names(
        &self,
        change: impl Fn(&mut Vec<Rename>) + Send + 'static,
    ) -> Result<(), LoadError> {
        let changed = worker::run(self.store().change_record(change));
        self.refresh();
        changed.await.map_err(std::io::Error::other)?
    }

    fn settings(&self) -> &Settings {
        self.imp().settings.get().expect("set by new")
    }

    fn store(&self) -> Store {
        self.imp().store.get().expect("set by new").clone()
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
                    set_and_notify!(library, problem: folder_problem(errors::program_fault()));
                }
            }
            library.imp().reading.set(false);
        });
    }

    async fn read(&self) -> Result<(), WorkerError> {
        let store = self.store();
        let listing = worker::run(move || store.list()).await?;
        if let Some(error) = &listing.problem {
            log::warn!("cannot list the games: {error}");
        }
        let names_problem = listing
            .renames
            .as_ref()
            .err()
            .map(|error| errors::cannot_open(Rename::FILE.as_ref(), error));
        let problem =
            listing.problem.as_ref().map(errors::io_error).map(folder_problem).or(names_problem);
        set_and_notify!(self, problem: problem.unwrap_or_default());
        let (files, renames) = (listing.games, Arc::new(listing.renames.unwrap_or_default()));
        if self.revision() == 0 && files.len() > FIRST_PAGE {
            self.load(files[..FIRST_PAGE].to_vec(), renames.clone()).await?;
        }
        if self.load(files, renames).await? || self.revision() == 0 {
            set_and_notify!(self, empty: self.items().n_items() == 0, revision: self.revision() + 1);
        }
        Ok(())
    }

    /// Replaces only the items that differ, so that a list keeps its place. True if anything did.
    async fn load(
        &self,
        files: Vec<ListedGame>,
        renames: Arc<Renames>,
    ) -> Result<bool, WorkerError> {
        let known = self.games();
        let has_new_names = known.renames != renames;
        let games = worker::run(move || known.updated(files, renames)).await?;
        let (old, new) = (self.imp().games.replace(games.clone()).files, games.files);
        let same = |(old, new): &(&Arc<StoredGame>, &Arc<StoredGame>)| Arc::ptr_eq(old, new);
        let head = old.iter().zip(new.iter()).take_while(same).count();
        let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(same).count();
        let added: Vec<_> =
            new[head..new.len() - tail].iter().cloned().map(BoxedAnyObject::new).collect();
        let removed = old.len() - head - tail;
        self.items().splice(head as u32, removed as u32, &added);
        log::debug!("{} games listed", new.len());
        Ok(removed + added.len() > 0 || has_new_names)
    }
}

fn folder_problem(cause: String) -> String {
    gettext_f("The folder of games cannot be read. {cause}", &[("cause", &cause)])
}
