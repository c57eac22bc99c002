use super::scene::Archive;
use super::{Fault, Format, MAX_SAVE_BYTES, Migration, SharedFile, check_that, tagged};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

/// The file of an `ArcadeSave`. What a list of saves shows comes first, so that it can stop reading there.
#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct SaveData {
    /// In seconds since 1970.
    pub time: Option<f64>,
    #[default(empty())]
    #[serde(default = "empty")]
    pub summary: Arc<Value>,
    /// A game's own Dictionary. Shared, since a save holds several copies of what may be large.
    #[default(empty())]
    pub data: Arc<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<Archive>,
}

fn empty() -> Arc<Value> {
    Arc::new(Map::new().into())
}

/// Version 1 listed the numbers of a packed array. Such a list is still read, so it stays.
fn allow_base64(_: &mut Map<String, Value>) {}

/// Version 2 had only `data`. The other keys are optional.
fn allow_scene(_: &mut Map<String, Value>) {}

pub(super) fn check_dictionary(field: &str, value: &Value) -> Result<(), Fault> {
    check_that(tagged::is_of_type(value, "Dictionary"), field, "expected an object in { }")?;
    tagged::check(field, value)
}

impl Format for SaveData {
    const MIGRATIONS: &[Migration] = &[allow_base64, allow_scene];
    const VERBATIM: &[&str] = &["summary", "data", "scene"];
    const MAX_BYTES: usize = MAX_SAVE_BYTES;

    fn check(&self) -> Result<(), Fault> {
        check_dictionary("summary", &self.summary)?;
        check_dictionary("data", &self.data)?;
        self.scene.iter().try_for_each(Archive::check)
    }
}

impl SharedFile for SaveData {
    const ADDS_UP: bool = false;

    /// A hash, since two games are never merged, and a game may save to many large files.
    type Memo = u64;

    fn memo(&self) -> u64 {
        let contents = (&self.summary, &self.data, &self.scene);
        BuildHasherDefault::<DefaultHasher>::default().hash_one(contents)
    }
}
