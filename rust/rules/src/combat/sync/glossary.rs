//! What is large or comes often is sent once, and then named by a key.

use super::{HitReport, Key, Message, Packets, Traits};
use crate::combat::space::{Boost, Dimension, StoredProjectile};
use crate::combat::{StatusDesign, StoredHit};
use crate::files::Fault;
use crate::kit::binary;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Hits with random amounts never stop adding entries. So after this many more, it starts again.
const MAX_NEW_ENTRIES: usize = 2048;

/// A Resource comes with the server's numbers, and with its `path` if it has one.
#[derive(Serialize, Deserialize)]
pub enum Entry {
    Traits(Traits),
    Status {
        design: StatusDesign,
        path: String,
    },
    Hit {
        design: StoredHit,
        path: String,
    },
    HitReport(HitReport),
    Projectile {
        design: StoredProjectile,
        boost: Boost,
        path: String,
    },
    /// Addresses. A client makes a space in that level if it has none.
    Space {
        address: String,
        level: String,
        dimension: Dimension,
    },
}

/// Where a node that is no part can be found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    /// Its address from the body of the creature that it belongs to.
    InBody(String),
    InLevel(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SourceName {
    Nobody,
    Node(Place),
    Text(String),
    Number(i64),
}

impl Entry {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let entry: Self = binary::decode(bytes)?;
        entry.check().map_err(|fault| fault.to_string())?;
        Ok(entry)
    }

    fn check(&self) -> Result<(), Fault> {
        match self {
            Self::Traits(traits) => traits.check(),
            Self::Status { design, .. } => design.check(),
            Self::Hit { design, .. } => design.check(),
            Self::HitReport(report) => report.check(),
            Self::Projectile { design, boost, .. } => design.check().and(boost.check()),
            Self::Space { .. } => Ok(()),
        }
    }
}

/// The server's side.
#[derive(Default)]
pub struct Glossary {
    keys: BTreeMap<Vec<u8>, Key>,
    last_key: Key,
    /// How many were still needed when it last started again.
    needed: usize,
}

impl Glossary {
    /// A new entry is defined in `out`.
    pub fn key(&mut self, entry: &Entry, out: &mut Packets) -> Key {
        *self.keys.entry(binary::encode(entry)).or_insert_with_key(|bytes| {
            self.last_key = self.last_key.wrapping_add(1);
            out.push(&Message::Define { key: self.last_key, entry: bytes.clone() });
            self.last_key
        })
    }

    /// For a client that joins. An entry comes after those that it names.
    pub fn define_all(&self, out: &mut Packets) {
        let in_order = BTreeMap::from_iter(self.keys.iter().map(|(entry, key)| (*key, entry)));
        for (key, entry) in in_order {
            out.push(&Message::Define { key, entry: entry.clone() });
        }
    }

    pub fn is_full(&self) -> bool {
        self.keys.len() > self.needed + MAX_NEW_ENTRIES
    }

    /// Every view must be described again after this, and `keep` be called.
    pub fn forget(&mut self, out: &mut Packets) {
        self.keys.clear();
        out.push(&Message::Forget);
    }

    pub fn keep(&mut self) {
        self.needed = self.keys.len();
    }
}
