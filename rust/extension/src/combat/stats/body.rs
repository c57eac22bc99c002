//! Which stats a node has: its child or, for a physics body, any under it. Deeper stats do not count
//! for other nodes, since a level would then be on the team of its first enemy.

use super::Fighter;
use crate::combat::creature::is_physics_body;
use crate::kit::{self, prelude::*};

/// Whether the part is the owner itself, or belongs to it as its stats would.
pub fn belongs(part: InstanceId, owner: InstanceId) -> bool {
    let [Ok(part), Ok(owner)] = [part, owner].map(Gd::<Node>::try_from_instance_id) else {
        return false;
    };
    let is_near = part == owner || part.get_parent().as_ref() == Some(&owner);
    is_near || (owner.is_ancestor_of(&part) && is_physics_body(&owner))
}

impl Fighter {
    /// The stats that are this node, or that it has.
    pub fn of_source(source: InstanceId) -> Option<Self> {
        Self::find(source).or_else(|| {
            let node = Gd::<Node>::try_from_instance_id(source).ok().filter(kit::is_in_reach)?;
            Self::among_children(&node).or_else(|| Self::inside_body(&node))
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
