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
        examples.extend(example_in(&fs::read_to_string(folder.join(file))?));
    }
    Ok(serde_json::to_vec(&examples)?)
}

fn example_in(source: &str) -> Option<(String, String)> {
    let (code, rest) = source.split_once("```gdscript")?.1.split_once("```")?;
    let class = rest.split_once("pub struct ")?.1.split_once(' ')?.0;
    Some((class.to_owned(), code.replace("/// ", "")))
}
