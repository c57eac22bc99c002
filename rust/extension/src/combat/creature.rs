//! Which nodes make one creature: how an empty link finds its stats or its pool, and which stats a
//! hit's source has.

use super::{CombatStats, StatsHandle};
use crate::kit::{CREATURE_CHANGED, Core, in_editor, local, prelude::*};
use godot::classes::CanvasItem;
use std::any::TypeId;
use std::collections::BTreeSet;

// The class, the parent and the node of each that is in the tree. A level has too many children to search.
local!(PARTS: BTreeSet<(TypeId, i64, i64)>);

// Rises whenever a part comes or goes.
local!(REVISION: u64);

impl<T: Kit + Inherits<Node>> Link<T> {
    /// For `Kit::settle`. An empty link stands for the one `T` of the seeker's creature.
    pub fn find_own(&mut self, seeker: &Core) {
        self.fall_back(seeker, find);
    }

    /// For a warning in the editor, where an empty link reads null.
    pub fn is_set_or_found(&self, seeker: &Gd<Node>) -> bool {
        self.get().or_else(|| find::<T>(seeker)).is_some()
    }
}

/// For `Kit::notice` of a class that can be found.
pub fn note_part<T: Kit + Inherits<Node>>(part: &Node, notice: Notice, out: Outbox<T>) {
    let has_come = match notice {
        Notice::EnterTree => true,
        Notice::ExitTree => false,
        _ => return,
    };
    let Some(parent) = part.get_parent() else { return };
    let key = (TypeId::of::<T>(), parent.instance_id().to_i64(), out.id.to_i64());
    PARTS.with(|parts| match has_come {
        true => parts.borrow_mut().insert(key),
        false => parts.borrow_mut().remove(&key),
    });
    note_change();
    // Those of a scene that is still entering search once all of it is there.
    let count = children::<T>(parent.instance_id()).len();
    if (count == 1 || (count == 2 && has_come)) && parent.is_node_ready() && !in_editor() {
        Outbox::of(&parent).then(|mut parent| {
            parent.propagate_notification(CREATURE_CHANGED);
        });
    }
}

pub fn note_change() {
    REVISION.with(|revision| *revision.borrow_mut() += 1);
}

pub fn revision() -> u64 {
    REVISION.with(|revision| *revision.borrow())
}

/// All that are in the tree.
pub fn all_stats() -> Vec<InstanceId> {
    let key = |part| (TypeId::of::<CombatStats>(), part, part);
    PARTS.with(|parts| {
        parts
            .borrow()
            .range(key(i64::MIN)..=key(i64::MAX))
            .map(|(_, _, part)| InstanceId::from_i64(*part))
            .collect()
    })
}

/// The first that is a child of this node, in the tree.
pub fn stats_under(parent: InstanceId) -> Option<InstanceId> {
    children::<CombatStats>(parent).first().copied()
}

/// The one `T` that is a child of the seeker, or of its nearest ancestor that has any.
pub fn find<T: Kit>(seeker: &Gd<Node>) -> Option<Gd<T>> {
    find_within(seeker, seeker.get_owner())
}

/// Above `scene` only a creature counts, so that a sword finds its bearer and lava finds no level.
pub fn find_within<T: Kit>(seeker: &Gd<Node>, scene: Option<Gd<Node>>) -> Option<Gd<T>> {
    let mut is_in_scene = true;
    let mut node = seeker.clone();
    // The root window is left out, for its children are autoloads.
    while let Some(parent) = node.get_parent() {
        match parts_under::<T>(&node)[..] {
            [] => {}
            [part] if is_in_scene || is_creature(&node) => {
                return Gd::try_from_instance_id(part).ok();
            }
            _ => return None,
        }
        is_in_scene &= scene.as_ref() != Some(&node);
        node = parent;
    }
    None
}

pub fn is_physics_body(node: &Gd<Node>) -> bool {
    node.is_class("PhysicsBody2D") || node.is_class("PhysicsBody3D")
}

pub fn is_hurtbox(node: &Gd<Node>) -> bool {
    node.is_class("CombatHurtbox2D") || node.is_class("CombatHurtbox3D")
}

