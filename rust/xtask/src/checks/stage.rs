//! Tests run in a copy of the project with `tests/` added, so that no test code is ever in the
//! project itself, and with user data of their own, so that no player's save is touched.

use super::{examples, imports};
use crate::engine::{Godot, Template};
use crate::needs::{Need, ensure_none};
use crate::paths::{self, ADDON};
use crate::project::{self, Variant};
use crate::ship::{self, Facts, Platform};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Game time runs as fast as the processor allows.
pub const HEADLESS: [&str; 3] = ["--headless", "--fixed-fps", "60"];

/// The variables by which Godot finds a user's settings and data.
pub const USER_FOLDERS: [&str; 6] =
    ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA", "HOME"];

/// The addon's folders that show how to use it, or start a new game. The arcade's players do not get them.
pub const SAMPLE_FOLDERS: [&str; 3] = ["gallery", "presets", "samples"];

pub struct Stage<'a> {
    godot: &'a Godot,
    pub folder: PathBuf,
    user_folder: PathBuf,
}

impl<'a> Stage<'a> {
    /// Names the folders, and makes nothing yet.
    pub fn new(godot: &'a Godot) -> Self {
        let folder = paths::target().join("stage");
        Self { godot, user_folder: folder.join("users/editor"), folder }
    }

    /// The same stage with other user data, for a job that runs beside others.
    pub fn for_user(&self, name: &str) -> Self {
        let user_folder = self.folder.join("users").join(name);
        Self { godot: self.godot, folder: self.folder.clone(), user_folder }
    }

    /// As `for_user`, for one who has never played.
    pub fn for_new_user(&self, name: &str) -> Result<Self> {
        let stage = self.for_user(name);
        paths::empty_folder(&stage.user_folder)?;
        Ok(stage)
    }

    pub fn prepare(godot: &'a Godot, with_release: bool) -> Result<Self> {
        if with_release {
            ensure_none(&Vec::from_iter(Self::template_need(godot)?), "make a release export")?;
        }
        let stage = Self::new(godot);
        project::build_for_editor(false)?;
        stage.update()?;
        if with_release {
            stage.build_release_library()?;
        }
        Ok(stage)
    }

    /// Copies the project and the tests in. It imports them only if a change calls for that.
    pub fn update(&self) -> Result<()> {
        let project = self.project();
        self.copy_project(&project, true)?;
        imports::if_outdated(&project, || self.import(&project))
    }

    pub fn template_need(godot: &Godot) -> Result<Option<Need>> {
        let name = Platform::host().facts().template;
        Ok(godot.template(name, None)?.is_none().then(|| godot.template_need(name)))
    }

    /// This also builds the editor's cache of help, without which it shows none for extensions.
    pub fn import(&self, project: &Path) -> Result<()> {
        project::import(self.isolated(self.godot.on(project)), project)
    }

    pub fn project(&self) -> PathBuf {
        self.folder.join("project")
    }

    pub fn release_library(&self) -> PathBuf {
        self.folder.join(project::library_name())
    }

    /// The very build that players get.
    pub fn build_release_library(&self) -> Result<()> {
        paths::copy(&ship::link_for_host(Variant::Threads)?, &self.release_library())
    }

    pub fn add_release_library(&self, project: &Path) -> Result<()> {
        let bin = project.join(ADDON).join("bin");
        paths::copy(&self.release_library(), &bin.join(ship::host_library()))
    }

