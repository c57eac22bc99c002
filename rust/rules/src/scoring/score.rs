#[derive(Clone, Debug, Default)]
pub struct Score {
    pub points: i64,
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
