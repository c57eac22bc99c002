//! Hits, and what stands between them and health. `resolve.rs` is the place to start.

mod ability;
mod active_status;
mod aftermath;
mod attack;
mod attributes;
mod config;
mod defence;
pub mod duel;
mod explain;
mod gauge;
mod health;
mod hit;
mod host;
mod knock_back;
pub mod mistakes;
mod pool;
mod regeneration;
mod resolve;
mod share;
mod snapshot;
pub mod space;
mod stamina;
mod stats;
mod status;
mod statuses;
mod stored;
mod strikes;
pub mod sync;
#[cfg(test)]
pub(crate) mod tests;
mod trigger;
mod vocabulary;

pub use crate::kit::Name;
pub use ability::{Ability, AbilityState, Denial, Pace, Phase, Price, StoredAim};
pub use active_status::{ActiveStatus, Progress, Resumed};
pub use aftermath::Spoils;
pub use attack::{Luck, Offence};
pub use attributes::{Attribute, AttributesState, BuiltIn, Circle, Grant, Modifier, Sheet};
pub use config::StatsConfig;
pub use defence::Defence;
pub use explain::explain;
pub use gauge::Gauge;
use health::Wound;
pub use health::{Health, HealthState};
pub use hit::{Cause, HitNumbers, HitResult, PHYSICAL, PendingHit, Refusal, Scaling, THORNS};
pub use host::Host;
pub use knock_back::KnockBack;
pub use pool::{Pool, PoolState};
pub use resolve::Landing;
use share::Share;
pub use snapshot::{Snapshot, StatsSnapshot, StatusName, StatusSnapshot};
pub use stamina::Stamina;
use stats::VitalsState;
pub use stats::{Stats, StatsSummary};
pub use status::{Stacking, Status, StatusReading};
pub use statuses::{Due, Statuses};
pub use stored::{LeftStatuses, Origin, Source, StatsState, StatusDesign, StoredHit, StoredStatus};
pub use strikes::{Mark, Move, StoredMark, Strikes, StrikesState};
use trigger::Cooldown;
pub use trigger::{ActiveTrigger, Party, Reaction, Response, Trigger, TriggerEvent};
pub use vocabulary::Vocabulary;

crate::kit::named_enum! {
    /// What a set of stats describes. Plants treat each kind differently.
    Kind { Other = "other", Player = "player", Animal = "animal", Plant = "plant" }
}
