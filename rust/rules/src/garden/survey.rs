use super::world::Entity;
use super::{Garden, Grid, Id, Key, MAX_OVERLAPS, Point, Scene, Site};
use std::collections::BTreeMap;

/// A few far-reaching plants should not make the grid coarse for all.
const LONGEST_USUAL_REACH: f64 = 1000.0;

/// Where some of the entities stood at one moment.
pub(super) struct Survey {
    /// By rising key.
    pub last_seen: Vec<Sighting>,
    grid: Grid,
    worlds: Worlds,
    overlaps: usize,
    found: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub entity: Key,
    pub point: Point,
    node: Id,
    world: Id,
}

/// Where a plant stands.
#[derive(Clone, Copy)]
pub(super) struct Centre {
    pub point: Point,
    world: Id,
}

/// The scene is asked for each viewport's world only once.
#[derive(Default)]
pub(super) struct Worlds(BTreeMap<Id, Id>);

impl Worlds {
    pub fn of(&mut self, viewport: Id, scene: &impl Scene) -> Id {
        *self.0.entry(viewport).or_insert_with(|| scene.world(viewport))
    }
}

impl Survey {
    pub fn of(garden: &Garden, scene: &impl Scene, is_wanted: impl Fn(&Entity) -> bool) -> Self {
        let mut last_seen = Vec::with_capacity(garden.entities.key_count());
        let mut worlds = Worlds::default();
        for (key, entity) in garden.entities.iter().filter(|(_, entity)| is_wanted(entity)) {
            let point = scene.entity_position(key);
            let world = worlds.of(entity.viewport, scene);
            last_seen.push(Sighting { entity: key, point, node: entity.node, world });
        }
        let grid = Grid::new(last_seen.iter().map(|sighting| sighting.point), usual_reach(garden));
        Self { last_seen, grid, worlds, overlaps: 0, found: Vec::new() }
    }

    pub fn centre(&mut self, plant: Key, site: &Site, scene: &impl Scene) -> Centre {
        Centre { point: scene.plant_position(plant), world: self.worlds.of(site.viewport, scene) }
    }

    pub fn is_crowded(&self) -> bool {
        self.overlaps > MAX_OVERLAPS
    }

    /// Replaces `near` with those in a plant's range, by rising key. There are none once it is crowded.
    pub fn search(&mut self, site: &Site, centre: Centre, near: &mut Vec<Sighting>) {
        near.clear();
        if self.is_crowded() {
            return;
        }
        self.grid.search(centre.point, site.plant.reach(), &mut self.found);
        let in_reach = self.found.iter().map(|&index| self.last_seen[index as usize]);
        let in_world = in_reach.filter(|sighting| sighting.world == centre.world);
        near.extend(in_world.filter(|sighting| !site.is_part_of(sighting.node)));
        self.overlaps += near.len();
        if self.is_crowded() {
            near.clear();
        }
    }
}

fn usual_reach(garden: &Garden) -> f64 {
    const SAMPLE: usize = 256;
    let reaches = garden.plots.iter().take(SAMPLE).map(|(_, plot)| plot.site.plant.reach());
    let reaches = Vec::from_iter(reaches.map(|reach| reach.min(LONGEST_USUAL_REACH)));
    reaches.iter().sum::<f64>() / reaches.len().max(1) as f64
}
