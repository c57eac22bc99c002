//! References from one class to another.

use super::Outbox;
use godot::meta::ClassId;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use godot::register::property::{Export, Var};
use std::marker::PhantomData;

/// A list of Resources. The inspector adds empty slots.
pub type Slots<T> = Array<Option<Gd<T>>>;

pub fn filled<T: GodotClass>(slots: &Slots<T>) -> impl Iterator<Item = Gd<T>> {
    slots.iter_shared().flatten()
}

/// A node that may be freed at any time, and then reads as null.
pub struct Link<T>(Option<InstanceId>, PhantomData<T>);

impl<T> Default for Link<T> {
    fn default() -> Self {
        Self(None, PhantomData)
    }
}

impl<T: GodotClass> Link<T> {
    pub fn to(node: Option<&Gd<T>>) -> Self {
        Self(node.map(Gd::instance_id), PhantomData)
    }

    pub fn id(&self) -> Option<InstanceId> {
        self.0
    }

    pub fn get(&self) -> Option<Gd<T>> {
        Gd::try_from_instance_id(self.0?).ok()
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
        field.get()
    }

    fn var_set(field: &mut Self, node: Self::Via) {
        *field = Self::to(node.as_ref());
    }

    fn var_pub_get(field: &Self) -> Self::Via {
        field.get()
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
    /// Returns whether the source changed.
    pub fn follow(
        &mut self,
        source: Option<InstanceId>,
        signal: &str,
        out: Outbox,
        method: &str,
    ) -> bool {
        if self.0 == source {
            return false;
        }
        let find = |id: Option<InstanceId>| Gd::<Object>::try_from_instance_id(id?).ok();
        let Some(handler) = find(Some(out.id)).map(|listener| listener.callable(method)) else {
            return false;
        };
        if let Some(mut old) = find(self.0).filter(|old| old.is_connected(signal, &handler)) {
            old.disconnect(signal, &handler);
        }
        if let Some(mut new) = find(source).filter(|new| !new.is_connected(signal, &handler)) {
            new.connect(signal, &handler);
        }
        self.0 = source;
        true
    }
}
