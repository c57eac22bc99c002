//! What there is to save of a node, worked out once for each class and script.

use super::engine_state::EngineState;
use super::variables::Variable;
use crate::files::classes::{self, SavedClass};
use godot::prelude::*;
use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

pub struct Kind {
    pub saved_class: Option<&'static dyn SavedClass>,
    /// Its script has `get_state` and `set_state`.
    pub has_state_methods: bool,
    pub(super) variables: Vec<Variable>,
    pub(super) engine: EngineState,
    pub(super) collides: bool,
    /// Its properties that may hold a node.
    pub(super) links: OnceCell<Vec<StringName>>,
}

impl Kind {
    fn of(node: &Gd<Node>) -> Self {
        let script = node.get_script();
        let methods = script.clone().map(|script| script.get_script_method_list());
        let has = |name: &str, arguments: usize| {
            methods.iter().flat_map(Array::iter_shared).any(|method| {
                let count = |key: &str| method.at(key).call("size", &[]).to::<i64>() as usize;
                let taken = count("args") - count("default_args")..=count("args");
                method.at("name").to_string() == name && taken.contains(&arguments)
            })
        };
        let saved_class = classes::named(&node.get_class().to_string());
        Self {
            saved_class,
            has_state_methods: saved_class.is_none() && has("get_state", 0) && has("set_state", 1),
            variables: script.map(|script| Variable::all_of(script, node)).unwrap_or_default(),
            engine: EngineState::of(node),
            collides: node.is_class("CollisionObject2D") || node.is_class("CollisionObject3D"),
            links: OnceCell::new(),
        }
    }

    pub(super) fn has_own_state(&self) -> bool {
        self.saved_class.is_some() || self.has_state_methods || !self.variables.is_empty()
    }
}

/// For one save or load, since a script may be reloaded.
#[derive(Default)]
pub struct Kinds(HashMap<(GString, Option<InstanceId>), Rc<Kind>>);

impl Kinds {
    pub fn of(&mut self, node: &Gd<Node>) -> Rc<Kind> {
        let script = node.get_script().map(|script| script.instance_id_unchecked());
        self.0.entry((node.get_class(), script)).or_insert_with(|| Rc::new(Kind::of(node))).clone()
    }
}
