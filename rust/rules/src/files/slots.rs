//! The saved games in a folder. Only the start of each file is read.

use super::save_data::check_dictionary;
use super::store::{backup_path, is_copy};
use super::{MAX_SAVE_BYTES, plain_key};
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::{Map, Value};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::time::UNIX_EPOCH;

pub struct Slot {
    pub file_name: String,
    /// In seconds since 1970.
    pub time: f64,
    pub summary: Value,
}

/// The newest first. One that cannot be read is described by its last good copy.
pub fn list_slots(folder: &Path) -> Vec<Slot> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let slot = |path: &Path| {
        let (time, summary) = read_header(path).or_else(|| read_header(&backup_path(path)))?;
        Some(Slot { file_name: path.file_name()?.to_str()?.to_owned(), time, summary })
    };
    let saves = files.filter(|path| path.is_file() && !is_copy(path));
    let mut slots = Vec::from_iter(saves.filter_map(|path| slot(&path)));
    slots.sort_by(|a, b| b.time.total_cmp(&a.time).then_with(|| a.file_name.cmp(&b.file_name)));
    slots
}

/// None for a file that is no saved game.
fn read_header(path: &Path) -> Option<(f64, Value)> {
    let file = File::open(path).ok()?;
    let modified = file.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
    let mut reader = BufReader::new(file.take(MAX_SAVE_BYTES as u64));
    let byte_order_mark = "\u{feff}".as_bytes();
    if reader.fill_buf().ok()?.starts_with(byte_order_mark) {
        reader.consume(byte_order_mark.len());
    }
    let mut header = Header::default();
    // Stopping early is an error to the parser.
    _ = serde_json::Deserializer::from_reader(reader).deserialize_map(&mut header);
    let summary = header.summary.filter(|summary| check_dictionary("", summary).is_ok());
    let time = header.time.unwrap_or(modified.as_secs_f64());
    (header.has_data && header.version.is_some())
        .then(|| (time, summary.unwrap_or_else(|| Map::new().into())))
}

#[derive(Default)]
struct Header {
    version: Option<f64>,
    time: Option<f64>,
    summary: Option<Value>,
    has_data: bool,
}

impl Header {
    fn is_complete(&self) -> bool {
        let is_from_before_summaries = self.version.is_some_and(|version| version < 3.0);
        let has_all = self.version.is_some() && self.time.is_some() && self.summary.is_some();
        self.has_data && (has_all || is_from_before_summaries)
    }
}

impl<'de> Visitor<'de> for &mut Header {
    type Value = ();

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("a saved game")
    }

    fn visit_map<Keys: MapAccess<'de>>(self, mut keys: Keys) -> Result<(), Keys::Error> {
        while let Some(key) = keys.next_key::<String>()? {
            let key = plain_key(&key);
            self.has_data |= key == "data";
            match key.as_str() {
                _ if self.is_complete() => break,
                "version" => self.version = keys.next_value()?,
                "time" => self.time = keys.next_value()?,
                "summary" => self.summary = keys.next_value()?,
                _ => _ = keys.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}
