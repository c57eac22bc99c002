//! Finds the nodes that a scene placed. The engine does not show a node's id, so they go by name.

use super::layout::{Design, Layout};
use super::survey::{Presence, Surveyor};
use super::{is_left_out, is_never_saved};
use godot::prelude::*;
use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

impl Surveyor {
    pub(super) fn find_placed(&mut self, root: &Gd<Node>, layout: &Layout) -> Vec<Presence> {
        let mut nodes = vec![Presence::Here(self.live_node(root))];
        let mut strays = None;
        let has_lost_owners = LazyCell::new(|| has_lost_owners(root, layout));
        for (placed, design) in layout.outline.nodes.iter().zip(&layout.designs).skip(1) {
            let parent = nodes[placed.parent].node();
            let child = parent.as_ref().and_then(|parent| parent.get_node_or_null(&design.name));
            // A spawned node may have taken the name of a freed one, but it has no owner.
            let is_placed = |child: &Gd<Node>| {
                child.get_owner().is_some()
                    || *has_lost_owners
                    || (design.describes(child) && !self.is_spawnable(child))
            };
            let presence = match child.filter(is_placed) {
                _ if matches!(nodes[placed.parent], Presence::NotSaved) => Presence::NotSaved,
                Some(child) if child.is_queued_for_deletion() => Presence::Gone,
                Some(child) if is_never_saved(&child) => Presence::NotSaved,
                Some(child) => Presence::Here(self.live_node(&child)),
                None => {
                    let strays = strays.get_or_insert_with(|| self.find_strays(root, layout));
                    let moved = strays.take(design, parent);
                    moved.map_or(Presence::Gone, |node| Presence::Moved(self.live_node(&node)))
                }
            };
            nodes.push(presence);
        }
        nodes
    }

    fn is_spawnable(&self, node: &Gd<Node>) -> bool {
        self.spawnable_paths.contains(&node.get_scene_file_path())
    }

    fn find_strays(&self, root: &Gd<Node>, layout: &Layout) -> Strays {
        let in_place =
            layout.find_under(Some(root.clone())).into_iter().flatten().chain(root.get_owner());
        let in_place = HashSet::<InstanceId>::from_iter(in_place.map(|node| node.instance_id()));
        let mut strays = Strays::default();
        for node in root.find_children_ex("*").owned(false).done().iter_shared() {
            let owner = node.get_owner();
            let may_be_placed = match &owner {
                Some(owner) => in_place.contains(&owner.instance_id()),
                None => !self.is_spawnable(&node),
            };
            if may_be_placed
                && !in_place.contains(&node.instance_id())
                && !is_in_left_out(&node, root)
            {
                strays.owned.extend(owner.map(|_| node.clone()));
                strays.by_name.entry(node.get_name()).or_default().push(node);
            }
        }
        strays
    }
}

/// Nodes that may be placed ones which play has moved. `remove_child` takes a node's owner, and `reparent` does not.
#[derive(Default)]
struct Strays {
    by_name: HashMap<StringName, Vec<Gd<Node>>>,
    owned: Vec<Gd<Node>>,
}

impl Strays {
    /// The one of its kind that has kept its name, or else its owner and its parent.
    fn take(&mut self, design: &Design, parent: Option<Gd<Node>>) -> Option<Gd<Node>> {
        let namesakes = self.by_name.get(&design.name.get_name(0)).into_iter().flatten();
        let siblings = self.owned.iter().filter(|node| node.get_parent() == parent);
        let found = namesakes.chain(siblings).find(|node| design.describes(node))?.clone();
        self.owned.retain(|node| *node != found);
        self.by_name.get_mut(&found.get_name())?.retain(|node| *node != found);
        Some(found)
    }
}

fn is_in_left_out(node: &Gd<Node>, root: &Gd<Node>) -> bool {
    let lineage = std::iter::successors(Some(node.clone()), |node| node.get_parent());
    lineage.take_while(|node| node != root).any(|node| is_left_out(&node))
}

/// A scene that is being freed has let go of its nodes before its `_exit_tree`, where a game may save.
fn has_lost_owners(root: &Gd<Node>, layout: &Layout) -> bool {
    let placed = layout.outline.nodes.iter().zip(layout.find_under(Some(root.clone()))).skip(1);
    let mut children =
        placed.filter(|(placed, _)| placed.parent == 0).filter_map(|(_, child)| child);
    children.all(|child| child.get_owner().is_none())
}
