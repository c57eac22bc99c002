//! Walls are whatever the engine's queries find, but for creatures' bodies. Nothing about a wall is
//! kept, so one may move, open or be built at any time.

use super::bodies;
use super::physics::{self, Physics};
use crate::combat::creature;
use crate::kit::prelude::*;
use arcade_rules::combat::space::{Aabb, Dimension, Vec3, Walls};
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
            queries.forget_the_gone();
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
            queries.exclude_the_spared();
        }
    }

    fn any_in(&mut self, area: &Aabb, mask: u32) -> bool {
        let Some(queries) = self.queries() else { return false };
        let mut most = 1;
        loop {
            let found = queries.physics.bodies_in(area, mask, most);
            let has_wall = !found.iter_shared().all(|met| queries.spare(&met));
            if !found.is_empty() && (most > 1 || !has_wall) {
                queries.exclude_the_spared();
            }
            if has_wall || found.len() < most as usize {
                return has_wall;
            }
            most = BODIES_A_QUERY;
        }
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

    fn exclude_the_spared(&mut self) {
        self.physics.exclude(&self.spared.keys().copied().collect());
    }

    fn forget_the_gone(&mut self) {
        if std::mem::replace(&mut self.revision, creature::revision()) == self.revision {
            return;
        }
        let before = self.spared.len();
        self.known_walls.clear();
        self.spared.retain(|_, proof| proof.lookup_validity());
        if self.spared.len() < before {
            self.exclude_the_spared();
        }
    }
}
