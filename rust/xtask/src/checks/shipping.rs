//! What users get: the export, each preset's pack, both zips and a clone with no library.

use super::log::{Totals, clean_run, suite};
use super::stage::{HEADLESS, Stage};
use super::{editors, installers};
use crate::engine::{Godot, debian};
use crate::paths::{self, ADDON};
use crate::process::Run;
use crate::project::{self, Variant};
use crate::ship::{self, Facts, Platform};
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use std::fs;
use std::path::Path;
use std::process::Command;

pub fn run(godot: &Godot, stage: &Stage, totals: &mut Totals) {
    let plain = stage.folder.join("plain");
    totals.check("a clone with no library names the command", unbuilt_clone(godot, stage));
    totals.check(
        "the release export starts cleanly and holds no tests",
        release_export(stage, &plain),
    );
    totals.check("both zips install, and work on first opening", packages(godot, stage, &plain));
    totals.check("a library that does not load stops an export", broken_library(stage, &plain));
    totals.check(
        "an editor takes Android's tools after its first run",
        editors::android(godot, stage),
    );
    if editors::can_be_copied(godot) {
        totals
            .check("a self-contained editor has its own templates", editors::self_contained(godot));
    }
    if debian::is_host() {
        totals
            .check("another Godot is not given Debian's templates", editors::newer_than_debians());
    }
    if Platform::host() == Platform::Linux {
        totals.check("one release build serves the editor and exports", one_build(godot, stage));
        let platforms = Platform::value_variants().iter().map(|platform| platform.facts());
        for Facts { preset, .. } in platforms.chain([ship::android_bundle()]) {
            totals.add(&format!("the {preset} pack on this template"), pack(godot, stage, preset));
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
    let holds = |text| ship::holds(&bytes, text);
    ensure!(holds("games/garden/") && !holds("tests/"), "the pack lacks the games or holds tests");
    Ok(())
}

/// The steps of `build --release` and then of `export`, without touching `dist/`.
fn one_build(godot: &Godot, stage: &Stage) -> Result<()> {
    project::build_for_editor(true)?;
    let built = ship::link_for_host(Variant::Threads)?;
    let built_at = fs::metadata(&built)?.modified()?;
    let bin = stage.folder.join("one-build");
    ship::build(Platform::host(), Variant::Threads, &bin)?;
    project::refresh(godot, true)?;
    let editors = fs::read(project::editor_library())?;
    project::build_for_editor(false)?;
    ensure!(fs::metadata(&built)?.modified()? == built_at, "the export compiled it again");
    ensure!(editors == fs::read(bin.join(ship::host_library()))?, "the editor has another");
    Ok(())
}

fn broken_library(stage: &Stage, plain: &Path) -> Result<()> {
    let folder = plain.join(ADDON).join("bin/editor");
    for library in paths::files_in(&folder)? {
        paths::put(&folder.join(library), b"no library")?;
    }
    for outcome in [stage.import(plain), stage.export_from(plain, "damaged").map(drop)] {
        let told = outcome.err().map(|error| error.to_string()).unwrap_or_default();
        ensure!(told.contains("close the editor"), "it ended with \"{told}\"");
    }
    let game = stage.folder.join("damaged").join(Platform::host().facts().output);
    ensure!(!game.exists(), "a damaged game was left");
    // What was imported without the classes must not reach the next run.
    Ok(fs::remove_dir_all(plain)?)
}

/// Opens the editor as a person would, lets it import, and closes it.
fn open_in_editor(godot: &Godot, stage: &Stage, project: &Path) -> Command {
    let mut command = stage.isolated(godot.on(project));
    command.args(["--headless", "--editor", "--quit-after", "300"]);
    command
}

fn packages(godot: &Godot, stage: &Stage, plain: &Path) -> Result<()> {
    let scratch = tempfile::Builder::new().prefix("mes jeux à moi").tempdir()?;
    let web_library = Platform::Web.facts().targets[0].1;
    paths::put(&plain.join(ADDON).join("bin").join(web_library), b"\0asm")?;
    let [addon_zip, project_zip] = ship::write_packages(plain, scratch.path())?;
    let [empty, arcade] = ["empty", "arcade"].map(|name| scratch.path().join(name));
    installers::install_asset(&addon_zip, &empty)?;
    installers::import_project(&project_zip, &arcade)?;
    for project in [&empty, &arcade] {
        let addon = project.join(ADDON);
        let entries = fs::read_to_string(addon.join("arcade_kit.gdextension"))
            .with_context(|| format!("the addon is not in {}", addon.display()))?;
        let has_web = entries.contains(web_library) && addon.join("bin").join(web_library).exists();
        ensure!(has_web, "the web library was left out");
    }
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
fn pack(godot: &Godot, stage: &Stage, preset: &str) -> Result<Totals> {
    let game = stage.folder.join("export").join(Platform::host().facts().output);
    let mut export = stage.isolated(godot.on(&stage.project()));
    fs::remove_file(game.with_extension("pck"))?;
    export.args(["--headless", "--export-pack", preset]).arg(game.with_extension("pck"));
    project::run_editor(&mut export)?;
    suite(&mut stage.run(&game, &["test", "test_every_scene"]))
}
