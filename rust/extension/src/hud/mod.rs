mod combo_meter;
mod lives;
mod loot_table;
mod scoreboard;
mod weapon;
mod weapon_rack;

use combo_meter::ComboMeter;
use scoreboard::Scoreboard;
use weapon::Weapon;
