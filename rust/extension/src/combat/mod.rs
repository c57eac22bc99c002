//! What a fight is made of, apart from the stats that take part in it.

mod blow;
mod combat_defence;
mod combat_hit;
mod combat_pool;
mod combat_status;
mod source;

pub use blow::{Blow, DamageType};
pub use combat_defence::{CombatDefence, DefenceSheet};
pub use combat_hit::CombatHit;
pub use combat_pool::{CombatPool, PoolGauge};
pub use combat_status::{CombatStatus, StatusSheet};
pub use source::Source;
