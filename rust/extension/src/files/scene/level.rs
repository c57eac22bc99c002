//! Which level a save is of. A copy of a level has the same nodes, so it would take that one's save without a word.

use super::layout::Layout;
use crate::files::ids::file_of;
use arcade_rules::files::scene::{SceneFile, SceneState};
use godot::classes::{ResourceLoader, ResourceUid};
use godot::prelude::*;

/// The root's own scene, or else the one that it lies in.
pub fn scene_of(root: &Gd<Node>, layout: Option<&Layout>) -> Option<SceneFile> {
    let own = root.get_scene_file_path();
    if own.is_empty() { Some(layout?.outline.file.clone()) } else { Some(file_of(&own)) }
}

pub fn check(root: &Gd<Node>, layout: Option<&Layout>, state: &SceneState) -> Result<(), String> {
    let Some((saved, today)) = state.root_scene.as_ref().zip(scene_of(root, layout)) else {
        return Ok(());
    };
    // After "Save Scene As", a level has another UID and the same nodes.
    let is_successor = || {
        let outlines = state.branches[0].outline.map(|place| &state.outlines[place]).zip(layout);
        !exists(saved) && outlines.is_none_or(|(old, new)| old.may_have_become(&new.outline))
    };
    if saved.place_in(std::slice::from_ref(&today)).is_some() || is_successor() {
        return Ok(());
    }
    Err(format!("it is a save of {}, and this is {}", saved.path, today.path))
}

fn exists(file: &SceneFile) -> bool {
    let uids = ResourceUid::singleton();
    let is_known = |uid: &String| uids.has_id(uids.text_to_id(uid));
    file.uid.as_ref().map_or_else(|| ResourceLoader::singleton().exists(&file.path), is_known)
}
