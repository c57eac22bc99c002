//! All that goes between a server and a client.

use super::{Facet, Key, SourceName, Vector, View};
use crate::combat::Denial;
use crate::combat::space::Ending;
use crate::kit::binary::{self, Short};
use serde::{Deserialize, Serialize};

/// It rises with each change of a type that is sent. `Hello` never changes.
pub const PROTOCOL: u32 = 1;

/// From a client.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Hello {
        protocol: u32,
    },
    /// `point` stands in for a creature that the server does not have.
    Use {
        ability: Key,
        creature: Option<Key>,
        point: Option<[f32; 3]>,
    },
}

impl Request {
    const MAX_BYTES: usize = 32;

    /// None for nonsense.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        Some(bytes)
            .filter(|bytes| bytes.len() <= Self::MAX_BYTES)
            .and_then(|bytes| binary::decode(bytes).ok())
    }
}

/// From the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    /// The server's ticks since the last one, and how fast its time goes now.
    Clock {
        ticks: u32,
        speed: Short,
    },
    /// An encoded `Entry`.
    Define {
        key: Key,
        entry: Vec<u8>,
    },
    /// No entry so far will be named again.
    Forget,
    Enter {
        part: Key,
        address: String,
        view: View,
    },
    Update {
        part: Key,
        changes: Vec<Facet>,
        event: Event,
    },
    Leave {
        part: Key,
    },
    /// `space` is an `Entry::Space`.
    Space {
        space: Key,
        event: SpaceEvent,
    },
}

/// What listeners hear after the changes of an update.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// Only what follows from those changes, such as a death.
    Changed,
    /// Not even that, since a state was put back.
    Rewound,
    /// `report` is an `Entry::HitReport`.
    Hit {
        report: Key,
        attacker: Option<Key>,
        position: Vector,
        direction: Vector,
    },
    Healed(u32),
    /// By something that is no hit.
    Killed(SourceName),
    ExperienceEarned(u32),
    LevelledUp(u32),
    Started,
    Fired,
    Finished,
    Interrupted,
    /// Only the ability's player hears it.
    Refused(Denial),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    #[default]
    Ahead,
    Creature(Key),
    Point(Vector),
}

/// Each `projectile` is an `Entry::Projectile`. Clients fly the shots themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SpaceEvent {
    /// A whole fan, whose shots are numbered from `serial`.
    Fired {
        projectile: Key,
        serial: u32,
        from: Vector,
        heading: Vector,
        quarry: Option<Key>,
    },
    /// One that was fired before the client knew of its space.
    InFlight {
        projectile: Key,
        shot: ShotView,
        quarry: Option<Key>,
    },
    /// Those in flight follow.
    Cleared {
        is_paused: bool,
    },
    /// A homing shot has chosen another.
    Turned {
        serial: u32,
        quarry: Option<Key>,
    },
    /// Clients know by themselves when one runs out of time.
    Ended {
        serial: u32,
        position: Vector,
        ending: Ending,
    },
    Traced {
        from: Vector,
        to: Vector,
    },
    Blasted {
        centre: Vector,
        radius: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShotView {
    pub serial: u32,
    pub position: Vector,
    pub heading: Vector,
    pub step: f32,
    pub ticks_left: u32,
}
