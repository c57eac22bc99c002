//! What a server tells its clients of a fight.
//!
//! Each synced node is a part, and its `View` is a list of facets. Both sides let time pass over a
//! view in the same way, so the server sends a facet only when it differs from what the clients expect.

mod allowance;
mod facet;
mod glossary;
mod hit_report;
mod lead;
mod message;
mod packets;
mod stats_copy;
mod stream;
#[cfg(test)]
mod tests;
mod vector;
mod view;

pub use allowance::Allowance;
pub(super) use facet::within_limits;
pub use facet::{Countdown, Facet, Ramp, StatusView};
pub use glossary::{Entry, Glossary, Place, SourceName};
pub use hit_report::{Arithmetic, HitReport};
pub use lead::{HEARTBEAT, Lead};
pub use message::{Aim, Event, Message, PROTOCOL, Request, ShotView, SpaceEvent};
pub use packets::{Packets, read_packet};
pub(super) use stats_copy::StatsCopy;
pub use stats_copy::{Models, Traits};
pub use stream::{Received, Receiver, Sender};
pub use vector::Vector;
pub use view::View;

/// The number by which messages name a part, or an entry of the glossary. None is used twice.
pub type Key = u32;
