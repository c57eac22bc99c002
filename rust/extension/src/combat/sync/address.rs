//! How one machine names a node to another: by its path, mostly.
//!
//! The names that Godot makes up differ between machines. So inside a creature, such a node goes by its
//! class and its place among its like, as in `@CombatPool#1`.

use crate::combat::{Source, creature};
use crate::kit::prelude::*;
use arcade_rules::combat as rules;
use arcade_rules::combat::sync::{Place, SourceName};

/// None unless `node` is `top` or under it. `creature` is where the numbering begins.
pub fn of(node: &Gd<Node>, top: &Gd<Node>, creature: Option<InstanceId>) -> Option<String> {
    let mut steps = Vec::new();
    let mut is_inside = creature.is_some();
    let mut node = node.clone();
    while node != *top {
        is_inside &= Some(node.instance_id()) != creature;
        let parent = node.get_parent()?;
        steps.push(step_to(&node, &parent, is_inside));
        node = parent;
    }
    steps.reverse();
    Some(steps.join("/"))
}

pub fn find(top: &Gd<Node>, address: &str) -> Option<Gd<Node>> {
    let child = |parent: Gd<Node>, step: &str| match numbered(step) {
        Some((class, place)) => nameless(&parent, class).nth(place),
        None => parent.get_node_or_null(step),
    };
    address.split_terminator('/').try_fold(top.clone(), child)
}

/// Whether another machine may know the node by another address.
pub fn is_made_up(address: &str) -> bool {
    address.split('/').any(|step| step.starts_with('@') && numbered(step).is_none())
}

fn step_to(node: &Gd<Node>, parent: &Gd<Node>, is_inside: bool) -> String {
    let name = node.get_name().to_string();
    // Creatures come and go, so their places would not agree.
    if !is_inside || !name.starts_with('@') || creature::stats_under(node.instance_id()).is_some() {
        return name;
    }
    let class = node.get_class().to_string();
    let place = nameless(parent, &class).position(|other| other == *node);
    place.map_or(name, |place| format!("@{class}#{place}"))
}

fn numbered(step: &str) -> Option<(&str, usize)> {
    let (class, place) = step.strip_prefix('@')?.split_once('#')?;
    Some((class, place.parse().ok()?))
}

fn nameless(parent: &Gd<Node>, class: &str) -> impl Iterator<Item = Gd<Node>> {
    let children = (0..parent.get_child_count()).filter_map(|index| parent.get_child(index));
    children.filter(move |child| {
        child.get_name().to_string().starts_with('@') && child.get_class() == class
    })
}

/// What the nodes of a hit are named from.
pub struct Anchor {
    pub root: Gd<Node>,
    /// Of a creature that both machines know.
    pub body: Option<Gd<Node>>,
}

impl Anchor {
    pub fn new(root: Gd<Node>, stats: Option<InstanceId>) -> Self {
        let stats = stats.and_then(|id| Gd::<Node>::try_from_instance_id(id).ok());
        Self { root, body: stats.and_then(|stats| stats.get_parent()) }
    }

    pub fn place_of(&self, node: Option<InstanceId>) -> Option<Place> {
        let node = Gd::<Node>::try_from_instance_id(node?).ok()?;
        let in_body = self.body.as_ref().and_then(|body| of(&node, body, Some(body.instance_id())));
        in_body.map(Place::InBody).or_else(|| of(&node, &self.root, None).map(Place::InLevel))
    }

    pub fn node_at(&self, place: Option<&Place>) -> Option<Gd<Node>> {
        match place? {
            Place::InBody(address) => find(self.body.as_ref()?, address),
            Place::InLevel(address) => find(&self.root, address),
        }
    }

    /// As in a saved state, any other kind of value is left out.
    pub fn name_of(&self, source: &Source) -> SourceName {
        if let Some(place) = self.place_of(source.object_id()) {
            return SourceName::Node(place);
        }
        match source.stored(&self.root) {
            Some(rules::Source::Text(text)) => SourceName::Text(text),
            Some(rules::Source::Number(number)) => SourceName::Number(number),
            _ => SourceName::Nobody,
        }
    }

    pub fn source_named(&self, name: &SourceName) -> Source {
        match name {
            SourceName::Nobody => Source::Nobody,
            SourceName::Node(place) => Source::node(self.node_at(Some(place))),
            SourceName::Text(text) => Source::restored(Some(rules::Source::Text(text.clone()))),
            SourceName::Number(number) => Source::restored(Some(rules::Source::Number(*number))),
        }
    }
}
