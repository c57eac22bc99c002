//! The classes that are a part of a saved game. `#[kit_class(Node, saved)]` lists each one here.

use super::state::{self, Saved};
use crate::kit::{Tuning, prelude::*};
use arcade_rules::files::scene::KitState;
use arcade_rules::files::{self, Format};
use arcade_rules::kit::Name;
use std::marker::PhantomData;

godot::sys::shard_registry!(pub CLASSES: &'static dyn SavedClass);

pub fn named(name: &str) -> Option<&'static dyn SavedClass> {
    kit::lock(&CLASSES).iter().copied().find(|class| class.name() == name)
}

/// The `node` of each method is of this class.
pub trait SavedClass: Sync {
    fn name(&self) -> &'static str;

    fn get_state(&self, node: Gd<Node>) -> VarDictionary;

    /// `rename` gets each path in the state. The tuning is compared with `design`, or else with what
    /// the node began with.
    fn capture(
        &self,
        node: Gd<Node>,
        design: Option<&Tuning>,
        rename: &dyn Fn(&mut String),
    ) -> Result<KitState, String>;

    fn prepare(&self, state: &Variant) -> Result<Box<dyn Restoration>, String>;

    fn prepare_captured(&self, state: &KitState) -> Result<Box<dyn Restoration>, String>;

    fn tuning(&self, node: Gd<Node>) -> Tuning;

    /// All its tuning but the `changed` goes back to what the node began with.
    fn follow_design(&self, node: Gd<Node>, changed: &[Name]);
}

/// A state that has passed its checks.
pub trait Restoration {
    fn node_paths(&mut self) -> Vec<&mut String>;

    /// Returns the content that is gone. The signals wait for the next `flush`.
    fn apply(self: Box<Self>, node: Gd<Node>) -> Vec<String>;
}

pub struct Class<T>(&'static str, PhantomData<fn() -> T>);

impl<T> Class<T> {
    pub const fn new(name: &'static str) -> Self {
        Self(name, PhantomData)
    }
}

impl<T: Saved + Inherits<Node>> SavedClass for Class<T> {
    fn name(&self) -> &'static str {
        self.0
    }

    fn get_state(&self, node: Gd<Node>) -> VarDictionary {
        state::get_state(&mut *node.cast::<T>().bind_mut())
    }

    fn capture(
        &self,
        node: Gd<Node>,
        design: Option<&Tuning>,
        rename: &dyn Fn(&mut String),
    ) -> Result<KitState, String> {
        let mut node = node.cast::<T>();
        let node = &mut *node.bind_mut();
        node.need_seed();
        let mut state = node.state();
        state.check().map_err(|fault| format!("it would not load again: {fault}"))?;
        state.node_paths().into_iter().for_each(rename);
        let now = node.tuning();
        let design = design.or(node.core().design.as_ref()).unwrap_or(&now);
        Ok(KitState {
            class: Name::new_static(self.0),
            version: files::newest_version::<T::State>(),
            state: serde_json::value::to_raw_value(&state).map_err(|cause| cause.to_string())?,
            changed: differences(design, &now),
        })
    }

    fn prepare(&self, state: &Variant) -> Result<Box<dyn Restoration>, String> {
        Ok(Box::new(Prepared::<T>(state::read::<T>(state)?)))
    }

    fn prepare_captured(&self, state: &KitState) -> Result<Box<dyn Restoration>, String> {
        let state = files::state::read_raw(state.version, &state.state)
            .map_err(|fault| format!("not a state of a {}: {fault}", self.0))?;
        Ok(Box::new(Prepared::<T>(state)))
    }

    fn tuning(&self, node: Gd<Node>) -> Tuning {
        node.cast::<T>().bind().tuning()
    }

    fn follow_design(&self, node: Gd<Node>, changed: &[Name]) {
        let mut node = node.cast::<T>();
        let now = node.bind().tuning();
        let design = node.bind_mut().core().design.clone().unwrap_or_default();
        for name in differences(&design, &now).iter().filter(|name| !changed.contains(name)) {
            kit::rewind(&mut node, |node| node.retune(name, value_of(name, &design)));
        }
    }
}

fn value_of(name: &Name, tuning: &Tuning) -> Option<f64> {
    tuning.iter().find(|(own, _)| own == name).map(|(_, value)| *value)
}

fn differences(design: &Tuning, now: &Tuning) -> Vec<Name> {
    let changed = now.iter().filter(|(name, value)| value_of(name, design) != Some(*value));
    let removed = design.iter().filter(|(name, _)| value_of(name, now).is_none());
    changed.chain(removed).map(|(name, _)| name.clone()).collect()
}

struct Prepared<T: Saved>(T::State);

impl<T: Saved + Inherits<Node>> Restoration for Prepared<T> {
    fn node_paths(&mut self) -> Vec<&mut String> {
        self.0.node_paths()
    }

    fn apply(self: Box<Self>, node: Gd<Node>) -> Vec<String> {
        let (mut node, mut state) = (node.cast::<T>(), self.0);
        let gone = node.bind_mut().adapt(&mut state);
        state::put_back(&mut node, state);
        gone
    }
}
