//! What a fight is made of, apart from the stats that take part in it.

mod blow;
mod boxes;
mod catalogue;
mod combat_defence;
mod combat_hit;
mod combat_pool;
mod combat_status;
pub mod creature;
pub mod cycles;
mod parts;
mod source;
mod stats;
mod status_edits;

pub use blow::{Blow, DamageType};
pub use combat_defence::{CombatDefence, DefenceSheet};
pub use combat_hit::CombatHit;
pub use combat_pool::{CombatPool, PoolGauge};
pub use combat_status::{CombatStatus, StatusSheet};
pub use source::Source;
pub use stats::{CombatStats, Fighter, Onlooker, belongs, set_onlooker};
pub use status_edits::StatusEdits;
