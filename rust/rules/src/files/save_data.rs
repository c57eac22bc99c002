use super::{Fault, Format, MAX_SAVE_BYTES, Migration, SharedFile, check_that, tagged};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

/// A game's own Dictionary.
#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct SaveData {
    /// Shared, since a save holds several copies of what may be large.
    #[default(Arc::new(serde_json::json!({})))]
    pub data: Arc<Value>,
}

/// Version 1 listed the numbers of a packed array. Such a list is still read, so it stays.
fn allow_base64(_: &mut Map<String, Value>) {}

impl Format for SaveData {
    const MIGRATIONS: &[Migration] = &[allow_base64];
    const VERBATIM: Option<&str> = Some("data");
    const MAX_BYTES: usize = MAX_SAVE_BYTES;

    fn check(&self) -> Result<(), Fault> {
        let is_dictionary = tagged::is_of_type(&self.data, "Dictionary");
        check_that(is_dictionary, "data", "expected an object in { }")?;
        tagged::check("data", &self.data)
    }
}

impl SharedFile for SaveData {
    const ADDS_UP: bool = false;

    /// A hash, since two games are never merged, and a game may save to many large files.
    type Memo = u64;

    fn memo(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.data)
    }
}
