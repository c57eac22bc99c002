//! The library in the addon, and the project imported.

use crate::engine::Godot;
use crate::paths::{self, ADDON};
use crate::process::{Run, cargo, step};
use crate::ship;
use anyhow::{Context, Result};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn library_name() -> String {
    format!("{DLL_PREFIX}arcade_kit{DLL_SUFFIX}")
}

/// Builds for this computer, and returns the file.
pub fn build_library(release: bool) -> Result<PathBuf> {
    cargo(&["build", "--package", "arcade_kit"]).args(release.then_some("--release")).run()?;
    Ok(paths::target().join(if release { "release" } else { "debug" }).join(library_name()))
}

pub fn install_for_editor(library: &Path) -> Result<()> {
    paths::copy(library, &paths::libraries().join("editor").join(library_name()))
}

pub fn build(godot: &Godot, release: bool) -> Result<()> {
    let library = build_library(release)?;
    install_for_editor(&library)?;
    if release {
        paths::copy(&library, &paths::libraries().join(ship::host_library()))?;
    }
    import(godot.on(&paths::project()), &paths::project())
}

/// A first import crashes unless the extension is listed beforehand.
pub fn import(mut godot: Command, project: &Path) -> Result<()> {
    let list = project.join(".godot/extension_list.cfg");
    if !list.exists() {
        paths::put(&list, format!("res://{ADDON}/arcade_kit.gdextension\n").as_bytes())?;
    }
    step("Importing", || godot.args(["--headless", "--import"]).text()).map(drop)
}

pub fn balance(
    godot: &Godot,
    profiles: &[PathBuf],
    matches: u32,
    chart: Option<PathBuf>,
) -> Result<()> {
    let mut files = Vec::new();
    for profile in profiles {
        let in_project =
            paths::project().join(profile.to_string_lossy().trim_start_matches("res://"));
        let file = [profile.clone(), in_project].into_iter().find(|file| file.is_file());
        files.push(std::path::absolute(
            file.with_context(|| format!("there is no file {}", profile.display()))?,
        )?);
    }
    if files.is_empty() {
        let folder = paths::project().join("games/ring/opponents");
        let profiles = paths::files_in(&folder)?
            .into_iter()
            .filter(|file| file.extension().is_some_and(|end| end == "tres"));
        files.extend(profiles.map(|file| folder.join(file)));
    }
    build(godot, false)?;
    let script = format!("res://{ADDON}/editor/balance_command.gd");
    let chart = chart.map(std::path::absolute).transpose()?.unwrap_or_default();
    let mut command = godot.on(&paths::project());
    command.args(["--headless", "--no-header", "--script", &script, "--"]);
    command.arg(matches.to_string()).arg(format!("chart={}", chart.display())).args(files).run()
}
