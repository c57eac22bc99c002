//! A tank duel on a field 1920 by 1080, with y pointing down.

mod barrel;
mod duel;
mod duel_state;
mod flight;
mod gunner;
mod meter;
mod shell;
mod terrain;
#[cfg(test)]
mod tests;

pub use barrel::{Barrel, BarrelState};
pub use duel::{Duel, Event};
pub use duel_state::{DuelState, MatchState, Phase};
pub use flight::{Aimed, Ballistics, Field, Flight, Point, Shot};
pub use gunner::{Gunner, GunnerState, Turn};
pub use meter::{EndMode, Meter, MeterState};
pub use shell::Shell;
pub use terrain::{HEIGHT, Terrain, WIDTH};

/// Sums of small steps land this near a whole number, which must not change what shows.
const HAIR: f64 = 1e-9;

fn floor(value: f64) -> i64 {
    (value + HAIR).floor() as i64
}
