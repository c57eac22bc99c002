mod artillery_gunner;
mod artillery_landscape;
mod artillery_match;
mod artillery_rival;
mod artillery_shell;
mod barrel_aim;
mod power_meter;
mod tanks;

use artillery_landscape::ArtilleryLandscape;
pub use artillery_match::ArtilleryMatch;
pub use artillery_rival::ArtilleryRival;
pub use artillery_shell::ArtilleryShell;
pub use barrel_aim::BarrelAim;
pub use power_meter::PowerMeter;
