//! Godot's own builds, checked against the SHA-512 sums of their release.

use crate::paths;
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use sha2::{Digest, Sha512};
use std::env::consts::{ARCH, OS};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const RELEASES: &str = "https://github.com/godotengine/godot-builds/releases/download";
const TAG: &str = "4.6.3-stable";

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
        (format!("Godot_v{TAG}_{archive}"), paths::cache()?.join(format!("godot-{TAG}")));
    let binary = folder.join(binary.unwrap_or(&name));
    super::set_up_once(&folder, || {
        fetch(&format!("{RELEASES}/{TAG}"), &format!("{name}.zip"), &folder)?;
        super::check_runs(&binary)
    })
    .context("cannot set up the official Godot; try again, or set $GODOT to Godot 4.6 or later")?;
    Ok(binary)
}

/// Adds the templates to `folder`, where the editor looks for them.
pub fn templates(version: &str, folder: &Path) -> Result<()> {
    let tag = version
        .rsplit_once('.')
        .map(|(numbers, status)| format!("{numbers}-{status}"))
        .unwrap_or_default();
    std::fs::create_dir_all(folder)?;
    let scratch = tempfile::tempdir_in(folder)?;
    fetch(
        &format!("{RELEASES}/{tag}"),
        &format!("Godot_v{tag}_export_templates.tpz"),
        scratch.path(),
    )?;
    let unpacked = scratch.path().join("templates");
    for file in paths::files_in(&unpacked)? {
        std::fs::rename(unpacked.join(&file), folder.join(file))?;
    }
    Ok(())
}

/// Unpacks nothing unless the whole download matches its sum.
fn fetch(release: &str, name: &str, into: &Path) -> Result<()> {
    let get = |file: &str| {
        ureq::get(format!("{release}/{file}"))
            .call()
            .with_context(|| format!("cannot download {release}/{file}"))
    };
    let sums = get("SHA512-SUMS.txt")?.body_mut().read_to_string()?;
    let listed =
        sums.lines().filter_map(|line| line.split_once(' ')).find(|(_, file)| file.trim() == name);
    let (expected, _) =
        listed.with_context(|| format!("the release lists no checksum for {name}"))?;

    eprintln!("Downloading {name}...");
    let body = get(name)?.into_body();
    let style = ProgressStyle::with_template("{wide_bar} {bytes} of {total_bytes}, {eta} left")?;
    let progress = ProgressBar::new(body.content_length().unwrap_or(0)).with_style(style);
    let (mut download, mut archive) =
        (progress.wrap_read(body.into_reader()), tempfile::tempfile_in(into)?);
    let (mut hasher, mut chunk) = (Sha512::new(), vec![0; 1 << 16]);
    while let read @ 1.. =
        download.read(&mut chunk).with_context(|| format!("the download of {name} broke off"))?
    {
        hasher.update(&chunk[..read]);
        archive.write_all(&chunk[..read])?;
    }
    progress.finish_and_clear();
    ensure!(hex::encode(hasher.finalize()) == expected, "{name} does not match its checksum");
    Ok(zip::ZipArchive::new(io::BufReader::new(archive))?.extract(into)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::BufRead;
    use std::net::TcpListener;

    fn archive() -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
        zip.start_file("godot", zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(b"engine").unwrap();
        zip.finish().unwrap().into_inner()
    }

    /// Fetches from a loopback server that lists `archive()` and sends `sent` in its place.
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
    fn an_altered_cut_off_or_unlisted_download_leaves_nothing() {
        let altered = archive().into_iter().rev().collect();
        let cases = [
            ("godot.zip", altered, "does not match its checksum"),
            ("godot.zip", archive()[..20].to_vec(), "broke off"),
            ("other.zip", archive(), "lists no checksum"),
        ];
        for (name, sent, cause) in cases {
            let (result, files) = fetch_served(name, sent);
            assert!(result.unwrap_err().to_string().contains(cause), "{cause}");
            assert!(files.is_empty());
        }
    }
}
