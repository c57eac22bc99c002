//! What a command lacks, told all at once and before any long build.

use crate::process::is_installed;
use anyhow::{Result, ensure};

/// Something missing, and the command that gets it.
pub struct Need {
    what: String,
    command: String,
}

impl Need {
    pub fn new(what: impl Into<String>, command: impl Into<String>) -> Self {
        Self { what: what.into(), command: command.into() }
    }
}

pub fn need(lacking: bool, what: &str, command: &str) -> Option<Need> {
    lacking.then(|| Need::new(what, command))
}

/// `package` is Debian's and Ubuntu's name for it.
pub fn program_need(program: &str, purpose: &str, package: &str) -> Option<Need> {
    let what = format!("{program}, {purpose}");
    need(!is_installed(program), &what, &format!("sudo apt install {package}"))
}

pub fn list(needs: &[Need]) -> String {
    needs.iter().map(|need| format!("\n  - {}:\n      {}", need.what, need.command)).collect()
}

pub fn ensure_none(needs: &[Need], task: &str) -> Result<()> {
    ensure!(needs.is_empty(), "cannot {task} yet. Missing:{}", list(needs));
    Ok(())
}
