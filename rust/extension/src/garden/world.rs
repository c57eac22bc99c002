//! The one garden of the rules, and the node that each of its keys stands for.
//!
//! A plant or a growth in the tree hands the garden a copy of itself in `settle`, and takes back
//! what minutes have made of it in `catch_up`. So a minute borrows only the nodes with news.

use super::position::PositionReader;
use super::{PlantAreaOfEffect, PlantGrowth, Weather};
use crate::combat::StatsHandle;
use crate::kit::{NodeId, local, prelude::*};
use arcade_rules::garden::{Garden, Id, Key, MAX_OVERLAPS, Point, Scene};
use godot::classes::Viewport;
use slab::Slab;
use std::ops::Index;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// Locked, since any thread may read a growth's properties.
static GARDEN: LazyLock<Mutex<Garden>> = LazyLock::new(Mutex::default);

/// No node may be edited while this is held.
pub(super) fn garden() -> MutexGuard<'static, Garden> {
    GARDEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Each is listed only while it is in the tree.
#[derive(Default)]
pub(super) struct Nodes {
    pub plants: Keyed<Gd<PlantAreaOfEffect>>,
    pub growths: Keyed<Gd<PlantGrowth>>,
    /// The Node2Ds with stats under them.
    pub entities: Keyed<Gd<Node2D>>,
    pub targets: Keyed<StatsHandle>,
    positions: PositionReader,
}

local!(NODES: Nodes);

/// No node may be edited meanwhile.
pub(super) fn with_nodes<R>(work: impl FnOnce(&mut Nodes) -> R) -> R {
    NODES.with(|nodes| work(&mut nodes.borrow_mut()))
}

impl Nodes {
    pub fn plant(&self, key: Key) -> Outbox<PlantAreaOfEffect> {
        Outbox::of(&self.plants[key])
    }

    pub fn entity(&self, key: Key) -> NodeId {
        NodeId(self.entities[key].instance_id_unchecked())
    }
}

impl Scene for Nodes {
    fn plant_position(&self, plant: Key) -> Point {
        // SAFETY: a node leaves the tree, and so this list, before it is freed.
        unsafe { self.positions.read(&self.plants[plant]) }
    }

    fn entity_position(&self, entity: Key) -> Point {
        // SAFETY: its stats leave the tree, and take it off this list, before it is freed.
        unsafe { self.positions.read(&self.entities[entity]) }
    }

    fn world(&self, viewport: Id) -> Id {
        let viewport = InstanceId::try_from_i64(viewport);
        let viewport = viewport.and_then(|id| Gd::<Viewport>::try_from_instance_id(id).ok());
        let world = viewport.and_then(|viewport| viewport.find_world_2d());
        world.map_or(0, |world| world.instance_id().to_i64())
    }

    fn modifier(&self, weather: Id) -> i64 {
        let weather = Gd::<Weather>::try_from_instance_id(InstanceId::from_i64(weather));
        weather.map_or(0, |weather| weather.bind().sky.modifier)
    }
}

pub(super) fn viewport_of(node: &Node) -> Id {
    node.get_viewport().map_or(0, |viewport| viewport.instance_id().to_i64())
}

pub(super) fn report_crowding() {
    if garden().take_crowding_news() {
        godot_error!(
            "PlantAreaOfEffect: there are more than {MAX_OVERLAPS} pairs of a plant and an entity in \
            its range, so some plants reach nobody. Spread them out, or lower their radius."
        );
    }
}

pub(super) struct Keyed<T>(Slab<T>);

impl<T> Default for Keyed<T> {
    fn default() -> Self {
        Self(Slab::new())
    }
}

impl<T> Keyed<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn insert(&mut self, node: T) -> Key {
        self.0.insert(node) as Key
    }

    /// Once empty it starts afresh, so that a level's order owes nothing to the level before.
    pub fn remove(&mut self, key: Key) -> T {
        let removed = self.0.remove(key as usize);
        if self.is_empty() {
            *self = Self::default();
        }
        removed
    }
}

impl<T: GodotClass> Keyed<Gd<T>> {
    /// By key. It outlasts the nodes.
    pub fn ids(&self) -> Vec<Option<InstanceId>> {
        let mut ids = vec![None; self.0.capacity()];
        for (key, node) in &self.0 {
            ids[key] = Some(node.instance_id_unchecked());
        }
        ids
    }
}

impl<T> Index<Key> for Keyed<T> {
    type Output = T;

    fn index(&self, key: Key) -> &T {
        &self.0[key as usize]
    }
}
