//! Brings freed placed nodes back. They are taken from a new copy of their scene, with the links and
//! connections that it gives them.

use super::layout::Layout;
use super::links::{self, Successors};
use super::living;
use super::survey::{Presence, Surveyor};
use godot::builtin::AnyArray;
use godot::classes::object::ConnectFlags;
use godot::prelude::*;
use std::collections::{HashMap, HashSet};

struct Revival {
    copy: Gd<Node>,
    /// By the places of the layout.
    copies: Vec<Option<Gd<Node>>>,
    /// The nodes of the copy that go into the tree.
    revived: HashSet<InstanceId>,
    /// From each other node of the copy to the one in the tree.
    twins: Successors,
}

/// `is_wanted` takes a place of the layout.
pub fn revive(
    nodes: &mut [Presence],
    layout: &Layout,
    surveyor: &mut Surveyor,
    is_wanted: impl Fn(usize) -> bool,
) {
    let mut wanted = vec![false; nodes.len()];
    for (place, placed) in layout.outline.nodes.iter().enumerate().skip(1) {
        let has_parent = wanted[placed.parent] || nodes[placed.parent].node().is_some();
        wanted[place] = matches!(nodes[place], Presence::Gone) && has_parent && is_wanted(place);
    }
    if !wanted.contains(&true) {
        return;
    }
    let Some(revival) = Revival::new(nodes, layout, &wanted) else { return };
    for (place, copy) in revival.copies.iter().enumerate().filter(|(place, _)| wanted[*place]) {
        nodes[place] =
            copy.as_ref().map_or(Presence::Gone, |copy| Presence::Here(surveyor.live_node(copy)));
    }
    revival.finish(surveyor);
}

fn all_under(node: &Gd<Node>) -> Vec<Gd<Node>> {
    let below = node.find_children_ex("*").owned(false).done();
    [node.clone()].into_iter().chain(below.iter_shared()).collect()
}

impl Revival {
    fn new(nodes: &[Presence], layout: &Layout, wanted: &[bool]) -> Option<Self> {
        let root = nodes[0].node()?;
        let copy = layout.scene.instantiate()?;
        let root_copy = match layout.root_path.is_empty() {
            true => Some(copy.clone()),
            false => copy.get_node_or_null(&layout.root_path),
        };
        let copies = layout.find_under(root_copy);
        let mut revival = Self { copy, copies, revived: HashSet::new(), twins: Successors::new() };
        revival.sort_out(&root, nodes, wanted);
        Some(revival)
    }

    /// A node that the layout leaves out goes with its parent.
    fn sort_out(&mut self, root: &Gd<Node>, nodes: &[Presence], wanted: &[bool]) {
        let listed = self.copies.iter().enumerate();
        let places: HashMap<_, _> = listed
            .filter_map(|(place, copy)| Some((copy.as_ref()?.instance_id(), place)))
            .collect();
        let Some(root_copy) = self.copies[0].clone() else { return };
        for copy in all_under(&self.copy) {
            let (id, place) = (copy.instance_id(), places.get(&copy.instance_id()).copied());
            let follows = || copy.get_parent().is_some_and(|parent| self.is_revived(&parent));
            if place.map_or_else(follows, |place| wanted[place]) {
                self.revived.insert(id);
                continue;
            }
            let by_path = || root.get_node_or_null(&root_copy.get_path_to(&copy));
            let twin = place.map_or_else(by_path, |place| nodes[place].node());
            self.twins.extend(twin.map(|twin| (id, twin.instance_id())));
        }
    }

    fn is_revived(&self, node: &Gd<Node>) -> bool {
        self.revived.contains(&node.instance_id())
    }

    fn in_tree(&self, copy: &Gd<Node>) -> Option<Gd<Node>> {
        if self.is_revived(copy) {
            Some(copy.clone())
        } else {
            living(*self.twins.get(&copy.instance_id())?)
        }
    }

    fn finish(self, surveyor: &mut Surveyor) {
        let all = all_under(&self.copy);
        let mut inward_links = Vec::new();
        for copy in &all {
            self.connect_twins(copy);
            let kind = surveyor.kinds.of(copy);
            if self.is_revived(copy) {
                links::redirect(copy.instance_id(), &kind, &self.twins);
            } else {
                inward_links.extend(
                    kind.links(copy).iter().filter_map(|name| self.inward_link(copy, name)),
                );
            }
        }
        let (cuttings, leftovers) = self.cut(&all);
        leftovers.into_iter().for_each(Gd::free);
        cuttings.into_iter().for_each(Cutting::plant);
        for (holder, name, value) in inward_links {
            living(holder).into_iter().for_each(|mut holder| holder.set(&name, &value));
        }
    }

