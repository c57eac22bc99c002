//! What a scene places, read from its PackedScene with those that it instances and inherits.

use super::NOT_SAVED;
use super::links::Successors;
use super::survey::Presence;
use crate::files::classes::SavedClass;
use crate::files::ids::file_of;
use crate::kit::Tuning;
use arcade_rules::files::scene::{Outline, PlacedNode};
use godot::classes::{ClassDb, ResourceLoader, SceneState};
use godot::prelude::*;
use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

pub struct Layout {
    pub scene: Gd<PackedScene>,
    /// From the scene's root to the first node here.
    pub root_path: NodePath,
    pub outline: Outline,
    /// One for each node of the outline.
    pub designs: Vec<Design>,
}

/// One node as its scenes set it up.
#[derive(Default)]
pub struct Design {
    pub name: NodePath,
    class: StringName,
    /// Empty unless it is an instance.
    scene_path: GString,
    properties: Vec<(StringName, Variant)>,
    is_never_saved: bool,
    tuning: OnceCell<Tuning>,
}

impl Design {
    pub fn property(&self, name: &StringName) -> Option<&Variant> {
        self.properties.iter().rfind(|(own, _)| own == name).map(|(_, value)| value)
    }

    /// By its class and its scene.
    pub fn describes(&self, node: &Gd<Node>) -> bool {
        node.is_class(&GString::from(&self.class)) && node.get_scene_file_path() == self.scene_path
    }

    /// Read from a bare node of the class, so that no script runs.
    pub fn tuning(&self, class: &dyn SavedClass) -> &Tuning {
        self.tuning.get_or_init(|| {
            let mut sample: Gd<Node> = ClassDb::singleton().instantiate(class.name()).to();
            let is_plain = |value: &Variant| {
                let links = [VariantType::OBJECT, VariantType::NODE_PATH, VariantType::ARRAY];
                !links.contains(&value.get_type())
            };
            for (name, value) in self.properties.iter().filter(|(_, value)| is_plain(value)) {
                sample.set(name, value);
            }
            let tuning = class.tuning(sample.clone());
            sample.free();
            tuning
        })
    }

    fn take_from(&mut self, state: &Gd<SceneState>, index: i32) {
        let class = state.get_node_type(index);
        if !class.is_empty() {
            self.class = class;
        }
        self.is_never_saved |= state.get_node_groups(index).contains(NOT_SAVED);
        for property in 0..state.get_node_property_count(index) {
            let name = state.get_node_property_name(index, property);
            let value = state.get_node_property_value(index, property);
            // Its parts are saved apart, so that one that play left alone follows the designer.
            if let Some(transform) =
                value.try_to::<Transform3D>().ok().filter(|_| name == "transform")
            {
                self.properties.push(("position".into(), transform.origin.to_variant()));
                self.properties.push(("basis".into(), transform.basis.to_variant()));
            }
            self.properties.push((name, value));
        }
    }
}

impl Layout {
    /// The node that has each one's path.
    pub fn find_under(&self, root: Option<Gd<Node>>) -> Vec<Option<Gd<Node>>> {
        let mut nodes = vec![root];
        for (placed, design) in self.outline.nodes.iter().zip(&self.designs).skip(1) {
            let parent = nodes[placed.parent].as_ref();
            nodes.push(parent.and_then(|parent| parent.get_node_or_null(&design.name)));
        }
        nodes
    }

    /// None if the scene has no node at that path.
    fn read(scene: Gd<PackedScene>, root_path: NodePath) -> Option<Self> {
        let mut reader = Reader::default();
        reader.nodes.push(Default::default());
        reader.graft(&scene, 0);
        let root = reader.find(0, &root_path)?;
        let (nodes, designs) = reader.into_branch(root);
        let outline = Outline { file: file_of(&scene.get_path()), nodes };
        Some(Self { scene, root_path, outline, designs })
    }
}

#[derive(Default)]
struct Reader {
    nodes: Vec<(PlacedNode, Design)>,
    by_name: HashMap<(usize, String), usize>,
}

impl Reader {
    fn graft(&mut self, scene: &Gd<PackedScene>, root: usize) {
        let Some(state) = scene.get_state() else { return };
        let ids = node_ids(scene);
        for index in 0..state.get_node_count() {
            let id = ids.get(index as usize).filter(|id| *id != 0);
            let place = if index == 0 { Some(root) } else { self.place(&state, index, id, root) };
            let Some(place) = place else { continue };
            // For the root, this is the scene that it inherits.
            if let Some(instanced) = state.get_node_instance(index) {
                self.graft(&instanced, place);
                if index > 0 {
                    self.nodes[place].1.scene_path = instanced.get_path();
                }
            }
            self.nodes[place].1.take_from(&state, index);
        }
    }

    /// Adds the node, unless the entry only changes one of another scene.
    fn place(
        &mut self,
        state: &Gd<SceneState>,
        index: i32,
        id: Option<i32>,
        root: usize,
    ) -> Option<usize> {
        let parent = self.find(root, &state.get_node_path_ex(index).for_parent(true).done())?;
        let name = state.get_node_name(index).to_string();
        let key = (parent, name.clone());
        let is_new = !state.get_node_type(index).is_empty()
            || state.get_node_instance(index).is_some()
            || state.is_node_instance_placeholder(index);
        if is_new {
            let design = Design { name: NodePath::from(&name), ..Design::default() };
            self.nodes.push((PlacedNode { name, parent, owner: root, id }, design));
            self.by_name.insert(key.clone(), self.nodes.len() - 1);
        } else if !self.by_name.contains_key(&key) {
            // It was renamed in the other scene. The engine too finds it by its id.
            let place = self.nodes.iter().rposition(|(node, _)| id.is_some() && node.id == id)?;
            self.by_name.insert(key.clone(), place);
        }
        self.by_name.get(&key).copied()
    }

