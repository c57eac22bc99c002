//! `docs`: the manual's class reference, which `tests/reference` makes from the F1 pages.

use super::log::clean_run;
use super::stage::Stage;
use crate::engine::Godot;
use crate::paths::{self, ADDON};
use crate::project;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

fn committed() -> PathBuf {
    paths::root().join("docs/reference")
}

pub fn write_reference(godot: &Godot) -> Result<()> {
    let pages = generate(&Stage::prepare(godot, false)?)?;
    let sources = paths::files_in(&pages)?.into_iter().map(|file| (file.clone(), pages.join(file)));
    project::mirror(&sources.collect(), &committed())
}

pub fn check(stage: &Stage) -> Result<()> {
    let made = texts_in(&generate(stage)?)?;
    let kept = texts_in(&committed())?;
    let outdated = made.keys().chain(kept.keys()).find(|file| made.get(*file) != kept.get(*file));
    ensure!(
        outdated.is_none(),
        "docs/reference is outdated, as in {outdated:?}: run `cargo xtask docs`"
    );
    Ok(())
}

/// Returns the folder of the pages.
fn generate(stage: &Stage) -> Result<PathBuf> {
    let stage = stage.for_new_user("reference")?;
    let folder = stage.folder.join("reference");
    let [scripts, pages] = ["scripts", "pages"].map(|name| folder.join(name));
    paths::empty_folder(&scripts)?;
    paths::empty_folder(&pages)?;
    let mut doctool = stage.on_project();
    doctool.args(["--headless", "--doctool"]).arg(&scripts);
    clean_run(doctool.args(["--gdscript-docs", &format!("res://{ADDON}")]))?;
    clean_run(stage.on_editor_binary(&["reference"]).arg(&folder))?;
    Ok(pages)
}

fn texts_in(folder: &Path) -> Result<BTreeMap<PathBuf, String>> {
    let read = |file: PathBuf| Ok((file.clone(), fs::read_to_string(folder.join(file))?));
    paths::files_in(folder)?.into_iter().map(read).collect()
}
