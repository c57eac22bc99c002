//! How a saved state names another node: by the path from the node that was saved.

use super::is_in_reach;
use godot::prelude::*;

/// None for nodes in separate trees.
pub fn path_between(from: &Gd<Node>, to: &Gd<Node>) -> Option<String> {
    let top =
        |node: &Gd<Node>| std::iter::successors(Some(node.clone()), |n| n.get_parent()).last();
    (is_in_reach(to) && top(from) == top(to)).then(|| from.get_path_to(to).to_string())
}

pub fn node_at(from: InstanceId, path: &NodePath) -> Option<Gd<Node>> {
    let from = Gd::<Node>::try_from_instance_id(from).ok()?;
    if path.is_absolute() { None } else { from.get_node_or_null(path) }
}
