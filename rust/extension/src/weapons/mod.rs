mod combat_loadout;
mod combat_upgrade;
mod loot_table;
mod weapon;
mod weapon_rack;

use combat_upgrade::CombatUpgrade;
use weapon::Weapon;
pub use weapon_rack::WeaponRack;
