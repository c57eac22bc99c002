//! A saved scene: what has come and gone in it, and the state of each node.

mod archive;
mod outline;

pub use archive::Archive;
pub use outline::{Outline, PlacedNode, SceneFile};

use super::{Fault, check_that, tagged};
use crate::kit::Name;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

/// A branch, and the place of a node in its outline. The branch's root is at 0.
pub type Address = (usize, usize);

#[derive(Default, Serialize, Deserialize)]
pub struct SceneState {
    /// For Godot's generator.
    pub seed: i64,
    /// None if code made the root.
    pub root_scene: Option<SceneFile>,
    pub outlines: Vec<Outline>,
    /// The first is the saved root, and each other comes after the one that holds its parent.
    pub branches: Vec<Branch>,
    pub nodes: Vec<NodeState>,
}

/// The root, or a node that code added, with the nodes that its scene placed under it.
#[derive(Default, Serialize, Deserialize)]
pub struct Branch {
    pub parent: Address,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unnamed: Option<Unnamed>,
    /// None for a node that has no scene.
    pub outline: Option<usize>,
    /// None for one that loading does not make.
    pub spawn: Option<Spawn>,
    /// The placed nodes that were freed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gone: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Move>,
}

/// For a node that is not spawned, and whose name the engine made up, and so makes up anew in each run.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Unnamed {
    /// Its scene or its class.
    pub kind: String,
    /// Among its unnamed siblings of that kind. It counts only while there are as many.
    pub place: usize,
    pub count: usize,
    pub instance: i64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Spawn {
    /// The oldest has 0. Nodes take their turns in the order in which they were made.
    pub birth: usize,
    /// The next sibling that was not spawned.
    pub before: Option<Address>,
}

/// Play gave a placed node another parent or name.
#[derive(Serialize, Deserialize)]
pub struct Move {
    pub node: usize,
    pub parent: Address,
    pub name: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct NodeState {
    pub at: Address,
    /// The engine's properties that differ from those in its scene.
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub engine: Map<String, Value>,
    /// Those marked `@export_storage`.
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub variables: Map<String, Value>,
    /// From its script's `get_state`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub script: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kit: Option<KitState>,
}

#[derive(Serialize, Deserialize)]
pub struct KitState {
    pub class: Name,
    pub version: i64,
    /// Left as text, since a tree of values would take most of the time of a save.
    pub state: Box<RawValue>,
    /// The tuning that play has changed. The rest follows the scene.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changed: Vec<Name>,
}

impl NodeState {
    /// Whether there is more to it than a place.
    pub fn has_own_state(&self) -> bool {
        self.kit.is_some() || self.script.is_some() || !self.variables.is_empty()
    }

    fn values(&self) -> impl Iterator<Item = &Value> {
        self.engine.values().chain(self.variables.values()).chain(&self.script)
    }
}

/// A kit node's state names a node of the saved scene so, in place of a path.
pub fn address_text((branch, place): Address) -> String {
    format!(":{branch}:{place}")
}

/// None for a path, since no node's name has a colon.
pub fn parse_address(text: &str) -> Option<Address> {
    let (branch, place) = text.strip_prefix(':')?.split_once(':')?;
    branch.parse().ok().zip(place.parse().ok())
}

impl SceneState {
    /// As it was when the scene was saved.
    pub fn path_of(&self, (mut branch, mut place): Address) -> String {
        let mut names = Vec::new();
        while (branch, place) != (0, 0) {
            let own = &self.branches[branch];
            match own.outline.filter(|_| place > 0) {
                Some(outline) => {
                    let node = &self.outlines[outline].nodes[place];
                    names.push(node.name.as_str());
                    place = node.parent;
                }
                None => {
                    names.push(&own.name);
                    (branch, place) = own.parent;
                }
            }
        }
        names.reverse();
        if names.is_empty() { ".".into() } else { names.join("/") }
    }

    fn has(&self, (branch, place): Address) -> bool {
        let size = |own: &Branch| match own.outline {
            Some(outline) => self.outlines.get(outline).map_or(0, |outline| outline.nodes.len()),
            None => 1,
        };
        self.branches.get(branch).is_some_and(|own| place < size(own))
    }

    fn check(&self) -> Result<(), Fault> {
        self.outlines.iter().try_for_each(Outline::check)?;
        check_that(self.has((0, 0)), "branches", "there is no root")?;
        for (index, branch) in self.branches.iter().enumerate() {
            let own = branch.gone.iter().copied().chain(branch.moves.iter().map(|each| each.node));
            let fits = self.has((index, 0))
                && (index == 0 || (branch.parent.0 < index && self.has(branch.parent)))
                && own.into_iter().all(|place| place > 0 && self.has((index, place)));
            check_that(fits, "branches", "one names a node that is not there")?;
        }
        for node in &self.nodes {
            check_that(self.has(node.at), "nodes", "one is in no branch")?;
            node.values().try_for_each(|value| tagged::check_with_nodes("nodes", value))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> SceneState {
        let node = |name: &str| PlacedNode { name: name.into(), ..PlacedNode::default() };
        let outline = Outline { nodes: vec![node(""), node("Camp")], ..Outline::default() };
        let root = Branch { outline: Some(0), ..Branch::default() };
        let rat = Branch { parent: (0, 1), name: "Rat".into(), ..Branch::default() };
        let nodes = vec![NodeState { at: (1, 0), ..NodeState::default() }];
        let branches = vec![root, rat];
        SceneState { seed: 5, root_scene: None, outlines: vec![outline], branches, nodes }
    }

    fn reopened(state: &SceneState) -> Result<SceneState, Fault> {
        Archive::pack(state)?.unpack()
    }

    #[test]
    fn a_node_is_named_by_the_path_that_it_had() {
        let state = reopened(&sample()).unwrap();
        assert_eq!([(0, 0), (1, 0)].map(|at| state.path_of(at)), [".", "Camp/Rat"]);
        assert_eq!(parse_address(&address_text((12, 3))), Some((12, 3)));
        assert_eq!(parse_address("../Rat"), None);
    }

    #[test]
    fn a_state_that_points_nowhere_or_in_a_circle_is_refused() {
        let edits: [fn(&mut SceneState); 7] = [
            |state| state.branches.clear(),
            |state| state.branches[1].parent = (1, 0),
            |state| state.branches[1].outline = Some(4),
            |state| state.branches[0].gone.push(0),
            |state| state.outlines[0].nodes[1].parent = 1,
            |state| state.nodes[0].at = (1, 1),
            |state| state.nodes[0].script = Some(serde_json::json!({"$type": "Script"})),
        ];
        for (index, edit) in edits.into_iter().enumerate() {
            let mut state = sample();
            edit(&mut state);
            assert!(reopened(&state).is_err(), "edit {index}");
        }
    }

    #[test]
    fn any_changed_or_missing_character_is_noticed() {
        let text = serde_json::to_string(&Archive::pack(&sample()).unwrap()).unwrap();
        for place in 1..text.len() - 6 {
            let other = if &text[place..=place] == "A" { "z" } else { "A" };
            for middle in [other, ""] {
                let damaged = [&text[..place], middle, &text[place + 1..]].concat();
                let archive: Archive = serde_json::from_str(&damaged).unwrap();
                assert!(archive.check().is_err(), "{damaged}");
            }
        }
    }
}
