//! Who has come into a plant's range, and who has left it.
//!
//! A scan gives one plant's crossings at a time, since a crowd has millions. Between its steps
//! anyone may be added or removed.

use super::survey::{Centre, Sighting, Survey, Worlds};
use super::world::{Crowding, Entity, insert_sorted, remove_sorted};
use super::{Garden, Key, Scene, within};
use crate::kit::Activity;

pub struct Scan {
    survey: Survey,
    plants_left: std::vec::IntoIter<(Key, Centre)>,
    /// Whoever arrives after this has the key of someone else.
    last_arrival: u64,
    near: Vec<Sighting>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    pub plant: Key,
    pub entity: Key,
    pub is_entry: bool,
}

impl Garden {
    /// Reads every position now.
    pub fn begin_scan(&self, scene: &impl Scene) -> Scan {
        let mut survey = Survey::of(self, scene, Entity::is_enabled);
        let centres =
            self.plots.iter().map(|(key, plot)| (key, survey.centre(key, &plot.site, scene)));
        let plants_left = Vec::from_iter(centres).into_iter();
        Scan { survey, plants_left, last_arrival: self.arrivals, near: Vec::new() }
    }

    /// Replaces `crossings` with those of the next plant that has any, exits first. Each takes
    /// effect in [`cross`](Self::cross). Returns false when the scan is over.
    pub fn next_crossings(&mut self, scan: &mut Scan, crossings: &mut Vec<Crossing>) -> bool {
        crossings.clear();
        for (plant, centre) in scan.plants_left.by_ref() {
            let Some(plot) = self.plots.get(plant) else { continue };
            if plot.arrival > scan.last_arrival {
                continue;
            }
            scan.survey.search(&plot.site, centre, &mut scan.near);
            let near = scan.near.iter().map(|sighting| sighting.entity);
            let is_unchanged = near.clone().eq(plot.visitors.iter().copied());
            if is_unchanged || plot.site.timing.activity != Activity::Running {
                continue;
            }
            for &entity in &plot.visitors {
                if scan.near.binary_search_by_key(&entity, |sighting| sighting.entity).is_err() {
                    crossings.push(Crossing { plant, entity, is_entry: false });
                }
            }
            for entity in near {
                if plot.visitors.binary_search(&entity).is_err() {
                    crossings.push(Crossing { plant, entity, is_entry: true });
                }
            }
            return true;
        }
        if scan.survey.is_crowded() {
            self.note_crowding();
        } else {
            self.crowding = Crowding::None;
        }
        false
    }

    /// Returns false if either side has gone since the scan began.
    pub fn cross(&mut self, scan: &Scan, crossing: Crossing) -> bool {
        let Some(plot) = self.plots.get_mut(crossing.plant) else { return false };
        let Some(entity) = self.entities.get_mut(crossing.entity) else { return false };
        if plot.arrival.max(entity.arrival) > scan.last_arrival {
            return false;
        }
        let record = if crossing.is_entry { insert_sorted } else { remove_sorted };
        record(&mut entity.hosts, crossing.plant);
        record(&mut plot.visitors, crossing.entity)
    }

    /// By current positions, whatever has been announced.
    pub fn entities_in_range(&self, plant: Key, scene: &impl Scene) -> Vec<Key> {
        let site = &self.plots[plant].site;
        let centre = scene.plant_position(plant);
        let mut worlds = Worlds::default();
        let world = worlds.of(site.viewport, scene);
        let mut in_range = Vec::new();
        for (key, entity) in self.entities.iter() {
            let is_in_world = worlds.of(entity.viewport, scene) == world;
            let counts = is_in_world && entity.is_enabled() && !site.is_part_of(entity.node);
            if counts && within(scene.entity_position(key), centre, site.plant.reach()) {
                in_range.push(key);
            }
        }
        in_range
    }
}
