use anyhow::{Context, Result, anyhow};
use std::fmt;
use std::path::Path;
use std::process::Command;

const OLDEST: [u32; 2] = [4, 6];

/// Shown as Godot names its template folders: `4.6.3.stable`, or `4.6.3.stable.mono`.
#[derive(Debug)]
pub struct Version {
    numbers: String,
    status: String,
    pub is_dotnet: bool,
}

impl Version {
    pub fn of(program: &Path) -> Result<Self> {
        // Godot 3 exits with 255 after printing its version.
        let printed = Command::new(program)
            .arg("--version")
            .output()
            .with_context(|| format!("cannot start {}", program.display()))?;
        Self::parse(&String::from_utf8_lossy(&printed.stdout))
            .map_err(|reason| anyhow!("{} {reason}", program.display()))
    }

    fn parse(printed: &str) -> Result<Self, String> {
        let line = printed.lines().last().unwrap_or_default();
        let parts: Vec<&str> = line.trim().split('.').collect();
        let numbers: Vec<u32> = parts.iter().map_while(|part| part.parse().ok()).collect();
        let ([_, _, ..], [status, options @ ..]) = parts.split_at(numbers.len()) else {
            return Err("does not answer --version as Godot does".into());
        };
        let version = Self {
            numbers: parts[..numbers.len()].join("."),
            status: (*status).to_owned(),
            is_dotnet: options.contains(&"mono"),
        };
        if numbers[..2] < OLDEST[..] {
            return Err(format!(
                "is Godot {version}, which is too old: Arcade Kit needs 4.6 or later"
            ));
        }
        if options.contains(&"double") {
            return Err("is a double-precision Godot, and the library is single-precision".into());
        }
        Ok(version)
    }

    pub fn release_tag(&self) -> String {
        format!("{}-{}", self.numbers, self.status)
    }

    pub fn templates_archive(&self) -> String {
        let flavour = if self.is_dotnet { "_mono" } else { "" };
        format!("Godot_v{}{flavour}_export_templates.tpz", self.release_tag())
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let flavour = if self.is_dotnet { ".mono" } else { "" };
        write!(out, "{}.{}{flavour}", self.numbers, self.status)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_editor_names_its_own_template_folder_and_archive() {
        for (printed, folder, archive) in [
            ("4.6.3.stable.debian4.6.3+ds-2\n", "4.6.3.stable", "Godot_v4.6.3-stable"),
            ("4.10.stable.official.89cea1439", "4.10.stable", "Godot_v4.10-stable"),
            ("4.7.rc1.steam.89cea1439", "4.7.rc1", "Godot_v4.7-rc1"),
            ("4.6.stable.mono.official.89cea1439", "4.6.stable.mono", "Godot_v4.6-stable_mono"),
        ] {
            let version = Version::parse(printed).unwrap();
            assert_eq!(version.to_string(), folder);
            assert_eq!(version.templates_archive(), format!("{archive}_export_templates.tpz"));
        }
    }

    #[test]
    fn an_editor_that_cannot_load_the_library_is_refused_with_the_cause() {
        for (printed, cause) in [
            ("4.5.1.stable.official", "4.5.1.stable, which is too old"),
            ("4.6.stable.double.custom_build", "double-precision"),
            ("true (GNU coreutils) 9.1", "does not answer"),
        ] {
            assert!(Version::parse(printed).unwrap_err().contains(cause), "{printed}");
        }
    }
}
