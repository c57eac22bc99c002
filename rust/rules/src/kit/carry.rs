use super::binary::Short;
use serde::{Deserialize, Serialize};

/// Turns fractions into whole numbers, and keeps what is left over for the next time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "Short", try_from = "Short")]
pub struct Carry(f64);

impl Carry {
    /// Sixty parts of 1/60 sum to a hair under 1; this much is forgiven.
    const ROUNDING: f64 = 1e-6;

    /// Returns the whole part, rounded down.
    pub fn add(&mut self, amount: f64) -> i64 {
        let total = self.0 + amount;
        let nudged = total + Self::ROUNDING;
        // `floor` is a library call on most processors.
        let is_plain = (0.0..1e15).contains(&nudged);
        let whole = if is_plain { nudged as i64 as f64 } else { nudged.floor() };
        self.0 = total - whole;
        whole as i64
    }

    pub fn clear(&mut self) {
        self.0 = 0.0;
    }
}

impl From<Carry> for f64 {
    fn from(carry: Carry) -> Self {
        carry.0
    }
}

impl From<Carry> for Short {
    fn from(carry: Carry) -> Self {
        Self(carry.0)
    }
}

impl TryFrom<Short> for Carry {
    type Error = String;

    fn try_from(Short(part): Short) -> Result<Self, String> {
        let is_part = (-10.0 * Self::ROUNDING..1.0).contains(&part);
        is_part.then_some(Self(part)).ok_or_else(|| format!("{part} is not from 0 to 1"))
    }
}
