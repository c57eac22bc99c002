#[derive(Clone, Debug, Default)]
pub struct Score {
    pub points: i64,
}

impl Score {
    pub const MAX: i64 = 99_999_999;

    pub fn add(&mut self, points: i64) {
        self.points = self.points.saturating_add(points).min(Self::MAX);
    }

    pub fn display(&self) -> String {
        format!("{:08}", self.points)
    }
}
