//! Walls are whatever the engine's queries find, but for creatures' bodies. They are asked
//! in every tick, so a wall may move, open or be built at any time.

use super::bodies;
use super::physics::{self, Physics};
use super::tiles::Tiles;
use crate::combat::creature;
use crate::kit::prelude::*;
use arcade_rules::combat::space::{Aabb, Dimension, Grid, Vec3, Walls};
use std::collections::{BTreeMap, BTreeSet};

/// Godot's own physics looks at no more than 2,048 shapes in a query, whatever their layers.
const CROWD: i32 = 1024;
const BODIES_A_QUERY: i32 = 64;

pub struct EngineWalls {
    world: Option<InstanceId>,
    dimension: Dimension,
    engine: Option<Queries>,
    /// None until it has been tried in this use of the world.
    is_open: Option<bool>,
}

struct Queries {
    physics: Box<dyn Physics>,
    /// The creatures' bodies that were met, each with its proof of life.
    spared: BTreeMap<Rid, InstanceId>,
    known_walls: BTreeSet<i64>,
    /// Of the creatures, when both were last true.
    revision: u64,
    tiles: Tiles,
    keys: Keys,
}

/// Of the engine's results.
struct Keys {
    position: Variant,
    collider_id: Variant,
    rid: Variant,
}

impl EngineWalls {
    pub(super) fn new(world: Option<InstanceId>, dimension: Dimension) -> Self {
        Self { world, dimension, engine: None, is_open: None }
    }

    /// Scripts may have run since the last use.
    pub(super) fn begin(&mut self) {
        self.is_open = None;
    }

    #[inline]
    fn queries(&mut self) -> Option<&mut Queries> {
        let world = self.world?;
        let queries = self.engine.get_or_insert_with(|| Queries::new(self.dimension));
        let is_open = *self.is_open.get_or_insert_with(|| {
            if queries.forget_the_gone() | queries.tiles.check() {
                queries.exclude_the_known();
            }
            queries.physics.open(world)
        });
        is_open.then_some(queries)
    }
}

impl Walls for EngineWalls {
    fn first(&mut self, from: Vec3, to: Vec3, mask: u32) -> Option<f32> {
        let queries = self.queries().filter(|_| mask != 0 && from != to)?;
        loop {
            let met = queries.physics.ray(from, to, mask);
            if met.is_empty() {
                return None;
            }
            if !queries.spare(&met) {
                return Some(
                    queries.physics.point_of(&met.at(&queries.keys.position)).distance(from),
                );
            }
            queries.exclude_the_known();
        }
    }

    fn any_in(&mut self, area: &Aabb, mask: u32) -> bool {
        let Some(queries) = self.queries() else { return false };
        let mut most = 1;
        loop {
            let found = queries.physics.bodies_in(area, mask, most);
            let explained = found
                .iter_shared()
                .take_while(|met| queries.spare(met) || queries.learn(met))
                .count();
            let has_wall = explained < found.len();
            if explained > 0 {
                queries.exclude_the_known();
            }
            if has_wall || found.len() < most as usize {
                return has_wall;
            }
            most = BODIES_A_QUERY;
        }
    }

    #[inline]
    fn known(&mut self, reach: f32) -> Option<&Grid> {
        let tiles = &mut self.engine.as_mut()?.tiles;
        tiles.index(reach);
        tiles.grid()
    }

    fn is_crowded(&mut self, area: &Aabb) -> bool {
        self.queries()
            .is_some_and(|queries| queries.physics.count_contacts(area, CROWD) >= CROWD as usize)
    }
}

impl Queries {
    fn new(dimension: Dimension) -> Self {
        let [position, collider_id, rid] =
            ["position", "collider_id", "rid"].map(|key| key.to_variant());
        Self {
            physics: physics::new(dimension),
            spared: BTreeMap::new(),
            known_walls: BTreeSet::new(),
            revision: 0,
            tiles: Tiles::default(),
            keys: Keys { position, collider_id, rid },
        }
    }

    /// Returns whether what was met is a creature's, and notes it if so.
    fn spare(&mut self, met: &VarDictionary) -> bool {
        let collider = met.at(&self.keys.collider_id).to::<i64>();
        if self.known_walls.contains(&collider) {
            return false;
        }
        let Some(proof) = InstanceId::try_from_i64(collider).and_then(bodies::proof_of_life) else {
            self.known_walls.insert(collider);
            return false;
        };
        self.spared.insert(met.at(&self.keys.rid).to(), proof);
        true
    }

    /// Returns whether what was met is a part of a tile map, whose place is known from now on.
    fn learn(&mut self, met: &VarDictionary) -> bool {
        let collider = InstanceId::try_from_i64(met.at(&self.keys.collider_id).to());
        collider.is_some_and(|collider| self.tiles.learn(collider, met.at(&self.keys.rid).to()))
    }

    fn exclude_the_known(&mut self) {
        let spared = self.spared.keys().copied();
        self.physics
            .exclude(&spared.clone().collect(), &spared.chain(self.tiles.bodies()).collect());
    }

    /// Returns whether there were any.
    fn forget_the_gone(&mut self) -> bool {
        if std::mem::replace(&mut self.revision, creature::revision()) == self.revision {
            return false;
        }
        let before = self.spared.len();
        self.known_walls.clear();
        self.spared.retain(|_, proof| proof.lookup_validity());
        self.spared.len() < before
    }
}
