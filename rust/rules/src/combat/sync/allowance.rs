/// How many more requests of one client the server will read. It drops the rest unread.
pub struct Allowance(u32);

impl Allowance {
    /// A lost packet holds up those behind it, and they then come together.
    const MOST: u32 = 120;
    const EACH_TICK: u32 = 3;

    pub fn advance(&mut self, ticks: u32) {
        self.0 = ticks.saturating_mul(Self::EACH_TICK).saturating_add(self.0).min(Self::MOST);
    }

    pub fn try_take(&mut self) -> bool {
        self.0.checked_sub(1).inspect(|left| self.0 = *left).is_some()
    }
}

impl Default for Allowance {
    fn default() -> Self {
        Self(Self::MOST)
    }
}
