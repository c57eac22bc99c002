//! The clock, the weather, plants and the gardener's goal. `minute.rs` is the place to start.

mod clock;
mod effect;
mod goal;
mod grid;
mod growth;
mod minute;
mod plant;
mod pulse;
mod scan;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod weather;
mod world;

pub use clock::{Clock, ClockState, MINUTES_PER_DAY, MINUTES_PER_HOUR};
pub use effect::{Dose, Effect, EffectType};
pub use goal::{Goal, GoalState, Outcome};
pub use grid::{Grid, Point, within};
pub use growth::{Growth, GrowthState, Regrowth, Species, Stage};
pub use minute::{Minute, MinuteEvents, Sky};
pub use plant::{Appetite, Plant, PlantState, Pulse};
pub use pulse::{Doses, Meal, PlantEvent, PulseEvents, Share, TargetEvent};
pub use scan::{Crossing, Scan};
pub use table::Key;
pub use weather::{Weather, WeatherEvent};
pub use world::{Garden, Grower, Id, MAX_OVERLAPS, Scene, Site, Timing};
