use super::{Fault, Format};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected true, false, a number or a string")]
pub enum Setting {
    Switch(bool),
    Number(f64),
    Text(String),
}

/// Named values. Keys that this release does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub values: BTreeMap<String, Setting>,
}

impl Format for Settings {
    const VERSION: i64 = 1;

    fn check(&self) -> Result<(), Fault> {
        Ok(())
    }
}
