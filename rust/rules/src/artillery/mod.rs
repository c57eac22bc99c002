//! A tank duel on a field 1920 by 1080, with y pointing down.

mod barrel;
mod blast;
mod driving;
mod duel;
mod duel_state;
mod flight;
mod gunner;
mod habit;
mod landscape;
mod meter;
mod shell;
mod terrain;
#[cfg(test)]
pub(crate) mod tests;
mod travel;
mod wind;

pub use barrel::{Barrel, BarrelState};
pub use blast::Fire;
pub use duel::{Duel, Event};
pub use duel_state::{DuelState, MatchState, Phase};
pub use flight::{Aimed, Ballistics, Field, Flight, Point, Shot};
pub use gunner::{Gunner, GunnerState, Turn};
pub use habit::{Habit, Style};
pub use landscape::{Landscape, Shape};
pub use meter::{EndMode, Meter, MeterState};
pub use shell::{Pack, Shell, Tricks};
pub use terrain::{HEIGHT, Terrain, WIDTH};
pub use travel::{Landing, Motion, Progress, Verdict};

/// Sums of small steps land this near a whole number, which must not change what shows.
const HAIR: f64 = 1e-9;

fn floor(value: f64) -> i64 {
    (value + HAIR).floor() as i64
}
