use crate::kit::prelude::*;
use arcade_rules::tools::sheet::{self, Change, MAX_BYTES, Row};
use godot::classes::FileAccess;
use godot::classes::file_access::ModeFlags;

/// `faults`, or else `values` and `ignored_columns`.
pub fn read(path: &GString, rows: &[Row]) -> VarDictionary {
    let texts = |texts: Vec<String>| PackedStringArray::from_iter(texts.iter().map(GString::from));
    let value = |Change { row, cell, value }| varray![row as i64, cell as i64, value].to_variant();
    match bytes_of(path).and_then(|bytes| sheet::read(bytes.as_slice(), rows)) {
        Ok(reading) => vdict! {
            "values" => &VarArray::from_iter(reading.values.into_iter().map(value)),
            "ignored_columns" => &texts(reading.ignored_columns),
        },
        Err(faults) => vdict! { "faults" => &texts(faults) },
    }
}

/// Of a file that is too large, only enough to tell so.
fn bytes_of(path: &GString) -> Result<PackedByteArray, Vec<String>> {
    let unread = || vec![format!("Cannot read {path}: {:?}.", FileAccess::get_open_error())];
    let mut file = FileAccess::open(path, ModeFlags::READ).ok_or_else(unread)?;
    let length = file.get_length().min(MAX_BYTES as u64 + 1);
    Ok(file.get_buffer(length as i64))
}
