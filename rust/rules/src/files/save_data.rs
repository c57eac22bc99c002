use super::{Fault, Format, MAX_SAVE_BYTES, Shared, check_that, tagged};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::Arc;

/// A game's own Dictionary.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveData {
    /// Shared, since a save holds several copies of what may be large.
    pub data: Arc<Value>,
}

impl Default for SaveData {
    fn default() -> Self {
        Self { data: Arc::new(serde_json::json!({})) }
    }
}

impl Format for SaveData {
    const VERBATIM: Option<&str> = Some("data");
    const MAX_BYTES: usize = MAX_SAVE_BYTES;

    fn check(&self) -> Result<(), Fault> {
        let is_dictionary = tagged::is_of_type(&self.data, "Dictionary");
        check_that(is_dictionary, "data", "expected an object in { }")?;
        tagged::check("data", &self.data)
    }
}

impl Shared for SaveData {
    const ADDS_UP: bool = false;
}
