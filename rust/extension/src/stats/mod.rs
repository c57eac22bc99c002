mod bar;
mod combat_stats;
mod player_stamina_bar;
mod split_health_bar;

pub use combat_stats::CombatStats;
