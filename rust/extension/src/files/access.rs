//! Godot paths to the files of `arcade_rules`. An error begins with the path.

use super::browser;
use crate::kit::lock;
use arcade_rules::files::{
    self, Fault, Format, LastSeenFiles, Merged, Parsed, Serialize, SharedFile, Slot,
};
use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, ProjectSettings};
use godot::global::error_string;
use godot::prelude::*;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// The files of which a load skipped a part. Whichever node saves over one keeps a copy first.
static TO_KEEP: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Reads through the engine, which alone can see into an exported pack.
pub fn load<T: Format>(path: &GString) -> Result<T, String> {
    browser::catch_up();
    let Some(mut file) = FileAccess::open(path, ModeFlags::READ) else {
        let cause = error_string(FileAccess::get_open_error().ord().into());
        return Err(format!("{path}: cannot be opened: {cause}"));
    };
    let length = file.get_length().min(T::MAX_BYTES as u64 + 1);
    let bytes = file.get_buffer(length as i64);
    let parsed = files::parse(bytes.as_slice()).map_err(|fault| format!("{path}: {fault}"))?;
    Ok(warn_of_unknown_keys(path, parsed))
}

pub fn save<T: Format + Serialize + Clone>(path: &GString, value: &T) -> Result<(), String> {
    write(path, |file| files::save(file, value))
}

/// Loads a file that `save_shared` will save.
pub fn load_shared<T: SharedFile>(
    path: &GString,
    last_seen: &mut LastSeenFiles<T>,
) -> Result<T, String> {
    let loaded = load(path);
    last_seen.note(&full_path(path), loaded.as_ref().ok());
    loaded.map_err(|cause| match has_backup::<T>(path) {
        true => format!("{cause}. Its last good copy can be restored."),
        false => cause,
    })
}

/// Returns what the file now holds.
pub fn save_shared<T: SharedFile>(
    path: &GString,
    value: &T,
    last_seen: &mut LastSeenFiles<T>,
    merge: impl FnOnce(&T::Memo, &T) -> Merged<T>,
) -> Result<T, String> {
    let saved = save_file(&file_at(path)?, value, last_seen, merge);
    let saved = saved.map_err(|fault| format!("{path}: {fault}"))?;
    conclude_saving(path, Ok(saved.conflicts))?;
    Ok(saved.value)
}

/// The part of `save_shared` that any thread may do.
pub fn save_file<T: SharedFile>(
    file: &Path,
    value: &T,
    last_seen: &mut LastSeenFiles<T>,
    merge: impl FnOnce(&T::Memo, &T) -> Merged<T>,
) -> Result<Merged<T>, Fault> {
    if lock(&TO_KEEP).contains(file) {
        files::keep(file)?;
        lock(&TO_KEEP).remove(file);
    }
    last_seen.save(file, value, merge)
}

/// Takes whether `save_file` met a conflict.
pub fn conclude_saving(path: &GString, conflicts: Result<bool, Fault>) -> Result<(), String> {
    if conflicts.map_err(|fault| format!("{path}: {fault}"))? {
        let kept = files::conflict_path(&full_path(path));
        godot_warn!("{path} was also changed elsewhere. That version is now {}.", kept.display());
    }
    browser::store(&full_path(path));
    Ok(())
}

pub fn keep_before_saving(path: &GString) {
    lock(&TO_KEEP).insert(full_path(path));
}

pub fn delete<T: Format>(path: &GString) -> Result<(), String> {
    write(path, files::delete::<T>)?;
    lock(&TO_KEEP).remove(&full_path(path));
    Ok(())
}

pub fn list_slots(folder: &GString) -> Vec<Slot> {
    browser::catch_up();
    files::list_slots(&full_path(folder))
}

pub fn restore_backup<T: SharedFile>(
    path: &GString,
    last_seen: &mut LastSeenFiles<T>,
) -> Result<T, String> {
    let restored = warn_of_unknown_keys(path, write(path, files::restore_backup)?);
    last_seen.note(&full_path(path), Some(&restored));
    Ok(restored)
}

pub fn has_backup<T: Format>(path: &GString) -> bool {
    on_disk(path, |file| files::read::<T>(&files::backup_path(file))).is_ok()
}

pub fn set_aside(path: &GString) -> Result<PathBuf, String> {
    write(path, files::set_aside)
}

/// Leaves the cause of a failure in `last_error`, and clears it on success.
pub fn note<T>(result: Result<T, String>, last_error: &mut String) -> Option<T> {
    last_error.clear();
    result.map_err(|cause| *last_error = cause).ok()
}

/// Writes bypass the engine, whose rename is not atomic on Windows.
fn write<R>(path: &GString, work: impl FnOnce(&Path) -> Result<R, Fault>) -> Result<R, String> {
    let written = on_disk(path, work)?;
    browser::store(&full_path(path));
    Ok(written)
}

fn on_disk<R>(path: &GString, work: impl FnOnce(&Path) -> Result<R, Fault>) -> Result<R, String> {
    work(&file_at(path)?).map_err(|fault| format!("{path}: {fault}"))
}

pub fn file_at(path: &GString) -> Result<PathBuf, String> {
    browser::catch_up();
    let file = full_path(path);
    if !file.is_absolute() || file.is_dir() {
        return Err(format!("\"{path}\": name a file under user://, or give its full path"));
    }
    Ok(file)
}

fn full_path(path: &GString) -> PathBuf {
    PathBuf::from(ProjectSettings::singleton().globalize_path(path).to_string())
}

fn warn_of_unknown_keys<T>(path: &GString, parsed: Parsed<T>) -> T {
    if !parsed.unknown_keys.is_empty() {
        godot_warn!("{path}: unknown key \"{}\" is ignored.", parsed.unknown_keys.join("\", \""));
    }
    parsed.value
}
