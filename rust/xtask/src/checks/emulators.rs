//! Commands that run a game for Windows or arm64: under Wine or qemu, or directly on such a computer.

use super::stage::Stage;
use crate::engine::{Template, debian};
use crate::needs::{Need, need, program_need};
use crate::paths;
use crate::process::{Run, step};
use crate::ship::Platform;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

const QEMU: &str = "qemu-aarch64-static";
const ARM64_LIBRARIES: &str = "/usr/aarch64-linux-gnu";
/// Rust's standard library calls this function, which Windows 10 has and Wine 8.0 lacks.
const RANDOM_BYTES: &str = "
int SystemFunction036(void *bytes, unsigned long count);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
    return SystemFunction036(bytes, count) & 0xff;
}
";

pub fn wine_needs() -> Vec<Need> {
    let wine = program_need("wine", "to run a Windows game", "wine wine64");
    Vec::from_iter(wine.filter(|_| !cfg!(windows)))
}

pub fn on_windows(stage: &Stage, game: &Path, arguments: &[&str]) -> Result<Command> {
    if cfg!(windows) {
        return Ok(directly(stage, game, arguments));
    }
    let prefix = stage.folder.join("wine");
    let wine = || {
        let mut command = stage.isolated(Command::new("wine"));
        command.env("WINEPREFIX", &prefix).env("WINEDEBUG", "-all,err+module");
        // Or it offers to download .NET and a browser.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml=");
        command
    };
    let dll = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !dll.exists() {
        step("Setting up Wine", || wine().args(["wineboot", "--init"]).text())?;
    }
    if !dll.exists() {
        let source = prefix.join("random_bytes.c");
        paths::put(&source, RANDOM_BYTES.as_bytes())?;
        let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
        compiler.arg("-shared").arg(source).arg("-o").arg(dll).text()?;
    }
    let mut command = wine();
    command.arg(game).args(arguments);
    Ok(command)
}

pub fn qemu_needs(template: Option<&Template>) -> Vec<Need> {
    if Platform::host() == Platform::LinuxArm64 {
        return Vec::new();
    }
    let has_libraries = matches!(template, Some(Template::Debian(_)))
        || Path::new(ARM64_LIBRARIES).join("lib/libgcc_s.so.1").exists();
    let needs = [
        program_need(QEMU, "to run an arm64 game", "qemu-user-static"),
        need(!has_libraries, "arm64's C library", "sudo apt install libgcc-s1-arm64-cross"),
    ];
    needs.into_iter().flatten().collect()
}

pub fn on_arm64(
    stage: &Stage,
    template: &Template,
    game: &Path,
    arguments: &[&str],
) -> Result<Command> {
    if Platform::host() == Platform::LinuxArm64 {
        return Ok(directly(stage, game, arguments));
    }
    let root = match template {
        Template::Debian(_) => debian::arm64_root()?,
        _ => PathBuf::from(ARM64_LIBRARIES),
    };
    let mut command = stage.isolated(Command::new(QEMU));
    command.arg("-L").arg(root).arg(game).args(arguments);
    Ok(command)
}

fn directly(stage: &Stage, game: &Path, arguments: &[&str]) -> Command {
    let mut command = stage.isolated(Command::new(game));
    command.args(arguments);
    command
}
