use super::Platform;
use super::library::{self, Need, list, need};
use crate::engine::{Godot, Templates};
use crate::process::{Run, step};
use crate::{paths, project};
use anyhow::{Result, bail, ensure};
use std::path::Path;

pub fn export(godot: &Godot, platform: Platform, variant: project::Variant) -> Result<()> {
    let facts = platform.facts();
    let templates = godot.templates(facts.template)?;
    let mut needs = library::compiler_needs(platform);
    needs.extend(library::linker_need(platform));
    let what = format!("Godot's export templates for {}", godot.version);
    needs.extend(need(templates.is_none(), &what, "cargo xtask templates"));
    needs.extend(signing_needs(platform)?);
    let Some(templates) = templates.filter(|_| needs.is_empty()) else {
        bail!("cannot export for {} yet. Missing:{}", facts.preset, list(&needs));
    };
    library::build(platform, variant)?;
    project::build(godot, false)?;
    let output = paths::dist().join(facts.output);
    export_preset(godot, &paths::project(), platform, &templates, &output)?;
    println!("Exported to {}", output.parent().unwrap_or(&output).display());
    if matches!(templates, Templates::Debian(_)) {
        println!(
            "It uses Debian's template, so it RUNS ONLY ON THIS COMPUTER. For a game to hand out, run `cargo xtask templates` and export again."
        );
    }
    Ok(())
}

fn signing_needs(platform: Platform) -> Result<Vec<Need>> {
    let unset = |name: &str| std::env::var_os(name).is_none_or(|value| value.is_empty());
    let presets = std::fs::read_to_string(paths::project().join("export_presets.cfg"))?;
    let needs = match platform {
        Platform::Android => vec![
            need(
                unset("ANDROID_HOME"),
                "the Android SDK",
                "sdkmanager platform-tools \"build-tools;35.0.1\" && export ANDROID_HOME=<its folder>",
            ),
            need(
                unset("JAVA_HOME"),
                "Java 17",
                "sudo apt install openjdk-17-jdk && export JAVA_HOME=<its folder>",
            ),
            need(
                ["PATH", "USER", "PASSWORD"]
                    .iter()
                    .any(|part| unset(&format!("GODOT_ANDROID_KEYSTORE_RELEASE_{part}"))),
                "a signing key, named by GODOT_ANDROID_KEYSTORE_RELEASE_PATH, _USER and _PASSWORD",
                "keytool -genkeypair -keyalg RSA -validity 10000 -alias arcade -keystore ~/arcade.keystore",
            ),
        ],
        Platform::Ios => vec![need(
            presets.contains("app_store_team_id=\"\""),
            "your Apple team ID, for signing",
            "cargo xtask edit, then Project > Export > iOS > App Store Team ID",
        )],
        _ => Vec::new(),
    };
    Ok(needs.into_iter().flatten().collect())
}

/// Godot itself exports a game without its library, and only logs an error.
pub fn export_preset(
    godot: &Godot,
    project: &Path,
    platform: Platform,
    templates: &Templates,
    output: &Path,
) -> Result<()> {
    let facts = platform.facts();
    for (_, library) in facts.targets {
        let file = project.join(paths::ADDON).join("bin").join(library);
        ensure!(file.exists(), "{} is missing, so the game would not run", file.display());
    }
    let folder = output.parent().unwrap_or(output);
    paths::empty_folder(folder)?;
    let mut command = godot.on(project);
    command.args(["--headless", "--export-release", facts.preset]).arg(output);
    if let Templates::Debian(data) = templates {
        command.env("XDG_DATA_HOME", data);
    }
    step("Exporting", || command.text())?;
    let files = paths::files_in(folder)?;
    let has = |part: &str| files.iter().any(|file| file.to_string_lossy().contains(part));
    ensure!(
        has("arcade_kit") || (platform == Platform::Android && has(".apk")),
        "the export in {} lacks the library",
        folder.display()
    );
    Ok(())
}
