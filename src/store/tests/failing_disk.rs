//! A real folder whose reads, writes and removals fail when a test says so.

use std::{
    cell::Cell,
    env, io,
    io::ErrorKind,
    path::{Path, PathBuf},
    rc::Rc,
};

use rand::{RngExt, rngs::ChaCha8Rng};
use rayon::prelude::*;
use tempfile::TempDir;

use crate::store::{
    Folder, LoadError,
    folder::{Disk, Guard},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Health {
    can_read: bool,
    can_remove: bool,
    /// The largest file that can be written, in bytes.
    room: usize,
}

impl Health {
    pub(super) const GOOD: Self = Self { can_read: true, can_remove: true, room: usize::MAX };

    pub(super) fn random(random: &mut ChaCha8Rng) -> Self {
        let room = [0, random.random_range(0..600), usize::MAX][random.random_range(0..3)];
        Self { can_read: random.random_bool(0.8), can_remove: random.random_bool(0.6), room }
    }
}

#[derive(Clone)]
pub(super) struct FailingDisk {
    pub(super) folder: Folder,
    pub(super) health: Rc<Cell<Health>>,
}

impl FailingDisk {
    /// Healthy at first. Its spare folder never fails.
    pub(super) fn new() -> (TempDir, Self) {
        // In memory, where syncing a file takes no time.
        let home = tempfile::tempdir_in("/dev/shm").unwrap();
        let mut folder = Folder::new(home.path().join("data"));
        folder.spare.push(home.path().join("spare"));
        (home, Self { folder, health: Rc::new(Cell::new(Health::GOOD)) })
    }
}

/// The result for each seed. `FIVEFOLD_SEQUENCES` asks for more than the usual 200.
pub(super) fn run_sequences<Output: Send>(sequence: fn(u64) -> Output) -> Vec<Output> {
    let count = env::var("FIVEFOLD_SEQUENCES").map_or(200, |text| text.parse().unwrap());
    let run = |seed| {
        std::panic::catch_unwind(|| sequence(seed)).unwrap_or_else(|_| panic!("seed {seed}"))
    };
    (0..count).into_par_iter().map(run).collect()
}

fn unless(works: bool, kind: ErrorKind) -> io::Result<()> {
    if works { Ok(()) } else { Err(kind.into()) }
}

impl Disk for FailingDisk {
    fn folder(&self) -> &Folder {
        &self.folder
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, LoadError> {
        unless(self.health.get().can_read, ErrorKind::TimedOut)?;
        self.folder.read(path)
    }

    fn write(&self, path: &Path, content: &[u8], guard: Guard) -> io::Result<bool> {
        if !guard(self.read(path))? {
            return Ok(false);
        }
        unless(content.len() <= self.health.get().room, ErrorKind::StorageFull)?;
        self.folder.write(path, content, guard)
    }

    fn remove(&self, path: &Path, guard: Guard) -> io::Result<bool> {
        unless(self.health.get().can_remove, ErrorKind::ReadOnlyFilesystem)?;
        self.folder.remove(path, &|_| guard(self.read(path)))
    }

    fn read_open_game(&self) -> Option<PathBuf> {
        self.folder.read_open_game().filter(|_| self.health.get().can_read)
    }

    fn write_open_game(&self, path: Option<&Path>) -> io::Result<()> {
        unless(self.health.get().room > 0, ErrorKind::StorageFull)?;
        self.folder.write_open_game(path)
    }
}
