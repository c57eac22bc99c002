//! The states of all kit nodes under one node.

use super::made::{self, Missing};
use super::state::AnySaved;
use godot::builtin::AnyDictionary;
use godot::prelude::*;

/// Saves of 0.2.0 hold the states of these, which are no part of a game.
const STALE_CLASSES: [&str; 2] = ["HighScores", "SettingsFile"];

type SavedNode = DynGd<Node, dyn AnySaved>;

/// `#[kit_class(Node, saved)]` has told the `godot` crate which classes these are.
fn as_saved(node: &Gd<Node>) -> Option<SavedNode> {
    node.clone().try_dynify().ok()
}

pub(super) fn capture(root: &Gd<Node>) -> VarDictionary {
    let mut states = VarDictionary::new();
    let mut waiting = vec![root.clone()];
    while let Some(node) = waiting.pop() {
        if let Some(mut saved) = as_saved(&node) {
            states.set(&GString::from(&root.get_path_to(&node)), &saved.dyn_bind_mut().capture());
        }
        let children = node.get_children_ex().include_internal(true).done();
        let children = Vec::from_iter(children.iter_shared());
        waiting.extend(children.into_iter().rev().filter(|child| !child.is_queued_for_deletion()));
    }
    states
}

/// Its signals wait for the next `flush`.
pub(super) fn restore(root: &Gd<Node>, states: &Variant) -> Result<(), String> {
    let states: AnyDictionary =
        states.try_to().map_err(|_| "the states must be a Dictionary from capture".to_owned())?;
    let (mut restorations, mut missing) = (Vec::new(), Vec::new());
    for (path, state) in states.iter_shared().filter(|(_, state)| !is_stale(state)) {
        let path = path.stringify();
        let prepared = find(root, &path, &mut missing)
            .and_then(|saved| saved.dyn_bind().prepare_restore(&state));
        restorations.push(prepared.map_err(|cause| format!("\"{path}\": {cause}"))?);
    }
    made::reset_all_under(root);
    missing.into_iter().for_each(Missing::add);
    for restoration in restorations {
        restoration();
    }
    Ok(())
}

fn is_stale(state: &Variant) -> bool {
    let class = state.try_to::<AnyDictionary>().ok().and_then(|state| state.get("class"));
    class.is_some_and(|class| STALE_CLASSES.contains(&class.to_string().as_str()))
}

/// A path from a file cannot lead out of `root`.
fn node_under(root: &Gd<Node>, path: &str) -> Option<Gd<Node>> {
    let path = NodePath::from(path);
    let node = if path.is_absolute() { None } else { root.get_node_or_null(&path) };
    node.filter(|node| node == root || root.is_ancestor_of(node))
}

fn find(root: &Gd<Node>, path: &GString, missing: &mut Vec<Missing>) -> Result<SavedNode, String> {
    let path = path.to_string();
    let make = || {
        let (parent, name) = path.rsplit_once('/').unwrap_or((".", &path));
        missing.push(Missing::make(name, &node_under(root, parent)?)?);
        missing.last().map(|new| new.node.clone())
    };
    let node = node_under(root, &path).or_else(make).ok_or_else(|| {
        format!("there is no such node under {}. Spawn it first, with that name", root.get_name())
    })?;
    as_saved(&node)
        .ok_or_else(|| format!("it is a {}, which has no state in a saved game", node.get_class()))
}
