//! One World2D or World3D as shots and queries see it. Only typed methods of the engine are called
//! here, so no script runs and a lock may be held.

mod bodies;
mod enemies;
mod physics;
#[allow(unsafe_code)]
mod reader;
pub mod roster;
mod shapes;
mod tiles;
mod walls;

pub use enemies::{Enemies, Seeker};

use crate::combat::StatsHandle;
use crate::kit::{local, prelude::*};
use arcade_rules::combat::space::{Dimension, Targets, is_in_sight};
use godot::classes::{Engine, Viewport};
use walls::EngineWalls;

/// With no more hurtboxes and creatures than this, each query reads all positions anew.
const FEW: usize = 32;
/// With more it does so until this many have been read in one frame. Then queries share the last reading,
/// or a crowd that asks would cost the square of its size.
const READS_A_FRAME: usize = 2000;

/// Which reading of a crowd's positions a query needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Freshness {
    Latest,
    /// For what asks in every frame, before scripts move anything.
    ThisFrame,
}

local!(WORLDS: Vec<World>);

pub struct World {
    pub dimension: Dimension,
    /// None for the empty one of a node outside the tree.
    id: Option<InstanceId>,
    pub targets: Targets,
    pub walls: EngineWalls,
    pub enemies: Enemies,
    frame: (u64, u64, bool),
    reads: usize,
    surveyed_in: Option<u64>,
}

/// The one that the node is in.
pub fn with<R>(node: InstanceId, dimension: Dimension, work: impl FnOnce(&mut World) -> R) -> R {
    let viewport = Gd::<Node>::try_from_instance_id(node).ok().and_then(|node| node.get_viewport());
    with_viewport(viewport.as_ref(), dimension, work)
}

pub fn with_viewport<R>(
    viewport: Option<&Gd<Viewport>>,
    dimension: Dimension,
    work: impl FnOnce(&mut World) -> R,
) -> R {
    let Some(id) = viewport.and_then(|viewport| id_of(viewport, dimension)) else {
        return work(&mut World::new(None, dimension));
    };
    WORLDS.with(|worlds| {
        let worlds = &mut *worlds.borrow_mut();
        let place = worlds.iter().position(|world| world.id == Some(id)).unwrap_or_else(|| {
            worlds.retain(|world| world.id.is_some_and(InstanceId::lookup_validity));
            worlds.push(World::new(Some(id), dimension));
            worlds.len() - 1
        });
        worlds[place].walls.begin();
        work(&mut worlds[place])
    })
}

/// Several viewports may show one world.
pub fn id_of(viewport: &Gd<Viewport>, dimension: Dimension) -> Option<InstanceId> {
    match dimension {
        Dimension::Flat => Some(viewport.find_world_2d()?.instance_id_unchecked()),
        Dimension::Solid => Some(viewport.find_world_3d()?.instance_id_unchecked()),
    }
}

pub fn shut_down() {
    WORLDS.with(|worlds| worlds.take());
    roster::shut_down();
    shapes::shut_down();
}

impl World {
    fn new(id: Option<InstanceId>, dimension: Dimension) -> Self {
        Self {
            dimension,
            id,
            targets: Targets::default(),
            walls: EngineWalls::new(id, dimension),
            enemies: Enemies::new(id, dimension),
            frame: (0, 0, false),
            reads: 0,
            surveyed_in: None,
        }
    }

    /// Reads where every hurtbox is. `reach` is that of the shots.
    pub fn survey(&mut self, reach: f32) {
        let Some(id) = self.id else { return };
        let dimension = self.dimension;
        self.count_frame();
        self.targets.fill(|pieces| roster::read_all(id, dimension, pieces), reach, dimension);
        self.enemies.forget();
        self.reads += self.size();
        self.surveyed_in = kit::frame_number();
    }

    /// Before a query.
    pub fn refresh(&mut self, freshness: Freshness) {
        let is_routine = freshness == Freshness::ThisFrame && kit::frame_number().is_some();
        let is_due = if self.size() <= FEW {
            true
        } else if is_routine {
            self.surveyed_in != kit::frame_number()
        } else {
            self.count_frame();
            self.reads < READS_A_FRAME
        };
        if is_due {
            self.survey(0.0);
        }
    }

    pub fn nearest(
        &mut self,
        seeker: &Seeker,
        freshness: Freshness,
        admit: impl Fn(&StatsHandle) -> bool,
    ) -> Option<StatsHandle> {
        self.refresh(freshness);
        let Seeker { point, wall_mask, .. } = *seeker;
        self.enemies.nearest(&self.targets, seeker, |stats, piece, _| {
            admit(stats) && is_in_sight(&mut self.walls, point, piece.centre(), wall_mask)
        })
    }

    fn size(&self) -> usize {
        self.targets.pieces().len() + self.enemies.bare_count()
    }

    fn count_frame(&mut self) {
        let engine = Engine::singleton();
        let now = (
            engine.get_physics_frames(),
            engine.get_process_frames(),
            engine.is_in_physics_frame(),
        );
        if std::mem::replace(&mut self.frame, now) != now {
            self.reads = 0;
        }
    }
}