    /// A link from a node that stayed to one that comes back, unless play has pointed it elsewhere.
    fn inward_link(
        &self,
        copy: &Gd<Node>,
        name: &StringName,
    ) -> Option<(InstanceId, StringName, Variant)> {
        let designed = copy.get(name);
        let items = |value: &Variant| match value.try_to::<AnyArray>() {
            Ok(array) => array.iter_shared().collect(),
            Err(_) => vec![value.clone()],
        };
        let is_revived = |item: &Variant| {
            item.object_id_unchecked().is_some_and(|id| self.revived.contains(&id))
        };
        let twin = self.in_tree(copy).filter(|_| items(&designed).iter().any(is_revived))?;
        let present = twin.get(name);
        let is_taken = present
            .object_id_unchecked()
            .is_some_and(|id| living(id).is_some_and(|node| node.get_parent().is_some()));
        let value = links::redirected(&designed, &self.twins).unwrap_or(designed);
        (!is_taken).then(|| (twin.instance_id(), name.clone(), value))
    }

    /// The scene's connections to this node, where one end comes back and the other stayed.
    fn connect_twins(&self, target: &Gd<Node>) {
        for connection in target.get_incoming_connections().iter_shared() {
            let signal: Signal = connection.at("signal").to();
            let flags = ConnectFlags::from_ord(connection.at("flags").to::<i64>() as u64);
            let Some(source) = signal.object().and_then(|source| source.try_cast::<Node>().ok())
            else {
                continue;
            };
            if !flags.is_set(ConnectFlags::PERSIST)
                || self.is_revived(&source) == self.is_revived(target)
            {
                continue;
            }
            let Some((mut source, target)) = self.in_tree(&source).zip(self.in_tree(target)) else {
                continue;
            };
            let old: Callable = connection.at("callable").to();
            let mut handler = target.callable(&old.method_name().unwrap_or_default());
            if old.get_bound_arguments_count() > 0 {
                handler = handler.bindv(&old.get_bound_arguments());
            }
            let unbound: i64 = old.to_variant().call("get_unbound_arguments_count", &[]).to();
            if unbound > 0 {
                handler = handler.unbind(unbound as usize);
            }
            source.connect_flags(&signal.name(), &handler, flags);
        }
    }

    /// Takes the copy apart where revived nodes meet others. Returns those, and the others.
    fn cut(&self, all: &[Gd<Node>]) -> (Vec<Cutting>, Vec<Gd<Node>>) {
        let is_at_seam = |node: &&Gd<Node>| {
            node.get_parent()
                .is_some_and(|parent| self.is_revived(&parent) != self.is_revived(node))
        };
        let (tops, others): (Vec<_>, Vec<_>) =
            all.iter().filter(is_at_seam).cloned().partition(|node| self.is_revived(node));
        let cuttings = Vec::from_iter(tops.iter().map(|top| self.cutting(top)));
        for node in tops.iter().chain(&others) {
            node.get_parent().into_iter().for_each(|mut parent| parent.remove_child(node));
        }
        (cuttings, others.into_iter().chain([self.copy.clone()]).collect())
    }

    fn cutting(&self, top: &Gd<Node>) -> Cutting {
        let mut owners = Vec::new();
        for mut node in all_under(top).into_iter().filter(|node| self.is_revived(node)) {
            let Some(owner) = node.get_owner().filter(|owner| !self.is_revived(owner)) else {
                continue;
            };
            node.set_owner(Gd::null_arg());
            owners.extend(
                self.in_tree(&owner).map(|owner| [node.instance_id(), owner.instance_id()]),
            );
        }
        let parent = top.get_parent().and_then(|parent| self.in_tree(&parent));
        let siblings = top.get_parent().map(|parent| parent.get_children()).unwrap_or_default();
        let earlier = siblings.iter_shared().take_while(|sibling| sibling != top);
        let after = earlier.filter_map(|sibling| self.in_tree(&sibling)).last();
        let [parent, after] = [parent, after].map(|node| node.map(|node| node.instance_id()));
        Cutting { top: top.clone(), parent, after, owners }
    }
}

struct Cutting {
    top: Gd<Node>,
    parent: Option<InstanceId>,
    /// The sibling that it follows.
    after: Option<InstanceId>,
    /// Each node with its owner.
    owners: Vec<[InstanceId; 2]>,
}

impl Cutting {
    fn plant(self) {
        let Self { mut top, parent, after, owners } = self;
        let Some(mut parent) = parent.and_then(living) else { return top.free() };
        // One that is queued for deletion still has the name.
        if let Some(old) = parent.get_node_or_null(&NodePath::from(&top.get_name())) {
            super::rebuild::remove(old);
        }
        let own = move || {
            for [node, owner] in owners.iter().map(|pair| pair.map(living)) {
                node.zip(owner).into_iter().for_each(|(mut node, owner)| node.set_owner(&owner));
            }
        };
        if parent.is_inside_tree() {
            // In time for the unique names that `_ready` looks up.
            let on_entering =
                Callable::from_fn("Arcade Kit owns a node", move |_: &[&Variant]| own());
            top.connect_flags("tree_entered", &on_entering, ConnectFlags::ONE_SHOT);
            parent.add_child(&top);
        } else {
            parent.add_child(&top);
            own();
        }
        if top.is_instance_valid() && top.get_parent().as_ref() == Some(&parent) {
            let after =
                after.and_then(living).filter(|after| after.get_parent() == top.get_parent());
            parent.move_child(&top, after.map_or(0, |after| after.get_index() + 1));
        }
    }
}
