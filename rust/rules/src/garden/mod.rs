//! The clock, the weather, plants and the gardener's goal.

mod clock;
mod effect;
mod goal;
mod grid;
mod growth;
#[cfg(test)]
mod tests;
mod weather;

pub use clock::{Clock, MINUTES_PER_DAY, MINUTES_PER_HOUR};
pub use effect::{Dose, Effect, EffectType, Plant, Pulse};
pub use goal::{Goal, Outcome};
pub use grid::{Grid, Point, within};
pub use growth::{Growth, Species, Stage};
pub use weather::{Weather, WeatherEvent};
