//! The release library of each platform.

use super::{Platform, emscripten, inspect, toolchain, universal};
use crate::needs::{Need, list};
use crate::paths;
use crate::process::Run;
use crate::project::Variant;
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use std::fs;
use std::path::Path;
use std::process::Command;

/// Under `bin/`: tells whoever gets the web library which templates it fits.
pub const EMSCRIPTEN_NOTE: &str = "web/emscripten_version";

pub fn build_needs(platform: Platform, template: Option<&Path>) -> Result<Vec<Need>> {
    let mut needs = toolchain::compiler_needs(platform);
    needs.extend(toolchain::linker_need(platform, template)?);
    Ok(needs)
}

/// Builds the platform's libraries into `bin`, an addon's folder of that name.
pub fn build(platform: Platform, variant: Variant, bin: &Path) -> Result<()> {
    let mut slices = Vec::new();
    for (target, library) in platform.facts().targets {
        let name = if platform == Platform::Ios {
            "libarcade_kit.dylib"
        } else {
            library.rsplit('/').next().unwrap_or(library)
        };
        let built = toolchain::link(platform, target, variant)?.join(name);
        let bytes = fs::read(&built)?;
        inspect::check_library(platform, &bytes)
            .with_context(|| format!("{} is unfit", built.display()))?;
        match platform {
            Platform::Macos => slices.push(bytes),
            Platform::Ios => wrap_for_ios(&bytes, &bin.join(library))?,
            _ => paths::put(&bin.join(library), &bytes)?,
        }
    }
    match platform {
        Platform::Macos => {
            paths::put(&bin.join(platform.facts().targets[0].1), &universal::join(&slices)?)
        }
        Platform::Web => {
            let version = emscripten::installed().unwrap_or_default();
            paths::put(&bin.join(EMSCRIPTEN_NOTE), format!("{version}\n").as_bytes())
        }
        _ => Ok(()),
    }
}

/// The App Store takes dynamic libraries only as frameworks.
fn wrap_for_ios(library: &[u8], xcframework: &Path) -> Result<()> {
    let framework = paths::target().join("ios/arcade_kit.framework");
    let info = include_str!("framework.plist").replace("VERSION", env!("CARGO_PKG_VERSION"));
    paths::put(&framework.join("Info.plist"), info.as_bytes())?;
    paths::put(&framework.join("arcade_kit"), library)?;
    Command::new("install_name_tool")
        .args(["-id", "@rpath/arcade_kit.framework/arcade_kit"])
        .arg(framework.join("arcade_kit"))
        .run()?;
    paths::empty_folder(xcframework)?;
    fs::remove_dir(xcframework)?;
    Command::new("xcodebuild")
        .args(["-create-xcframework", "-framework"])
        .arg(framework)
        .arg("-output")
        .arg(xcframework)
        .run()
}

/// Links what can be linked here and compiles the rest. It fails for a platform that gets nowhere.
pub fn cross(named: &[Platform], variant: Variant, web_template: Option<&Path>) -> Result<()> {
    let mut report = String::new();
    let mut failed = false;
    for &platform in if named.is_empty() { Platform::value_variants() } else { named } {
        let needs = build_needs(platform, web_template)?;
        // The web's tools are a download of their own, so only who names it must have them.
        let outcome = if platform == Platform::Web && named.is_empty() && !needs.is_empty() {
            Ok(format!("left out; it needs{}", list(&needs)))
        } else {
            cross_one(platform, variant, &needs)
        };
        failed |= outcome.is_err();
        let outcome = outcome.unwrap_or_else(|error| format!("not built: {error:#}"));
        report += &format!("{}: {outcome}\n", platform.facts().preset);
    }
    print!("{report}");
    ensure!(!failed, "not every platform was built");
    Ok(())
}

fn cross_one(platform: Platform, variant: Variant, needs: &[Need]) -> Result<String> {
    if needs.is_empty() {
        if platform.is_linux() && toolchain::zig_need().is_none() {
            toolchain::set_up_zig()?;
        }
        build(platform, variant, &paths::libraries())?;
        return Ok("linked into the addon".to_owned());
    }
    let can_compile = platform != Platform::Web && toolchain::compiler_needs(platform).is_empty();
    ensure!(can_compile, "it needs{}", list(needs));
    for (target, _) in platform.facts().targets {
        toolchain::compile_only(platform, target, variant)?;
    }
    Ok(format!("compiled, not linked; that needs{}", list(needs)))
}
