//! What only the editor knows. Steam's, Scoop's and Flatpak's each keep their files elsewhere.

use super::Godot;
use crate::paths;
use crate::process::Run;
use anyhow::{Context, Result};
use serde_json::Value;
use std::path::PathBuf;
use std::process::Command;

pub struct Editor {
    pub templates: PathBuf,
    pub has_java: bool,
    pub has_android_sdk: bool,
}

impl Godot {
    pub fn editor(&self) -> Result<&Editor> {
        if let Some(editor) = self.editor.get() {
            return Ok(editor);
        }
        let editor = self.ask_editor(|_| {})?;
        Ok(self.editor.get_or_init(|| editor))
    }

    /// Asks anew, in the environment that `prepare` sets.
    pub fn ask_editor(&self, prepare: impl FnOnce(&mut Command)) -> Result<Editor> {
        // A Flatpak cannot see this computer's temporary folder.
        let project = paths::target().join("ask-editor");
        paths::put(&project.join("project.godot"), b"config_version=5\n")?;
        paths::put(&project.join("ask.gd"), include_bytes!("editor.gd"))?;
        let mut command = self.on(&project);
        prepare(&mut command);
        let log = command.args(["--headless", "--editor", "--script", "ask.gd"]).text()?;
        let line = log.lines().find_map(|line| line.strip_prefix("editor facts: "));
        let facts: Value = serde_json::from_str(line.context("the editor did not answer")?)?;
        let data = PathBuf::from(facts["data"].as_str().context("the editor has no data folder")?);
        Ok(Editor {
            templates: data.join("export_templates").join(self.version.to_string()),
            has_java: facts["java"] == true,
            has_android_sdk: facts["android_sdk"] == true,
        })
    }
}
