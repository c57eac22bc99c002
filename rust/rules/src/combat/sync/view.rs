use super::Facet;
use serde::{Deserialize, Serialize};
use std::mem::discriminant;

/// Frames and ticks are not in step at every frame rate, so a timer may be this many ticks off.
pub(super) const SLACK: u32 = 2;

/// What clients know of one part: at most one facet of each kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View(Vec<Facet>);

impl View {
    pub fn facets(&self) -> &[Facet] {
        &self.0
    }

    pub fn is_gone(&self) -> bool {
        self.0.iter().any(|facet| matches!(facet, Facet::Gone(_)))
    }

    /// Returns the facets that time changes.
    pub fn advance(&mut self, ticks: u32) -> Vec<Facet> {
        let moved = self.after(ticks);
        self.take(&moved);
        moved
    }

    /// The facets that time changes, as they will be.
    pub fn after(&self, ticks: u32) -> Vec<Facet> {
        let running = self.0.iter().filter(|facet| facet.is_running() && !self.is_paused());
        let mut facets = Vec::from_iter(running.cloned());
        facets.iter_mut().for_each(|facet| facet.advance(ticks));
        facets
    }

    /// On the server. Takes those facets that clients would not expect, and returns them.
    pub fn correct(&mut self, mut actual: Vec<Facet>) -> Vec<Facet> {
        let slack = if actual.contains(&Facet::Paused(true)) { 0 } else { SLACK };
        actual.retain(|facet| !self.0.iter().any(|known| known.is_near(facet, slack)));
        self.take(&actual);
        actual
    }

    pub fn take(&mut self, changes: &[Facet]) {
        for new in changes {
            match self.0.iter_mut().find(|old| discriminant(*old) == discriminant(new)) {
                Some(old) => old.clone_from(new),
                None => self.0.push(new.clone()),
            }
        }
    }

    fn is_paused(&self) -> bool {
        self.0.contains(&Facet::Paused(true))
    }
}
