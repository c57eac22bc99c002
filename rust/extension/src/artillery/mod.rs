mod artillery_gunner;
mod artillery_ladder;
mod artillery_landscape;
mod artillery_match;
mod artillery_rival;
mod artillery_shell;
mod barrel_aim;
mod power_meter;
mod tanks;

pub use artillery_gunner::ArtilleryGunner;
pub use artillery_ladder::ArtilleryLadder;
use artillery_landscape::ArtilleryLandscape;
pub use artillery_match::ArtilleryMatch;
use artillery_rival::ArtilleryRival;
use artillery_shell::ArtilleryShell;
pub use barrel_aim::BarrelAim;
pub use power_meter::PowerMeter;
