//! Check Project as a user's CI runs it, and as an export does.

use super::log::{capture, check_log};
use crate::paths;
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;
use std::process::Command;

const BROKEN_SCENE: &str = r#"[gd_scene format=3]
[node name="Level" type="Node"]
[node name="Mana" type="CombatPool" parent="."]
"#;
const PROBLEM: &str = "res://level.tscn:Mana: This pool is linked to nothing";
const PRESETS: &str = r#"[preset.0]
name="Pack"
platform="Linux"
runnable=true
export_filter="scenes"
export_files=PackedStringArray("res://level.tscn")
include_filter=""
exclude_filter=""
[preset.0.options]
"#;

/// It takes the scenes that other tests have left in the project away.
pub fn run(project: &Path, godot: impl Fn() -> Command) -> Result<()> {
    for entry in fs::read_dir(project)? {
        let path = entry?.path();
        if path.extension().is_some_and(|end| end == "tscn" || end == "tres") {
            fs::remove_file(path)?;
        }
    }
    // As in a new clone.
    paths::empty_folder(&project.join(".godot"))?;
    let settings = fs::read_to_string(project.join("project.godot"))?;
    ensure!(settings.contains("arcade_kit/plugin.cfg"), "the plugin's being on was not saved");
    let check = ["--headless", "--editor", "--", "check_project"];
    let has_line = |log: &[String], start: &str| log.iter().any(|line| line.starts_with(start));
    let (log, ending) = capture(godot().args(check))?;
    ending?;
    ensure!(has_line(&log, "No problems"), "a sound project gave {log:#?}");
    paths::put(&project.join("level.tscn"), BROKEN_SCENE.as_bytes())?;
    let (log, ending) = capture(godot().args(check))?;
    check_log(&log)?;
    ensure!(ending.is_err() && has_line(&log, PROBLEM), "a broken project gave {log:#?}");
    paths::put(&project.join("export_presets.cfg"), PRESETS.as_bytes())?;
    let pack = project.join(".cache/game.pck");
    let (log, _) = capture(godot().args(["--headless", "--export-pack", "Pack"]).arg(&pack))?;
    let has_warned = has_line(&log, &format!("WARNING: Check Project: {PROBLEM}"));
    ensure!(has_warned && pack.exists(), "its export gave {log:#?}");
    Ok(())
}
