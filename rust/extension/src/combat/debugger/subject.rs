//! A node as the tab names it.

use crate::combat::StatsHandle;
use crate::kit::prelude::*;

#[derive(Clone, Default)]
pub struct Subject {
    pub(super) name: String,
    /// What a click selects.
    pub(super) node: Option<InstanceId>,
}

impl Subject {
    pub fn word(name: &str) -> Self {
        Self { name: name.to_owned(), node: None }
    }

    pub fn node(id: Option<InstanceId>) -> Self {
        Self { name: id.and_then(node).map(|node| name_of(&node)).unwrap_or_default(), node: id }
    }

    /// By the name of its body, since most stats have the same.
    pub fn creature(stats: &StatsHandle) -> Self {
        Self { node: Some(stats.id()), ..Self::node(stats.body().or(Some(stats.id()))) }
    }

    pub fn attacker(stats: Option<&StatsHandle>, source: Option<InstanceId>) -> Self {
        stats.filter(|stats| stats.is_alive()).map_or_else(|| Self::node(source), Self::creature)
    }

    /// Its name, its id, and its scene file and path there.
    pub(super) fn described(&self) -> (String, i64, [String; 2]) {
        let place = self.node.and_then(node).map(|node| {
            let root = node.get_owner().unwrap_or(node.clone());
            [root.get_scene_file_path().to_string(), root.get_path_to(&node).to_string()]
        });
        (self.name.clone(), self.node.map_or(0, InstanceId::to_i64), place.unwrap_or_default())
    }
}

pub(super) fn to_array((name, id, [scene, path]): (String, i64, [String; 2])) -> VarArray {
    varray![name.as_str(), id, scene.as_str(), path.as_str()]
}

fn node(id: InstanceId) -> Option<Gd<Node>> {
    Gd::try_from_instance_id(id).ok().filter(|_| kit::is_id_in_reach(id))
}

/// Godot names the second rat of a level `@Node2D@57`.
fn name_of(node: &Gd<Node>) -> String {
    let (name, scene) = (node.get_name().to_string(), node.get_scene_file_path());
    match name.rsplit_once('@') {
        Some((_, number)) if !scene.is_empty() => {
            format!("{} {number}", scene.get_file().get_basename().capitalize())
        }
        _ => name,
    }
}
