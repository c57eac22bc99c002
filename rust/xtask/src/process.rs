use crate::paths;
use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use std::process::Command;
use std::time::Duration;

pub trait Run {
    /// Runs in view of the user.
    fn run(&mut self) -> Result<()>;
    /// Runs out of view, and shows its output only if it fails.
    fn text(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self
            .status()
            .with_context(|| format!("cannot start {}", self.get_program().display()))?;
        ensure!(status.success(), "{} failed: {status}", self.get_program().display());
        Ok(())
    }

    fn text(&mut self) -> Result<String> {
        let output = self
            .output()
            .with_context(|| format!("cannot start {}", self.get_program().display()))?;
        let [out, errors] =
            [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        ensure!(
            output.status.success(),
            "{} failed: {}\n{out}{errors}",
            self.get_program().display(),
            output.status
        );
        Ok(out.into_owned())
    }
}

pub fn cargo(arguments: &[&str]) -> Command {
    let mut command = Command::new("cargo");
    command.current_dir(paths::root()).args(arguments);
    // Build scripts watch these, so xtask's own would make the next plain cargo run rebuild.
    for (name, _) in std::env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"]
            .iter()
            .any(|prefix| name.to_string_lossy().starts_with(prefix))
        {
            command.env_remove(name);
        }
    }
    command
}

pub fn is_installed(program: &str) -> bool {
    which::which(program).is_ok()
}

/// Names a slow step, with a spinner on a terminal.
pub fn step<R>(title: &str, work: impl FnOnce() -> R) -> R {
    eprintln!("{title}...");
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(120));
    let result = work();
    spinner.finish_and_clear();
    result
}
