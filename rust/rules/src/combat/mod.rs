//! Hits, and what stands between them and health. `resolve.rs` is the place to start.

mod config;
mod gauge;
mod health;
mod hit;
mod host;
mod pool;
mod regeneration;
mod resolve;
mod stamina;
mod stats;
mod status;
mod stored;
mod strikes;
#[cfg(test)]
pub(crate) mod tests;

pub use config::StatsConfig;
pub use gauge::Gauge;
use health::Wound;
pub use health::{Health, HealthState};
pub use hit::{Defence, HitNumbers, HitResult, PHYSICAL, PendingHit, Refusal};
pub use host::Host;
pub use pool::{Pool, PoolState};
pub use stamina::Stamina;
use stats::VitalsState;
pub use stats::{Stats, StatsSummary};
pub use status::{ActiveStatus, Due, Progress, Status, Statuses};
pub use stored::{Source, StatsState, StoredHit, StoredStatus};
pub use strikes::{Mark, StoredMark, Strikes, StrikesState};

crate::kit::named_enum! {
    /// What a set of stats describes. Plants treat each kind differently.
    Kind { Other = "other", Player = "player", Animal = "animal", Plant = "plant" }
}
