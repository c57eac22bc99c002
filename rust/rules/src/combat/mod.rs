//! Hits, and what stands between them and health.

mod config;
mod gauge;
mod health;
mod hit;
mod path;
mod pool;
mod regeneration;
mod stamina;
mod stats;
mod status;
mod stored;
mod strikes;
#[cfg(test)]
mod tests;

pub use config::StatsConfig;
pub use gauge::Gauge;
use health::Wound;
pub use health::{Health, HealthState};
pub use hit::{DECAY, Defence, Hit, PHYSICAL, POISON, Refusal};
pub use path::Outcome;
pub use pool::{Pool, PoolState};
pub use stamina::Stamina;
use stats::VitalsState;
pub use stats::{Presence, Stats};
pub use status::{Affliction, Credited, Due, Progress, Status, Statuses};
pub use stored::{Source, StatsState, StoredAffliction, StoredHit};
pub use strikes::{Mark, StoredMark, Strikes, StrikesState};

crate::kit::named::named_enum! {
    /// What a set of stats describes. Plants treat each kind differently.
    Kind { Other = "other", Player = "player", Animal = "animal", Plant = "plant" }
}
