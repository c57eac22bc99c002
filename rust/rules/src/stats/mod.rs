//! Stamina and split health.

mod config;
mod health;
mod pool;
#[cfg(test)]
mod replica_tests;
mod stamina;
#[cfg(test)]
mod tests;
mod vitals;

pub use config::StatsConfig;
pub(crate) use health::Wound;
pub use health::{Health, HealthState};
pub use pool::{Amount, Pool};
pub use stamina::{Stamina, StaminaState};
pub use vitals::{Presence, Vitals, VitalsState};

crate::named::named_enum! {
    /// What a set of stats describes. Plants treat each kind differently.
    Kind { Other = "other", Player = "player", Animal = "animal", Plant = "plant" }
}
