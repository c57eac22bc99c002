//! Tests run in a copy of the project with `tests/` added, so that no test code is ever in the
//! project itself, and with user data of their own, so that no player's save is touched.

use super::examples;
use crate::engine::{Godot, Templates};
use crate::paths::{self, ADDON};
use crate::project::{self, Variant};
use crate::ship::{self, Platform};
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Game time runs as fast as the processor allows.
pub const HEADLESS: [&str; 3] = ["--headless", "--fixed-fps", "60"];

pub struct Stage<'a> {
    godot: &'a Godot,
    pub folder: PathBuf,
}

impl<'a> Stage<'a> {
    pub fn prepare(godot: &'a Godot, with_release: bool) -> Result<Self> {
        let stage = Self { godot, folder: paths::target().join("stage") };
        project::install_for_editor(&project::build_library(false, Variant::Threads)?)?;
        stage.copy_project(&stage.project(), true)?;
        paths::put(&stage.project().join("tests/examples.json"), &examples::as_json()?)?;
        if with_release {
            paths::copy(&project::build_library(true, Variant::Threads)?, &stage.library())?;
        }
        stage.import(&stage.project())?;
        Ok(stage)
    }

    /// This also builds the editor's cache of help, without which it shows none for extensions.
    pub fn import(&self, project: &Path) -> Result<()> {
        project::import(self.isolated(self.godot.on(project)), project)
    }

    pub fn project(&self) -> PathBuf {
        self.folder.join("project")
    }

    pub fn library(&self) -> PathBuf {
        self.project().join(ADDON).join("bin").join(ship::host_library())
    }

    /// Of the built libraries, only the editor's comes along.
    pub fn copy_project(&self, to: &Path, with_tests: bool) -> Result<()> {
        let mut copied = HashSet::new();
        let sources =
            [(paths::project(), to.to_owned()), (paths::root().join("tests"), to.join("tests"))];
        for (from, to) in &sources[..1 + usize::from(with_tests)] {
            let bin = Path::new(ADDON).join("bin");
            for file in paths::files_in(from)?
                .iter()
                .filter(|file| !file.starts_with(&bin) || file.starts_with(bin.join("editor")))
            {
                let bytes = fs::read(from.join(file))?;
                let is_patched = with_tests && file == Path::new("project.godot");
                paths::put(
                    &to.join(file),
                    &if is_patched {
                        test_settings(&String::from_utf8(bytes)?)?.into()
                    } else {
                        bytes
                    },
                )?;
                copied.insert(to.join(file));
            }
        }
        for file in paths::files_in(to)?.iter().map(|file| to.join(file)) {
            let is_made_by_godot =
                file.extension().is_some_and(|end| end == "uid" || end == "import");
            if !(copied.contains(&file)
                || is_made_by_godot && copied.contains(&file.with_extension("")))
            {
                fs::remove_file(file)?;
            }
        }
        Ok(())
    }

    pub fn templates(&self) -> Result<Templates> {
        let templates = self.godot.templates(Platform::host().facts().template)?;
        templates.context("the tests need a release export. Run: cargo xtask templates")
    }

    /// Returns the program.
    pub fn export(&self) -> Result<PathBuf> {
        self.export_from(&self.project(), "export")
    }

    pub fn export_from(&self, project: &Path, name: &str) -> Result<PathBuf> {
        let output = self.folder.join(name).join(Platform::host().facts().output);
        ship::export_preset(self.godot, project, Platform::host(), &self.templates()?, &output)?;
        Ok(if cfg!(target_os = "macos") {
            output.join("Contents/MacOS/Arcade Kit")
        } else {
            output
        })
    }

    pub fn on_editor_binary(&self, arguments: &[&str]) -> Command {
        let mut command = self.isolated(self.godot.on(&self.project()));
        command.args(HEADLESS).arg("--").args(arguments);
        command
    }

    pub fn in_editor(&self) -> Command {
        let mut command = self.isolated(self.godot.on(&self.project()));
        command.args(["--headless", "--editor", "--", "editor_test"]);
        command
    }

    pub fn run(&self, exported: &Path, arguments: &[&str]) -> Command {
        let mut command = self.isolated(Command::new(exported));
        command.args(HEADLESS).arg("--").args(arguments);
        command
    }

    pub fn isolated(&self, mut command: Command) -> Command {
        for variable in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "APPDATA", "HOME"] {
            command.env(variable, self.folder.join("user"));
        }
        command.current_dir(&self.folder).env_remove("RUST_BACKTRACE");
        command
    }
}

/// The runner as main scene, the editor's tests as a plugin, user data that is nobody's,
/// and no need for types in tests.
fn test_settings(settings: &str) -> Result<String> {
    let mut settings = settings.to_owned();
    for (old, new) in [
        (
            "run/main_scene=",
            "run/flush_stdout_on_print=true\nrun/main_scene=\"res://tests/runner.tscn\"\nrun/real_main_scene=",
        ),
        (
            "enabled=PackedStringArray(",
            "enabled=PackedStringArray(\"res://tests/editor/plugin.cfg\", ",
        ),
        ("custom_user_dir_name=\"", "custom_user_dir_name=\"tests_of_"),
        ("directory_rules={", "directory_rules={\"res://tests\": 0,"),
    ] {
        ensure!(settings.contains(old), "project.godot has no {old}");
        settings = settings.replacen(old, new, 1);
    }
    Ok(settings)
}
