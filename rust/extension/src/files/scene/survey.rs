//! Which nodes are under a root now, and where each one came from. No script runs here.

use super::kinds::{Kind, Kinds};
use super::layout::{Design, Layout, Layouts};
use super::{is_left_out, is_never_saved, living};
use arcade_rules::files::scene::{Address, Unnamed};
use godot::prelude::*;
use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// What a save or a load knows of the game.
pub struct Surveyor {
    pub(super) kinds: Kinds,
    pub(super) layouts: Layouts,
    pub(super) spawnable: Vec<Gd<PackedScene>>,
    /// No frame has passed since the level was set up.
    pub is_level_new: bool,
    spawnable_paths: HashSet<GString>,
}

#[derive(Default)]
pub(super) struct Survey {
    pub branches: Vec<LiveBranch>,
    pub addresses: HashMap<InstanceId, Address>,
    /// The scenes that were spawned and matter, but are not listed.
    pub unlisted: Vec<GString>,
}

#[derive(Default)]
pub(super) struct LiveBranch {
    pub parent: Address,
    pub layout: Option<Rc<Layout>>,
    pub is_spawned: bool,
    pub unnamed: Option<Unnamed>,
    /// The next sibling that was not spawned.
    pub before: Option<InstanceId>,
    /// One for each node of the layout.
    pub nodes: Vec<Presence>,
}

#[derive(Clone)]
pub(super) enum Presence {
    Here(LiveNode),
    /// Play gave it another parent or name.
    Moved(LiveNode),
    Gone,
    NotSaved,
}

#[derive(Clone)]
pub(super) struct LiveNode {
    pub id: InstanceId,
    pub kind: Rc<Kind>,
}

impl Presence {
    pub fn live(&self) -> Option<&LiveNode> {
        match self {
            Self::Here(node) | Self::Moved(node) => Some(node),
            Self::Gone | Self::NotSaved => None,
        }
    }

    pub fn node(&self) -> Option<Gd<Node>> {
        living(self.live()?.id)
    }
}

impl Surveyor {
    pub fn new(layouts: Layouts, spawnable: Vec<Gd<PackedScene>>) -> Self {
        let paths = spawnable.iter().map(|scene| scene.get_path());
        let spawnable_paths = paths.filter(|path| !path.is_empty()).collect();
        Self {
            kinds: Kinds::default(),
            layouts: layouts.renewed(),
            spawnable,
            is_level_new: false,
            spawnable_paths,
        }
    }

    pub fn into_layouts(mut self) -> Layouts {
        self.layouts.drop_unused();
        self.layouts
    }

    pub(super) fn survey(&mut self, root: &Gd<Node>, layout: Option<Rc<Layout>>) -> Survey {
        let mut survey = Survey::default();
        self.add_branch(&mut survey, root, LiveBranch { layout, ..LiveBranch::default() });
        let mut branch = 0;
        while branch < survey.branches.len() {
            for (place, placed_children) in
                survey.branches[branch].child_counts().into_iter().enumerate()
            {
                let Some(node) = survey.branches[branch].nodes[place].node() else { continue };
                if node.get_child_count_ex().include_internal(true).done() > placed_children {
                    self.add_children(&mut survey, &node, (branch, place));
                }
            }
            branch += 1;
        }
        survey
    }

    pub(super) fn live_node(&mut self, node: &Gd<Node>) -> LiveNode {
        LiveNode { id: node.instance_id_unchecked(), kind: self.kinds.of(node) }
    }

    fn add_branch(&mut self, survey: &mut Survey, root: &Gd<Node>, mut branch: LiveBranch) {
        branch.nodes = match &branch.layout {
            Some(layout) => self.find_placed(root, layout),
            None => vec![Presence::Here(self.live_node(root))],
        };
        let index = survey.branches.len();
        let live = branch.nodes.iter().enumerate();
        let addresses = live.filter_map(|(place, node)| Some((node.live()?.id, (index, place))));
        survey.addresses.extend(addresses);
        survey.branches.push(branch);
    }

    /// Those that code added.
    fn add_children(&mut self, survey: &mut Survey, parent: &Gd<Node>, address: Address) {
        let first_new = survey.branches.len();
        let mut last_spawned = Vec::new();
        for child in parent.get_children_ex().include_internal(true).done().iter_shared() {
            let id = child.instance_id_unchecked();
            if survey.addresses.contains_key(&id) {
                last_spawned
                    .drain(..)
                    .for_each(|each: usize| survey.branches[each].before = Some(id));
                continue;
            }
            let Some(branch) = self.branch_for(&child, survey) else { continue };
            last_spawned.extend(branch.is_spawned.then_some(survey.branches.len()));
            self.add_branch(survey, &child, LiveBranch { parent: address, ..branch });
        }
        count_unnamed(&mut survey.branches[first_new..]);
    }

    /// None for a node that there is nothing to save of, such as a spark.
    fn branch_for(&mut self, node: &Gd<Node>, survey: &mut Survey) -> Option<LiveBranch> {
        if is_left_out(node) {
            return None;
        }
        let path = node.get_scene_file_path();
        if self.spawnable_paths.contains(&path) {
            let layout = self.layouts.of_scene(path);
            return Some(LiveBranch { layout, is_spawned: true, ..LiveBranch::default() });
        }
        let is_unnamed = has_made_up_name(node);
        let is_worth_saving = if path.is_empty() {
            self.holds(node, survey, |kind| kind.engine.is_lively)
                || (!is_unnamed && !self.kinds.of(node).engine.is_empty())
        } else {
            self.holds(node, survey, |kind| kind.collides)
        };
        if !is_worth_saving {
            return None;
        }
        if !path.is_empty() && node.get_owner().is_none() && !survey.unlisted.contains(&path) {
            survey.unlisted.push(path.clone());
        }
        let unnamed = is_unnamed.then(|| Unnamed {
            kind: if path.is_empty() { node.get_class().to_string() } else { path.to_string() },
            instance: node.instance_id().to_i64(),
            ..Unnamed::default()
        });
        Some(LiveBranch { layout: self.layouts.of_scene(path), unnamed, ..LiveBranch::default() })
    }

