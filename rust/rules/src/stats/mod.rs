//! Stamina and split health.

mod config;
mod health;
mod pool;
mod stamina;
#[cfg(test)]
mod tests;

pub use config::StatsConfig;
pub use health::{Health, Wound};
pub use pool::Pool;
pub use stamina::Stamina;

crate::named::named_enum! {
    /// What a set of stats describes. Plants treat each kind differently.
    Kind { Other = "other", Player = "player", Animal = "animal", Plant = "plant" }
}
