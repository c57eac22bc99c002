//! Check Project as a user's CI runs it, and as an export does.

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
    paths::empty_folder(&project.join(".godot/editor"))?;
    let check = ["--headless", "--editor", "--", "check_project"];
    let (code, log) = output(godot().args(check))?;
    let is_quiet = !log.contains("ERROR") && !log.contains("WARNING");
    ensure!(
        code == 0 && is_quiet && log.contains("No problems"),
        "a sound project gave {code}:\n{log}"
    );
    paths::put(&project.join("level.tscn"), BROKEN_SCENE.as_bytes())?;
    let (code, log) = output(godot().args(check))?;
    ensure!(code == 1 && log.contains(PROBLEM), "a broken project gave {code}:\n{log}");
    paths::put(&project.join("export_presets.cfg"), PRESETS.as_bytes())?;
    let pack = project.join(".cache/game.pck");
    let (code, log) = output(godot().args(["--headless", "--export-pack", "Pack"]).arg(&pack))?;
    let has_warned = log.contains(&format!("WARNING: Check Project: {PROBLEM}"));
    ensure!(code == 0 && has_warned && pack.exists(), "its export gave {code}:\n{log}");
    Ok(())
}

fn output(command: &mut Command) -> Result<(i32, String)> {
    let output = command.output()?;
    let log = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    Ok((output.status.code().unwrap_or(-1), log))
}
