//! Debian 12 and 13 package only Godot 3. Godot 4 is in a later suite and needs its glibc, so all
//! that it depends on is unpacked beside the system, never installed. The binaries are patched to
//! use that loader; a wrapper script would break the editor's Play button and exports.

use super::Version;
use crate::cache;
use crate::process::{Run, step};
use anyhow::{Context, Result};
use indicatif::ProgressIterator;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SUITE: &str = "forky";
const FOLDER: &str = "godot-debian";
const BINARIES: [&str; 3] = ["godot", "godot-template-debug", "godot-template-release"];
const SUPPORT: [&str; 6] =
    ["patchelf", "libgl1", "libegl1", "libgles2", "libglx-mesa0", "libgl1-mesa-dri"];

pub fn is_host() -> bool {
    fs::read_to_string("/etc/os-release")
        .is_ok_and(|release| release.lines().any(|line| line == "ID=debian"))
}

/// Whether the program is one that `binary` set up.
pub fn is_unpacked(program: &Path) -> bool {
    cache::folder().is_ok_and(|cache| program.starts_with(cache.join(FOLDER)))
}

pub fn binary(name: &str) -> Result<PathBuf> {
    let folder = cache::folder()?.join(FOLDER);
    let root = folder.join("root");
    cache::set_up_once(&folder, || {
        eprintln!(
            "Setting up Godot from Debian's packages in {} (once, about 700 MB).",
            folder.display()
        );
        let packages = [&BINARIES[..], &SUPPORT].concat();
        unpack(&folder, &packages, None)?;
        step("Pointing Godot at its own libraries", || patch(&root))?;
        Version::of(&root.join("usr/bin/godot")).map(drop)
    })
    .context("cannot set up Debian's Godot; try again, set $GODOT, or pass --official")?;
    Ok(root.join("usr/bin").join(name))
}

/// The folder that stands for `/` when qemu runs Debian's arm64 template.
pub fn arm64_root() -> Result<PathBuf> {
    let folder = cache::folder()?.join("godot-debian-arm64");
    cache::set_up_once(&folder, || {
        eprintln!("Setting up Debian's arm64 template in {} (once).", folder.display());
        unpack(&folder, &["godot-template-release"], Some("arm64"))?;
        Command::new("ln").args(["-sfT", "usr/lib"]).arg(folder.join("root/lib")).run()
    })?;
    Ok(folder.join("root"))
}

/// Unpacks the packages, and all that they depend on, to `root` in `folder`.
fn unpack(folder: &Path, packages: &[&str], foreign_architecture: Option<&str>) -> Result<()> {
    let apt = folder.join("apt");
    step("Downloading", || download(&apt, packages, foreign_architecture))?;
    eprintln!("Unpacking...");
    let archives = entries(&apt.join("cache/archives"), |name| name.ends_with(".deb"))?;
    for archive in archives.iter().progress() {
        Command::new("dpkg-deb").arg("-x").arg(archive).arg(folder.join("root")).text()?;
    }
    Ok(fs::remove_dir_all(apt)?)
}

fn download(apt: &Path, packages: &[&str], foreign_architecture: Option<&str>) -> Result<()> {
    let sources = Command::new("apt-get")
        .args(["indextargets", "--no-release-info", "--format", "$(REPO_URI)"])
        .text()?;
    let mirror = sources
        .lines()
        .find(|source| source.ends_with("/debian/"))
        .context("apt's sources name no Debian mirror")?;
    for folder in ["lists/partial", "cache/archives/partial"] {
        fs::create_dir_all(apt.join(folder))?;
    }
    fs::write(apt.join("sources.list"), format!("deb {mirror} {SUITE} main\n"))?;
    fs::write(apt.join("status"), "")?;
    let user = Command::new("id").arg("-un").text()?;
    let private_apt = || {
        let mut command = Command::new("apt-get");
        command.args([
            "-qq",
            "-oAcquire::Languages=none",
            &format!("-oAPT::Sandbox::User={}", user.trim()),
        ]);
        if let Some(architecture) = foreign_architecture {
            command.arg(format!("-oAPT::Architecture={architecture}"));
            command.arg(format!("-oAPT::Architectures={architecture}"));
        }
        for (option, name) in [
            ("Etc::SourceList", "sources.list"),
            ("Etc::SourceParts", "none"),
            ("State::Lists", "lists"),
            ("State::status", "status"),
            ("Cache", "cache"),
        ] {
            command.arg(format!("-oDir::{option}={}", apt.join(name).display()));
        }
        command
    };
    private_apt().arg("update").text()?;
    let install = ["install", "-y", "--download-only", "--no-install-recommends"];
    private_apt().args(install).args(packages).text().map(drop)
}

fn patch(root: &Path) -> Result<()> {
    let libraries = root.join(format!("usr/lib/{}-linux-gnu", std::env::consts::ARCH));
    let loader = entries(&libraries, |name| name.starts_with("ld-linux"))?
        .pop()
        .context("no loader was unpacked")?;
    let patchelf = || {
        let mut command = Command::new(&loader);
        command.arg("--library-path").arg(&libraries).arg(root.join("usr/bin/patchelf"));
        command
    };
    // A library's own RUNPATH would hide the executable's RPATH from its dependencies.
    let has_runpath = |name: &str| name.starts_with("libpulse") || name.starts_with("libLLVM.so.");
    for library in entries(&libraries, has_runpath)?.iter().filter(|path| !path.is_symlink()) {
        patchelf().arg("--remove-rpath").arg(library).text()?;
    }
    let search_path = format!("{0}:{0}/pulseaudio", libraries.display());
    for name in BINARIES {
        let options = ["--force-rpath", "--set-rpath", &search_path, "--set-interpreter"];
        patchelf().args(options).arg(&loader).arg(root.join("usr/bin").join(name)).text()?;
    }
    Ok(())
}

fn entries(folder: &Path, wanted: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>> {
    let all = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    Ok(all
        .iter()
        .filter(|entry| wanted(&entry.file_name().to_string_lossy()))
        .map(fs::DirEntry::path)
        .collect())
}
