use super::archive::{Entry, write_zip};
use super::serve::Site;
use super::toolchain::GLIBC;
use super::{Facts, Platform, inspect, library};
use crate::engine::{Godot, Template};
use crate::needs::{Need, ensure_none, need};
use crate::paths::{self, ADDON};
use crate::process::step;
use crate::project::{self, Variant};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

pub fn export(
    godot: &Godot,
    facts: &Facts,
    variant: Variant,
    named_template: Option<&Path>,
) -> Result<()> {
    let template = godot.template(facts.template, named_template)?;
    let mut needs = export_needs(godot, facts, template.as_ref())?;
    needs.extend(signing_needs(godot, facts.platform)?);
    ensure_none(&needs, &format!("export for {}", facts.preset))?;
    let template = template.context("there is no template")?;

    library::build(facts.platform, variant, &paths::libraries())?;
    project::refresh(godot, facts.platform == Platform::host() && variant == Variant::Threads)?;
    let output = paths::dist().join(facts.output);
    export_preset(godot, &source_for(godot, &template)?, facts, &template, &output)?;

    let folder = output.parent().unwrap_or(&output);
    println!("Exported to {}", folder.display());
    if facts.platform == Platform::Web {
        zip_for_itch(folder)?;
    }
    if facts.platform.is_linux() {
        warn_of_narrow_reach(facts, &template)?;
    }
    Ok(())
}

pub fn play_web(godot: &Godot, named_template: Option<&Path>, port: u16) -> Result<()> {
    let facts = Platform::Web.facts();
    let page = paths::dist().join(facts.output);
    let site = Site::open(page.parent().unwrap_or(&page), port).context("choose another --port")?;
    export(godot, &facts, Variant::Lazy, named_template)?;
    println!("Play at {} and stop with Ctrl+C.", site.address());
    site.serve();
    Ok(())
}

pub fn export_needs(
    godot: &Godot,
    facts: &Facts,
    template: Option<&Template>,
) -> Result<Vec<Need>> {
    let mut needs = library::build_needs(facts.platform, template.map(Template::file))?;
    if template.is_none() {
        needs.push(godot.template_need(facts.template));
    }
    needs.extend(need(
        facts.platform == Platform::Web && godot.version.is_dotnet,
        "an editor without .NET, since that one cannot export for the web",
        "add --official to this command",
    ));
    Ok(needs)
}

fn signing_needs(godot: &Godot, platform: Platform) -> Result<Vec<Need>> {
    let unset = |name: &str| std::env::var_os(name).is_none_or(|value| value.is_empty());
    let read = |file| fs::read_to_string(paths::project().join(file)).unwrap_or_default();
    let needs = match platform {
        Platform::Android => {
            let key_in_editor = read(".godot/export_credentials.cfg")
                .lines()
                .any(|line| line.starts_with("keystore/release=") && !line.ends_with("\"\""));
            let key_in_environment = ["PATH", "USER", "PASSWORD"]
                .iter()
                .all(|part| !unset(&format!("GODOT_ANDROID_KEYSTORE_RELEASE_{part}")));
            vec![
                need(
                    !godot.editor()?.has_android_sdk,
                    "the Android SDK, in the editor's settings or ANDROID_HOME",
                    "sdkmanager platform-tools \"build-tools;35.0.1\" && export ANDROID_HOME=<its folder>",
                ),
                need(
                    !godot.editor()?.has_java,
                    "Java 17, in the editor's settings or JAVA_HOME",
                    "sudo apt install openjdk-17-jdk && export JAVA_HOME=<its folder>",
                ),
                need(
                    !key_in_editor && !key_in_environment,
                    "a signing key, in the preset or in GODOT_ANDROID_KEYSTORE_RELEASE_PATH, _USER and _PASSWORD",
                    "keytool -genkeypair -keyalg RSA -validity 10000 -alias arcade -keystore ~/arcade.keystore",
                ),
            ]
        }
        Platform::Ios => vec![need(
            read("export_presets.cfg").contains("app_store_team_id=\"\""),
            "your Apple team ID, for signing",
            "cargo xtask edit, then Project > Export > iOS > App Store Team ID",
        )],
        _ => Vec::new(),
    };
    Ok(needs.into_iter().flatten().collect())
}

