use super::log::Totals;
use crate::paths;
use crate::process::{Run, cargo, is_installed, step};
use crate::project::Variant;
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::process::Command;

const GDTOOLKIT: &str = "gdtoolkit==4.5.0";

pub fn run(totals: &mut Totals) {
    totals.check("rustfmt", cargo(&["fmt", "--all", "--check"]).run());
    totals.check(
        "clippy",
        cargo(&["clippy", "--quiet", "--workspace", "--all-targets", "--", "-D", "warnings"]).run(),
    );
    let mut lazy = cargo(&["clippy", "--quiet", "--package", "arcade_kit"]);
    lazy.args(Variant::Lazy.cargo_flags()).args(["--", "-D", "warnings"]);
    totals.check("clippy on the lazy variant", lazy.run());
    for (tool, options) in [("gdformat", &["--check"][..]), ("gdlint", &[])] {
        let lint = |program| {
            Command::new(program)
                .current_dir(paths::root())
                .args(options)
                .args(["godot_project", "tests"])
                .text()
        };
        totals.check(tool, gdtoolkit(tool).and_then(lint).map(drop));
    }
}

/// From PATH, else from a Python environment of its own in the cache.
fn gdtoolkit(tool: &str) -> Result<PathBuf> {
    if is_installed(tool) {
        return Ok(tool.into());
    }
    let environment = paths::cache()?.join("gdtoolkit");
    let programs = environment.join(if cfg!(windows) { "Scripts" } else { "bin" });
    if which::which(programs.join(tool)).is_err() {
        step("Installing gdtoolkit", || {
            Command::new(if cfg!(windows) { "python" } else { "python3" })
                .args(["-m", "venv"])
                .arg(&environment)
                .text()?;
            Command::new(programs.join("pip")).args(["install", GDTOOLKIT]).text()
        })
        .with_context(|| format!("{tool} is missing. Run: pip install {GDTOOLKIT}"))?;
    }
    Ok(programs.join(tool))
}
