//! The stored games, read off the main thread and only once each.

use std::{
    cell::{Cell, OnceCell, RefCell},
    cmp::Reverse,
    collections::HashMap,
    path::Path,
    sync::{Arc, OnceLock},
};

use glib::{BoxedAnyObject, subclass::prelude::*};
use gtk::{gio, prelude::*};
use rayon::prelude::*;

use crate::{
    rules::{MAX_PLAYERS, Player, RuleSet},
    store::{Folder, Listed, LoadError, SavedGame, Saver, statistics},
    strategy::Solver,
    words::refusals,
};

/// More than a window shows at once.
const FIRST_PAGE: usize = 16;

/// A file in the folder of games.
#[derive(Debug)]
pub(crate) struct Entry {
    file: Listed,
    pub(crate) saved: Result<SavedGame, LoadError>,
    /// By seat. A review costs more than reading the file, so it is made once and on demand.
    points_lost: [OnceLock<f64>; MAX_PLAYERS],
}

impl Entry {
    fn load(file: Listed) -> Arc<Self> {
        Arc::new(Self { saved: SavedGame::load(&file.path), file, points_lost: Default::default() })
    }

    /// The entry in an item of [`Library::items`].
    pub(crate) fn of(item: &glib::Object) -> Option<Arc<Self>> {
        Some(item.downcast_ref::<BoxedAnyObject>()?.borrow::<Arc<Self>>().clone())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.file.path
    }
}

/// All entries at one moment, newest first. Cheap to hand to another thread.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shelf(Arc<Vec<Arc<Entry>>>);

impl Shelf {
    pub(crate) fn games(&self) -> impl DoubleEndedIterator<Item = &SavedGame> {
        self.0.iter().filter_map(|entry| entry.saved.as_ref().ok())
    }

    /// In each game that `player` finished, oldest first. Not for the main thread.
    pub(crate) fn points_lost(&self, rules: &'static RuleSet, player: &Player) -> Vec<f64> {
        let solver = Solver::shared(rules);
        let lost = |entry: &Arc<Entry>| {
            let saved = entry.saved.as_ref().ok()?;
            let seat = statistics::finished_seat(saved, rules, player)?;
            Some(
                *entry.points_lost[seat.index()]
                    .get_or_init(|| solver.review(&saved.game, seat).lost()),
            )
        };
        self.0.par_iter().rev().filter_map(lost).collect()
    }

    /// Reads those of `files` that are new or have changed.
    fn updated(&self, files: impl IntoIterator<Item = Listed>) -> Self {
        let readable =
            self.0.iter().filter(|entry| !matches!(entry.saved, Err(LoadError::Unreadable(_))));
        let known: HashMap<_, _> = readable.map(|entry| (&entry.file, entry)).collect();
        let entry = |file| known.get(&file).copied().cloned().unwrap_or_else(|| Entry::load(file));
        let mut entries: Vec<_> = files.into_iter().map(entry).collect();
        entries.sort_by_key(|entry| {
            Reverse(entry.saved.as_ref().map_or(entry.file.modified, |saved| saved.updated))
        });
        Self(Arc::new(entries))
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Library)]
    pub(crate) struct Library {
        pub(super) disk: OnceCell<(Folder, Saver)>,
        pub(super) shelf: RefCell<Shelf>,
        pub(super) reading: Cell<bool>,
        pub(super) read_again: Cell<bool>,
        /// The entries, newest first.
        #[property(get)]
        pub(super) items: OnceCell<gio::ListStore>,
        /// 0 until every file has been read; then rises with each change.
        #[property(get)]
        pub(super) revision: Cell<u32>,
        /// Why the folder cannot be read; empty if it can.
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
    pub(crate) fn new(folder: Folder, saver: Saver) -> Self {
        let library: Self = glib::Object::new();
        library.imp().disk.get_or_init(|| (folder, saver));
        library.imp().items.get_or_init(gio::ListStore::new::<BoxedAnyObject>);
        library
    }

    pub(crate) fn shelf(&self) -> Shelf {
        self.imp().shelf.borrow().clone()
    }

    /// Calls `handler` at each new revision, for as long as `watcher` lives.
    pub(crate) fn watch<Watcher: IsA<glib::Object>>(
        &self,
        watcher: &Watcher,
        handler: impl Fn(&Watcher, &Self) + 'static,
    ) {
        super::connect_weakly(
            self,
            "notify::revision",
            watcher,
            move |watcher, library, _: glib::ParamSpec| handler(watcher, library),
        );
    }

    pub(crate) fn refresh(&self) {
        self.imp().read_again.set(true);
        if self.imp().reading.replace(true) {
            return;
        }
        let library = self.clone();
        glib::spawn_future_local(async move {
            while library.imp().read_again.take() {
                library.read().await;
            }
            library.imp().reading.set(false);
        });
    }

    async fn read(&self) -> Option<()> {
        let (folder, saver) = self.imp().disk.get()?.clone();
        let listing = gio::spawn_blocking(move || {
            saver.flush();
            folder.list()
        });
        let listing = listing.await.ok()?;
        publish!(self, problem: listing.as_ref().err().map(refusals::io_error).unwrap_or_default());
        let files = listing.unwrap_or_default();
        if self.revision() == 0 && files.len() > FIRST_PAGE {
            self.shelve(files[..FIRST_PAGE].to_vec()).await?;
        }
        if self.shelve(files).await? || self.revision() == 0 {
            publish!(self, revision: self.revision() + 1);
        }
        Some(())
    }

    /// Replaces only the items that differ, so that a list keeps its place. True if any did.
    async fn shelve(&self, files: Vec<Listed>) -> Option<bool> {
        let (old, known) = (self.shelf().0, self.shelf());
        let shelf = gio::spawn_blocking(move || known.updated(files)).await.ok()?;
        self.imp().shelf.replace(shelf.clone());
        let new = shelf.0;
        let same = |(old, new): &(&Arc<Entry>, &Arc<Entry>)| Arc::ptr_eq(old, new);
        let head = old.iter().zip(new.iter()).take_while(same).count();
        let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(same).count();
        let added: Vec<_> =
            new[head..new.len() - tail].iter().cloned().map(BoxedAnyObject::new).collect();
        let removed = old.len() - head - tail;
        self.items().splice(head as u32, removed as u32, &added);
        glib::g_debug!("fivefold", "{} games listed", new.len());
        Some(removed + added.len() > 0)
    }
}
