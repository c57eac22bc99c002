//! Godot paths to the files of `arcade_rules`. An error begins with the path.

use arcade_rules::files::{self, Fault, Format, MAX_BYTES, Parsed, Serialize};
use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, ProjectSettings};
use godot::global::error_string;
use godot::prelude::*;
use std::path::{Path, PathBuf};

/// Reads through the engine, which alone can see into an exported pack.
pub fn load<T: Format>(path: &GString) -> Result<T, String> {
    let Some(mut file) = FileAccess::open(path, ModeFlags::READ) else {
        let cause = error_string(FileAccess::get_open_error().ord().into());
        return Err(format!("{path}: cannot be opened: {cause}"));
    };
    let length = file.get_length().min(MAX_BYTES as u64 + 1);
    let bytes = file.get_buffer(length as i64);
    let parsed = files::parse(bytes.as_slice()).map_err(|fault| format!("{path}: {fault}"))?;
    Ok(warn_of_unknown_keys(path, parsed))
}

pub fn save<T: Format + Serialize>(path: &GString, value: &T) -> Result<(), String> {
    on_disk(path, |file| files::save(file, value))
}

pub fn restore_backup<T: Format>(path: &GString) -> Result<T, String> {
    on_disk(path, files::restore_backup).map(|parsed| warn_of_unknown_keys(path, parsed))
}

pub fn has_backup<T: Format>(path: &GString, _like: &T) -> bool {
    on_disk(path, |file| files::read::<T>(&files::backup_path(file))).is_ok()
}

pub fn set_aside(path: &GString) -> Result<PathBuf, String> {
    on_disk(path, files::set_aside)
}

/// Leaves the cause of a failure in `last_error`, and clears it on success.
pub fn note<T>(result: Result<T, String>, last_error: &mut String) -> Option<T> {
    last_error.clear();
    result.map_err(|cause| *last_error = cause).ok()
}

/// Writes bypass the engine, whose rename is not atomic on Windows.
fn on_disk<R>(path: &GString, work: impl FnOnce(&Path) -> Result<R, Fault>) -> Result<R, String> {
    let file = PathBuf::from(ProjectSettings::singleton().globalize_path(path).to_string());
    if !file.is_absolute() || file.is_dir() {
        return Err(format!("\"{path}\": name a file under user://, or give its full path"));
    }
    work(&file).map_err(|fault| format!("{path}: {fault}"))
}

fn warn_of_unknown_keys<T>(path: &GString, parsed: Parsed<T>) -> T {
    if !parsed.unknown_keys.is_empty() {
        godot_warn!("{path}: unknown key \"{}\" is ignored.", parsed.unknown_keys.join("\", \""));
    }
    parsed.value
}
