use super::{Fault, Format, MAX_BYTES, Parsed, parse};
use serde::Serialize;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: i64,
    #[serde(flatten)]
    value: &'a T,
}

/// Where the last good copy of a stored file is kept.
pub fn backup_path(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

pub fn read<T: Format>(path: &Path) -> Result<Parsed<T>, Fault> {
    parse(&read_bytes(path)?)
}

/// At every moment `path` holds the whole old file or the whole new one. A file that cannot be
/// read is left as it is.
pub fn save<T: Format + Serialize>(path: &Path, value: &T) -> Result<(), Fault> {
    let bytes = serde_json::to_vec_pretty(&Versioned { version: T::VERSION, value });
    let bytes = bytes.map_err(Fault::new)?;
    parse::<T>(&bytes).map_err(|fault| Fault::new(format!("it would not load again: {fault}")))?;
    let last_good = if path.exists() { read_bytes(path)? } else { bytes.clone() };
    parse::<T>(&last_good).map_err(|fault| Fault::new(format!("not overwritten: {fault}")))?;
    let backup = backup_path(path);
    // Beside a missing file, an older copy may be all that is left of it.
    if path.exists() || !backup.exists() {
        replace(&backup, &last_good)?;
    }
    Ok(replace(path, &bytes)?)
}

/// Renames a file to the first free `.kept-N`, which frees its path and loses nothing.
pub fn set_aside(path: &Path) -> Result<PathBuf, Fault> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("kept-{number}")));
    let free = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &free)?;
    Ok(free)
}

/// Puts the last good copy back, after setting aside what is there.
pub fn restore_backup<T: Format>(path: &Path) -> Result<Parsed<T>, Fault> {
    let bytes = read_bytes(&backup_path(path))?;
    let parsed = parse(&bytes)?;
    if path.exists() {
        set_aside(path)?;
    }
    replace(path, &bytes)?;
    Ok(parsed)
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let temporary = path.with_added_extension("tmp");
    let mut file = File::create(&temporary)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    drop(file);
    fs::rename(temporary, path)
}
