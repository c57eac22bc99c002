//! The rules of The Garden alone: its days, forecasts, raids and market. `calendar.rs` is the place
//! to start.

mod calendar;
mod chores;
mod forecast;
mod market;
mod offers;
mod raids;
mod score;
#[cfg(test)]
mod tests;

pub use calendar::{Almanac, Event, Phase, Season, SeasonState};
pub use chores::{Crop, Lack};
pub use forecast::{Outlook, Sky};
pub use market::{Item, Names, Purse, Seed, UNNAMED, Ware, WareKind};
pub use raids::{Raid, Raider, Threat};
pub use score::{Points, Record};
