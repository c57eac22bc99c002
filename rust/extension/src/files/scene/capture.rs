//! From the nodes under a root to a `SceneState`.

use super::survey::{LiveBranch, LiveNode, Presence, Survey, Surveyor};
use super::{level, living};
use crate::files::json;
use crate::kit::prelude::*;
use arcade_rules::files::scene::{
    Address, Branch, Move, NodeState, Outline, SceneState, Spawn, address_text,
};
use std::collections::HashMap;
use std::rc::Rc;

/// It runs scripts' getters, so no node may be borrowed.
pub fn capture(root: &Gd<Node>, surveyor: &mut Surveyor) -> Result<SceneState, String> {
    let layout = surveyor.layouts.of_root(root);
    let root_scene = level::scene_of(root, layout.as_deref());
    let survey = surveyor.survey(root, layout);
    surveyor.layouts.replace_placed(&survey.branches[0].nodes);
    for path in &survey.unlisted {
        godot_warn!(
            "ArcadeSave: {path} was spawned, and will not come back. Add it to Spawnable, or to the group not_saved."
        );
    }
    let mut state = SceneState { root_scene, ..SceneState::default() };
    state.branches = branches(&survey, &mut state.outlines);
    let capture = Capture { root: root.instance_id(), survey: &survey };
    for (index, branch) in survey.branches.iter().enumerate() {
        for (place, presence) in branch.nodes.iter().enumerate() {
            let Some(node) = presence.live() else { continue };
            let own = capture.node(node, branch, (index, place));
            let own =
                own.map_err(|cause| format!("\"{}\": {cause}", state.path_of((index, place))))?;
            state.nodes.extend(own.filter(|own| own.has_own_state() || !own.engine.is_empty()));
        }
    }
    // The engine's generator cannot be read, so this game and a loaded one both start it anew.
    state.seed = kit::new_seed() << 31 ^ kit::new_seed();
    godot::global::seed(state.seed);
    Ok(state)
}

fn branches(survey: &Survey, outlines: &mut Vec<Outline>) -> Vec<Branch> {
    let root_id = |branch: &LiveBranch| branch.nodes[0].live().map(|root| root.id);
    let mut births = Vec::from_iter(survey.branches.iter().map(root_id));
    births.sort();
    let mut known = HashMap::new();
    let describe = |branch: &LiveBranch| {
        let outline = branch.layout.as_ref().map(|layout| {
            *known.entry(Rc::as_ptr(layout)).or_insert_with(|| {
                outlines.push(layout.outline.clone());
                outlines.len() - 1
            })
        });
        let spawn = branch.is_spawned.then(|| Spawn {
            birth: births.partition_point(|other| *other < root_id(branch)),
            before: branch.before.and_then(|next| survey.addresses.get(&next).copied()),
        });
        let places = || branch.nodes.iter().enumerate();
        Branch {
            parent: branch.parent,
            name: branch.nodes[0]
                .node()
                .map(|root| root.get_name().to_string())
                .unwrap_or_default(),
            unnamed: branch.unnamed.clone(),
            outline,
            spawn,
            gone: places()
                .filter(|each| matches!(each.1, Presence::Gone))
                .map(|each| each.0)
                .collect(),
            moves: places().filter_map(|(place, node)| move_of(place, node, survey)).collect(),
        }
    };
    survey.branches.iter().map(describe).collect()
}

fn move_of(place: usize, presence: &Presence, survey: &Survey) -> Option<Move> {
    let Presence::Moved(moved) = presence else { return None };
    let node = living(moved.id)?;
    let parent = *survey.addresses.get(&node.get_parent()?.instance_id())?;
    Some(Move { node: place, parent, name: node.get_name().to_string() })
}

struct Capture<'a> {
    root: InstanceId,
    survey: &'a Survey,
}

impl Capture<'_> {
    fn node(
        &self,
        LiveNode { id, kind }: &LiveNode,
        branch: &LiveBranch,
        at: Address,
    ) -> Result<Option<NodeState>, String> {
        let Some(mut node) = living(*id) else { return Ok(None) };
        let design = branch.layout.as_ref().map(|layout| &layout.designs[at.1]);
        let is_placed = at.1 > 0 && !branch.is_spawned;
        let engine = kind.engine.capture(&node, design, is_placed);
        let mut state = NodeState { at, engine, ..NodeState::default() };
        if let Some(class) = kind.saved_class {
            // What a spawner set before the node entered the tree is not in its scene.
            let design = design.filter(|_| branch.is_spawned);
            let tuning = design.map(|design| design.tuning(class));
            state.kit = Some(class.capture(node.clone(), tuning, &|path| self.rename(*id, path))?);
        }
        let write = |field: &str, value: Variant| {
            json::with_nodes(&value, field, &|node| self.name_of(node))
                .map_err(|fault| fault.to_string())
        };
        for variable in kind.variables.iter().take_while(|_| id.lookup_validity()) {
            let value = node.get(&variable.name);
            // A tool script keeps Resources in its scene this way.
            let designed = design.and_then(|design| design.property(&variable.name));
            if designed != Some(&value) || value.try_to::<Gd<Resource>>().is_err() {
                state.variables.insert(variable.key.clone(), write(&variable.key, value)?);
            }
        }
        if kind.has_state_methods && id.lookup_validity() {
            state.script = Some(write("get_state", node.call("get_state", &[]))?);
        }
        Ok(Some(state))
    }

    /// A node that the save does not hold keeps its path.
    fn rename(&self, from: InstanceId, path: &mut String) {
        let target = kit::node_at(from, &NodePath::from(&*path));
        if let Some(address) =
            target.and_then(|node| self.survey.addresses.get(&node.instance_id()))
        {
            *path = address_text(*address);
        }
    }

    fn name_of(&self, node: &Gd<Node>) -> Option<String> {
        let address = self.survey.addresses.get(&node.instance_id());
        let path = || {
            let outsider = Some(node).filter(|node| !node.is_queued_for_deletion())?;
            kit::path_between(&living(self.root)?, outsider)
        };
        address.copied().map(address_text).or_else(path)
    }
}