    /// Of the built libraries, only the editor's comes along.
    pub fn copy_project(&self, to: &Path, with_tests: bool) -> Result<()> {
        let bin = Path::new(ADDON).join("bin");
        let mut sources = BTreeMap::new();
        for file in project::files(&paths::project())? {
            if !file.starts_with(&bin) || file.starts_with(bin.join("editor")) {
                sources.insert(file.clone(), paths::project().join(file));
            }
        }
        if with_tests {
            let tests = paths::root().join("tests");
            for file in paths::files_in(&tests)? {
                sources.insert(Path::new("tests").join(&file), tests.join(file));
            }
            let settings = fs::read_to_string(paths::project().join("project.godot"))?;
            let changed = self.folder.join("test_settings");
            paths::put(&changed, test_settings(&settings)?.as_bytes())?;
            sources.insert("project.godot".into(), changed);
            let presets = fs::read_to_string(paths::project().join("export_presets.cfg"))?;
            let changed = self.folder.join("test_presets");
            paths::put(&changed, test_presets(&presets).as_bytes())?;
            sources.insert("export_presets.cfg".into(), changed);
            let examples = self.folder.join("examples.json");
            paths::put(&examples, &examples::as_json()?)?;
            sources.insert("tests/examples.json".into(), examples);
        }
        project::mirror(&sources, to)
    }

    /// Makes the game that `on_export` runs.
    pub fn export(&self) -> Result<()> {
        self.add_release_library(&self.project())?;
        self.export_from(&self.project(), "export").map(drop)
    }

    /// Returns the program.
    pub fn export_from(&self, project: &Path, name: &str) -> Result<PathBuf> {
        let facts = Platform::host().facts();
        let template =
            self.godot.template(facts.template, None)?.context("there is no template")?;
        let output = self.folder.join(name).join(facts.output);
        ship::export_preset(self.godot, project, &facts, &template, &output)?;
        Ok(self.program_of(name))
    }

    fn program_of(&self, export: &str) -> PathBuf {
        let output = self.folder.join(export).join(Platform::host().facts().output);
        if cfg!(target_os = "macos") { output.join("Contents/MacOS/Arcade Kit") } else { output }
    }

    /// Builds the platform's library into the stage, and returns the game.
    pub fn export_for(
        &self,
        facts: &Facts,
        variant: Variant,
        template: &Template,
    ) -> Result<PathBuf> {
        ship::build(facts.platform, variant, &self.project().join(ADDON).join("bin"))?;
        let output = self.folder.join("check").join(facts.output);
        ship::export_preset(self.godot, &self.project(), facts, template, &output)?;
        Ok(output)
    }

    pub fn on_project(&self) -> Command {
        self.isolated(self.godot.on(&self.project()))
    }

    pub fn on_editor_binary(&self, arguments: &[&str]) -> Command {
        let mut command = self.on_project();
        command.args(HEADLESS).arg("--").args(arguments);
        command
    }

    pub fn in_editor(&self) -> Command {
        let mut command = self.on_project();
        command.args(["--headless", "--editor", "--", "editor_test"]);
        command
    }

    pub fn on_export(&self, arguments: &[&str]) -> Command {
        let mut command = self.isolated(Command::new(self.program_of("export")));
        command.args(HEADLESS).arg("--").args(arguments);
        command
    }

    pub fn isolated(&self, mut command: Command) -> Command {
        for variable in USER_FOLDERS {
            command.env(variable, &self.user_folder);
        }
        command.current_dir(&self.folder).env_remove("RUST_BACKTRACE");
        command
    }
}

/// The runner as main scene, the editor's tests as a plugin, user data that is nobody's,
/// no need for types in tests, which Check Project skips, and Jolt Physics for a run with the feature `jolt`.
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
        (
            "[arcade_kit]\n",
            "[arcade_kit]\nskipped_folders=PackedStringArray(\"res://addons\", \"res://tests\")\n",
        ),
        ("directory_rules={", "directory_rules={\"res://tests\": 0,"),
        ("[physics]\n", "[physics]\n3d/physics_engine.jolt=\"Jolt Physics\"\n"),
    ] {
        ensure!(settings.contains(old), "project.godot has no {old}");
        settings = settings.replacen(old, new, 1);
    }
    Ok(settings)
}

/// The tests play the samples in an export too.
fn test_presets(presets: &str) -> String {
    let mut presets = presets.to_owned();
    for folder in SAMPLE_FOLDERS {
        presets = presets.replace(&format!(", {ADDON}/{folder}/*"), "");
    }
    presets
}
