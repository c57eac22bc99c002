//! What is on offer so far, so that a season can bring in one thing at a time.

use super::{Item, Season};

impl Season {
    pub fn is_on_offer(&self, item: &Item) -> bool {
        self.is_offered(item, self.state.day.max(1), |raider| self.state.met.contains(raider))
    }

    /// On offer today, and not yesterday.
    pub fn is_new(&self, item: &Item) -> bool {
        let was_met = |raider: &String| {
            self.state.met.contains(raider) && !self.state.newcomers.contains(raider)
        };
        self.is_on_offer(item) && !self.is_offered(item, self.state.day - 1, was_met)
    }

    fn is_offered(&self, item: &Item, day: i64, is_met: impl Fn(&String) -> bool) -> bool {
        let awaited = self.awaited_raiders(item);
        day >= item.first_day() && (awaited.is_empty() || awaited.iter().any(is_met))
    }

    /// The item waits for the first of these.
    fn awaited_raiders<'a>(&self, item: &'a Item) -> &'a [String] {
        match item {
            Item::Seed(seed) if self.guards_wait => &seed.answers,
            _ => &[],
        }
    }
}
