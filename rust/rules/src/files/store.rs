use super::rename::rename;
use super::{Fault, Format, Parsed, newest_version, parse};
use serde::Serialize;
use serde_json::{Map, Value};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// One for each folder. It stays, since removing a lock races with taking it.
const LOCK: &str = ".arcade_kit.lock";

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: i64,
    #[serde(flatten)]
    value: &'a T,
    #[serde(flatten)]
    unknown: &'a Map<String, Value>,
}

/// What a save writes, once it has seen what is on disk.
pub struct Merged<T> {
    pub value: T,
    /// The file holds changes that `value` could not take in.
    pub conflicts: bool,
}

impl<T> Merged<T> {
    pub fn clean(value: T) -> Self {
        Self { value, conflicts: false }
    }
}

/// Where the last good copy of a stored file is kept.
pub fn backup_path(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// Where a save puts changes by someone else that it could not take in.
pub fn conflict_path(path: &Path) -> PathBuf {
    path.with_added_extension("conflict")
}

/// Whether it is one of the files that the store keeps beside another.
pub(super) fn is_copy(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    ["bak", "conflict", "tmp"].contains(&&*ending) || ending.starts_with("kept-")
}

pub fn read<T: Format>(path: &Path) -> Result<Parsed<T>, Fault> {
    parse(&read_bytes::<T>(path)?)
}

pub fn save<T: Format + Serialize + Clone>(path: &Path, value: &T) -> Result<(), Fault> {
    update(path, |_| Merged::clean(value.clone())).map(drop)
}

/// Saves what `merge` makes of the file's present value, with no other process in between. At every
/// moment `path` holds the whole old file or the whole new one. One that cannot be read is left as it is.
pub fn update<T: Format + Serialize>(
    path: &Path,
    merge: impl FnOnce(Option<&T>) -> Merged<T>,
) -> Result<Merged<T>, Fault> {
    let _lock = lock(path)?;
    let old_bytes = path.exists().then(|| read_bytes::<T>(path)).transpose()?;
    let old = old_bytes.as_deref().map(parse::<T>).transpose();
    let old = old.map_err(|fault| Fault::new(format!("not overwritten: {fault}")))?;
    let merged = merge(old.as_ref().map(|old| &old.value));
    let unknown = old.as_ref().map(|old| old.unknown_at_top.clone()).unwrap_or_default();
    let bytes = encode(&merged.value, &unknown)?;
    let last_good = old_bytes.as_ref().unwrap_or(&bytes);

    let backup = backup_path(path);
    let new_backup = Draft::write(&backup, last_good)?;
    let new_file = Draft::write(path, &bytes)?;
    if merged.conflicts {
        Draft::write(&conflict_path(path), last_good)?.commit()?;
    }
    match old {
        // Beside a missing file, an older copy may be all that is left of it.
        None if backup.exists() => keep_copy(path, &fs::read(&backup)?)?,
        // An unknown key deeper down has no place in the new file.
        Some(old) if old.unknown_keys.len() > unknown.len() => keep_copy(path, last_good)?,
        _ => {}
    }
    new_backup.commit()?;
    new_file.commit()?;
    Ok(merged)
}

/// Renames a file to the first free `.kept-N`, which frees its path and loses nothing.
pub fn set_aside(path: &Path) -> Result<PathBuf, Fault> {
    let _lock = lock(path)?;
    Ok(move_aside(path)?)
}

/// Copies a file to a `.kept-N`, unless one has these bytes already.
pub fn keep(path: &Path) -> Result<(), Fault> {
    let _lock = lock(path)?;
    if !path.exists() {
        return Ok(());
    }
    let bytes = fs::read(path)?;
    if !kept_paths(path).map_while(|kept| fs::read(kept).ok()).any(|kept| kept == bytes) {
        keep_copy(path, &bytes)?;
    }
    Ok(())
}

/// Removes a file and its last good copy. One that cannot be read is set aside instead.
pub fn delete<T: Format>(path: &Path) -> Result<(), Fault> {
    let _lock = lock(path)?;
    // The copy goes first, or a kill in between would leave it to be offered.
    for file in [backup_path(path), path.to_owned()].iter().filter(|file| file.exists()) {
        match read::<T>(file) {
            Ok(_) => fs::remove_file(follow_links(file))?,
            Err(_) => _ = move_aside(file)?,
        }
    }
    Ok(())
}

/// Puts the last good copy back, after setting aside what is there.
pub fn restore_backup<T: Format>(path: &Path) -> Result<Parsed<T>, Fault> {
    let _lock = lock(path)?;
    let bytes = read_bytes::<T>(&backup_path(path))?;
    let parsed = parse(&bytes)?;
    let restored = Draft::write(path, &bytes)?;
    if path.exists() {
        move_aside(path)?;
    }
    restored.commit()?;
    Ok(parsed)
}

fn encode<T: Format + Serialize>(
    value: &T,
    unknown: &Map<String, Value>,
) -> Result<Vec<u8>, Fault> {
    let bytes =
        serde_json::to_vec_pretty(&Versioned { version: newest_version::<T>(), value, unknown });
    let bytes = bytes.map_err(Fault::new)?;
    parse::<T>(&bytes).map_err(|fault| Fault::new(format!("it would not load again: {fault}")))?;
    Ok(bytes)
}

fn read_bytes<T: Format>(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(T::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Held until the file is dropped or its process ends.
fn lock(path: &Path) -> io::Result<File> {
    let lock = follow_links(path).with_file_name(LOCK);
    fs::create_dir_all(lock.parent().unwrap_or(&lock))?;
    let file = File::options().create(true).write(true).truncate(false).open(lock)?;
    match file.lock() {
        // A browser has no locks, and no second process.
        Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
        _ => Ok(file),
    }
}

/// Unlike `canonicalize`, it also follows a link to a file that is not there yet.
fn follow_links(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS).last().unwrap_or_default()
}

pub(super) fn kept_paths(path: &Path) -> impl Iterator<Item = PathBuf> {
    let file = follow_links(path);
    (1..).map(move |number| file.with_added_extension(format!("kept-{number}")))
}

fn free_name(path: &Path) -> PathBuf {
    kept_paths(path).find(|name| !name.exists()).unwrap_or_default()
}

fn keep_copy(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Draft::write(&free_name(path), bytes)?.commit()
}

/// A link to the file stays where it is.
fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let free = free_name(path);
    rename(&follow_links(path), &free)?;
    Ok(free)
}

/// A whole new file beside the one that it will replace. Dropped, it is removed.
struct Draft {
    temporary: PathBuf,
    target: PathBuf,
}

impl Draft {
    fn write(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let target = follow_links(path);
        let draft = Self { temporary: target.with_added_extension("tmp"), target };
        let mut file = File::create(&draft.temporary)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        Ok(draft)
    }

    fn commit(self) -> io::Result<()> {
        rename(&self.temporary, &self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.temporary);
    }
}
