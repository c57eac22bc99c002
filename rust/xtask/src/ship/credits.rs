//! The licences of the crates inside the library, which travel with the addon.

use crate::paths;
use crate::process::{Run, cargo};
use anyhow::{Context, Result};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const MPL: &str = "These crates are under the Mozilla Public License 2.0, which is at https://mozilla.org/MPL/2.0/.
They are used unchanged. Their source code is at https://github.com/godot-rust/gdext.";

const APACHE: &str = "These crates are under the Apache License 2.0. They bring no copy of it, so see the one under simba.";

fn file() -> PathBuf {
    paths::project().join(paths::ADDON).join("THIRD_PARTY.txt")
}

pub fn write_credits() -> Result<()> {
    paths::put(&file(), credits()?.as_bytes())
}

/// Crates with the same notice share it. Where there is a choice, it is the MIT licence.
fn credits() -> Result<String> {
    let tree = [
        "tree",
        "--package",
        "arcade_kit",
        "--target",
        "all",
        "--edges",
        "normal,no-proc-macro",
        "--prefix",
        "none",
    ];
    let tree = cargo(&tree).text()?;
    let metadata: Value =
        serde_json::from_str(&cargo(&["metadata", "--format-version", "1"]).text()?)?;
    let mut notices: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for package in metadata["packages"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|package| !package["source"].is_null())
    {
        let [name, version, licence, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|key| package[key].as_str().unwrap_or_default());
        if !tree.lines().any(|line| line.starts_with(&format!("{name} v{version}"))) {
            continue;
        }
        let read = |file| std::fs::read_to_string(Path::new(manifest).with_file_name(file)).ok();
        let notice = (licence == "MPL-2.0")
            .then(|| MPL.to_owned())
            .or_else(|| {
                ["LICENSE-MIT", "LICENSE-MIT.txt", "LICENSE", "LICENSE.txt", "LICENSE-BOOST"]
                    .into_iter()
                    .find_map(read)
            })
            .or_else(|| (licence == "Apache-2.0").then(|| APACHE.to_owned()));
        let notice = notice.with_context(|| format!("{name} has no licence file"))?;
        notices.entry(notice.trim().replace('\r', "")).or_default().insert(name);
    }
    let section = |(notice, names): (String, BTreeSet<&str>)| {
        format!("\n== {} ==\n\n{notice}\n", Vec::from_iter(names).join(", "))
    };
    let heading = "The library holds the Rust standard library (MIT licence, copyright The Rust Project Contributors)\nand these crates.\n";
    Ok(std::iter::once(heading.to_owned()).chain(notices.into_iter().map(section)).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_committed_licences_are_those_of_the_crates_in_use() {
        let committed = std::fs::read_to_string(super::file()).unwrap();
        assert!(committed == super::credits().unwrap(), "run `cargo xtask credits`");
    }
}
