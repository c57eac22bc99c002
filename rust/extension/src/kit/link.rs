//! References from one class to another.

use super::{Activity, Core, Kit, Outbox, is_in_reach, roster};
use godot::meta::ClassId;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use godot::register::property::{Export, Var};
use std::marker::PhantomData;

/// A list of Resources. The inspector adds empty slots.
pub type Slots<T> = Array<Option<Gd<T>>>;

pub fn filled<T: GodotClass>(slots: &Slots<T>) -> impl Iterator<Item = Gd<T>> {
    slots.iter_shared().flatten()
}

/// A node that may be freed at any time, and then reads as null.
pub struct Link<T> {
    id: Option<InstanceId>,
    nearest: Option<Search>,
    own: Option<Own>,
    class: PhantomData<fn() -> T>,
}

/// What an empty link has found in its creature. It holds until the seeker's surroundings change.
#[derive(Clone, Copy)]
struct Own {
    surroundings: u64,
    found: Option<InstanceId>,
}

/// What a search of the roster found. It holds until the roster changes or the seeker moves.
#[derive(Clone, Copy)]
struct Search {
    revision: u64,
    entries: u64,
    found: Option<InstanceId>,
}

impl<T> Clone for Link<T> {
    fn clone(&self) -> Self {
        Self { id: self.id, nearest: self.nearest, own: self.own, class: PhantomData }
    }
}

impl<T> Default for Link<T> {
    fn default() -> Self {
        Self { id: None, nearest: None, own: None, class: PhantomData }
    }
}

impl<T: GodotClass> Link<T> {
    pub fn to(node: Option<&Gd<T>>) -> Self {
        Self::to_id(node.map(Gd::instance_id))
    }

    pub fn to_id(id: Option<InstanceId>) -> Self {
        Self { id, ..Self::default() }
    }

    pub fn id(&self) -> Option<InstanceId> {
        self.id.or_else(|| self.own?.found)
    }

    /// Whether it was given a node, and has not just found one.
    pub fn is_set(&self) -> bool {
        self.id.is_some()
    }

    /// The node to work with. To another thread, one in the tree is not there.
    pub fn get(&self) -> Option<Gd<T>> {
        self.assigned().filter(is_in_reach)
    }

    /// What the property reads.
    pub fn assigned(&self) -> Option<Gd<T>> {
        Gd::try_from_instance_id(self.id()?).ok()
    }

    /// For `Kit::settle`. In a running game, an empty link stands for what `search` finds.
    pub fn fall_back(&mut self, seeker: &Core, search: fn(&Gd<Node>) -> Option<Gd<T>>) {
        let surroundings = seeker.surroundings;
        let is_known = self.own.is_some_and(|own| own.surroundings == surroundings);
        let is_in_game = !matches!(seeker.activity, Activity::Outside | Activity::Edited);
        if self.id.is_none() && !is_known && is_in_game {
            let seeker = seeker.id.and_then(|id| Gd::try_from_instance_id(id).ok());
            let found = seeker.as_ref().and_then(search).map(|found| found.instance_id());
            self.own = Some(Own { surroundings, found });
        }
    }

    /// For `Kit::adjust_property`. A copy or a packed scene must search for itself.
    pub fn store_only_if_set(&self, property: &mut PropertyInfo, name: &str) {
        if self.id != self.id() && property.property_name == name {
            property.usage = PropertyUsageFlags::EDITOR;
        }
    }
}

impl<T: Kit + Inherits<Node>> Link<T> {
    /// The linked node, else the nearest to the seeker.
    pub fn or_nearest(&mut self, seeker: &Core) -> Option<InstanceId> {
        if let Some(linked) = self.id.filter(|id| id.lookup_validity()) {
            return Some(linked);
        }
        let (revision, entries) = (roster::revision::<T>(), seeker.entries);
        if self.nearest.is_none_or(|last| last.revision != revision || last.entries != entries) {
            let seeker = Gd::<Node>::try_from_instance_id(seeker.id?).ok()?;
            let found = roster::nearest::<T>(&seeker).map(|found| found.instance_id());
            self.nearest = Some(Search { revision, entries, found });
        }
        self.nearest?.found
    }
}

impl<T: GodotClass> GodotConvert for Link<T> {
    type Via = Option<Gd<T>>;

    fn godot_shape() -> GodotShape {
        <Option<Gd<T>>>::godot_shape()
    }
}

impl<T: GodotClass> Var for Link<T> {
    type PubType = Option<Gd<T>>;

    fn var_get(field: &Self) -> Self::Via {
        field.assigned()
    }

    fn var_set(field: &mut Self, node: Self::Via) {
        *field = Self::to(node.as_ref());
    }

    fn var_pub_get(field: &Self) -> Self::Via {
        field.assigned()
    }

    fn var_pub_set(field: &mut Self, node: Self::Via) {
        Self::var_set(field, node);
    }
}

impl<T: GodotClass + Inherits<Node>> Export for Link<T> {
    fn as_node_class() -> Option<ClassId> {
        Some(T::class_id())
    }
}

/// Keeps one signal of a linked node connected. It goes by method name, which survives a reload.
#[derive(Default)]
pub struct Hook(Option<InstanceId>);

impl Hook {
    /// Returns whether the source changed. A node that is set up on another thread connects to
    /// one in the tree only as it enters the tree itself.
    pub fn follow<T>(
        &mut self,
        source: Option<InstanceId>,
        signal: &str,
        out: Outbox<T>,
        method: &str,
    ) -> bool {
        if self.0 == source {
            return false;
        }
        let find = |id: Option<InstanceId>| Gd::<Object>::try_from_instance_id(id?).ok();
        let (old, new) = (find(self.0), find(source));
        if !old.iter().chain(&new).all(is_in_reach) {
            return false;
        }
        let Some(handler) = find(Some(out.id)).map(|listener| listener.callable(method)) else {
            return false;
        };
        if let Some(mut old) = old.filter(|old| old.is_connected(signal, &handler)) {
            old.disconnect(signal, &handler);
        }
        if let Some(mut new) = new.filter(|new| !new.is_connected(signal, &handler)) {
            new.connect(signal, &handler);
        }
        self.0 = source;
        true
    }
}
