//! The one spatial index: who stands where, and who is in range of which plant.

use super::PlantAreaOfEffect;
use crate::kit::{self, local, prelude::*};
use crate::stats::CombatStats;
use arcade_rules::garden::{Grid, Point, within};
use slab::Slab;
use std::collections::HashMap;

/// The longest wait between scans, safely under the promised 0.1 s.
const SCAN_SECONDS: f64 = 0.09;

/// A Node2D with stats under it. Entities and sites are listed only while in the tree.
pub(super) struct Entity {
    pub node: Gd<Node2D>,
    pub stats: Vec<Gd<CombatStats>>,
    /// With no others, it is in no plant's range.
    disabled_stats: Vec<Gd<CombatStats>>,
    /// The sites that have announced it.
    inside: Vec<usize>,
}

pub(super) struct Site {
    pub area: Gd<PlantAreaOfEffect>,
    node: Gd<Node2D>,
    /// The plant's parent and the plant itself: stats under either are its own.
    own: [Option<InstanceId>; 2],
    reach: f64,
    /// The entities that it has announced, in rising order.
    inside: Vec<usize>,
}

#[derive(Default)]
pub(super) struct World {
    pub entities: Slab<Entity>,
    pub sites: Slab<Site>,
    by_node: HashMap<InstanceId, usize>,
    grid: Grid,
    /// The key of each point in the grid, in rising order, with its node.
    located: Vec<(usize, InstanceId)>,
    scanning: bool,
}

local!(WORLD: World);

pub(super) fn with<R>(work: impl FnOnce(&mut World) -> R) -> R {
    WORLD.with(|world| work(&mut world.borrow_mut()))
}

pub(super) fn position(node: &Gd<Node2D>) -> Point {
    node.get_global_position().to_array()
}

impl Entity {
    fn is_present(&self) -> bool {
        !self.stats.is_empty()
    }

    fn forget(&mut self, stats: &Gd<CombatStats>) {
        self.stats.retain(|other| other != stats);
        self.disabled_stats.retain(|other| other != stats);
    }
}

impl Site {
    pub fn position(&self) -> Point {
        position(&self.node)
    }
}

impl World {
    /// Reads every entity's position now.
    pub fn locate(&mut self) {
        self.located.clear();
        let present = self.entities.iter().filter(|(_, entity)| entity.is_present());
        self.located
            .extend(present.map(|(key, entity)| (key, entity.node.instance_id_unchecked())));
        let points = self.located.iter().map(|(key, _)| position(&self.entities[*key].node));
        let usual_reach = self.sites.iter().map(|(_, site)| site.reach.min(1000.0)).sum::<f64>()
            / self.sites.len().max(1) as f64;
        self.grid.rebuild(points, usual_reach);
    }

    /// Replaces `found` with the keys, in rising order, of the located entities in range.
    pub fn search(&self, site: &Site, found: &mut Vec<usize>) {
        self.grid.search(site.position(), site.reach, found);
        found.retain_mut(|index| {
            let (key, node) = self.located[*index];
            *index = key;
            !site.own.contains(&Some(node))
        });
    }

    fn crossings(&mut self) -> Vec<Crossing> {
        self.locate();
        let (mut crossings, mut now) = (Vec::new(), Vec::new());
        for (key, site) in &self.sites {
            self.search(site, &mut now);
            if now == site.inside || !site.node.can_process() {
                continue;
            }
            for (from, to, entering) in [(&site.inside, &now, false), (&now, &site.inside, true)] {
                crossings.extend(
                    from.iter().filter(|entity| to.binary_search(entity).is_err()).map(|&entity| {
                        Crossing {
                            site: (key, site.node.instance_id_unchecked()),
                            entity: (entity, self.entities[entity].node.instance_id_unchecked()),
                            entering,
                        }
                    }),
                );
            }
        }
        crossings
    }

    /// Records and announces a crossing, unless a handler of an earlier one has made it moot.
    fn cross(&mut self, Crossing { site, entity, entering }: Crossing) {
        let (Some(plant), Some(visitor)) =
            (self.sites.get_mut(site.0), self.entities.get_mut(entity.0))
        else {
            return;
        };
        if plant.node.instance_id_unchecked() != site.1
            || visitor.node.instance_id_unchecked() != entity.1
        {
            return;
        }
        match (plant.inside.binary_search(&entity.0), entering) {
            (Err(place), true) => {
                plant.inside.insert(place, entity.0);
                visitor.inside.push(site.0);
                Outbox::of(&plant.area).urgent().entity_entered(&visitor.node);
            }
            (Ok(place), false) => {
                plant.inside.remove(place);
                visitor.inside.retain(|key| *key != site.0);
                farewell(plant, visitor);
            }
            _ => {}
        }
    }
}

