//! `CombatStats`: the class, its values, and the handle by which hits reach them.

mod combat_stats;
mod data;
mod delivery;
mod handle;
mod hit_path;
mod observer;
mod reactions;
mod synced;
mod told;

pub use combat_stats::CombatStats;
use data::StatsData;
pub use delivery::{Delivery, Impact};
pub use handle::StatsHandle;
pub use hit_path::Outcome;
pub use observer::{StatsObserver, set_observer};
pub use synced::replay_hit;
