//! `bench`.

use super::log::{self, Totals, clean_run};
use super::stage::Stage;
use crate::engine::Godot;
use crate::paths;
use crate::process::{Run, cargo};
use anyhow::{Context, Result, ensure};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Of release 0.1.0.
const FIRST_RELEASE: &str = "8f0660e";

/// Each runs in a process of its own, so that its memory is its own.
const PARTS: [&str; 9] = [
    "bench_classes",
    "bench_combat",
    "bench_plants",
    "bench_heap a_thousand",
    "bench_heap ten_thousand",
    "bench_games garden",
    "bench_games ring",
    "bench_games weapon_master",
    "bench_games artillery",
];

pub fn bench(godot: &Godot) -> Result<()> {
    let stage = Stage::prepare(godot, true)?;
    let exported = stage.export()?;
    let mut totals = Totals::default();
    for part in PARTS {
        totals.add(part, log::suite(&mut stage.run(&exported, &["bench", part])));
    }
    for farm in ["tended", "rotting"] {
        totals.check(&format!("sleeping on a {farm} farm"), compare_sleep(&stage, &exported, farm));
    }
    let example = ["--package", "arcade_rules", "--example", "boxing_speed"];
    cargo(&["run", "--quiet", "--release"]).args(example).run()?;
    let megabytes = fs::metadata(stage.library())?.len() as f64 / 1e6;
    println!("stripped release library: {megabytes:.1} MB");
    totals.finish()
}

struct Night {
    milliseconds: f64,
    outcome: String,
}

fn compare_sleep(stage: &Stage, exported: &Path, farm: &str) -> Result<()> {
    let then = sleep(stage, &with_library(stage, exported, &first_release()?)?, farm)?;
    let now = sleep(stage, exported, farm)?;
    println!(
        "a day with 1,000 {farm} plants: {:.1} ms against {:.1} ms in 0.1.0: {:.2}x",
        now.milliseconds,
        then.milliseconds,
        then.milliseconds / now.milliseconds
    );
    ensure!(now.outcome == then.outcome, "the farm came out differently");
    Ok(())
}

/// Builds its library from git's history, the first time.
fn first_release() -> Result<PathBuf> {
    let folder = paths::target().join("released/0.1.0");
    let library = folder.join(format!("target/release/{DLL_PREFIX}arcade_kit{DLL_SUFFIX}"));
    if library.exists() {
        return Ok(library);
    }
    fs::create_dir_all(&folder)?;
    let sources = folder.join("sources.zip");
    let mut git = Command::new("git");
    git.current_dir(paths::root()).args(["archive", "--output"]).arg(&sources);
    git.args([FIRST_RELEASE, "Cargo.toml", "Cargo.lock", "rust"]);
    git.run().context("this needs a clone with the history back to 0.1.0")?;
    zip::ZipArchive::new(fs::File::open(sources)?)?.extract(&folder)?;
    let mut build = cargo(&["build", "--release", "--package", "arcade_kit"]);
    build.args(["--target-dir", "target"]).current_dir(&folder).run()?;
    Ok(library)
}

/// A copy of the exported game, with another library.
fn with_library(stage: &Stage, exported: &Path, library: &Path) -> Result<PathBuf> {
    let (original, copy) = (stage.folder.join("export"), stage.folder.join("export_0.1.0"));
    paths::empty_folder(&copy)?;
    for file in paths::files_in(&original)? {
        let is_library = file.file_name() == library.file_name();
        let source = if is_library { library.to_owned() } else { original.join(&file) };
        let target = copy.join(file);
        fs::create_dir_all(target.parent().context("no folder")?)?;
        fs::copy(source, target)?;
    }
    Ok(copy.join(exported.strip_prefix(original)?))
}

fn sleep(stage: &Stage, game: &Path, farm: &str) -> Result<Night> {
    let log = clean_run(&mut stage.run(game, &["bench", &format!("bench_sleep {farm}")]))?;
    ensure!(log.contains("done: 1 passed, 0 failed"), "{log}");
    let result = log.lines().find_map(|line| line.strip_prefix("slept ")?.split_once(' '));
    let (milliseconds, outcome) = result.context("the farm never woke")?;
    Ok(Night { milliseconds: milliseconds.parse()?, outcome: outcome.to_owned() })
}
