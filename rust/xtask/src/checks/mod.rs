//! `test`, `check`, `soak`, `bench` and `playtest`.

mod bench;
mod browser;
mod editors;
mod emulators;
mod examples;
mod installers;
mod kills;
mod lint;
mod log;
mod online;
mod platforms;
mod playtest;
mod shipping;
mod stage;
mod stranger;

use crate::engine::Godot;
use crate::needs::ensure_none;
use crate::process::{Run, cargo};
use anyhow::{Result, ensure};
use log::Totals;
use stage::Stage;
use std::fs;

pub use bench::bench;
pub use platforms::Check;
pub use playtest::Playtest;

pub fn test(godot: &Godot, filter: Option<&str>) -> Result<()> {
    let mut totals = Totals::default();
    if let Some(filter) = filter {
        if filter == "shipping" {
            let stage = Stage::prepare(godot, true)?;
            stage.export()?;
            shipping::run(godot, &stage, &mut totals);
            return totals.finish();
        }
        let stage = Stage::prepare(godot, false)?;
        if filter == "stranger" {
            ensure_none(&Vec::from_iter(stranger::need()), "test")?;
            stranger::run(godot, &stage, &mut totals);
            return totals.finish();
        }
        if filter == "online" {
            totals.check("health over ENet", online::run(&stage));
            return totals.finish();
        }
        let mut run = if filter == "editor" {
            stage.in_editor()
        } else {
            stage.on_editor_binary(&["test", filter])
        };
        totals.add("tests on the editor binary", log::suite(&mut run));
        return totals.finish();
    }
    let needs = [lint::need(), stranger::need(), Stage::template_need(godot)?];
    ensure_none(&Vec::from_iter(needs.into_iter().flatten()), "test")?;
    lint::run(&mut totals);
    totals.add("Rust tests", rust_tests());
    let stage = Stage::prepare(godot, true)?;
    totals.add("tests on the editor binary", log::suite(&mut stage.on_editor_binary(&["test"])));
    totals.add("3D tests with Jolt Physics", with_jolt(&stage));
    totals.add("tests in the editor", log::suite(&mut stage.in_editor()));
    totals.check("health over ENet", online::run(&stage));
    stranger::run(godot, &stage, &mut totals);
    let exported = stage.export()?;
    totals.add("tests in a release export", log::suite(&mut stage.run(&exported, &["test"])));
    totals.check("a short playtest", playtest::check(&stage, &exported));
    totals.check("kills during saving", kills::run(&stage, &exported, 10));
    totals.check("two games saving at once", kills::save_together(&stage, &exported));
    shipping::run(godot, &stage, &mut totals);
    totals.finish()
}

pub fn soak(godot: &Godot) -> Result<()> {
    let (stage, mut totals) = (Stage::prepare(godot, true)?, Totals::default());
    let exported = stage.export()?;
    totals.add(
        "long fuzzing on the editor binary",
        log::suite(&mut stage.on_editor_binary(&["long", "robustness/test_fuzz"])),
    );
    totals.add(
        "long fuzzing and an hour of play in a release export",
        log::suite(&mut stage.run(&exported, &["long", "robustness"])),
    );
    totals.check("kills during saving", kills::run(&stage, &exported, 200));
    totals.finish()
}

/// New projects use Jolt, and the arcade's uses Godot Physics.
fn with_jolt(stage: &Stage) -> Result<Totals> {
    let settings = stage.project().join("override.cfg");
    fs::write(&settings, "[physics]\n3d/physics_engine=\"Jolt Physics\"\n")?;
    let totals = log::suite(&mut stage.on_editor_binary(&["test", "_3d.gd"]));
    fs::remove_file(settings)?;
    totals
}

fn rust_tests() -> Result<Totals> {
    // Apart, so that each shares its dependencies' features, and so their builds, with `build`.
    let mut output = String::new();
    for package in ["arcade_rules", "arcade_kit", "arcade_studio", "xtask"] {
        output += &cargo(&["test", "--quiet", "--no-fail-fast", "--package", package]).text()?;
    }
    let passed =
        |line: &str| line.strip_prefix("test result: ok. ")?.split(' ').next()?.parse::<u32>().ok();
    let passed = output.lines().filter_map(passed).sum();
    ensure!(passed > 0, "no Rust test ran");
    Ok(Totals { passed, failed: 0 })
}
