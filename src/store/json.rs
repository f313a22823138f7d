//! JSON files as people and their editors leave them, and as they like to read them.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use encoding_rs::{DecoderResult, UTF_8};
use serde::Serialize;
use serde_json::{Deserializer, Serializer, Value, ser::Formatter};

use super::LoadError;

const MAX_BYTES: u64 = 1 << 20;
/// How deep serde_json goes before it gives up.
const MAX_DEPTH: usize = 127;

/// Reads one byte more than [`parse`] takes, so that a huge file is refused quickly.
pub(super) fn read_file(path: &Path) -> Result<Vec<u8>, LoadError> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(LoadError::NotAFile);
    }
    let mut bytes = Vec::with_capacity(16 << 10);
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Checks the size and the syntax. The text is UTF-8, or UTF-16 with a byte-order mark.
pub(super) fn parse(bytes: &[u8]) -> Result<Value, LoadError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(LoadError::TooLarge);
    }
    // The text ends before the first malformed letter, or before one that is cut short.
    let mut text = String::with_capacity(2 * bytes.len() + 8);
    let (decoded, _) =
        UTF_8.new_decoder().decode_to_string_without_replacement(bytes, &mut text, false);
    match serde_json::from_str(&text) {
        Err(error) if error.is_syntax() && is_too_deep(&text) => Err(LoadError::TooDeep),
        Err(error) if error.is_syntax() => Err(LoadError::NotJson(error.line())),
        _ if decoded != DecoderResult::InputEmpty => {
            Err(LoadError::NotJson(text.split('\n').count()))
        }
        Err(_) => Err(LoadError::CutShort),
        Ok(value) => Ok(value),
    }
}

/// serde_json reports its limit as a syntax error like any other; the path to it tells them apart.
fn is_too_deep(text: &str) -> bool {
    serde_path_to_error::deserialize::<_, Value>(&mut Deserializer::from_str(text))
        .is_err_and(|error| error.path().iter().count() >= MAX_DEPTH)
}

/// A line for each key of the outer object, and for each object in its lists.
pub(super) fn to_string(object: &impl Serialize) -> String {
    let mut serializer = Serializer::with_formatter(Vec::new(), LineFormatter::default());
    object.serialize(&mut serializer).expect("writing to memory cannot fail");
    String::from_utf8(serializer.into_inner()).expect("JSON is UTF-8")
}

#[derive(Default)]
struct LineFormatter {
    /// How many objects are open.
    depth: usize,
    /// Whether one of the outer object's lists is open.
    in_list: bool,
    /// Whether that list has objects, and so more than one line.
    list_has_lines: bool,
}

impl Formatter for LineFormatter {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        let own_line = self.depth == 2 && self.in_list;
        self.list_has_lines |= own_line;
        out.write_all(if own_line { b"\n    {" } else { b"{" })
    }

    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.in_list |= self.depth == 1;
        out.write_all(b"[")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n}\n" } else { b"}" })
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b"," })?;
        out.write_all(if self.depth == 1 { b"\n  " } else { b"" })
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if self.depth == 1 { b": " } else { b":" })
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.in_list &= self.depth != 1;
        let own_line = self.depth == 1 && std::mem::take(&mut self.list_has_lines);
        out.write_all(if own_line { b"\n  ]" } else { b"]" })
    }
}
