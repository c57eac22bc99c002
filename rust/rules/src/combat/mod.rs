//! Hits, and what stands between them and health.

mod config;
mod health;
mod hit;
mod path;
mod pool;
mod reserve;
mod stamina;
mod status;
mod stored;
mod strikes;
#[cfg(test)]
mod tests;
mod vitals;

pub use config::StatsConfig;
use health::Wound;
pub use health::{Health, HealthState};
pub use hit::{DECAY, Defence, Hit, PHYSICAL, POISON, Refusal};
pub use path::Outcome;
pub use pool::{Amount, Pool};
pub use reserve::{Reserve, ReserveState};
pub use stamina::{Stamina, StaminaState};
pub use status::{Affliction, Credited, Due, Progress, Status, Statuses};
pub use stored::{FighterState, Source, StoredAffliction, StoredHit};
pub use strikes::{Mark, StoredMark, Strikes, StrikesState};
pub use vitals::{Presence, Vitals, VitalsState};

crate::kit::named::named_enum! {
    /// What a set of stats describes. Plants treat each kind differently.
    Kind { Other = "other", Player = "player", Animal = "animal", Plant = "plant" }
}
