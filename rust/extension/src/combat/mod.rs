//! Stats, hits, statuses, pools, boxes, shots, abilities, bars and their syncing. Every hit goes through `stats/hit_path.rs`.

mod ability;
mod attributes;
mod bars;
mod boxes;
mod combat_pool;
pub mod creature;
pub mod debugger;
mod gauge;
mod hits;
mod host;
pub mod mistakes;
mod place;
mod snapshot;
pub mod space;
mod stats;
mod statuses;
pub mod sync;
pub mod vocabulary;

pub use ability::CombatAbility;
pub use attributes::{CombatModifier, Giver};
pub use boxes::{HitboxData, StrikeMethod, Striker, Swing};
pub use combat_pool::CombatPool;
pub use hits::{CombatHit, Source};
pub use host::{ActiveStatus, ActiveTrigger, Attack, Duellist, Grant, PendingHit, Stats};
pub use place::Place;
pub use stats::{CombatStats, Delivery, Impact, Outcome, StatsHandle, StatsObserver, set_observer};
pub use statuses::{CombatStatus, CombatTrigger, cycles, designs};
