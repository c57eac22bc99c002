//! A creature's saved state. It holds each status's numbers, since a save never loads a Resource.

use super::{
    Attribute, AttributesState, HealthState, HitNumbers, KnockBack, Name, Offence, Progress,
    Status, VitalsState,
};
use crate::files::{Fault, Format, Migration, check_count, check_range};
use crate::kit::{Dice, MAX_AMOUNT};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::fmt;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StatsState {
    pub(super) vitals: VitalsState,
    pub statuses: Vec<StoredStatus>,
    pub(super) attributes: Option<AttributesState>,
    pub(super) dice: Dice,
    pub(super) knock_back: Option<KnockBack>,
    pub(super) dead_ticks: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredStatus {
    pub status: Status,
    pub tick_hit: Option<StoredHit>,
    pub progress: Progress,
    pub source: Option<Source>,
    pub offence: Offence,
    /// For a designer's status, which follows today's Resource with its id.
    pub origin: Option<Origin>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Origin {
    pub path: String,
    /// Its numbers are not its Resource's, since it took the place of a stronger one.
    pub is_altered: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredHit {
    pub r#type: Name,
    pub hit: HitNumbers,
    pub scaling: Vec<(Attribute, f64)>,
    pub statuses: LeftStatuses,
}

/// The statuses that a hit leaves. Only a state has them, so they do not count as two hits are compared.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LeftStatuses(pub Vec<StatusDesign>);

impl PartialEq for LeftStatuses {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A status is filed under this text.
impl fmt::Debug for LeftStatuses {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("..")
    }
}

/// A status that is on nobody.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StatusDesign {
    pub status: Status,
    pub tick_hit: Option<StoredHit>,
}

impl StatusDesign {
    pub fn numbers(&self) -> Status {
        Status { tick: self.tick_hit.clone(), ..self.status.clone() }
    }

    pub(crate) fn check(&self) -> Result<(), Fault> {
        self.status.check()?;
        self.tick_hit.iter().try_for_each(StoredHit::check)
    }
}

impl StoredHit {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        let hit = &self.hit;
        check_range("hit.amount", hit.amount, 0.0, MAX_AMOUNT as f64)?;
        check_range("hit.max_amount", hit.max_amount, 0, MAX_AMOUNT)?;
        check_range("hit.critical_chance", hit.critical_chance, 0.0, 1.0)?;
        let most = HitNumbers::MAX_CRITICAL_MULTIPLIER;
        check_range("hit.critical_multiplier", hit.critical_multiplier, 1.0, most)?;
        check_range("hit.knock_back", hit.knock_back, 0.0, HitNumbers::MAX_KNOCK_BACK)?;
        self.statuses.0.iter().try_for_each(StatusDesign::check)?;
        let mut factors = self.scaling.iter().map(|(_, factor)| *factor);
        factors.try_for_each(|each| check_range("scaling", each, -Attribute::MAX, Attribute::MAX))
    }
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

impl Source {
    pub(super) fn path_mut(&mut self) -> Option<&mut String> {
        if let Self::Node(path) = self { Some(path) } else { None }
    }
}

impl Format for StatsState {
    const MIGRATIONS: &[Migration] = &[add_statuses, add_fractions, add_attributes, add_origins];

    fn check(&self) -> Result<(), Fault> {
        self.vitals.check()?;
        for StoredStatus { status, tick_hit, progress, offence, .. } in &self.statuses {
            status.check()?;
            progress.check(status)?;
            offence.check()?;
            tick_hit.iter().try_for_each(StoredHit::check)?;
        }
        self.attributes.iter().try_for_each(AttributesState::check)?;
        self.knock_back.iter().try_for_each(KnockBack::check)?;
        check_count("dead_ticks", self.dead_ticks)
    }

    fn node_paths(&mut self) -> Vec<&mut String> {
        self.statuses.iter_mut().filter_map(|each| each.source.as_mut()?.path_mut()).collect()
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

/// Version 3 knew nothing of the attacker's side.
fn add_attributes(keys: &mut Map<String, Value>) {
    keys.insert("dice".into(), json!({"seed": 0, "rolls": 0}));
    keys.insert("dead_ticks".into(), 0.into());
    for stored in keys.get_mut("statuses").and_then(Value::as_array_mut).into_iter().flatten() {
        let offence = json!({"bonus": 0, "critical_chance": 0, "damage_dealt": 1, "life_steal": 0, "regain": 0});
        let status = json!({"stacking": "refresh", "chance": 1, "modifiers": [], "tags": [], "triggers": []});
        let hit = json!({"max_amount": 0, "critical_chance": 0, "critical_multiplier": 2});
        add_keys(stored, "", json!({"offence": offence}));
        add_keys(stored, "/status", status);
        add_keys(stored, "/tick_hit", json!({"scaling": [], "statuses": []}));
        add_keys(stored, "/tick_hit/hit", hit);
    }
}

/// Version 4 did not tell a designer's status from a script's copy, so each keeps its numbers.
fn add_origins(_: &mut Map<String, Value>) {}

fn add_keys(stored: &mut Value, pointer: &str, new: Value) {
    if let (Some(Value::Object(keys)), Value::Object(new)) = (stored.pointer_mut(pointer), new) {
        keys.extend(new);
    }
}
