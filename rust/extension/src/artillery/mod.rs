mod artillery_gunner;
mod artillery_match;
mod artillery_shell;
mod barrel_aim;
mod power_meter;

use artillery_match::ArtilleryMatch;
use artillery_shell::ArtilleryShell;
use barrel_aim::BarrelAim;
use power_meter::PowerMeter;
