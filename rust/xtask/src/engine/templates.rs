//! The export template that a game is made from.

use super::{Godot, Version, debian, official};
use crate::needs::Need;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

pub enum Template {
    /// In the editor's own folder.
    Installed(PathBuf),
    Named(PathBuf),
    /// An export made from it runs only with the libraries in this user's cache.
    Debian(PathBuf),
}

impl Template {
    pub fn file(&self) -> &Path {
        let (Self::Installed(file) | Self::Named(file) | Self::Debian(file)) = self;
        file
    }
}

impl Godot {
    /// The named one, else the editor's `name`, else Debian's for this computer.
    pub fn template(&self, name: &str, named: Option<&Path>) -> Result<Option<Template>> {
        if let Some(file) = named {
            ensure!(file.is_file(), "there is no template {}", file.display());
            return Ok(Some(Template::Named(std::path::absolute(file)?)));
        }
        let installed = self.editor()?.templates.join(name);
        if installed.exists() {
            return Ok(Some(Template::Installed(installed)));
        }
        let is_for_host = name == format!("linux_release.{}", official::linux_arch());
        if !is_for_host || !self.matches_debian()? {
            return Ok(None);
        }
        Ok(Some(Template::Debian(debian::binary("godot-template-release")?)))
    }

    /// Whether Debian's templates are of this editor's version.
    pub fn matches_debian(&self) -> Result<bool> {
        if !debian::is_host() {
            return Ok(false);
        }
        let debian = Version::of(&debian::binary("godot-template-release")?)?;
        Ok(debian.to_string() == self.version.to_string())
    }

    pub fn template_need(&self, name: &str) -> Need {
        Need::new(
            format!("{name}, among Godot's export templates for {}", self.version),
            "cargo xtask templates",
        )
    }
}

pub fn install_templates(godot: &Godot) -> Result<()> {
    let folder = &godot.editor()?.templates;
    official::templates(&godot.version, folder)?;
    println!("The templates are in {}", folder.display());
    Ok(())
}
