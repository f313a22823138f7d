//! JSON files as people and their editors leave them, and as they like to read them.

use std::{fs, fs::File, io::Read, path::Path, time::SystemTime};

use encoding_rs::{DecoderResult, UTF_8};
use jiff::Timestamp;
use serde::{Serialize, Serializer, ser::Error};
use serde_json::{
    Deserializer, Value,
    value::{RawValue, to_raw_value},
};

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

/// A line for each key. [`one_line`] and [`line_each`] keep a key's value from taking more.
pub(super) fn to_string(object: &impl Serialize) -> String {
    serde_json::to_string_pretty(object).expect("every key is a text") + "\n"
}

pub(super) fn one_line<S: Serializer>(value: &impl Serialize, out: S) -> Result<S::Ok, S::Error> {
    to_raw_value(value).map_err(S::Error::custom)?.serialize(out)
}

/// For a list.
pub(super) fn line_each<S: Serializer>(list: &impl Serialize, out: S) -> Result<S::Ok, S::Error> {
    let compact = serde_json::to_string(list).map_err(S::Error::custom)?;
    serde_json::from_str::<Vec<&RawValue>>(&compact).map_err(S::Error::custom)?.serialize(out)
}

/// Whatever the clock says, the file gets a date that can be read again.
pub(super) fn timestamp(time: SystemTime) -> Timestamp {
    Timestamp::try_from(time).unwrap_or_default()
}

/// A number or a word as a person reads it: 3, 3.0 and "3" are the same.
pub(crate) fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}
