mod loot_table;
mod weapon;
mod weapon_rack;

pub use loot_table::LootTable;
use weapon::Weapon;
pub use weapon_rack::WeaponRack;
