mod afflictions;
mod bar;
mod body;
mod combat_stats;
mod fighter;
mod filter;
mod gauges;
mod guard;
mod player_stamina_bar;
mod presence;
mod split_health_bar;

pub use body::belongs;
pub use combat_stats::CombatStats;
pub use fighter::Fighter;
use gauges::Gauges;
pub use presence::{Onlooker, set_onlooker};
