mod loot_table;
mod weapon;
mod weapon_rack;

use weapon::Weapon;