pub fn is_creature(node: &Gd<Node>) -> bool {
    is_physics_body(node)
        || is_hurtbox(node)
        || node.get_children().iter_shared().any(|child| is_hurtbox(&child))
}

/// The editor's tools read scenes that are not in the tree.
fn parts_under<T: Kit>(parent: &Gd<Node>) -> Vec<InstanceId> {
    if parent.is_inside_tree() || !in_editor() {
        return children::<T>(parent.instance_id());
    }
    let all = parent.get_children();
    let ids = all.iter_shared().map(|child| child.instance_id());
    ids.filter(|id| Gd::<T>::try_from_instance_id(*id).is_ok()).collect()
}

/// At most three, which is enough to tell one and two from more.
fn children<T: 'static>(parent: InstanceId) -> Vec<InstanceId> {
    let key = |part| (TypeId::of::<T>(), parent.to_i64(), part);
    PARTS.with(|parts| {
        let parts = parts.borrow();
        let found = parts.range(key(i64::MIN)..=key(i64::MAX)).take(3);
        found.map(|(_, _, part)| InstanceId::from_i64(*part)).collect()
    })
}

/// Whether the part is the owner itself, or belongs to it as its stats would.
pub fn belongs(part: InstanceId, owner: InstanceId) -> bool {
    let [Ok(part), Ok(owner)] = [part, owner].map(Gd::<Node>::try_from_instance_id) else {
        return false;
    };
    part == owner
        || (owner.is_ancestor_of(&part)
            && (part.get_parent().as_ref() == Some(&owner) || is_physics_body(&owner)))
}

/// A bolt may be kept under its shooter, but then it is top level or under a plain Node.
pub fn moves_with(hitbox: InstanceId, body: InstanceId) -> bool {
    let hitbox = Gd::<Node>::try_from_instance_id(hitbox).ok();
    let parent = |node: &Gd<Node>| node.get_parent().filter(|_| follows_parent(node));
    std::iter::successors(hitbox, parent).any(|node| node.instance_id() == body)
}

fn follows_parent(node: &Gd<Node>) -> bool {
    match node.clone().try_cast::<CanvasItem>() {
        Ok(item) => !item.is_set_as_top_level(),
        Err(node) => node.try_cast::<Node3D>().is_ok_and(|node| !node.is_set_as_top_level()),
    }
}

impl StatsHandle {
    /// The node that they describe.
    pub fn body(&self) -> Option<InstanceId> {
        Some(Gd::<Node>::try_from_instance_id(self.id()).ok()?.get_parent()?.instance_id())
    }

    /// For a saved state.
    pub fn path_from(&self, from: &Gd<Node>) -> Option<String> {
        kit::path_between(from, &Gd::try_from_instance_id(self.id()).ok()?)
    }

    /// By a path in a saved state.
    pub fn at(from: InstanceId, path: &str) -> Option<Self> {
        let node = kit::node_at(from, &NodePath::from(path))?;
        Some(Self::of(&node.try_cast::<CombatStats>().ok()?))
    }

    /// The stats that are this node, its child or, for a physics body, any under it. Deeper stats do
    /// not count for other nodes, since a level would then be on the team of its first enemy.
    pub fn of_source(source: InstanceId) -> Option<Self> {
        if !kit::is_id_in_reach(source) {
            return None;
        }
        Self::find(source).or_else(|| {
            let listed = children::<CombatStats>(source);
            if let [only] = listed[..] {
                return Self::find(only);
            }
            let node = Gd::<Node>::try_from_instance_id(source).ok()?;
            let may_have_any =
                !listed.is_empty() || !node.is_node_ready() || !node.is_inside_tree();
            may_have_any
                .then(|| Self::among_children(&node))
                .flatten()
                .or_else(|| Self::inside_body(&node))
        })
    }

    fn among_children(node: &Gd<Node>) -> Option<Self> {
        let mut children = (0..node.get_child_count()).filter_map(|index| node.get_child(index));
        children.find_map(|child| Self::find(child.instance_id_unchecked()))
    }

    fn inside_body(node: &Gd<Node>) -> Option<Self> {
        let body = Some(node).filter(|node| is_physics_body(node))?;
        let stats = body.find_children_ex("*").type_("CombatStats").owned(false).done().front()?;
        Self::find(stats.instance_id())
    }
}
