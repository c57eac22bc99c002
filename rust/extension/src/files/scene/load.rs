//! From a `SceneState` to the nodes under a root.

use super::layout::Design;
use super::rebuild::{Rebuilt, Tree, rebuild};
use super::survey::{LiveNode, Surveyor};
use super::{bodies, level, living};
use crate::files::classes::{self, Restoration};
use crate::files::{json, made};
use crate::kit::prelude::*;
use arcade_rules::files::scene::{Address, KitState, NodeState, SceneState, parse_address};
use serde_json::Map;
use std::collections::HashMap;

pub struct Loaded {
    pub skipped: Vec<String>,
    pub spawned: Vec<InstanceId>,
}

/// All that can be refused is read before anything changes. The kit's signals wait for the next `flush`.
pub fn load(
    root: &Gd<Node>,
    state: &SceneState,
    surveyor: &mut Surveyor,
) -> Result<Loaded, String> {
    let restorations = prepare(root, state, surveyor)?;
    let saved =
        HashMap::<Address, &NodeState>::from_iter(state.nodes.iter().map(|node| (node.at, node)));
    let root_id = root.instance_id();
    made::reset_all_under(root);
    let tree = rebuild(root, state, surveyor, |branch, node, layout| {
        saved.get(&(branch, 0)).into_iter().for_each(|own| set_up(node, &layout.designs[0], own));
    });
    let mut load = Load { root: root_id, state, tree, skipped: Vec::new() };
    load.restore_engine_states(&saved);
    load.list_missing();
    state.nodes.iter().for_each(|own| load.restore_script(own));
    for (own, restoration) in restorations {
        load.restore_kit_state(own, restoration);
    }
    state.nodes.iter().for_each(|own| load.follow_design(own));
    living(root_id).into_iter().for_each(|mut root| root.reset_physics_interpolation());
    Ok(Loaded { skipped: load.skipped, spawned: load.tree.spawned })
}

type Prepared<'a> = (&'a NodeState, Box<dyn Restoration>);

/// Whether `load` would refuse it.
pub fn check(root: &Gd<Node>, state: &SceneState, surveyor: &mut Surveyor) -> Result<(), String> {
    prepare(root, state, surveyor).map(drop)
}

fn prepare<'a>(
    root: &Gd<Node>,
    state: &'a SceneState,
    surveyor: &mut Surveyor,
) -> Result<Vec<Prepared<'a>>, String> {
    if root.is_inside_tree() && !root.is_node_ready() {
        let name = root.get_name();
        return Err(format!("{name} is not ready. Load it in its own _ready, or later"));
    }
    level::check(root, surveyor.layouts.of_root(root).as_deref(), state)?;
    prepare_kit_states(state)
}

fn prepare_kit_states(state: &SceneState) -> Result<Vec<Prepared<'_>>, String> {
    let prepare = |kit: &KitState| {
        let unknown = || format!("the class {} is from a newer release", kit.class);
        classes::named(&kit.class).ok_or_else(unknown)?.prepare_captured(kit)
    };
    let with_kit = state.nodes.iter().filter_map(|own| Some((own, own.kit.as_ref()?)));
    let prepared = with_kit.map(|(own, kit)| match prepare(kit) {
        Ok(restoration) => Ok((own, restoration)),
        Err(cause) => Err(format!("\"{}\": {cause}", state.path_of(own.at))),
    });
    prepared.collect()
}

/// As a spawner would, before the node enters the tree, so that its `_ready` can use the values.
fn set_up(LiveNode { id, kind }: &LiveNode, design: &Design, saved: &NodeState) {
    let Some(mut node) = living(*id) else { return };
    kind.engine.restore(&mut node, Some(design), &saved.engine);
    for variable in kind.variables.iter().filter(|variable| !variable.has_setter) {
        if let Some(value) = saved.variables.get(&variable.key) {
            variable.assign(&mut node, json::to_variant(value));
        }
    }
}

struct Load<'a> {
    root: InstanceId,
    state: &'a SceneState,
    tree: Tree,
    skipped: Vec<String>,
}

