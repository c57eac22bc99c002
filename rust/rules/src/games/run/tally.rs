use crate::files::{Fault, check_range};
use crate::kit::{MAX_AMOUNT, Named, named_enum};
use serde::{Deserialize, Serialize};

named_enum! {
    Line {
        Monsters = "monsters", Treasure = "treasure", Regained = "regained", Rooms = "rooms",
        Lives = "lives", Time = "time",
    }
}

/// The score, line by line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally([i64; Line::ALL.len()]);

impl Tally {
    pub fn add(&mut self, line: Line, points: i64) {
        self.0[line as usize] = self.of(line).saturating_add(points).min(MAX_AMOUNT);
    }

    pub fn of(&self, line: Line) -> i64 {
        self.0[line as usize]
    }

    pub fn total(&self) -> i64 {
        self.0.iter().sum()
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        self.0.iter().try_for_each(|points| check_range("tally", *points, 0, MAX_AMOUNT))
    }
}
