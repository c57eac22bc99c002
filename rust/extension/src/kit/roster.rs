//! Which nodes of a class are in the tree, so that a clock finds its followers and they find it.

use super::{Kit, Outbox, edit, local};
use godot::prelude::*;
use std::any::Any;
use std::collections::BTreeMap;

struct Roster<T: GodotClass> {
    /// Ids rise with creation, which gives the same order in every run.
    members: BTreeMap<InstanceId, Gd<T>>,
    revision: u64,
}

// One `Roster` for each class.
local!(ROSTERS: Vec<Box<dyn Any>>);

fn with<T: Kit, R>(work: impl FnOnce(&mut Roster<T>) -> R) -> R {
    ROSTERS.with(|rosters| {
        let rosters = &mut *rosters.borrow_mut();
        if let Some(roster) = rosters.iter_mut().find_map(|roster| roster.downcast_mut()) {
            return work(roster);
        }
        let mut roster = Roster { members: BTreeMap::new(), revision: 0 };
        let result = work(&mut roster);
        if roster.revision > 0 {
            rosters.push(Box::new(roster));
        }
        result
    })
}

pub(super) fn update<T: Kit>(node: Gd<T>, is_inside: bool) {
    with(|roster| {
        roster.revision += 1;
        if is_inside {
            roster.members.insert(node.instance_id(), node);
        } else {
            roster.members.remove(&node.instance_id());
        }
    });
}

/// Changes whenever a node of the class enters or leaves.
pub(super) fn revision<T: Kit>() -> u64 {
    with::<T, _>(|roster| roster.revision)
}

pub fn members<T: Kit>() -> Vec<Gd<T>> {
    const { assert!(T::ON_ROSTER) };
    with(|roster| roster.members.values().cloned().collect())
}

/// Edits each in turn. No script runs meanwhile, so none can leave.
pub fn each<T: Kit>(work: impl Fn(&mut T, Outbox<T>)) {
    for mut member in members::<T>() {
        edit(&mut member, &work);
    }
}

/// The one that shares the smallest scene with `node`. Other scenes under the root window do
/// not count, but a node directly under it, such as an autoload, does.
pub fn nearest<T: Kit + Inherits<Node>>(node: &Node) -> Option<Gd<T>> {
    const { assert!(T::ON_ROSTER) };
    with(|roster: &mut Roster<T>| {
        let mut ancestors = std::iter::successors(node.get_parent(), |node| node.get_parent());
        ancestors.find_map(|ancestor| {
            let is_scene = ancestor.get_parent().is_some();
            let holds = |member: &&Gd<T>| {
                let member: Gd<Node> = (*member).clone().upcast();
                member == ancestor
                    || member.get_parent().as_ref() == Some(&ancestor)
                    || (is_scene && ancestor.is_ancestor_of(&member))
            };
            roster.members.values().find(holds).cloned()
        })
    })
}
