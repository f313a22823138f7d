//! The small files beside the games. Each is a list of entries, read and written as games are.

use std::{io, path::Path};

use serde::{Deserialize, Serialize};

use super::{LoadError, RecordEntry, folder::Disk, json};

const VERSION: u64 = 1;
/// How often a change is made anew, when another copy of the game has written meanwhile.
const ATTEMPTS: usize = 20;

#[derive(Serialize)]
struct RecordFile<'a, Entry: Serialize> {
    format: u64,
    #[serde(serialize_with = "json::line_each")]
    entries: &'a [Entry],
}

/// Empty if there is no file yet.
pub(super) fn read<Entry: RecordEntry>(disk: &impl Disk) -> Result<Vec<Entry>, LoadError> {
    parse(content(disk.read(&disk.folder().file(Entry::FILE)))?.as_deref())
}

/// Changes what the file holds now. A file that cannot be read is left as it is.
pub(super) fn change<Entry: RecordEntry>(
    disk: &impl Disk,
    change: impl Fn(&mut Vec<Entry>),
) -> Result<(), LoadError> {
    let path = disk.folder().file(Entry::FILE);
    for _ in 0..ATTEMPTS {
        if try_change(disk, &path, &change)? {
            return Ok(());
        }
    }
    Err(io::Error::from(io::ErrorKind::ResourceBusy).into())
}

fn try_change<Entry: RecordEntry>(
    disk: &impl Disk,
    path: &Path,
    change: impl Fn(&mut Vec<Entry>),
) -> Result<bool, LoadError> {
    let before = content(disk.read(path))?;
    let mut entries = parse(before.as_deref())?;
    let text = |entries: &[Entry]| json::to_string(&RecordFile { format: VERSION, entries });
    let unchanged = text(&entries);
    change(&mut entries);
    let after = text(&entries);
    if after == unchanged {
        return Ok(true);
    }
    // Nothing is written that could not be read again.
    json::parse(after.as_bytes())?;
    let is_unchanged = |now| Ok(content(now).is_ok_and(|now| now == before));
    Ok(disk.write(path, after.as_bytes(), &is_unchanged)?)
}

fn content(read: Result<Vec<u8>, LoadError>) -> Result<Option<Vec<u8>>, LoadError> {
    match read {
        Err(LoadError::Unreadable(error)) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

fn parse<Entry: RecordEntry>(bytes: Option<&[u8]>) -> Result<Vec<Entry>, LoadError> {
    let Some(file) = bytes.map(json::parse).transpose()? else { return Ok(Vec::new()) };
    match file["format"].as_u64() {
        Some(VERSION) => Vec::deserialize(&file["entries"]).or(Err(LoadError::BadField("entries"))),
        Some(version) if version > VERSION => Err(LoadError::Newer(version)),
        _ => Err(LoadError::BadField("format")),
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;
    use crate::store::Folder;

    impl RecordEntry for u32 {
        const FILE: &str = "numbers.json";
    }

    #[test]
    fn two_writers_lose_nothing_of_each_other() {
        let home = tempfile::tempdir().unwrap();
        let folder = &Folder::new(home.path().join("new"));
        let add = |number: u32| change(folder, |all| all.push(number)).unwrap();
        thread::scope(|scope| {
            scope.spawn(|| (0..10).for_each(add));
            (10..20).for_each(add);
        });
        let mut numbers = read::<u32>(folder).unwrap();
        numbers.sort_unstable();
        assert!(numbers.into_iter().eq(0..20));
    }

    #[test]
    fn a_file_that_cannot_be_read_is_named_for_its_fault_and_never_replaced() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::new(home.path());
        let path = home.path().join(u32::FILE);
        for (text, fault) in [
            (r#"{"format": 1, "entries": [1"#.to_owned(), "cut short"),
            (r#"{"format": 2}"#.to_owned(), "format 2 is from a newer version"),
            (r#"{"format": 1, "entries": ["one"]}"#.to_owned(), "entries is missing or wrong"),
            ("[]".to_owned(), "format is missing or wrong"),
            ("[".repeat(200), "nested too deeply"),
            (" ".repeat(2 << 20), "larger than 1 MiB"),
        ] {
            fs::write(&path, &text).unwrap();
            assert_eq!(change(&folder, |all| all.push(1_u32)).unwrap_err().to_string(), fault);
            assert!(fs::read_to_string(&path).unwrap() == text);
        }
        fs::write(&path, "\u{feff}{\"entries\": [7],\r\n\t\"format\": 1}").unwrap();
        assert_eq!(read::<u32>(&folder).unwrap(), [7]);
    }
}
