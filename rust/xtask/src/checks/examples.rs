//! The examples of the F1 pages, for a test to run.

use crate::paths;
use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;

/// The code of each, by class.
pub fn as_json() -> Result<Vec<u8>> {
    let folder = paths::root().join("rust/extension/src");
    let mut examples = BTreeMap::new();
    for file in paths::files_in(&folder)? {
        examples.extend(examples_in(&fs::read_to_string(folder.join(file))?));
    }
    Ok(serde_json::to_vec(&examples)?)
}

fn examples_in(source: &str) -> Vec<(String, String)> {
    source.split("```gdscript").skip(1).filter_map(first_example).collect()
}

fn first_example(source: &str) -> Option<(String, String)> {
    let (code, rest) = source.split_once("```")?;
    let class = rest.split_once("pub struct ")?.1.split_once(' ')?.0;
    let lines = code.lines().map(|line| line.trim_start().trim_start_matches("/// "));
    Some((class.to_owned(), Vec::from_iter(lines).join("\n")))
}
