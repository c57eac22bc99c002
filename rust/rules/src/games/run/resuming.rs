//! A saved run under regions that a designer has changed since.

use super::{Region, Run};
use crate::files::content::Places;
use crate::kit::MAX_AMOUNT;

impl Run {
    /// Returns the order of today's regions, and whether the player's is among them.
    pub fn line_up(&mut self, places: &Places) -> (Vec<usize>, bool) {
        let lineup = places.line_up(self.state.region as usize);
        let last = lineup.order.len() - 1;
        self.state.region = lineup.passed.min(last) as i64;
        if !lineup.has_current {
            // No edit wins the run for him.
            self.state.step = if lineup.passed > last { MAX_AMOUNT } else { 0 };
        }
        (lineup.order, lineup.has_current)
    }

    /// Keeps the player in his room if its region still has it, and else puts him in another.
    /// Returns the room that is gone.
    pub fn find_room(&mut self, regions: &[Region], has_region: bool) -> Option<String> {
        let place = (self.state.region as usize).min(regions.len().checked_sub(1)?);
        let region = &regions[place];
        let steps = region.steps().ok().filter(|_| self.is_playing())?;
        let (kind, step) = (self.state.kind, (self.state.step as usize).min(steps.len() - 1));
        let of_kind = (0..steps.len()).filter(|other| has_region && steps[*other].contains(&kind));
        let nearest = of_kind.min_by_key(|other| other.abs_diff(step));
        self.state.region = place as i64;
        self.state.step = nearest.unwrap_or(step) as i64;
        let saved = self.state.visited.pop().unwrap_or_default();
        match nearest.and_then(|_| listed_as(&saved, &region.rooms(kind))) {
            Some(room) => self.state.visited.push(room),
            None => {
                self.enter(region, if nearest.is_some() { kind } else { steps[step][0] });
                return Some(saved);
            }
        }
        None
    }
}

/// A room with no UID that was moved is known by the name of its file.
fn listed_as(saved: &str, rooms: &[&String]) -> Option<String> {
    let file = |room: &str| room.rsplit('/').next().map(str::to_owned);
    let moved = || rooms.iter().find(|room| file(room) == file(saved));
    rooms.iter().find(|room| **room == saved).or_else(moved).map(|room| room.to_string())
}
