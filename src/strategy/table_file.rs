//! Keeps a large table in the cache folder, so that the next start need not work it out again.
//!
//! A file is a line that says what it holds, the table's bytes, and their CRC-32. One that differs
//! in any of these is not used.

use std::{
    cmp::Reverse,
    fs,
    fs::File,
    io,
    io::{Read, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use tempfile::NamedTempFile;

use crate::{config::VERSION, rules::Rules};

/// Raise it when the same rules get other bytes.
const FORMAT: u32 = 1;
/// So many files stay, those that were used last.
const KEPT_FILES: usize = 2;

pub(super) struct TableFile {
    folder: PathBuf,
    header: String,
}

impl TableFile {
    /// `folder` must hold nothing but tables.
    pub(super) fn new(folder: &Path, rules: &Rules) -> Self {
        let header = format!("Fivefold {VERSION} table {FORMAT} {rules:?}\n");
        Self { folder: folder.to_owned(), header }
    }

    /// After an error, `table` may hold anything.
    pub(super) fn read(&self, table: &mut [u8]) -> io::Result<()> {
        let mut header = vec![0; self.header.len()];
        let mut checksum = [0; size_of::<u32>()];
        // Asked first, since opening a pipe would wait for ever.
        if fs::metadata(self.path())?.len() != (header.len() + table.len() + checksum.len()) as u64
        {
            return Err(io::Error::other("it has another size"));
        }
        let mut file = File::open(self.path())?;
        for part in [&mut header[..], table, &mut checksum] {
            file.read_exact(part)?;
        }
        if header != self.header.as_bytes() || checksum != crc32fast::hash(table).to_le_bytes() {
            return Err(io::Error::other("it is damaged"));
        }
        // This fails only where no file is removed either.
        file.set_modified(SystemTime::now()).ok();
        Ok(())
    }

    pub(super) fn write(&self, table: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut file = NamedTempFile::new_in(&self.folder)?;
        for part in [self.header.as_bytes(), table, &crc32fast::hash(table).to_le_bytes()] {
            file.write_all(part)?;
        }
        file.persist(self.path())?;
        self.remove_old_files()
    }

    fn path(&self) -> PathBuf {
        self.folder.join(format!("{:08x}.table", crc32fast::hash(self.header.as_bytes())))
    }

    fn remove_old_files(&self) -> io::Result<()> {
        let mut others = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            if entry.path() != self.path() {
                others.push((Reverse(entry.metadata()?.modified()?), entry.path()));
            }
        }
        others.sort();
        others.iter().skip(KEPT_FILES - 1).try_for_each(|(_, path)| fs::remove_file(path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    const TABLE: [u8; 5] = [3, 1, 4, 1, 5];

    fn read(file: &TableFile) -> Option<[u8; 5]> {
        let mut table = [0; 5];
        file.read(&mut table).ok().map(|()| table)
    }

    #[test]
    fn a_table_comes_back_unless_a_byte_is_changed_missing_or_added() {
        let folder = tempfile::tempdir().unwrap();
        let file = TableFile::new(&folder.path().join("new"), RuleSet::standard());
        assert_eq!(read(&file), None);
        file.write(&TABLE).unwrap();
        assert_eq!(read(&file), Some(TABLE));

        let whole = fs::read(file.path()).unwrap();
        let flipped = |place: usize| {
            let mut bytes = whole.clone();
            bytes[place] ^= 1;
            bytes
        };
        let other_sizes =
            [Vec::new(), whole[..whole.len() - 1].to_vec(), [&whole[..], &[0]].concat()];
        for damaged in (0..whole.len()).map(flipped).chain(other_sizes) {
            fs::write(file.path(), damaged).unwrap();
            assert_eq!(read(&file), None);
        }
    }

    #[test]
    fn other_rules_have_another_table_and_only_two_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        for rules in RuleSet::all() {
            let file = TableFile::new(folder.path(), rules);
            assert_eq!(read(&file), None);
            file.write(&TABLE).unwrap();
            assert_eq!(read(&file), Some(TABLE));
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), KEPT_FILES);
    }

    #[test]
    fn a_table_that_is_read_outlasts_one_that_was_written_later() {
        let folder = tempfile::tempdir().unwrap();
        let [used, unused, new] =
            [0, 1, 2].map(|index| TableFile::new(folder.path(), &RuleSet::all()[index]));
        for (days, file) in [(1, &used), (2, &unused)] {
            file.write(&TABLE).unwrap();
            let long_ago = SystemTime::UNIX_EPOCH + std::time::Duration::from_hours(24 * days);
            File::open(file.path()).unwrap().set_modified(long_ago).unwrap();
        }
        read(&used);
        new.write(&TABLE).unwrap();
        assert_eq!([read(&used), read(&unused)], [Some(TABLE), None]);
    }
}
