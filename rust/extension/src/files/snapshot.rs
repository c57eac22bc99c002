//! `capture` and `restore`: the states of all nodes under one node, by path.

use super::classes::{self, Restoration};
use super::made::{self, Missing};
use super::scene::{Kinds, is_left_out};
use godot::builtin::AnyDictionary;
use godot::prelude::*;

/// Saves of 0.2.0 hold the states of these, which are no part of a game.
const STALE_CLASSES: [&str; 2] = ["HighScores", "SettingsFile"];

/// It runs scripts, which may free nodes.
pub(super) fn capture(root: &Gd<Node>) -> VarDictionary {
    let (mut states, mut kinds) = (VarDictionary::new(), Kinds::default());
    let mut waiting = vec![root.clone()];
    while let Some(mut node) = waiting.pop() {
        if !node.is_instance_valid() || !root.is_instance_valid() {
            continue;
        }
        let children = node.get_children_ex().include_internal(true).done();
        let children = Vec::from_iter(children.iter_shared());
        waiting.extend(children.into_iter().rev().filter(|child| !is_left_out(child)));
        let kind = kinds.of(&node);
        let path = || GString::from(&root.get_path_to(&node));
        if let Some(class) = kind.saved_class {
            states.set(&path(), &class.get_state(node.clone()));
        } else if kind.has_state_methods {
            states.set(&path(), &node.call("get_state", &[]));
        }
    }
    states
}

enum Step {
    Kit(Box<dyn Restoration>),
    Script(Variant),
}

/// Returns what was skipped. The kit's signals wait for the next `flush`.
pub(super) fn restore(root: &Gd<Node>, states: &Variant) -> Result<Vec<String>, String> {
    let states: AnyDictionary =
        states.try_to().map_err(|_| "the states must be a Dictionary from capture".to_owned())?;
    let (mut steps, mut missing, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
    let mut kinds = Kinds::default();
    for (path, state) in states.iter_shared() {
        let path = path.to_string();
        if STALE_CLASSES.contains(&class_of(&state).as_str()) {
            continue;
        }
        let node = find(root, &path, &mut missing);
        let step = node.as_ref().map_or(Ok(None), |node| prepare(node, state, &mut kinds));
        match node.zip(step.map_err(|cause| format!("\"{path}\": {cause}"))?) {
            Some((node, step)) => steps.push((path, node, step)),
            None => skipped.push(path),
        }
    }
    made::reset_all_under(root);
    missing.into_iter().for_each(Missing::add);
    // Scripts come first, since what they do may emit the kit's signals.
    steps.sort_by_key(|(_, _, step)| matches!(step, Step::Kit(_)));
    for (path, mut node, step) in steps {
        match step {
            _ if !node.is_instance_valid() => skipped.push(path),
            Step::Kit(state) => {
                skipped.extend(state.apply(node).iter().map(|gone| format!("{path}: {gone}")));
            }
            Step::Script(state) => {
                if node.call("set_state", &[state]) == false.to_variant() {
                    skipped.push(path);
                }
            }
        }
    }
    Ok(skipped)
}

/// None if the node is of another kind than the one that gave the state.
fn prepare(node: &Gd<Node>, state: Variant, kinds: &mut Kinds) -> Result<Option<Step>, String> {
    let (kind, class_of_state) = (kinds.of(node), classes::named(&class_of(&state)));
    match kind.saved_class {
        Some(class) if class_of_state.is_none_or(|other| other.name() == class.name()) => {
            Ok(Some(Step::Kit(class.prepare(&state)?)))
        }
        None if kind.has_state_methods => Ok(Some(Step::Script(state))),
        _ => Ok(None),
    }
}

fn class_of(state: &Variant) -> String {
    let class = state.try_to::<AnyDictionary>().ok().and_then(|state| state.get("class"));
    class.map(|class| class.to_string()).unwrap_or_default()
}

/// A path from a file cannot lead out of `root`.
fn node_under(root: &Gd<Node>, path: &str) -> Option<Gd<Node>> {
    let path = NodePath::from(path);
    let node = if path.is_absolute() { None } else { root.get_node_or_null(&path) };
    node.filter(|node| node == root || root.is_ancestor_of(node))
}

fn find(root: &Gd<Node>, path: &str, missing: &mut Vec<Missing>) -> Option<Gd<Node>> {
    node_under(root, path).or_else(|| {
        let (parent, name) = path.rsplit_once('/').unwrap_or((".", path));
        missing.push(Missing::make(name, &node_under(root, parent)?)?);
        missing.last().map(|new| new.node.clone())
    })
}
