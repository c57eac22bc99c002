//! Who is in the garden. `minute.rs` lets time pass for them, and `scan.rs` follows who is near whom.

use super::minute::Lull;
use super::table::Table;
use super::{Doses, Growth, Key, Minute, Plant, Point, Species};
use crate::combat::StatsSummary;
use crate::kit::Activity;
use std::collections::HashMap;

/// A node's own number, which no other ever has.
pub type Id = i64;

/// The most pairs of a plant and an entity in its range. Plants that would pass it reach nobody.
pub const MAX_OVERLAPS: usize = 2_000_000;

/// What the garden asks for as it needs it.
pub trait Scene {
    fn plant_position(&self, plant: Key) -> Point;

    fn entity_position(&self, entity: Key) -> Point;

    /// The world that a viewport shows. A plant reaches only into its own.
    fn world(&self, viewport: Id) -> Id;

    /// Of a weather that is not on the clock whose minute it is.
    fn modifier(&self, weather: Id) -> i64;
}

/// Whose time something keeps.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub clock: Option<Id>,
    pub activity: Activity,
}

impl Timing {
    pub fn follows(self, minute: Minute) -> bool {
        self.clock == Some(minute.clock) && self.activity.keeps_time_with(minute.activity)
    }
}

/// A plant and where it belongs.
#[derive(Clone, Copy)]
pub struct Site {
    pub plant: Plant,
    pub timing: Timing,
    pub weather: Option<Id>,
    /// An entity that is this node or its parent is the plant itself.
    pub node: Id,
    pub parent: Option<Id>,
    pub viewport: Id,
}

impl Site {
    pub(super) fn is_part_of(&self, entity_node: Id) -> bool {
        entity_node == self.node || Some(entity_node) == self.parent
    }
}

#[derive(Clone, Copy)]
pub struct Grower {
    pub growth: Growth,
    pub species: Species,
    pub timing: Timing,
    /// The node of the site that takes its stage.
    pub site: Option<Id>,
}

pub(super) struct Plot {
    pub site: Site,
    pub arrival: u64,
    /// The entities that it has announced, in rising order.
    pub visitors: Vec<Key>,
}

/// Something with a position and one or more targets.
pub(super) struct Entity {
    pub node: Id,
    pub viewport: Id,
    pub arrival: u64,
    pub targets: Vec<Target>,
    /// The plants that have announced it, in rising order.
    pub hosts: Vec<Key>,
}

impl Entity {
    pub fn is_enabled(&self) -> bool {
        self.targets.iter().any(|target| target.summary.activity != Activity::Disabled)
    }
}

/// One set of stats.
pub(super) struct Target {
    pub key: Key,
    pub summary: StatsSummary,
    /// What this minute's pulses add up to so far.
    pub doses: Doses,
    pub eaten_by: Option<Key>,
}

#[derive(Default)]
pub struct Garden {
    pub(super) plots: Table<Plot>,
    pub(super) growers: Table<Grower>,
    pub(super) entities: Table<Entity>,
    pub(super) plot_of_node: HashMap<Id, Key>,
    /// Counts plants and entities as they come. Keys are reused, so this gives their order.
    pub(super) arrivals: u64,
    pub(super) crowding: Crowding,
    pub(super) lull: Option<Lull>,
}

#[derive(Default, PartialEq)]
pub(super) enum Crowding {
    #[default]
    None,
    Untold,
    Told,
}

impl Garden {
    /// Adds the plant, or brings it up to date.
    pub fn set_site(&mut self, key: Key, site: Site) {
        self.lull = None;
        if let Some(plot) = self.plots.get_mut(key) {
            plot.site = site;
            return;
        }
        self.arrivals += 1;
        self.plots.insert(key, Plot { site, arrival: self.arrivals, visitors: Vec::new() });
        self.plot_of_node.insert(site.node, key);
    }

    pub fn has_site(&self, node: Id) -> bool {
        self.plot_of_node.contains_key(&node)
    }

    pub fn plant(&self, key: Key) -> Option<&Plant> {
        self.plots.get(key).map(|plot| &plot.site.plant)
    }

    /// Returns the entities that it had announced.
    pub fn remove_site(&mut self, key: Key) -> Vec<Key> {
        let Some(plot) = self.plots.remove(key) else { return Vec::new() };
        self.plot_of_node.remove(&plot.site.node);
        for &entity in &plot.visitors {
            remove_sorted(&mut self.entities[entity].hosts, key);
        }
        plot.visitors
    }

    pub fn set_grower(&mut self, key: Key, grower: Grower) {
        self.growers.insert(key, grower);
    }

    pub fn growth(&self, key: Key) -> Option<&Growth> {
        self.growers.get(key).map(|grower| &grower.growth)
    }

    pub fn remove_grower(&mut self, key: Key) {
        self.growers.remove(key);
    }

    pub fn add_entity(&mut self, key: Key, node: Id, viewport: Id) {
        self.arrivals += 1;
        let arrival = self.arrivals;
        let entity = Entity { node, viewport, arrival, targets: Vec::new(), hosts: Vec::new() };
        self.entities.insert(key, entity);
    }

    /// Returns the plants that had announced it.
    pub fn remove_entity(&mut self, key: Key) -> Vec<Key> {
        let Some(entity) = self.entities.remove(key) else { return Vec::new() };
        for &plant in &entity.hosts {
            remove_sorted(&mut self.plots[plant].visitors, key);
        }
        entity.hosts
    }

    /// Gives an entity the target, or brings it up to date.
    pub fn set_target(&mut self, entity: Key, key: Key, summary: StatsSummary) {
        let targets = &mut self.entities[entity].targets;
        match targets.iter_mut().find(|target| target.key == key) {
            Some(target) => target.summary = summary,
            None => targets.push(Target { key, summary, doses: Doses::default(), eaten_by: None }),
        }
    }

    pub fn remove_target(&mut self, entity: Key, key: Key) {
        self.entities[entity].targets.retain(|target| target.key != key);
    }

    /// True once each time that the garden passes [`MAX_OVERLAPS`].
    pub fn take_crowding_news(&mut self) -> bool {
        let is_news = self.crowding == Crowding::Untold;
        if is_news {
            self.crowding = Crowding::Told;
        }
        is_news
    }

    pub(super) fn note_crowding(&mut self) {
        if self.crowding == Crowding::None {
            self.crowding = Crowding::Untold;
        }
    }
}

/// Returns whether it was there.
pub(super) fn remove_sorted(keys: &mut Vec<Key>, key: Key) -> bool {
    let Ok(place) = keys.binary_search(&key) else { return false };
    keys.remove(place);
    true
}

/// Returns whether it is new.
pub(super) fn insert_sorted(keys: &mut Vec<Key>, key: Key) -> bool {
    let Err(place) = keys.binary_search(&key) else { return false };
    keys.insert(place, key);
    true
}
