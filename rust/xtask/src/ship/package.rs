//! The two zips for people without Rust.

use super::Platform;
use super::library::{self, GET_ZIG, GLIBC};
use crate::engine::Godot;
use crate::paths::{self, ADDON};
use crate::project;
use anyhow::{Result, ensure};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

/// Packs this computer's library, and every other that `cargo xtask cross` has built.
pub fn package(godot: &Godot) -> Result<()> {
    let needs_zig = cfg!(target_os = "linux") && !crate::process::is_installed("cargo-zigbuild");
    ensure!(
        !needs_zig,
        "a Linux library for other computers is linked by zig, against glibc 2.{GLIBC}. Run: {GET_ZIG}"
    );
    library::build(Platform::host(), project::Variant::Threads)?;
    project::build(godot, false)?;
    let libraries = paths::files_in(&paths::libraries())?;
    for library in libraries.iter().filter(|library| !library.starts_with("editor")) {
        let glibc = library::glibc_needed(&fs::read(paths::libraries().join(library))?);
        ensure!(
            glibc <= GLIBC,
            "bin/{} needs glibc 2.{glibc}. Rebuild it with `cargo xtask cross`",
            library.display()
        );
        println!("With bin/{}", library.display());
    }
    write_packages(&paths::project(), &paths::dist())?
        .iter()
        .for_each(|zip| println!("Wrote {}", zip.display()));
    Ok(())
}

/// Returns the addon's zip and the project's.
pub fn write_packages(project: &Path, into: &Path) -> Result<[PathBuf; 2]> {
    let mut entries = Vec::new();
    for file in paths::files_in(project)? {
        let name = file.to_string_lossy().replace('\\', "/");
        let bytes = match name.strip_prefix(ADDON) {
            Some(rest) if rest.starts_with("/bin/editor/") => continue,
            Some("/arcade_kit.gdextension") => {
                shipped_entries(&fs::read_to_string(project.join(&file))?, &project.join(ADDON))
                    .into()
            }
            _ => fs::read(project.join(&file))?,
        };
        entries.push((name, bytes));
    }
    let licence = fs::read(paths::root().join("LICENSE"))?;
    entries.push((format!("{ADDON}/LICENSE"), licence.clone()));
    let version = env!("CARGO_PKG_VERSION");
    let zips =
        ["arcade_kit", "arcade_kit-project"].map(|name| into.join(format!("{name}-{version}.zip")));
    fs::create_dir_all(into)?;
    write_zip(&zips[0], "", entries.iter().filter(|(name, _)| name.starts_with(ADDON)))?;
    entries.push(("LICENSE".into(), licence));
    // Listed beforehand, the classes exist when the project is first imported.
    entries.push((
        ".godot/extension_list.cfg".into(),
        format!("res://{ADDON}/arcade_kit.gdextension\n").into(),
    ));
    // So does the project's theme, which the engine loads before it imports anything.
    let imported = project.join(".godot/imported");
    for source in paths::files_in(&project.join(ADDON).join("theme"))? {
        let prefix = format!("{}-", source.display());
        for file in paths::files_in(&imported)?
            .iter()
            .filter(|file| file.to_string_lossy().starts_with(&prefix))
        {
            entries.push((
                format!(".godot/imported/{}", file.display()),
                fs::read(imported.join(file))?,
            ));
        }
    }
    write_zip(&zips[1], "arcade_kit-project/", entries.iter())?;
    Ok(zips)
}

/// Keeps the entries whose library is packed. With no editor entry, the editor loads the release library.
fn shipped_entries(extension: &str, addon: &Path) -> String {
    let is_packed =
        |line: &&str| match line.split('"').nth(1).filter(|path| path.starts_with("bin/")) {
            Some(library) => !library.starts_with("bin/editor/") && addon.join(library).exists(),
            None => !line.starts_with("reloadable"),
        };
    extension.lines().filter(is_packed).flat_map(|line| [line, "\n"]).collect()
}

fn write_zip<'a>(
    path: &Path,
    prefix: &str,
    entries: impl Iterator<Item = &'a (String, Vec<u8>)>,
) -> Result<()> {
    let mut zip = zip::ZipWriter::new(File::create(path)?);
    for (name, bytes) in entries {
        zip.start_file(format!("{prefix}{name}"), zip::write::SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}
