/// How many more requests of one client the server will read. It drops the rest unread.
pub struct Allowance(f64);

impl Allowance {
    /// A lost packet holds up those behind it, and they then come together.
    const MOST: f64 = 120.0;
    const PER_SECOND: f64 = 180.0;

    pub fn pass(&mut self, seconds: f64) {
        self.0 = (self.0 + seconds * Self::PER_SECOND).min(Self::MOST);
    }

    pub fn try_take(&mut self) -> bool {
        let has_one = self.0 >= 1.0;
        self.0 -= f64::from(has_one);
        has_one
    }
}

impl Default for Allowance {
    fn default() -> Self {
        Self(Self::MOST)
    }
}
