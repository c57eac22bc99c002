//! Finds Godot, or sets it up once in the user's cache.

mod debian;
mod official;

use crate::paths;
use crate::process::Run;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

const OLDEST: [u32; 2] = [4, 6];

pub struct Godot {
    path: PathBuf,
    /// As template folders are named: `4.6.3.stable`.
    pub version: String,
}

/// Where an export's templates come from.
pub enum Templates {
    Official,
    /// A data folder in which Godot finds Debian's. Such an export runs only on this computer.
    Debian(PathBuf),
}

impl Godot {
    pub fn find(official: bool) -> Result<Self> {
        if official {
            return Self::at(official::editor()?);
        }
        if let Some(chosen) = std::env::var_os("GODOT").filter(|path| !path.is_empty()) {
            let path = which::which(&chosen)
                .with_context(|| format!("$GODOT is {}, which is no program", chosen.display()))?;
            return Self::at(path).context("cannot use $GODOT");
        }
        for candidate in installed() {
            match Self::at(candidate) {
                Ok(godot) => return Ok(godot),
                Err(reason) => eprintln!("Skipped: {reason}."),
            }
        }
        Self::at(if debian::is_host() { debian::binary("godot")? } else { official::editor()? })
    }

    fn at(path: PathBuf) -> Result<Self> {
        // Godot 3 exits with 255 after printing its version.
        let printed = Command::new(&path)
            .arg("--version")
            .output()
            .with_context(|| format!("cannot start {}", path.display()))?;
        let version = usable_version(&String::from_utf8_lossy(&printed.stdout));
        Ok(Self {
            version: version.map_err(|reason| anyhow::anyhow!("{} {reason}", path.display()))?,
            path,
        })
    }

    pub fn on(&self, project: &Path) -> Command {
        let mut command = Command::new(&self.path);
        // A backtrace for every refused argument would triple the cost of a call.
        command.arg("--path").arg(project).env_remove("RUST_BACKTRACE");
        command
    }

    fn official_templates(&self) -> Result<PathBuf> {
        let godot = if cfg!(target_os = "linux") { "godot" } else { "Godot" };
        let data = dirs::data_dir().context("this user has no data folder")?;
        Ok(data.join(godot).join("export_templates").join(&self.version))
    }

    /// The official templates if `file` is among them, else Debian's for this computer.
    pub fn templates(&self, file: &str) -> Result<Option<Templates>> {
        if self.official_templates()?.join(file).exists() {
            return Ok(Some(Templates::Official));
        }
        if !debian::is_host() || file != format!("linux_release.{}", official::linux_arch()) {
            return Ok(None);
        }
        let data = paths::target().join("debian-templates");
        let folder = data.join("godot/export_templates").join(&self.version);
        fs::create_dir_all(&folder)?;
        for (kind, name) in
            [("debug", file.replace("release", "debug")), ("release", file.to_owned())]
        {
            fs::copy(debian::binary(&format!("godot-template-{kind}"))?, folder.join(name))?;
        }
        Ok(Some(Templates::Debian(data)))
    }
}

pub fn install_templates(godot: &Godot) -> Result<()> {
    official::templates(&godot.version, &godot.official_templates()?)
}

fn usable_version(printed: &str) -> Result<String, String> {
    let line = printed.lines().last().unwrap_or_default().trim();
    let numbers: Vec<u32> = line.split('.').map_while(|part| part.parse().ok()).collect();
    if numbers.len() < 2 {
        return Err("does not answer --version as Godot does".into());
    }
    let version = line.split('.').take(numbers.len() + 1).collect::<Vec<_>>().join(".");
    if numbers[..2] < OLDEST[..] {
        return Err(format!("is Godot {version}, which is too old: Arcade Kit needs 4.6 or later"));
    }
    Ok(version)
}

/// On PATH, then in the usual places.
fn installed() -> Vec<PathBuf> {
    let names = ["godot", "godot4", "Godot", "godot-4", "org.godotengine.Godot"];
    let home = dirs::home_dir().unwrap_or_default();
    let places = [
        "/Applications/Godot.app/Contents/MacOS/Godot",
        "Applications/Godot.app/Contents/MacOS/Godot",
        ".local/bin/godot",
        "/var/lib/flatpak/exports/bin/org.godotengine.Godot",
        ".local/share/flatpak/exports/bin/org.godotengine.Godot",
        ".local/share/Steam/steamapps/common/Godot Engine/godot.x11.opt.tools.64",
        "scoop/apps/godot/current/godot.exe",
        "C:/Program Files/Godot/Godot.exe",
        "C:/Program Files (x86)/Steam/steamapps/common/Godot Engine/godot.windows.opt.tools.64.exe",
    ];
    let on_path = names.into_iter().filter_map(|name| which::which(name).ok());
    on_path
        .chain(places.map(|place| home.join(place)).into_iter().filter(|path| path.is_file()))
        .collect()
}

/// Fills `folder` once. A set-up that was cut short left no marker, and starts again from nothing.
fn set_up_once(folder: &Path, fill: impl FnOnce() -> Result<()>) -> Result<()> {
    fs::create_dir_all(folder.parent().unwrap_or(folder))?;
    let lock = File::create(folder.with_added_extension("lock"))?;
    lock.lock()?;
    let marker = folder.join(".complete");
    if !marker.exists() {
        paths::empty_folder(folder)?;
        fill()?;
        fs::write(marker, "")?;
    }
    Ok(())
}

fn check_runs(binary: &Path) -> Result<()> {
    let version = Command::new(binary).arg("--version").text()?;
    ensure!(usable_version(&version).is_ok(), "the Godot that was set up is {version}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_from_4_6_are_usable_and_older_ones_are_named() {
        assert_eq!(usable_version("4.6.3.stable.debian4.6.3+ds-2\n").unwrap(), "4.6.3.stable");
        assert_eq!(usable_version("4.10.stable.official.89cea1439").unwrap(), "4.10.stable");
        assert!(
            usable_version("4.5.1.stable.official")
                .unwrap_err()
                .contains("4.5.1.stable, which is too old")
        );
        assert!(usable_version("true (GNU coreutils) 9.1").is_err());
    }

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
