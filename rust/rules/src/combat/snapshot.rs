//! States for rollback. They are taken in every tick and sent to other machines, so they are small and quick.

use super::{
    AbilityState, Host, Name, Offence, PoolState, Progress, Resumed, Source, Stats, StatsState,
    Status, StatusDesign,
};
use crate::files::{Fault, Format, check_count, check_range};
use crate::kit::binary;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

pub trait Snapshot: Serialize + DeserializeOwned {
    /// Its first byte. It changes with the format.
    const MARK: u8;

    fn check_values(&self) -> Result<(), Fault>;

    fn to_bytes(&self) -> Vec<u8> {
        binary::encode(&(Self::MARK, self))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let body = bytes.strip_prefix(&[Self::MARK]);
        let snapshot: Self = binary::decode(body.ok_or("it is of another class or version")?)?;
        snapshot.check_values().map_err(|fault| fault.to_string())?;
        Ok(snapshot)
    }
}

impl Snapshot for PoolState {
    const MARK: u8 = 0xA1;

    fn check_values(&self) -> Result<(), Fault> {
        self.check()
    }
}

impl Snapshot for AbilityState {
    const MARK: u8 = 0xA2;

    fn check_values(&self) -> Result<(), Fault> {
        self.check()
    }
}

#[derive(Serialize, Deserialize)]
pub struct StatsSnapshot {
    /// With no statuses.
    state: StatsState,
    pub statuses: Vec<StatusSnapshot>,
}

#[derive(Serialize, Deserialize)]
pub struct StatusSnapshot {
    pub name: StatusName,
    pub progress: Progress,
    pub offence: Offence,
    pub source: Option<Source>,
}

/// How another machine finds the same status.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StatusName {
    pub id: Name,
    /// Of its numbers, since a weak burn and a strong one share their id.
    fingerprint: [u8; 4],
    /// An encoded `StatusDesign`, for one that no Resource there may have.
    pub design: Option<Arc<[u8]>>,
}

impl StatusName {
    pub fn of(status: &Status) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(&binary::encode(&(status, &status.tick)));
        let fingerprint = (hasher.finish() as u32).to_le_bytes();
        Self { id: status.id.clone(), fingerprint, design: None }
    }

    /// The numbers that it brings along, if any.
    pub fn design(&self) -> Result<Option<Status>, String> {
        let Some(bytes) = &self.design else { return Ok(None) };
        let design: StatusDesign = binary::decode(bytes)?;
        design.check().map_err(|fault| fault.to_string())?;
        Ok(Some(design.numbers()))
    }

    pub fn names_the_same_as(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && self.id == other.id
    }
}

impl Snapshot for StatsSnapshot {
    const MARK: u8 = 0xA0;

    fn check_values(&self) -> Result<(), Fault> {
        for StatusSnapshot { name, progress, offence, .. } in &self.statuses {
            check_range("stacks", progress.stacks, 1, Status::MAX_STACKS)?;
            check_count("ends_in", progress.ends_in.unwrap_or(0))?;
            check_count("ticks_in", progress.ticks_in.unwrap_or(0))?;
            offence.check()?;
            name.design().map_err(|cause| Fault::at("status", cause))?;
        }
        self.state.check()
    }
}

impl<H: Host> Stats<H> {
    /// Only the host can name the statuses.
    pub fn snapshot(&self, statuses: Vec<StatusSnapshot>) -> StatsSnapshot {
        StatsSnapshot { state: self.state_with(self.changed_attributes()), statuses }
    }

    /// Attributes are worked out again only if what they come from differs. Returns whether the bases may differ.
    pub fn put_back(&mut self, snapshot: StatsSnapshot, statuses: Vec<Resumed<H>>) -> bool {
        let mut state = snapshot.state;
        let attributes = state.attributes.take();
        let differs = attributes != self.changed_attributes();
        self.restore_counters(state);
        self.statuses.put_back(&statuses);
        if differs {
            self.restore_attributes(attributes.unwrap_or_default());
        }
        self.refresh_attributes();
        differs
    }
}
