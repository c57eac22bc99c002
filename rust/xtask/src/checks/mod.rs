//! `test`, `check`, `soak`, `bench` and `playtest`.

mod bench;
mod browser;
mod editors;
mod emulators;
mod examples;
mod futures;
mod imports;
mod in_engine;
mod installers;
mod kills;
mod lint;
mod log;
mod one_game;
mod online;
mod packs;
mod plan;
mod platforms;
mod playtest;
mod project_check;
mod reference;
mod relay;
mod shipping;
mod stage;
mod stranger;

use crate::engine::Godot;
use crate::needs::ensure_none;
use crate::process::{Run, cargo};
use crate::project;
use anyhow::{Result, ensure};
use in_engine::Binary;
use log::Totals;
use plan::{JobId, Plan};
use stage::Stage;

pub use bench::bench;
pub use platforms::Check;
pub use playtest::Playtest;
pub use reference::write_reference;

pub fn test(godot: &Godot, filter: Option<&str>) -> Result<()> {
    match filter {
        Some(filter) => test_part(godot, filter),
        None => test_all(godot),
    }
}

fn test_part(godot: &Godot, filter: &str) -> Result<()> {
    if filter == "stranger" {
        ensure_none(&Vec::from_iter(stranger::need()), "test")?;
    }
    let stage = Stage::prepare(godot, filter == "shipping")?;
    let mut plan = Plan::default();
    match filter {
        "shipping" => shipping::add(&mut plan, godot, &stage, &[], &[]),
        "stranger" => _ = stranger::add(&mut plan, godot, &stage, &[]),
        "one_game" => one_game::add(&mut plan, godot, &stage, &[]),
        "online" => online::add(&mut plan, &stage, &[]),
        "editor" => _ = in_engine::add_editor(&mut plan, &stage, &[]),
        _ => _ = in_engine::add(&mut plan, &stage, Binary::Editor, "test", filter, &[])?,
    }
    plan.finish()
}

fn test_all(godot: &Godot) -> Result<()> {
    let needs = [lint::need(), stranger::need(), Stage::template_need(godot)?];
    ensure_none(&Vec::from_iter(needs.into_iter().flatten()), "test")?;
    let stage = Stage::new(godot);
    let mut plan = Plan::default();
    let release = plan.prepare("build the release library", &[], || stage.build_release_library());
    let dev = plan.prepare("build the editor's library", &[], || project::build_for_editor(false));
    let staged = plan.prepare("copy and import the project", &[dev], || stage.update());
    // An editor writes into its project, so it has the stage to itself, here and in the export.
    let edited = in_engine::add_editor(&mut plan, &stage, &[staged]);
    let mut played = in_engine::add(&mut plan, &stage, Binary::Editor, "quick", "", &[edited])?;
    let described =
        plan.check("the class reference is current", &[edited], || reference::check(&stage));
    played.extend([in_engine::add_jolt(&mut plan, &stage, &[edited]), described, release]);
    let exported = plan.prepare("export with the tests", &played, || stage.export());
    // Builds of one profile share a folder, which only one cargo can use at a time.
    let tested = plan.suite("Rust tests", &[dev], rust_tests);
    let linted = lint::add_clippy(&mut plan, tested);
    let copied = stranger::add(&mut plan, godot, &stage, &[staged]);
    in_engine::add(&mut plan, &stage, Binary::Export, "test", "", &[exported])?;
    plan.check("a short playtest", &[exported], || playtest::check(&stage));
    shipping::add(&mut plan, godot, &stage, &[exported], &[linted, copied]);
    online::add(&mut plan, &stage, &[exported]);
    one_game::add(&mut plan, godot, &stage, &[exported]);
    add_saving(&mut plan, &stage, 10, 1, &[exported]);
    lint::add_styles(&mut plan);
    plan.finish()
}

/// A release export does not report most script errors, so the slow tests run on the editor binary too.
pub fn soak(godot: &Godot) -> Result<()> {
    let stage = Stage::prepare(godot, true)?;
    stage.export()?;
    let mut plan = Plan::default();
    in_engine::add(&mut plan, &stage, Binary::Export, "long", "", &[])?;
    in_engine::add(&mut plan, &stage, Binary::Editor, "long", "robustness/test_fuzz", &[])?;
    in_engine::add(&mut plan, &stage, Binary::Editor, "test", "", &[])?;
    add_saving(&mut plan, &stage, 200, 20, &[]);
    plan.finish()
}

fn add_saving<'a>(plan: &mut Plan<'a>, stage: &'a Stage, kills: u64, nights: u64, after: &[JobId]) {
    plan.check("kills during saving", after, move || kills::run(&stage.for_user("kills"), kills));
    for seed in 1..=nights {
        plan.check(&format!("the horde in a new process, seed {seed}"), after, move || {
            futures::run(&stage.for_user(&format!("horde_{seed}")), seed)
        });
    }
    plan.check("two games saving at once", after, || {
        kills::save_together(&stage.for_user("together"))
    });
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
    Ok(Totals::passed(passed))
}
