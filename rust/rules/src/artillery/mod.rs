//! A tank duel on a field 1920 by 1080, with y pointing down.

mod aim;
mod duel;
mod flight;
mod gunner;
mod terrain;
#[cfg(test)]
mod tests;

pub use aim::{Barrel, Meter};
pub use duel::{Duel, Event, Phase, Shell};
pub use flight::{Ballistics, Field, Flight, Point, Shot};
pub use gunner::Gunner;
pub use terrain::{HEIGHT, Terrain, WIDTH};
