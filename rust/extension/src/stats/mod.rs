mod bar;
mod combat_stats;
mod gauges;
mod player_stamina_bar;
mod presence;
mod split_health_bar;

pub use combat_stats::CombatStats;
pub use presence::{Onlooker, StatsHandle, set_onlooker};
