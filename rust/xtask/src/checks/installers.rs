//! Unpacks a zip by the rules of Godot 4.6's two installers, which are stricter than an unzip program.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

/// The Project Manager's Import. It makes only the folders that the zip lists, one level at a time.
pub fn import_project(zip: &Path, into: &Path) -> Result<()> {
    let entries = entries(zip)?;
    let root = entries.iter().find_map(|(name, _)| name.strip_suffix("project.godot"));
    let root = root.context("the zip holds no project")?;
    fs::create_dir_all(into)?;
    for (name, bytes) in &entries {
        let written = match name.strip_prefix(root) {
            None | Some("") => continue,
            Some(folder) if folder.ends_with('/') => fs::create_dir(into.join(folder)),
            Some(file) => fs::write(into.join(file), bytes),
        };
        written.with_context(|| format!("the Project Manager would fail on {name}"))?;
    }
    Ok(())
}

/// The AssetLib's Import and Download. They strip a top folder that holds everything else.
pub fn install_asset(zip: &Path, into: &Path) -> Result<()> {
    let entries = entries(zip)?;
    let first = &entries.first().context("the zip is empty")?.0;
    let top = &first[..first.find('/').map_or(0, |slash| slash + 1)];
    let is_lone = entries.iter().all(|(name, _)| name.starts_with(top));
    let stripped = if is_lone { top.len() } else { 0 };
    for (name, bytes) in entries.iter().filter(|(name, _)| !name.ends_with('/')) {
        crate::paths::put(&into.join(&name[stripped..]), bytes)?;
    }
    Ok(())
}

fn entries(zip: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut zip = zip::ZipArchive::new(File::open(zip)?)?;
    let mut entries = Vec::new();
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index)?;
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes)?;
        entries.push((String::from_utf8(entry.name_raw().to_vec())?, bytes));
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zip_of_files_alone_fails_as_it_does_in_godot() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("plain.zip");
        let mut zip = zip::ZipWriter::new(File::create(&path).unwrap());
        for name in ["addons/project.godot", "addons/kit/plugin.cfg"] {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        }
        zip.finish().unwrap();
        assert!(import_project(&path, &folder.path().join("project")).is_err());
        install_asset(&path, folder.path()).unwrap();
        assert!(folder.path().join("kit/plugin.cfg").exists());
    }
}
