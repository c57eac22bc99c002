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

/// Which build of the library an export gets.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Variant {
    /// Works on any thread; needs a template that has every engine class
    Threads,
    /// Main thread only; for stripped-down templates and the web
    Lazy,
}

impl Variant {
    pub fn cargo_flags(self) -> &'static [&'static str] {
        match self {
            Self::Threads => &[],
            Self::Lazy => &["--no-default-features", "--features", "lazy"],
        }
    }
}

/// Builds for this computer, and returns the file.
pub fn build_library(release: bool, variant: Variant) -> Result<PathBuf> {
    let mut command = cargo(&["build", "--package", "arcade_kit"]);
    command.args(release.then_some("--release")).args(variant.cargo_flags()).run()?;
    Ok(paths::target().join(if release { "release" } else { "debug" }).join(library_name()))
}

pub fn install_for_editor(library: &Path) -> Result<()> {
    paths::copy(library, &paths::libraries().join("editor").join(library_name()))
}

pub fn build(godot: &Godot, release: bool) -> Result<()> {
    let library = build_library(release, Variant::Threads)?;
    install_for_editor(&library)?;
    if release {
        paths::copy(&library, &paths::libraries().join(ship::host_library()))?;
    }
    import(godot.on(&paths::project()), &paths::project())
}

/// The editor loads on threads, so it keeps the usual library.
pub fn build_lazy(godot: &Godot) -> Result<()> {
    let library = build_library(true, Variant::Lazy)?;
    paths::copy(&library, &paths::libraries().join(ship::host_library()))?;
    build(godot, false)
}

/// A first import crashes unless the extension is listed beforehand.
pub fn list_extension(project: &Path) -> Result<()> {
    let list = project.join(".godot/extension_list.cfg");
    if !list.exists() {
        paths::put(&list, format!("res://{ADDON}/arcade_kit.gdextension\n").as_bytes())?;
    }
    Ok(())
}

pub fn import(mut godot: Command, project: &Path) -> Result<()> {
    list_extension(project)?;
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
