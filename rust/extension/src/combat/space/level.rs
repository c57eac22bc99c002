//! How an ability or a trigger finds its level's space, or makes one.

use super::{CombatSpace2D, CombatSpace3D, SpaceHandle};
use crate::combat::creature;
use crate::files::made;
use crate::kit::{local, prelude::*};
use arcade_rules::combat::space::Dimension;
use godot::classes::Viewport;
use std::collections::BTreeMap;

// The level that each serves. A space that was just made may still be waiting to enter the tree.
local!(SPACES: BTreeMap<(InstanceId, Dimension), InstanceId>);

/// For `Kit::notice` of a space.
pub(super) fn note_space(notice: Notice, space: InstanceId, dimension: Dimension) {
    let parent = || Gd::<Node>::from_instance_id(space).get_parent();
    match notice {
        Notice::EnterTree => {
            parent().into_iter().for_each(|parent| list(space, dimension, &scene_of(parent)))
        }
        Notice::ExitTree => {
            _ = SPACES.with(|spaces| spaces.borrow_mut().remove(&(space, dimension)))
        }
        _ => {}
    }
}

fn list(space: InstanceId, dimension: Dimension, level: &Gd<Node>) {
    SPACES.with(|spaces| spaces.borrow_mut().insert((space, dimension), level.instance_id()));
}

/// The one of the smallest level around the node.
pub fn find(node: &Gd<Node>, dimension: Dimension) -> Option<SpaceHandle> {
    if !node.is_inside_tree() {
        return None;
    }
    lineage(node).find_map(|ancestor| find_in(&ancestor, dimension))
}

pub(super) fn find_in(level: &Gd<Node>, dimension: Dimension) -> Option<SpaceHandle> {
    let of_level = |(key, own): (&(InstanceId, Dimension), &InstanceId)| {
        (key.1 == dimension && *own == level.instance_id_unchecked())
            .then(|| SpaceHandle::find(key.0))?
    };
    SPACES.with(|spaces| spaces.borrow().iter().find_map(of_level))
}

pub(super) fn of_space(space: InstanceId, dimension: Dimension) -> Option<Gd<Node>> {
    let level = SPACES.with(|spaces| spaces.borrow().get(&(space, dimension)).copied())?;
    Gd::try_from_instance_id(level).ok()
}

pub fn all_spaces() -> Vec<SpaceHandle> {
    SPACES.with(|spaces| {
        spaces.borrow().keys().filter_map(|(space, _)| SpaceHandle::find(*space)).collect()
    })
}

/// None outside a running game's tree. It may run scripts.
pub fn find_or_make(node: &Gd<Node>, dimension: Dimension) -> Option<SpaceHandle> {
    find(node, dimension)
        .or_else(|| make_in(level_of(node).filter(|_| !kit::in_editor())?, dimension))
}

/// It may run scripts.
pub(super) fn make_in(level: Gd<Node>, dimension: Dimension) -> Option<SpaceHandle> {
    let space = new_space(dimension);
    let id = space.instance_id();
    SPACES.with(|spaces| spaces.borrow_mut().retain(|(space, _), _| space.lookup_validity()));
    list(id, dimension, &level);
    made::add(space, level);
    SpaceHandle::find(id)
}

pub(super) fn new_space(dimension: Dimension) -> Gd<Node> {
    fn listed<T: Kit + Inherits<Node>>(mut space: Gd<T>) -> Gd<Node> {
        kit::edit(&mut space, |_, _| {});
        space.upcast()
    }
    if dimension == Dimension::Solid {
        return listed(CombatSpace3D::new_alloc());
    }
    let mut space = CombatSpace2D::new_alloc();
    // A level that sorts by y would put its shots behind everything.
    space.set_z_index(1);
    listed(space)
}

/// A viewport may have a world of its own, so it is the last.
fn lineage(node: &Gd<Node>) -> impl Iterator<Item = Gd<Node>> {
    let parent = |node: &Gd<Node>| node.clone().try_cast::<Viewport>().err()?.get_parent();
    std::iter::successors(node.get_parent(), parent)
}

/// Outside every creature and body, since shots outlive their shooter.
fn level_of(node: &Gd<Node>) -> Option<Gd<Node>> {
    let ancestors = Vec::from_iter(lineage(node).take_while(|_| node.is_inside_tree()));
    let has_stats = |node: &Gd<Node>| creature::stats_under(node.instance_id()).is_some();
    let own = ancestors.iter().position(has_stats).unwrap_or(0);
    let outermost = ancestors.iter().rposition(creature::is_creature).unwrap_or(0).max(own);
    ancestors.get(outermost + 1).or(ancestors.last()).cloned().map(scene_of)
}

/// The root of the scene that it is a part of, if that is in the same viewport.
fn scene_of(node: Gd<Node>) -> Gd<Node> {
    let is_root = !node.get_scene_file_path().is_empty() || node.is_class("Viewport");
    let owner =
        node.get_owner().filter(|owner| !is_root && owner.get_viewport() == node.get_viewport());
    owner.unwrap_or(node)
}
