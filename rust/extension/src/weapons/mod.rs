mod combat_loadout;
mod combat_upgrade;
mod loot_table;
mod weapon;
mod weapon_rack;

pub use combat_loadout::CombatLoadout;
use combat_upgrade::CombatUpgrade;
pub use loot_table::LootTable;
use weapon::Weapon;
pub use weapon_rack::WeaponRack;
