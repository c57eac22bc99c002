//! Godot's own builds, checked against the SHA-512 sums of their release.

use super::Version;
use crate::process::Run;
use crate::{cache, paths};
use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha512};
use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

const RELEASES: &str = "https://github.com/godotengine/godot-builds/releases/download";
const TAG: &str = "4.6.3-stable";
/// A download that brings nothing for this many seconds has stalled.
const PATIENCE: &str = if cfg!(test) { "1" } else { "30" };

pub fn linux_arch() -> &'static str {
    if ARCH == "aarch64" { "arm64" } else { ARCH }
}

pub fn editor() -> Result<PathBuf> {
    let (archive, binary) = match (OS, ARCH) {
        ("macos", _) => ("macos.universal".to_owned(), Some("Godot.app/Contents/MacOS/Godot")),
        ("windows", "aarch64") => ("windows_arm64.exe".to_owned(), None),
        ("windows", _) => ("win64.exe".to_owned(), None),
        _ => (format!("linux.{}", linux_arch()), None),
    };
    let (name, folder) =
        (format!("Godot_v{TAG}_{archive}"), cache::folder()?.join(format!("godot-{TAG}")));
    let binary = folder.join(binary.unwrap_or(&name));
    cache::set_up_once(&folder, || {
        fetch(&format!("{RELEASES}/{TAG}"), &format!("{name}.zip"), &folder)?;
        Version::of(&binary).map(drop)
    })
    .context("cannot set up the official Godot; try again, or set $GODOT to Godot 4.6 or later")?;
    Ok(binary)
}

/// Adds the templates to `folder`, where the editor looks for them.
pub fn templates(version: &Version, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let scratch = tempfile::tempdir_in(folder)?;
    let release = format!("{RELEASES}/{}", version.release_tag());
    fetch(&release, &version.templates_archive(), scratch.path())?;
    let unpacked = scratch.path().join("templates");
    for file in paths::files_in(&unpacked)? {
        fs::rename(unpacked.join(&file), folder.join(file))?;
    }
    Ok(())
}

/// The system's curl trusts the system's certificates, and spares every user compiling TLS.
fn curl(url: &str) -> Command {
    let mut command = Command::new("curl");
    command.args(["--fail", "--location", "--connect-timeout", PATIENCE]);
    command.args(["--speed-limit", "1", "--speed-time", PATIENCE, url]);
    command
}

/// Unpacks nothing unless the whole download matches its sum.
fn fetch(release: &str, name: &str, into: &Path) -> Result<()> {
    let sums = curl(&format!("{release}/SHA512-SUMS.txt"))
        .args(["--silent", "--show-error"])
        .text()
        .with_context(|| format!("cannot download from {release}"))?;
    let listed =
        sums.lines().filter_map(|line| line.split_once(' ')).find(|(_, file)| file.trim() == name);
    let (expected, _) =
        listed.with_context(|| format!("the release lists no checksum for {name}"))?;

    eprintln!("Downloading {name}...");
    let archive = tempfile::NamedTempFile::new_in(into)?.into_temp_path();
    curl(&format!("{release}/{name}"))
        .args(["--progress-bar", "--output"])
        .arg(&archive)
        .run()
        .with_context(|| format!("the download of {name} broke off"))?;
    ensure!(sha512(&archive)? == expected, "{name} does not match its checksum");
    Ok(zip::ZipArchive::new(io::BufReader::new(File::open(&archive)?))?.extract(into)?)
}

fn sha512(path: &Path) -> io::Result<String> {
    let mut file = File::open(path)?;
    let mut hasher = Sha512::new();
    let mut chunk = vec![0; 1 << 16];
    while let read @ 1.. = file.read(&mut chunk)? {
        hasher.update(&chunk[..read]);
    }
    Ok(hex::encode(hasher.finalize()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{BufRead, Write};
    use std::net::TcpListener;

    fn archive() -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
        zip.start_file("godot", zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(b"engine").unwrap();
        zip.finish().unwrap().into_inner()
    }

    /// Fetches from a loopback server that lists `archive()` and sends `sent` in its place.
    /// With nothing to send, it keeps the line open until the client gives up.
    fn fetch_served(name: &str, sent: Vec<u8>) -> (Result<()>, Vec<PathBuf>) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let release = format!("http://{}", listener.local_addr().unwrap());
        let sums = format!("{}  godot.zip\n", hex::encode(Sha512::digest(archive())));
        std::thread::spawn(move || {
            for (length, body) in [(sums.len(), sums.into_bytes()), (archive().len(), sent)] {
                let (mut stream, _) = listener.accept().unwrap();
                io::BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
                write!(
                    stream,
                    "HTTP/1.1 200 OK\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
                )
                .unwrap();
                stream.write_all(&body).unwrap();
                if body.is_empty() {
                    _ = stream.read(&mut [0]);
                }
            }
        });
        let folder = tempfile::tempdir().unwrap();
        (fetch(&release, name, folder.path()), paths::files_in(folder.path()).unwrap())
    }

    #[test]
    fn a_download_that_matches_its_sum_is_unpacked() {
        let (result, files) = fetch_served("godot.zip", archive());
        result.unwrap();
        assert_eq!(files, [Path::new("godot")]);
    }

    #[test]
    fn an_altered_cut_off_stalled_or_unlisted_download_leaves_nothing() {
        let altered = archive().into_iter().rev().collect();
        let cases = [
            ("godot.zip", altered, "does not match its checksum"),
            ("godot.zip", archive()[..20].to_vec(), "broke off"),
            ("godot.zip", Vec::new(), "broke off"),
            ("other.zip", archive(), "lists no checksum"),
        ];
        for (name, sent, cause) in cases {
            let (result, files) = fetch_served(name, sent);
            assert!(result.unwrap_err().to_string().contains(cause), "{cause}");
            assert!(files.is_empty());
        }
    }
}
