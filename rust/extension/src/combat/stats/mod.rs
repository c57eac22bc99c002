//! `CombatStats`: the class, its values, and the handle by which hits reach them.

mod combat_stats;
mod data;
mod handle;
mod observer;

pub use combat_stats::CombatStats;
use data::StatsData;
pub use handle::StatsHandle;
pub use observer::{StatsObserver, set_observer};
