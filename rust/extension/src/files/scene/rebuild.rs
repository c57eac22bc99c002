//! Makes, moves and frees nodes, until the tree has those of a save.

use super::layout::Layout;
use super::links::{self, Successors};
use super::survey::{LiveBranch, LiveNode, Presence, Survey, Surveyor};
use super::{living, revival};
use crate::files::ids::file_of;
use crate::files::made::Missing;
use arcade_rules::files::scene::{Address, Branch, SceneState, Unnamed};
use godot::prelude::*;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// A saved branch as it is today.
pub struct Rebuilt {
    pub layout: Option<Rc<Layout>>,
    /// By the places of the layout.
    nodes: Vec<Presence>,
    /// From each saved place to the layout's.
    pub places: Rc<[Option<usize>]>,
}

impl Rebuilt {
    pub fn live(&self, saved_place: usize) -> Option<&LiveNode> {
        self.nodes[(*self.places.get(saved_place)?)?].live()
    }
}

#[derive(Default)]
pub struct Tree {
    /// None for one that is gone.
    pub branches: Vec<Option<Rebuilt>>,
    /// What this load made, without all under it: spawned scenes, and placed nodes that came back.
    pub spawned: Vec<InstanceId>,
}

impl Tree {
    pub fn node(&self, (branch, place): Address) -> Option<Gd<Node>> {
        living(self.branches.get(branch)?.as_ref()?.live(place)?.id)
    }
}

/// How a branch that code added is known under its parent.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Name(String),
    /// In the process that saved it.
    Instance(i64, String),
    /// Its kind, its place among those, and their count.
    Place(String, usize, usize),
}

impl Key {
    fn all(name: String, unnamed: Option<&Unnamed>) -> Vec<Self> {
        let Some(own) = unnamed else { return vec![Self::Name(name)] };
        vec![
            Self::Instance(own.instance, name),
            Self::Place(own.kind.clone(), own.place, own.count),
        ]
    }
}

struct Rebuild<'a> {
    state: &'a SceneState,
    surveyor: &'a mut Surveyor,
    tree: Tree,
    /// The branches that code added and that stay, until a saved one claims them.
    added: Vec<Option<LiveBranch>>,
    added_by_key: HashMap<(InstanceId, Key), usize>,
    /// In a level that was just set up, spawned nodes with these names stay, with all that `_ready` gave them.
    reusable_names: HashSet<&'a str>,
    /// The spawned branches that were removed, by their parent and name.
    removed: HashMap<(InstanceId, String), LiveBranch>,
    pairings: HashMap<(usize, *const Layout), Rc<[Option<usize>]>>,
    successors: Successors,
}

/// `prepare` gets each spawned root, with its branch, before that enters the tree.
pub fn rebuild(
    root: &Gd<Node>,
    state: &SceneState,
    surveyor: &mut Surveyor,
    prepare: impl Fn(usize, &LiveNode, &Layout),
) -> Tree {
    let spawned_names =
        state.branches.iter().filter(|branch| branch.spawn.is_some()).map(|branch| &*branch.name);
    let mut rebuild = Rebuild {
        state,
        reusable_names: spawned_names
            .filter(|name| surveyor.is_level_new && !name.starts_with('@'))
            .collect(),
        surveyor,
        tree: Tree::default(),
        added: Vec::new(),
        added_by_key: HashMap::new(),
        removed: HashMap::new(),
        pairings: HashMap::new(),
        successors: Successors::new(),
    };
    let layout = rebuild.surveyor.layouts.of_root(root);
    let first = rebuild.clear(root, layout);
    let first = rebuild.fit(&state.branches[0], first);
    rebuild.successors = rebuild.surveyor.layouts.replace_placed(&first.nodes);
    rebuild.tree.branches.push(Some(first));
    let mut instances = rebuild.instantiate();
    for (index, saved) in state.branches.iter().enumerate().skip(1) {
        let parent = rebuild.tree.node(saved.parent);
        let instance = instances.remove(&index);
        let claimed = parent
            .as_ref()
            .and_then(|parent| rebuild.claim(saved, parent, instance.as_ref().map(|each| &each.1)));
        let live = match instance {
            Some((node, layout)) if claimed.is_none() && parent.is_some() => {
                prepare(index, &rebuild.surveyor.live_node(&node), &layout);
                rebuild.spawn(node, layout, saved)
            }
            unused => {
                unused.into_iter().for_each(|(node, _)| node.free());
                claimed
            }
        };
        let rebuilt = live.map(|live| rebuild.fit(saved, live));
        rebuild.tree.branches.push(rebuilt);
    }
    rebuild.finish()
}

