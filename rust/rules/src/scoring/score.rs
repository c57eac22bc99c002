use crate::files::{Fault, Format, check_range};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Score {
    pub points: i64,
}

impl Format for Score {
    fn check(&self) -> Result<(), Fault> {
        check_range("points", self.points, 0, Self::MAX)
    }
}

impl Score {
    pub const MAX: i64 = 99_999_999;

    /// Returns the points that fitted.
    pub fn add(&mut self, points: i64) -> i64 {
        let added = points.min(Self::MAX - self.points);
        self.points += added;
        added
    }

    pub fn display(&self) -> String {
        format!("{:08}", self.points)
    }
}
