//! The classes that only Weapon Master needs.

mod combat_region;
mod combat_run;

use combat_region::CombatRegion;