/// Keys are reused, so each comes with the node that it stood for.
struct Crossing {
    site: (usize, InstanceId),
    entity: (usize, InstanceId),
    entering: bool,
}

fn farewell(site: &Site, entity: &Entity) {
    Outbox::of(&site.area).urgent().entity_exited(&entity.node);
}

/// Scans run only while there is both a plant and something for it to find.
fn keep_scanning(node: &Gd<Node>) {
    let needed = |world: &World| !world.sites.is_empty() && !world.entities.is_empty();
    if !with(|world| needed(world) && !std::mem::replace(&mut world.scanning, true)) {
        return;
    }
    let (mut waited, tree) = (SCAN_SECONDS, Outbox::of(&node.get_tree()));
    kit::every_frame(move |seconds| {
        waited += seconds;
        if waited + seconds > SCAN_SECONDS {
            waited = 0.0;
            tree.then(|_| scan());
            kit::flush();
        }
        with(|world| {
            world.scanning = needed(world);
            world.scanning
        })
    });
}

fn scan() {
    for crossing in with(World::crossings) {
        with(|world| world.cross(crossing));
        kit::flush();
    }
}

/// Adds the stats, or moves them to or from the disabled.
pub fn place_stats(stats: Gd<CombatStats>, is_disabled: bool) {
    let Some(node) = stats.get_parent().and_then(|parent| parent.try_cast::<Node2D>().ok()) else {
        return;
    };
    with(|world| {
        let entity = || {
            world.entities.insert(Entity {
                node: node.clone(),
                stats: Vec::new(),
                disabled_stats: Vec::new(),
                inside: Vec::new(),
            })
        };
        let key = *world.by_node.entry(node.instance_id()).or_insert_with(entity);
        let entity = &mut world.entities[key];
        entity.forget(&stats);
        let list = if is_disabled { &mut entity.disabled_stats } else { &mut entity.stats };
        list.push(stats);
    });
    keep_scanning(&node.upcast());
}

pub fn remove_stats(stats: &Gd<CombatStats>) {
    let Some(parent) = stats.get_parent().map(|parent| parent.instance_id()) else {
        return;
    };
    let was_last = with(|world| {
        world.by_node.get(&parent).is_some_and(|&key| {
            let entity = &mut world.entities[key];
            entity.forget(stats);
            entity.stats.is_empty() && entity.disabled_stats.is_empty()
        })
    });
    if was_last {
        remove_entity(parent);
    }
}

pub(super) fn remove_entity(node: InstanceId) {
    with(|world| {
        let Some(key) = world.by_node.remove(&node) else { return };
        let entity = vacate(&mut world.entities, key);
        for &site in &entity.inside {
            world.sites[site].inside.retain(|other| *other != key);
            farewell(&world.sites[site], &entity);
        }
    })
}

pub(super) fn add_plant(area: Gd<PlantAreaOfEffect>, reach: f64) -> usize {
    let node: Gd<Node2D> = area.clone().upcast();
    let own = [node.get_parent().map(|parent| parent.instance_id()), Some(node.instance_id())];
    let key = with(|world| {
        world.sites.insert(Site { area, node: node.clone(), own, reach, inside: Vec::new() })
    });
    keep_scanning(&node.upcast());
    key
}

pub(super) fn remove_plant(key: usize) {
    with(|world| {
        let site = vacate(&mut world.sites, key);
        for &entity in &site.inside {
            world.entities[entity].inside.retain(|other| *other != key);
            farewell(&site, &world.entities[entity]);
        }
    })
}

/// An emptied slab starts afresh, so that a level's order owes nothing to the level before.
fn vacate<T>(slab: &mut Slab<T>, key: usize) -> T {
    let removed = slab.remove(key);
    if slab.is_empty() {
        *slab = Slab::new();
    }
    removed
}

pub(super) fn set_reach(key: usize, reach: f64) {
    with(|world| world.sites[key].reach = reach);
}

pub(super) fn entities_in_range(key: usize) -> Array<Gd<Node2D>> {
    with(|world| {
        let (site, centre) = (&world.sites[key], world.sites[key].position());
        let present = world.entities.iter().filter(|(_, entity)| entity.is_present());
        let nodes = present.map(|(_, entity)| &entity.node);
        let in_range = nodes.filter(|node| within(position(node), centre, site.reach));
        in_range.filter(|node| !site.own.contains(&Some(node.instance_id()))).cloned().collect()
    })
}
