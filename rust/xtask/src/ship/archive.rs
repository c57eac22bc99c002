use anyhow::{Context, Result};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use zip::write::SimpleFileOptions;

/// A file, or with a name that ends in a slash, an empty folder.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Entry {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    /// `file` is relative to `folder`.
    pub fn read(folder: &Path, file: &Path) -> Result<Self> {
        let path = folder.join(file);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self::new(file.to_string_lossy().replace('\\', "/"), bytes))
    }
}

/// Each folder is listed before what it holds, since the Project Manager makes no others.
pub fn write_zip(path: &Path, entries: &[Entry]) -> Result<()> {
    let mut zip = zip::ZipWriter::new(File::create(path)?);
    let mut folders = HashSet::new();
    for Entry { name, bytes } in entries {
        for (slash, _) in name.match_indices('/') {
            if folders.insert(&name[..slash]) {
                zip.add_directory(&name[..slash], SimpleFileOptions::default())?;
            }
        }
        if !name.ends_with('/') {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
    }
    zip.finish()?;
    Ok(())
}
