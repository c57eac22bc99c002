use super::log::Totals;
use crate::cache::PythonTool;
use crate::needs::Need;
use crate::paths;
use crate::process::{Run, cargo, is_installed};
use crate::project::Variant;
use anyhow::Result;
use std::path::PathBuf;
use std::process::Command;

const GDTOOLKIT: PythonTool =
    PythonTool { name: "gdtoolkit-4.5.0", packages: &["gdtoolkit==4.5.0"] };

pub fn need() -> Option<Need> {
    if is_installed("gdlint") { None } else { GDTOOLKIT.need() }
}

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
                .args(["godot_project", "tests", "rust/xtask/src"])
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
    Ok(GDTOOLKIT.set_up()?.join(tool))
}
