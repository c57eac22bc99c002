//! Nodes that the kit adds to a level once it needs them. A save may be from before that or from
//! after it, so `restore` makes one that is missing, and empties one that the save does not have.

use crate::kit::{local, prelude::*};
use godot::classes::node::InternalMode;

const GROUP: &str = "_arcade_kit_made";

pub trait MadeOnDemand: GodotClass {
    fn make() -> Gd<Node>;

    /// Its signals wait for the next `flush`.
    fn reset(node: Gd<Node>);
}

struct Class {
    node_name: String,
    make: fn() -> Gd<Node>,
    reset: fn(Gd<Node>),
}

local!(CLASSES: Vec<Class>);

pub fn allow<T: MadeOnDemand>() {
    let class = Class { node_name: name_for(T::class_id()), make: T::make, reset: T::reset };
    CLASSES.with(|classes| classes.borrow_mut().push(class));
}

fn name_for(class: impl std::fmt::Display) -> String {
    format!("Made{class}")
}

fn class<R>(node_name: &str, part: fn(&Class) -> R) -> Option<R> {
    CLASSES.with(|classes| {
        classes.borrow().iter().find(|class| class.node_name == node_name).map(part)
    })
}

/// It is hidden from `get_children`. A parent that is busy with its own children gets it at the end of the frame.
pub fn add(mut node: Gd<Node>, mut parent: Gd<Node>) {
    let name = name_for(node.get_class());
    node.set_name(&name);
    node.add_to_group(GROUP);
    if parent.is_node_ready() || !parent.is_inside_tree() {
        parent.add_child_ex(&node).internal(InternalMode::BACK).done();
    }
    if node.is_instance_valid() && node.get_parent().is_none() {
        let ids = [node.instance_id(), parent.instance_id()];
        let add_now = move |_: &[&Variant]| match ids.map(Gd::<Node>::try_from_instance_id) {
            [Ok(node), Ok(mut parent)] => {
                parent.add_child_ex(&node).internal(InternalMode::BACK).done()
            }
            [Ok(node), Err(_)] => node.free(),
            _ => {}
        };
        Callable::from_fn("Arcade Kit adds a node", add_now).call_deferred(&[]);
    }
}

/// One that is not yet in its level. It is freed unless it is added.
pub(super) struct Missing {
    pub node: Gd<Node>,
    parent: InstanceId,
    is_added: bool,
}

impl Missing {
    /// None unless the kit makes nodes of this name.
    pub fn make(name: &str, parent: &Gd<Node>) -> Option<Self> {
        Some(Self {
            node: class(name, |class| class.make)?(),
            parent: parent.instance_id(),
            is_added: false,
        })
    }

    pub fn add(mut self) {
        if let Ok(parent) = Gd::try_from_instance_id(self.parent) {
            self.is_added = true;
            add(self.node.clone(), parent);
        }
    }
}

impl Drop for Missing {
    fn drop(&mut self) {
        if !self.is_added {
            self.node.clone().free();
        }
    }
}

pub(super) fn reset_all_under(root: &Gd<Node>) {
    let Some(tree) = root.is_inside_tree().then(|| root.get_tree()) else { return };
    for node in
        tree.get_nodes_in_group(GROUP).iter_shared().filter(|node| root.is_ancestor_of(node))
    {
        class(&name_for(node.get_class()), |class| class.reset)
            .into_iter()
            .for_each(|reset| reset(node.clone()));
    }
}