/// Only a preset can name another template, so that is done in a copy of the project.
fn source_for(godot: &Godot, template: &Template) -> Result<PathBuf> {
    if matches!(template, Template::Installed(_)) {
        return Ok(paths::project());
    }
    let copy = paths::target().join("export-source");
    let files = project::files(&paths::project())?;
    let sources = files.into_iter().map(|file| (file.clone(), paths::project().join(file)));
    project::mirror(&sources.collect(), &copy)?;
    let keys = ".godot/export_credentials.cfg";
    paths::put(&copy.join(keys), &fs::read(paths::project().join(keys)).unwrap_or_default())?;
    project::import(godot.on(&copy), &copy)?;
    Ok(copy)
}

/// Godot itself exports a game without its library, and only logs an error. With a template that is
/// not installed, this changes the presets of `project`.
pub fn export_preset(
    godot: &Godot,
    project: &Path,
    facts: &Facts,
    template: &Template,
    output: &Path,
) -> Result<()> {
    for (_, library) in facts.targets {
        let file = project.join(ADDON).join("bin").join(library);
        ensure!(file.exists(), "{} is missing, so the game would not run", file.display());
    }
    if !matches!(template, Template::Installed(_)) {
        let presets = project.join("export_presets.cfg");
        let changed = with_template(&fs::read_to_string(&presets)?, template.file());
        paths::put(&presets, changed.as_bytes())?;
    }
    let folder = output.parent().unwrap_or(output);
    paths::empty_folder(folder)?;
    let mut command = godot.on(project);
    if facts.output.ends_with(".aab") && !project.join("android/build").exists() {
        command.arg("--install-android-build-template");
    }
    command.args(["--headless", "--export-release", facts.preset]).arg(output);
    let outcome = step("Exporting", || project::run_editor(&mut command))
        .and_then(|()| check_holds_library(facts.platform, output));
    if outcome.is_err() {
        // What is there would pass for a game.
        fs::remove_dir_all(folder)?;
    }
    outcome
}

fn with_template(presets: &str, template: &Path) -> String {
    const KEY: &str = "custom_template/release=";
    let file = template.to_string_lossy().replace('\\', "/");
    let mut changed = String::new();
    for line in presets.lines().filter(|line| !line.starts_with(KEY)) {
        changed += &format!("{line}\n");
        if line.ends_with(".options]") {
            changed += &format!("{KEY}{}\n", serde_json::json!(file));
        }
    }
    changed
}

fn check_holds_library(platform: Platform, output: &Path) -> Result<()> {
    if platform == Platform::Android {
        return inspect::check_android_app(output);
    }
    let files = paths::files_in(output.parent().unwrap_or(output))?;
    let has_library = files.iter().any(|file| file.to_string_lossy().contains("arcade_kit"));
    ensure!(has_library, "the export lacks the library");
    Ok(())
}

fn zip_for_itch(folder: &Path) -> Result<()> {
    let files = paths::files_in(folder)?;
    let entries = files.iter().map(|file| Entry::read(folder, file)).collect::<Result<Vec<_>>>()?;
    let zip = paths::dist().join("arcade-web.zip");
    write_zip(&zip, &entries)?;
    let megabytes = fs::metadata(&zip)?.len() as f64 / 1e6;
    println!("Wrote {} for itch.io: {megabytes:.1} MB", zip.display());
    Ok(())
}

fn warn_of_narrow_reach(facts: &Facts, template: &Template) -> Result<()> {
    let glibc = inspect::glibc_needed(&fs::read(paths::libraries().join(facts.targets[0].1))?);
    if glibc > GLIBC {
        println!(
            "Its library was linked without zig, so it NEEDS GLIBC 2.{glibc} OR LATER. For 2.{GLIBC}, run `cargo xtask package` once, which sets zig up, and export again."
        );
    }
    if matches!(template, Template::Debian(_)) {
        println!(
            "It uses Debian's template, so it RUNS ONLY ON THIS COMPUTER. For a game to hand out, run `cargo xtask templates` and export again."
        );
    }
    Ok(())
}
