//! Tools that are set up once for all of this user's checkouts, and never into the system.

use crate::needs::{Need, need};
use crate::paths;
use crate::process::{Run, step};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

const MARKER: &str = ".complete";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub fn folder() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("this user has no cache folder")?.join("arcade_kit"))
}

/// Fills `folder` once. A set-up that was cut short left no marker, and starts again from nothing.
pub fn set_up_once(folder: &Path, fill: impl FnOnce() -> Result<()>) -> Result<()> {
    fs::create_dir_all(folder.parent().unwrap_or(folder))?;
    let lock = File::create(folder.with_added_extension("lock"))?;
    lock.lock()?;
    let marker = folder.join(MARKER);
    if !marker.exists() {
        paths::empty_folder(folder)?;
        fill()?;
        fs::write(marker, "")?;
    }
    Ok(())
}

/// Python packages in an environment of their own, since many systems refuse `pip install`.
pub struct PythonTool {
    /// Its folder in the cache. New versions of the packages need a new name.
    pub name: &'static str,
    pub packages: &'static [&'static str],
}

impl PythonTool {
    pub fn is_set_up(&self) -> bool {
        folder().is_ok_and(|cache| cache.join(self.name).join(MARKER).exists())
    }

    pub fn need(&self) -> Option<Need> {
        let has_python = || Command::new(PYTHON).args(["-c", "import ensurepip"]).text().is_ok();
        let what = format!("Python 3 with venv, to set up {}", self.name);
        need(!self.is_set_up() && !has_python(), &what, "sudo apt install python3-venv")
    }

    /// Returns the folder of its programs.
    pub fn set_up(&self) -> Result<PathBuf> {
        let environment = folder()?.join(self.name);
        let programs = environment.join(if cfg!(windows) { "Scripts" } else { "bin" });
        set_up_once(&environment, || {
            step(&format!("Setting up {} in {}", self.name, environment.display()), || {
                Command::new(PYTHON).args(["-m", "venv"]).arg(&environment).text()?;
                Command::new(programs.join("pip")).arg("install").args(self.packages).text()?;
                Ok(())
            })
        })?;
        Ok(programs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interrupted_set_up_starts_again_and_a_finished_one_does_not() {
        let cache = tempfile::tempdir().unwrap();
        let folder = cache.path().join("godot");
        let cut_short = set_up_once(&folder, || {
            fs::write(folder.join("half"), "")?;
            anyhow::bail!("interrupted")
        });
        assert!(cut_short.is_err());
        set_up_once(&folder, || Ok(fs::write(folder.join("whole"), "")?)).unwrap();
        set_up_once(&folder, || panic!("set up twice")).unwrap();
        assert!(folder.join("whole").exists() && !folder.join("half").exists());
    }
}