    fn find(&self, from: usize, path: &NodePath) -> Option<usize> {
        let path = path.to_string();
        let mut names = path.split('/').filter(|name| !["", "."].contains(name));
        names.try_fold(from, |parent, name| self.by_name.get(&(parent, name.to_owned())).copied())
    }

    /// That node and those under it that are saved, numbered anew.
    fn into_branch(self, root: usize) -> (Vec<PlacedNode>, Vec<Design>) {
        let mut places = HashMap::from([(root, 0)]);
        let (mut nodes, mut designs) = (Vec::new(), Vec::new());
        for (place, (mut node, design)) in self.nodes.into_iter().enumerate().skip(root) {
            if place != root && (design.is_never_saved || !places.contains_key(&node.parent)) {
                continue;
            }
            places.insert(place, nodes.len());
            node.parent = places.get(&node.parent).copied().unwrap_or(0);
            node.owner = places.get(&node.owner).copied().unwrap_or(0);
            nodes.push(node);
            designs.push(design);
        }
        (nodes, designs)
    }
}

/// The engine shows them nowhere else. 0 is none.
fn node_ids(scene: &Gd<PackedScene>) -> PackedInt32Array {
    let bundle = scene.get("_bundled").try_to::<VarDictionary>().unwrap_or_default();
    bundle.get("node_ids").and_then(|ids| ids.try_to().ok()).unwrap_or_default()
}

/// A scene's path, and a node's in that.
type Key = (GString, NodePath);

struct Reading {
    /// Kept, so that the engine does not load it again.
    _scene: Option<Gd<PackedScene>>,
    /// Another one means that the scene was reloaded.
    state: Option<Gd<SceneState>>,
    layout: Option<Rc<Layout>>,
}

/// Those that the last save or load used, since reading a large scene takes long.
#[derive(Default)]
pub struct Layouts {
    in_use: HashMap<Key, Reading>,
    earlier: HashMap<Key, Reading>,
    /// The root's placed nodes as they were last seen, also those that have been freed since.
    placed: Vec<Option<InstanceId>>,
}

impl Layouts {
    pub(super) fn renewed(self) -> Self {
        Self { in_use: HashMap::new(), earlier: self.in_use, placed: self.placed }
    }

    /// Notes the root's placed nodes, and returns those that have taken the place of others.
    pub(super) fn replace_placed(&mut self, nodes: &[Presence]) -> Successors {
        let now = nodes.iter().map(|node| Some(node.live()?.id));
        if self.placed.len() != nodes.len() || self.placed.first().copied() != now.clone().next() {
            self.placed = vec![None; nodes.len()];
        }
        let note = |(seen, now): (&mut Option<InstanceId>, Option<InstanceId>)| {
            let now = now?;
            seen.replace(now).filter(|old| *old != now).map(|old| (old, now))
        };
        self.placed.iter_mut().zip(now).filter_map(note).collect()
    }

    pub(super) fn drop_unused(&mut self) {
        self.earlier.clear();
    }

    /// The root may lie in a larger scene, which then has a say in its nodes.
    pub(super) fn of_root(&mut self, root: &Gd<Node>) -> Option<Rc<Layout>> {
        let own_scene = root.get_scene_file_path();
        // A scene that is being freed owns nothing any more.
        let has_lost_owner = own_scene.is_empty() && root.get_owner().is_none();
        let next =
            |node: &Gd<Node>| if has_lost_owner { node.get_parent() } else { node.get_owner() };
        let holders = Vec::from_iter(std::iter::successors(next(root), next));
        let in_larger_scene = holders.iter().rev().find_map(|holder| {
            let layout = self.get(holder.get_scene_file_path(), holder.get_path_to(root));
            layout.filter(|layout| layout.designs[0].scene_path == own_scene)
        });
        in_larger_scene.or_else(|| self.of_scene(own_scene))
    }

    /// The path is that of a node in the tree or of a listed scene, and never one from a file.
    pub(super) fn of_scene(&mut self, path: GString) -> Option<Rc<Layout>> {
        self.get(path, NodePath::default())
    }

    fn get(&mut self, path: GString, root_path: NodePath) -> Option<Rc<Layout>> {
        let key = (path, root_path);
        if !self.in_use.contains_key(&key) {
            let reading = self.read(&key);
            self.in_use.insert(key.clone(), reading);
        }
        self.in_use[&key].layout.clone()
    }

    fn read(&mut self, key: &Key) -> Reading {
        let (path, root_path) = key;
        let exists = !path.is_empty() && ResourceLoader::singleton().exists(path);
        let scene = exists.then(|| try_load::<PackedScene>(path).ok()).flatten();
        let state = scene.as_ref().and_then(|scene| scene.get_state());
        self.earlier.remove(key).filter(|earlier| earlier.state == state).unwrap_or_else(|| {
            let layout = scene.clone().and_then(|scene| Layout::read(scene, root_path.clone()));
            Reading { _scene: scene, state, layout: layout.map(Rc::new) }
        })
    }
}
