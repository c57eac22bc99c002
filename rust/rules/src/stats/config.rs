use super::{Health, Stamina};
use crate::MAX_AMOUNT;
use crate::files::{Fault, Format, check_range};
use serde::{Deserialize, Deserializer};

/// Starting values, as in `player.json`. A missing key leaves its stat alone.
#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct StatsConfig {
    #[serde(default, deserialize_with = "not_null")]
    pub health: Option<i64>,
    #[serde(default, deserialize_with = "not_null")]
    pub stamina: Option<i64>,
}

fn not_null<'de, D: Deserializer<'de>>(json: D) -> Result<Option<i64>, D::Error> {
    i64::deserialize(json).map(Some)
}

impl Format for StatsConfig {
    const VERSION: i64 = 1;
    const NEEDS_VERSION: bool = false;

    fn check(&self) -> Result<(), Fault> {
        check_range("health", self.health.unwrap_or(1), 1, MAX_AMOUNT)?;
        check_range("stamina", self.stamina.unwrap_or(1), 1, MAX_AMOUNT)
    }
}

impl StatsConfig {
    pub fn apply(&self, health: &mut Health, stamina: &mut Stamina) {
        if let Some(full) = self.health {
            health.set_max(full);
            health.set(full);
        }
        if let Some(full) = self.stamina {
            stamina.set_max(full);
            stamina.set(full);
        }
    }
}
