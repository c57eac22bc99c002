mod combat_levels;
mod combat_loadout;
mod combat_upgrade;
mod loot_table;
mod strike;
mod weapon;
mod weapon_rack;

pub use combat_levels::CombatLevels;
pub use combat_loadout::CombatLoadout;
use combat_upgrade::CombatUpgrade;
pub use weapon::Weapon;
pub use weapon_rack::WeaponRack;
