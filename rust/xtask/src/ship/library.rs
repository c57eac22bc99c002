//! The release library of each platform, and what building it needs.

use super::Platform;
use crate::paths;
use crate::process::{Run, cargo, is_installed};
use crate::project::Variant;
use anyhow::{Result, ensure};
use clap::ValueEnum;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// The newest glibc that a packaged Linux library may need.
pub const GLIBC: u32 = 31;
pub const GET_ZIG: &str = "pip install cargo-zigbuild ziglang";
const ENTRY_SYMBOL: &[u8] = b"gdext_rust_init";

/// Something missing, and the command that gets it.
pub struct Need(pub String, pub String);

pub fn need(lacking: bool, what: &str, command: &str) -> Option<Need> {
    lacking.then(|| Need(what.to_owned(), command.to_owned()))
}

pub fn list(needs: &[Need]) -> String {
    needs.iter().map(|Need(what, command)| format!("\n  - {what}:\n      {command}")).collect()
}

fn in_sysroot(path: &str) -> bool {
    let sysroot = Command::new("rustc").args(["--print", "sysroot"]).text().unwrap_or_default();
    PathBuf::from(sysroot.trim()).join("lib/rustlib").join(path).exists()
}

fn ndk_linker(target: &str) -> Option<PathBuf> {
    let prebuilt =
        PathBuf::from(std::env::var_os("ANDROID_NDK_HOME")?).join("toolchains/llvm/prebuilt");
    let tools = fs::read_dir(prebuilt).ok()?.next()?.ok()?.path().join("bin");
    which::which(tools.join(format!("{target}24-clang"))).ok()
}

fn uses_zig(platform: Platform) -> bool {
    match platform {
        Platform::Linux | Platform::LinuxArm64 => {
            is_installed("cargo-zigbuild") || platform != Platform::host()
        }
        Platform::Macos => platform != Platform::host(),
        _ => false,
    }
}

/// With the `rust-src` component, a target's standard library is built on the spot.
pub fn compiler_needs(platform: Platform) -> Vec<Need> {
    let lacking = |(target, _): &(&str, &str)| {
        let what = format!("the Rust target {target}");
        need(
            !in_sysroot(target) && !in_sysroot("src/rust/library"),
            &what,
            &format!("rustup target add {target}"),
        )
    };
    platform.facts().targets.iter().filter_map(lacking).collect()
}

pub fn linker_need(platform: Platform) -> Option<Need> {
    match platform {
        _ if uses_zig(platform) => {
            need(!is_installed("cargo-zigbuild"), "zig, to link for this platform", GET_ZIG)
        }
        Platform::Windows => {
            let lacking = !cfg!(windows) && !is_installed("x86_64-w64-mingw32-gcc");
            need(lacking, "MinGW, to link for Windows", "sudo apt install gcc-mingw-w64-x86-64")
        }
        Platform::Android => need(
            ndk_linker("aarch64-linux-android").is_none(),
            "the Android NDK, r28 or later",
            "sdkmanager \"ndk;28.2.13676358\" && export ANDROID_NDK_HOME=$ANDROID_HOME/ndk/28.2.13676358",
        ),
        Platform::Ios => need(
            !is_installed("xcodebuild"),
            "Xcode, on a Mac",
            "open macappstore://apps.apple.com/app/id497799835",
        ),
        _ => None,
    }
}

fn compile(platform: Platform, target: &str, variant: Variant, link: bool) -> Result<()> {
    let zig = link && uses_zig(platform);
    let mut command = match (link, zig) {
        (false, _) => cargo(&["rustc", "--crate-type", "staticlib"]),
        (true, true) => cargo(&["zigbuild"]),
        (true, false) => cargo(&["build"]),
    };
    let glibc =
        if zig && target.ends_with("linux-gnu") { format!(".2.{GLIBC}") } else { String::new() };
    command.args(["--release", "--package", "arcade_kit", "--target", &format!("{target}{glibc}")]);
    command.args(variant.cargo_flags());
    if !in_sysroot(target) {
        command.arg("-Zbuild-std").env("RUSTC_BOOTSTRAP", "1");
    }
    if let Some(linker) = ndk_linker(target).filter(|_| platform == Platform::Android) {
        let prefix = format!("CARGO_TARGET_{}", target.to_uppercase().replace('-', "_"));
        command.env(format!("{prefix}_LINKER"), linker);
        command.env(format!("{prefix}_RUSTFLAGS"), "-Clink-arg=-Wl,-z,max-page-size=16384");
    }
    command.run()
}

