//! What is on offer so far, so that a season can bring in one thing at a time.

use super::{Item, Season};

impl Season {
    pub fn is_on_offer(&self, item: &Item) -> bool {
        let is_met = |raider: &String| self.state.met.contains(raider);
        let awaited = self.awaited_raiders(item);
        self.state.day.max(1) >= item.first_day()
            && (awaited.is_empty() || awaited.iter().any(is_met))
    }

    /// On offer today, and not yesterday.
    pub fn is_new(&self, item: &Item) -> bool {
        let was_met = |raider: &String| {
            self.state.met.contains(raider) && !self.state.newcomers.contains(raider)
        };
        let awaited = self.awaited_raiders(item);
        let was_on_offer = self.state.day > item.first_day()
            && (awaited.is_empty() || awaited.iter().any(was_met));
        self.is_on_offer(item) && !was_on_offer
    }

    /// The item waits for the first of these.
    fn awaited_raiders<'a>(&self, item: &'a Item) -> &'a [String] {
        match item {
            Item::Seed(seed) if self.guards_wait => &seed.answers,
            _ => &[],
        }
    }
}
