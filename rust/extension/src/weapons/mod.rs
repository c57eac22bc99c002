mod combat_levels;
mod combat_loadout;
mod combat_upgrade;
mod loot_table;
mod strike;
mod weapon;
mod weapon_rack;

use combat_loadout::CombatLoadout;
use combat_upgrade::CombatUpgrade;
use weapon::Weapon;
pub use weapon_rack::WeaponRack;
