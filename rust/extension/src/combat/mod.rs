//! Stats, hits, statuses, pools, boxes and their bars. Every hit goes through `stats/handle.rs`.

mod bars;
mod boxes;
mod combat_pool;
mod creature;
mod gauge;
mod hits;
mod host;
mod stats;
mod statuses;

pub use hits::{CombatHit, DamageType, Source};
pub use host::{PendingHit, Stats};
pub use stats::{CombatStats, StatsHandle, StatsObserver, set_observer};
pub use statuses::{CombatStatus, cycles};
