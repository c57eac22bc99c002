//! What users get: the export, each preset's pack, both zips and a clone with no library.

use super::log::{Totals, clean_run, suite};
use super::stage::{HEADLESS, Stage};
use crate::engine::Godot;
use crate::paths::{self, ADDON};
use crate::process::Run;
use crate::ship::{self, Platform};
use anyhow::{Result, ensure};
use clap::ValueEnum;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

pub fn run(godot: &Godot, stage: &Stage, totals: &mut Totals) {
    let plain = stage.folder.join("plain");
    totals.check("a clone with no library names the command", unbuilt_clone(godot, stage));
    totals.check(
        "the release export starts cleanly and holds no tests",
        release_export(stage, &plain),
    );
    totals.check("both zips work on first opening", packages(godot, stage, &plain));
    if Platform::host() == Platform::Linux {
        for &platform in Platform::value_variants() {
            totals.add(
                &format!("the {} pack on this template", platform.facts().preset),
                pack(godot, stage, platform),
            );
        }
    }
}

fn release_export(stage: &Stage, plain: &Path) -> Result<()> {
    stage.copy_project(plain, false)?;
    stage.import(plain)?;
    ensure!(
        stage.export_from(plain, "shipped").is_err(),
        "an export succeeded without its library"
    );
    paths::copy(&stage.library(), &plain.join(ADDON).join("bin").join(ship::host_library()))?;
    let game = stage.export_from(plain, "shipped")?;
    clean_run(stage.isolated(Command::new(game)).args(HEADLESS).args(["--quit-after", "120"]))?;
    let folder = stage.folder.join("shipped");
    let pack = paths::files_in(&folder)?
        .into_iter()
        .find(|file| file.extension().is_some_and(|end| end == "pck"));
    let bytes = fs::read(folder.join(pack.unwrap_or_default()))?;
    let holds = |text: &str| bytes.windows(text.len()).any(|window| window == text.as_bytes());
    ensure!(holds("games/garden/") && !holds("tests/"), "the pack lacks the games or holds tests");
    Ok(())
}

/// Opens the editor as a person would, lets it import, and closes it.
fn open_in_editor(godot: &Godot, stage: &Stage, project: &Path) -> Command {
    let mut command = stage.isolated(godot.on(project));
    command.args(["--headless", "--editor", "--quit-after", "300"]);
    command
}

fn packages(godot: &Godot, stage: &Stage, plain: &Path) -> Result<()> {
    let scratch = tempfile::Builder::new().prefix("mes jeux à moi").tempdir()?;
    let [addon_zip, project_zip] = ship::write_packages(plain, scratch.path())?;
    let (empty, arcade) = (scratch.path().join("empty"), scratch.path().join("arcade_kit-project"));
    zip::ZipArchive::new(File::open(addon_zip)?)?.extract(&empty)?;
    zip::ZipArchive::new(File::open(project_zip)?)?.extract(scratch.path())?;
    paths::put(&empty.join("project.godot"), b"config_version=5\n")?;
    paths::copy(
        &paths::root().join("tests/standalone/addon_alone.gd"),
        &empty.join("addon_alone.gd"),
    )?;
    for project in [&empty, &arcade] {
        clean_run(&mut open_in_editor(godot, stage, project))?;
    }
    let log = clean_run(
        stage.isolated(godot.on(&empty)).args(HEADLESS).args(["--script", "addon_alone.gd"]),
    )?;
    ensure!(log.contains("bar 80 80, health 99"), "the addon alone gave:\n{log}");
    clean_run(stage.isolated(godot.on(&arcade)).args(HEADLESS).args(["--quit-after", "120"]))
        .map(drop)
}

fn unbuilt_clone(godot: &Godot, stage: &Stage) -> Result<()> {
    let clone = tempfile::tempdir()?;
    stage.copy_project(clone.path(), false)?;
    fs::remove_dir_all(clone.path().join(ADDON).join("bin"))?;
    let log = open_in_editor(godot, stage, clone.path()).text()?;
    ensure!(log.contains("cargo xtask build"), "the editor did not name the command:\n{log}");
    for file in
        paths::files_in(clone.path())?.iter().filter(|file| paths::project().join(file).exists())
    {
        let same = fs::read(clone.path().join(file))? == fs::read(paths::project().join(file))?;
        ensure!(same, "opening the clone changed {}", file.display());
    }
    Ok(())
}

/// Exports the preset's pack with the tests in it, and opens every game with this computer's program.
fn pack(godot: &Godot, stage: &Stage, platform: Platform) -> Result<Totals> {
    let game = stage.folder.join("export").join(Platform::host().facts().output);
    let mut export = stage.isolated(godot.on(&stage.project()));
    fs::remove_file(game.with_extension("pck"))?;
    export
        .args(["--headless", "--export-pack", platform.facts().preset])
        .arg(game.with_extension("pck"))
        .text()?;
    suite(&mut stage.run(&game, &["test", "test_every_scene"]))
}