    /// Whether it or any node under it has a state, is placed or spawned, or is of a kind that matters.
    fn holds(&mut self, node: &Gd<Node>, survey: &Survey, matters: fn(&Kind) -> bool) -> bool {
        let kind = self.kinds.of(node);
        kind.has_own_state()
            || matters(&kind)
            || survey.addresses.contains_key(&node.instance_id_unchecked())
            || self.spawnable_paths.contains(&node.get_scene_file_path())
            || (node.get_child_count() > 0
                && (node.get_children().iter_shared())
                    .any(|child| !is_left_out(&child) && self.holds(&child, survey, matters)))
    }

    fn find_placed(&mut self, root: &Gd<Node>, layout: &Layout) -> Vec<Presence> {
        let mut nodes = vec![Presence::Here(self.live_node(root))];
        let mut moved = None;
        let has_lost_owners = LazyCell::new(|| has_lost_owners(root, layout));
        for (placed, design) in layout.outline.nodes.iter().zip(&layout.designs).skip(1) {
            let parent = &nodes[placed.parent];
            let child = parent.node().and_then(|parent| parent.get_node_or_null(&design.name));
            // A spawned node may have taken the name of a freed one, but it has no owner.
            let presence =
                match child.filter(|child| child.get_owner().is_some() || *has_lost_owners) {
                    _ if matches!(parent, Presence::NotSaved) => Presence::NotSaved,
                    Some(child) if child.is_queued_for_deletion() => Presence::Gone,
                    Some(child) if is_never_saved(&child) => Presence::NotSaved,
                    Some(child) => Presence::Here(self.live_node(&child)),
                    None => {
                        let moved = moved.get_or_insert_with(|| moved_nodes(root, layout));
                        let found = take_moved(moved, design, parent.node());
                        found.map_or(Presence::Gone, |node| Presence::Moved(self.live_node(&node)))
                    }
                };
            nodes.push(presence);
        }
        nodes
    }
}

impl LiveBranch {
    fn child_counts(&self) -> Vec<i32> {
        let mut counts = vec![0; self.nodes.len()];
        let placed = self.layout.iter().flat_map(|layout| &layout.outline.nodes);
        for (placed, node) in placed.zip(&self.nodes).skip(1) {
            counts[placed.parent] += i32::from(matches!(node, Presence::Here(_)));
        }
        counts
    }
}

/// A scene that is being freed has let go of its nodes before its `_exit_tree`, where a game may save.
fn has_lost_owners(root: &Gd<Node>, layout: &Layout) -> bool {
    let mut children = layout
        .outline
        .nodes
        .iter()
        .zip(&layout.designs)
        .skip(1)
        .filter(|(placed, _)| placed.parent == 0);
    !children.any(|(_, design)| {
        root.get_node_or_null(&design.name).is_some_and(|child| child.get_owner().is_some())
    })
}

fn has_made_up_name(node: &Gd<Node>) -> bool {
    node.get_name().to_string().starts_with('@')
}

fn count_unnamed(siblings: &mut [LiveBranch]) {
    let mut counts = HashMap::<String, usize>::new();
    for unnamed in siblings.iter_mut().filter_map(|branch| branch.unnamed.as_mut()) {
        let count = counts.entry(unnamed.kind.clone()).or_default();
        unnamed.place = *count;
        *count += 1;
    }
    for unnamed in siblings.iter_mut().filter_map(|branch| branch.unnamed.as_mut()) {
        unnamed.count = counts[&unnamed.kind];
    }
}

/// The nodes that a scene of this layout owns, but that are not where it placed them.
fn moved_nodes(root: &Gd<Node>, layout: &Layout) -> Vec<Gd<Node>> {
    let mut at_home = vec![Some(root.clone())];
    for (placed, design) in layout.outline.nodes.iter().zip(&layout.designs).skip(1) {
        let parent = at_home[placed.parent].as_ref();
        at_home.push(parent.and_then(|parent| parent.get_node_or_null(&design.name)));
    }
    let at_home = at_home.into_iter().flatten().chain(root.get_owner());
    let at_home = HashSet::<InstanceId>::from_iter(at_home.map(|node| node.instance_id()));
    let is_moved = |node: &Gd<Node>| {
        let is_owned = node.get_owner().is_some_and(|owner| at_home.contains(&owner.instance_id()));
        let mut lineage = std::iter::successors(Some(node.clone()), |node| node.get_parent());
        is_owned
            && !at_home.contains(&node.instance_id())
            && !lineage.by_ref().take_while(|node| node != root).any(|node| is_left_out(&node))
    };
    root.find_children_ex("*").owned(false).done().iter_shared().filter(is_moved).collect()
}

/// The one of its kind that has kept its name, or else its parent.
fn take_moved(
    moved: &mut Vec<Gd<Node>>,
    design: &Design,
    parent: Option<Gd<Node>>,
) -> Option<Gd<Node>> {
    let is_alike = |node: &Gd<Node>| {
        node.is_class(&GString::from(&design.class))
            && node.get_scene_file_path() == design.scene_path
    };
    let has_name = |node: &Gd<Node>| is_alike(node) && node.get_name() == design.name.get_name(0);
    let has_parent = |node: &Gd<Node>| is_alike(node) && node.get_parent() == parent;
    let place = moved.iter().position(has_name).or_else(|| moved.iter().position(has_parent))?;
    Some(moved.remove(place))
}
