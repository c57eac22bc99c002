//! Which nodes are under a root now, and where each one came from. No script runs here.

use super::kinds::{Kind, Kinds};
use super::layout::{Layout, Layouts};
use super::{is_left_out, living};
use arcade_rules::files::scene::{Address, Unnamed};
use godot::prelude::*;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// What a save or a load knows of the game.
pub struct Surveyor {
    pub(super) kinds: Kinds,
    pub(super) layouts: Layouts,
    pub(super) spawnable: Vec<Gd<PackedScene>>,
    /// No frame has passed since the level was set up.
    pub is_level_new: bool,
    pub(super) spawnable_paths: HashSet<GString>,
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