/// Builds the platform's libraries into the addon's `bin/`.
pub fn build(platform: Platform, variant: Variant) -> Result<()> {
    let mut slices = Vec::new();
    for (target, library) in platform.facts().targets {
        compile(platform, target, variant, true)?;
        let destination = paths::libraries().join(library);
        let name = if platform == Platform::Ios {
            "libarcade_kit.dylib"
        } else {
            library.rsplit('/').next().unwrap_or(library)
        };
        let built = paths::target().join(target).join("release").join(name);
        let bytes = fs::read(&built)?;
        // Mach-O splits exported names over a tree, but the tail of this one stays whole.
        let symbol = if target.contains("apple") { &ENTRY_SYMBOL[1..] } else { ENTRY_SYMBOL };
        ensure!(
            bytes.windows(symbol.len()).any(|window| window == symbol),
            "{} lacks its entry symbol",
            built.display()
        );
        match platform {
            Platform::Macos => slices.push(bytes),
            Platform::Ios => wrap_for_ios(&bytes, &destination)?,
            _ => paths::put(&destination, &bytes)?,
        }
    }
    if !slices.is_empty() {
        let mut universal = fat_macho::FatWriter::new();
        slices.into_iter().try_for_each(|slice| universal.add(slice))?;
        let mut bytes = Vec::new();
        universal.write_to(&mut bytes)?;
        paths::put(&paths::libraries().join(platform.facts().targets[0].1), &bytes)?;
    }
    Ok(())
}

/// The App Store takes dynamic libraries only as frameworks.
fn wrap_for_ios(library: &[u8], xcframework: &std::path::Path) -> Result<()> {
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

/// The x of the newest `GLIBC_2.x` that a Linux library asks for.
pub fn glibc_needed(library: &[u8]) -> u32 {
    let minor = |text: &[u8]| {
        str::from_utf8(text.strip_prefix(b"GLIBC_2.")?).ok()?.split('.').next()?.parse().ok()
    };
    library.split(|byte| *byte == 0).filter_map(minor).max().unwrap_or(0)
}

/// Links what can be linked here and compiles the rest. It fails for a platform that gets nowhere.
pub fn cross(platforms: &[Platform], variant: Variant) -> Result<()> {
    let (mut report, mut failed) = (String::new(), false);
    for &platform in if platforms.is_empty() { Platform::value_variants() } else { platforms } {
        let (compiler, facts) = (compiler_needs(platform), platform.facts());
        let outcome = match linker_need(platform) {
            _ if !compiler.is_empty() => Err(anyhow::anyhow!("it needs{}", list(&compiler))),
            None => build(platform, variant).map(|()| "linked into the addon".to_owned()),
            Some(linker) => (facts
                .targets
                .iter()
                .try_for_each(|(target, _)| compile(platform, target, variant, false)))
            .map(|()| format!("compiled, not linked; that needs{}", list(&[linker]))),
        };
        failed |= outcome.is_err();
        report += &format!(
            "{}: {}\n",
            facts.preset,
            outcome.unwrap_or_else(|error| format!("not built: {error}"))
        );
    }
    print!("{report}");
    ensure!(!failed, "not every platform was built");
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_newest_glibc_version_is_found() {
        assert_eq!(super::glibc_needed(b"\0GLIBC_2.3.4\0GLIBC_2.34\0GLIBC_2.9\0GCC_4.2.0\0"), 34);
    }
}