/// At once, so that its name is free and no physics step meets it.
pub fn remove(mut node: Gd<Node>) {
    node.queue_free();
    node.get_parent().into_iter().for_each(|mut parent| parent.remove_child(&node));
}

impl Rebuild<'_> {
    /// Removes what was spawned under a node, and returns that node's own branch.
    fn clear(&mut self, root: &Gd<Node>, layout: Option<Rc<Layout>>) -> LiveBranch {
        let Survey { mut branches, .. } = self.surveyor.survey(root, layout);
        branches.iter().for_each(move_home);
        let mut is_doomed = vec![false; branches.len()];
        let others = branches.split_off(1);
        for (branch, index) in others.into_iter().zip(1..) {
            is_doomed[index] = true;
            let Some(node) = branch.nodes[0].node().filter(|_| !is_doomed[branch.parent.0]) else {
                continue;
            };
            let Some(parent) = node.get_parent().map(|parent| parent.instance_id()) else {
                continue;
            };
            let name = node.get_name().to_string();
            is_doomed[index] = branch.is_spawned && !self.reusable_names.contains(&*name);
            if is_doomed[index] {
                remove(node);
                self.removed.insert((parent, name), branch);
            } else {
                let keys = Key::all(name, branch.unnamed.as_ref()).into_iter();
                self.added_by_key.extend(keys.map(|key| ((parent, key), self.added.len())));
                self.added.push(Some(branch));
            }
        }
        branches.remove(0)
    }

    /// By branch. They are made in the order in which the originals were.
    fn instantiate(&mut self) -> HashMap<usize, (Gd<Node>, Rc<Layout>)> {
        let paths = Vec::from_iter(self.surveyor.spawnable.iter().map(|scene| scene.get_path()));
        let files = Vec::from_iter(paths.iter().map(file_of));
        let listed =
            Vec::from_iter(self.state.outlines.iter().map(|outline| outline.file.place_in(&files)));
        let branches = self.state.branches.iter().enumerate().skip(1);
        let mut births = Vec::from_iter(branches.filter_map(|(index, branch)| {
            Some((branch.spawn?.birth, index, listed[branch.outline?]?))
        }));
        births.sort();
        let make = |(_, index, scene): (usize, usize, usize)| {
            let layout = self.surveyor.layouts.of_scene(paths[scene].clone())?;
            Some((index, (layout.scene.instantiate()?, layout)))
        };
        births.into_iter().filter_map(make).collect()
    }

    fn spawn(
        &mut self,
        mut node: Gd<Node>,
        layout: Rc<Layout>,
        saved: &Branch,
    ) -> Option<LiveBranch> {
        let Some(mut parent) = self.tree.node(saved.parent) else {
            node.free();
            return None;
        };
        if !saved.name.is_empty() {
            node.set_name(&saved.name);
        }
        let (id, old) =
            (node.instance_id(), self.removed.remove(&(parent.instance_id(), saved.name.clone())));
        parent.add_child(&node);
        self.tree.spawned.push(id);
        let live = self.clear(&living(id)?, Some(layout.clone()));
        if let Some(old) =
            old.filter(|old| old.layout.as_ref().is_some_and(|old| Rc::ptr_eq(old, &layout)))
        {
            let pairs = old.nodes.iter().zip(&live.nodes);
            self.successors
                .extend(pairs.filter_map(|(old, new)| Some((old.live()?.id, new.live()?.id))));
        }
        Some(live)
    }

    /// One that the game's code adds by itself, or that the kit makes when it needs it. A spawned one must be of this `scene`.
    fn claim(
        &mut self,
        saved: &Branch,
        parent: &Gd<Node>,
        scene: Option<&Rc<Layout>>,
    ) -> Option<LiveBranch> {
        let mut keys = Key::all(saved.name.clone(), saved.unnamed.as_ref()).into_iter();
        let place = keys.find_map(|key| self.added_by_key.get(&(parent.instance_id(), key)));
        let fits = |live: &mut LiveBranch| {
            saved.spawn.is_none()
                || (scene.is_some()
                    && live.layout.as_ref().map(Rc::as_ptr) == scene.map(Rc::as_ptr))
        };
        place.and_then(|place| self.added[*place].take_if(fits)).or_else(|| {
            let missing = Missing::make(&saved.name, parent)?;
            let nodes = vec![Presence::Here(self.surveyor.live_node(&missing.node))];
            missing.add();
            Some(LiveBranch { nodes, ..LiveBranch::default() })
        })
    }

    /// Pairs the saved nodes with today's, and brings back those that were freed since.
    fn fit(&mut self, saved: &Branch, LiveBranch { layout, mut nodes, .. }: LiveBranch) -> Rebuilt {
        let Some((outline, today)) = saved.outline.zip(layout.as_ref()) else {
            return Rebuilt { layout, nodes, places: Rc::new([Some(0)]) };
        };
        let pair = || self.state.outlines[outline].places_in(&today.outline).into();
        let places = self.pairings.entry((outline, Rc::as_ptr(today))).or_insert_with(pair).clone();
        if nodes.iter().any(|node| matches!(node, Presence::Gone)) {
            let gone = HashSet::<usize>::from_iter(saved.gone.iter().copied());
            let kept = places.iter().enumerate().filter(|(saved, _)| !gone.contains(saved));
            let kept = HashSet::<usize>::from_iter(kept.filter_map(|(_, place)| *place));
            let mut wanted = vec![false; nodes.len()];
            for (place, placed) in today.outline.nodes.iter().enumerate().skip(1) {
                // A new node comes back with its parent.
                let is_new = || !places.contains(&Some(place));
                let is_missing = matches!(nodes[place], Presence::Gone);
                wanted[place] =
                    is_missing && (kept.contains(&place) || (wanted[placed.parent] && is_new()));
            }
            revival::revive(&mut nodes, today, self.surveyor, |place| wanted[place]);
            let tops = today.outline.nodes.iter().zip(&nodes).zip(&wanted);
            let tops =
                tops.filter(|((placed, _), is_wanted)| **is_wanted && !wanted[placed.parent]);
            self.tree.spawned.extend(tops.filter_map(|((_, node), _)| Some(node.live()?.id)));
        }
        Rebuilt { layout, nodes, places }
    }

    fn finish(self) -> Tree {
        let unclaimed = self.added.iter().flatten().filter(|branch| branch.is_spawned);
        unclaimed.filter_map(|branch| branch.nodes[0].node()).for_each(remove);
        for (index, saved) in self.state.branches.iter().enumerate() {
            self.arrange(index, saved);
        }
        for (index, saved) in self.state.branches.iter().enumerate() {
            self.free_gone(index, saved);
        }
        for (index, saved) in self.state.branches.iter().enumerate() {
            self.reclaim_name(index, saved);
        }
        let stayed = self
            .tree
            .branches
            .iter()
            .zip(&self.state.branches)
            .filter(|(_, saved)| saved.spawn.is_none());
        let holders =
            stayed.flat_map(|(rebuilt, _)| rebuilt.iter().flat_map(|rebuilt| &rebuilt.nodes));
        for LiveNode { id, kind } in
            holders.filter_map(Presence::live).filter(|_| !self.successors.is_empty())
        {
            links::redirect(*id, kind, &self.successors);
        }
        self.tree
    }

    fn arrange(&self, index: usize, saved: &Branch) {
        for moved in &saved.moves {
            if let Some((node, parent)) =
                self.tree.node((index, moved.node)).zip(self.tree.node(moved.parent))
            {
                move_to(node, &parent, &moved.name);
            }
        }
        let next = saved.spawn.and_then(|spawn| self.tree.node(spawn.before?));
        let Some((next, node)) = next.zip(self.tree.node((index, 0))) else { return };
        if let Some(mut parent) =
            node.get_parent().filter(|parent| next.get_parent().as_ref() == Some(parent))
        {
            parent.move_child(&node, next.get_index().min(node.get_index()));
        }
    }

    /// A placed node that has now gone may have had it.
    fn reclaim_name(&self, index: usize, saved: &Branch) {
        let is_named =
            saved.spawn.is_some() && !saved.name.is_empty() && !saved.name.starts_with('@');
        let node = self.tree.node((index, 0)).filter(|_| is_named);
        node.into_iter().for_each(|mut node| node.set_name(&saved.name));
    }

    fn free_gone(&self, index: usize, saved: &Branch) {
        for place in &saved.gone {
            match self.tree.node((index, *place)) {
                // Nothing can be in the middle of a call in one that this load made.
                Some(node) if saved.spawn.is_some() => node.free(),
                Some(node) => remove(node),
                None => {}
            }
        }
    }
}

/// Placed nodes that play has moved go back, since what they are under may go.
fn move_home(branch: &LiveBranch) {
    let placed = branch.layout.iter().flat_map(|layout| &layout.outline.nodes);
    for (placed, presence) in
        placed.zip(&branch.nodes).filter(|each| matches!(each.1, Presence::Moved(_)))
    {
        if let Some((node, parent)) = presence.node().zip(branch.nodes[placed.parent].node()) {
            move_to(node, &parent, &placed.name);
        }
    }
}

fn move_to(mut node: Gd<Node>, parent: &Gd<Node>, name: &str) {
    if node != *parent && !node.is_ancestor_of(parent) {
        node.reparent_ex(parent).keep_global_transform(false).done();
    }
    if node.is_instance_valid() && !name.is_empty() {
        node.set_name(name);
    }
}
