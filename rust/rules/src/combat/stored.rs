//! A creature's saved state. It holds each status's numbers, since a save never loads a Resource.

use super::{HitNumbers, Progress, Status};
use crate::combat::{HealthState, VitalsState};
use crate::files::{Fault, Format, Migration, check_range};
use crate::kit::MAX_AMOUNT;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StatsState {
    pub vitals: VitalsState,
    pub statuses: Vec<StoredStatus>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredStatus {
    pub status: Status,
    pub tick_hit: Option<StoredHit>,
    pub progress: Progress,
    pub source: Option<Source>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredHit {
    pub r#type: String,
    pub hit: HitNumbers,
}

/// Who applied a status.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The path from the stats.
    Node(String),
    Text(String),
    Number(i64),
}

impl Format for StatsState {
    const MIGRATIONS: &[Migration] = &[add_statuses, add_fractions];

    fn check(&self) -> Result<(), Fault> {
        self.vitals.check()?;
        for StoredStatus { status, tick_hit, progress, .. } in &self.statuses {
            status.check()?;
            progress.check(status)?;
            if let Some(StoredHit { hit, .. }) = tick_hit {
                check_range("tick_hit.amount", hit.amount, 0.0, MAX_AMOUNT as f64)?;
                check_range(
                    "tick_hit.knock_back",
                    hit.knock_back,
                    0.0,
                    HitNumbers::MAX_KNOCK_BACK,
                )?;
            }
        }
        Ok(())
    }
}

/// Version 1 was the vitals alone, and they had no regeneration.
fn add_statuses(keys: &mut Map<String, Value>) {
    let mut vitals = std::mem::take(keys);
    vitals.insert("part_health".into(), 0.into());
    keys.insert("vitals".into(), vitals.into());
    keys.insert("statuses".into(), Value::Array(Vec::new()));
}

/// Version 2 dropped fractions, and had one timer for both kinds of invulnerability.
fn add_fractions(keys: &mut Map<String, Value>) {
    let Some(Value::Object(vitals)) = keys.get_mut("vitals") else { return };
    vitals.insert("fractions".into(), json!({"damage": 0, "healing": 0, "stamina": 0}));
    if let Some(health) = vitals.get_mut("health") {
        HealthState::add_grace(health);
    }
    if let Some(Value::Object(early)) = vitals.get_mut("early") {
        early.insert("health_follows".into(), false.into());
    }
}