impl Load<'_> {
    fn live(&self, (branch, place): Address) -> Option<LiveNode> {
        self.tree.branches[branch]
            .as_ref()?
            .live(place)
            .filter(|_| self.node((branch, place)).is_some())
            .cloned()
    }

    /// One that went with a freed ancestor is no longer there, though it lives until the frame ends.
    fn node(&self, address: Address) -> Option<Gd<Node>> {
        let root = living(self.root)?;
        self.tree.node(address).filter(|node| *node == root || root.is_ancestor_of(node))
    }

    fn skip(&mut self, at: Address, detail: &str) {
        self.skipped.push(self.state.path_of(at) + detail);
    }

    fn restore_engine_states(&self, saved: &HashMap<Address, &NodeState>) {
        let unchanged = Map::new();
        let mut targets = Vec::new();
        for (index, rebuilt) in self.tree.branches.iter().enumerate() {
            let Some(rebuilt) = rebuilt else { continue };
            for place in 0..rebuilt.places.len() {
                let Some(live) = rebuilt.live(place).filter(|live| !live.kind.engine.is_empty())
                else {
                    continue;
                };
                let values = saved.get(&(index, place)).map_or(&unchanged, |own| &own.engine);
                targets.push((live, rebuilt, (index, place), values));
            }
        }
        let alive = || targets.iter().filter_map(|target| Some((living(target.0.id)?, target)));
        let bodies = || alive().filter(|(_, (live, ..))| live.kind.collides).map(|(node, _)| node);
        let stop = |mut body| bodies::stop_following(&mut body).then(|| body.instance_id());
        let followers = Vec::from_iter(bodies().filter_map(stop));
        alive().for_each(|(node, (live, .., values))| live.kind.engine.resume(&node, values));
        for (mut node, (live, rebuilt, at, values)) in alive() {
            let design = rebuilt.layout.as_ref().zip(rebuilt.places[at.1]);
            live.kind.engine.restore(
                &mut node,
                design.map(|(layout, place)| &layout.designs[place]),
                values,
            );
        }
        let changed = || alive().filter(|(_, (.., values))| !values.is_empty());
        for (mut node, (live, rebuilt, at, values)) in changed() {
            if self.has_new_parent(rebuilt, *at) {
                live.kind.engine.restore_global_position(&mut node, values);
            }
        }
        bodies().for_each(|body| bodies::teleport(&body));
        followers.into_iter().filter_map(living).for_each(bodies::resume_following);
        for (mut node, (live, .., values)) in changed() {
            live.kind.engine.find_floor(&mut node, values);
        }
    }

    /// Whether a designer has moved the node since.
    fn has_new_parent(&self, rebuilt: &Rebuilt, (branch, place): Address) -> bool {
        let parents = || {
            let saved = &self.state.outlines[self.state.branches[branch].outline?].nodes[place];
            let today = &rebuilt.layout.as_ref()?.outline.nodes[rebuilt.places[place]?];
            Some((rebuilt.places[saved.parent], Some(today.parent)))
        };
        parents().is_some_and(|(saved, today)| saved != today)
    }

    /// Of a node that code made, a place alone is not worth a word.
    fn list_missing(&mut self) {
        let state = self.state;
        let branches = state.branches.iter().enumerate();
        let spawned =
            branches.filter(|(_, branch)| branch.spawn.is_some()).map(|(index, _)| (index, 0));
        let is_worth_listing = |own: &&NodeState| match own.at {
            (branch, 0) if state.branches[branch].spawn.is_some() => false,
            (branch, place) => own.has_own_state() || (branch == 0 && place > 0),
        };
        for at in spawned.chain(state.nodes.iter().filter(is_worth_listing).map(|own| own.at)) {
            if self.node(at).is_none() {
                self.skip(at, "");
            }
        }
    }

    fn find_named(&self, name: &str) -> Option<Gd<Node>> {
        parse_address(name)
            .map_or_else(|| kit::node_at(self.root, &NodePath::from(name)), |at| self.node(at))
    }

    fn restore_script(&mut self, saved: &NodeState) {
        if saved.variables.is_empty() && saved.script.is_none() {
            return;
        }
        let Some(LiveNode { id, kind }) = self.live(saved.at) else { return };
        for (key, value) in &saved.variables {
            let value = json::to_variant_with_nodes(value, &|name| self.find_named(name));
            let variable = kind.variables.iter().find(|variable| variable.key == *key);
            let target = variable.zip(living(id));
            if !target.is_some_and(|(variable, mut node)| variable.assign(&mut node, value)) {
                self.skip(saved.at, &format!(":{key}"));
            }
        }
        let Some(value) = &saved.script else { return };
        let value = json::to_variant_with_nodes(value, &|name| self.find_named(name));
        let node = living(id).filter(|_| kind.has_state_methods);
        if node.is_none_or(|mut node| node.call("set_state", &[value]) == false.to_variant()) {
            self.skip(saved.at, "");
        }
    }

    /// None if the node is gone, or is of another class today.
    fn kit_node(&self, saved: &NodeState) -> Option<(Gd<Node>, &'static dyn classes::SavedClass)> {
        let LiveNode { id, kind } = self.live(saved.at)?;
        let class = kind
            .saved_class
            .filter(|class| Some(class.name()) == saved.kit.as_ref().map(|kit| &*kit.class));
        living(id).zip(class)
    }

    fn restore_kit_state(&mut self, saved: &NodeState, mut restoration: Box<dyn Restoration>) {
        let Some((node, _)) = self.kit_node(saved) else {
            return self.node(saved.at).into_iter().for_each(|_| self.skip(saved.at, ""));
        };
        for path in restoration.node_paths() {
            if let Some(address) = parse_address(path) {
                let target = self.node(address);
                *path =
                    target.map(|target| node.get_path_to(&target).to_string()).unwrap_or_default();
            }
        }
        for gone in restoration.apply(node) {
            self.skip(saved.at, &format!(": {gone}"));
        }
    }

    fn follow_design(&self, saved: &NodeState) {
        if let Some((kit, (node, class))) =
            saved.kit.as_ref().and_then(|kit| Some(kit).zip(self.kit_node(saved)))
        {
            class.follow_design(node, &kit.changed);
        }
    }
}
