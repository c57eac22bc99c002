//! The `id` by which a save knows a Resource, and the editor's warnings about it.

use crate::kit::{lock, prelude::*};
use arcade_rules::files::content;
use arcade_rules::files::scene::SceneFile;
use arcade_rules::kit::Name;
use godot::classes::{ResourceLoader, ResourceUid};
use std::collections::BTreeSet;
use std::sync::Mutex;

/// A Resource with an `id`. Its `settle` calls [`note`].
pub trait Content: Kit + Inherits<Resource> {
    fn id(&self) -> Name;

    /// What players read.
    fn title(&self) -> String;
}

/// Implements [`Content`] and `Kit`, from the places of the id and the title.
macro_rules! known_by_id {
    ($class:ident, $($title:ident).+) => {
        impl $crate::files::ids::Content for $class {
            fn id(&self) -> arcade_rules::kit::Name {
                self.id.to_string().into()
            }

            fn title(&self) -> String {
                self.$($title).+.to_string()
            }
        }

        impl Kit for $class {
            fn settle(&mut self, out: Outbox<Self>) {
                $crate::files::ids::note(out.id);
            }
        }
    };
}
pub(crate) use known_by_id;

/// For a state.
pub fn of<T: Content>(list: &[Gd<T>]) -> Vec<Name> {
    content::distinct(&Vec::from_iter(list.iter().map(|each| each.bind().id())))
}

/// A scene's id is its UID.
pub fn file_of(path: &GString) -> SceneFile {
    let id = ResourceLoader::singleton().get_resource_uid(path);
    let uid = (id >= 0).then(|| ResourceUid::singleton().id_to_text(id).to_string());
    SceneFile { uid, path: path.to_string() }
}

/// All that the editor has loaded.
static EDITED: Mutex<BTreeSet<InstanceId>> = Mutex::new(BTreeSet::new());

pub fn note(resource: InstanceId) {
    if kit::in_editor() {
        lock(&EDITED).insert(resource);
    }
}

/// For content that a game may list in its own scripts: these, and all that the editor has loaded from files.
pub fn warnings_in_project<T: Content>(listed: &Slots<T>) -> Vec<GString> {
    lock(&EDITED).retain(|id| id.lookup_validity());
    let mut ids = lock(&EDITED).clone();
    ids.extend(kit::filled(listed).map(|each| each.instance_id()));
    let all = ids.into_iter().filter_map(|id| Gd::<T>::try_from_instance_id(id).ok());
    let is_in_use = |each: &Gd<T>| {
        !each.upcast_ref::<Resource>().get_path().is_empty() || listed.contains(Some(each))
    };
    warnings(&Vec::from_iter(all.filter(is_in_use)))
}

pub fn warnings<T: Content>(list: &[Gd<T>]) -> Vec<GString> {
    let warning = |(place, each): (usize, &Gd<T>)| {
        let (id, title) = (each.bind().id(), each.bind().title());
        let fault = match list[..place].iter().find(|other| other.bind().id() == id) {
            _ if list[..place].contains(each) => return None,
            _ if id.is_empty() => "has no ID".into(),
            Some(other) => format!("has the ID of \"{}\"", other.bind().title()),
            None => return None,
        };
        let path = each.upcast_ref::<Resource>().get_path();
        let file = if path.is_empty() { String::new() } else { format!(" in {path}") };
        let advice = "Give it one of its own, so that saves still find it after an edit.";
        Some(GString::from(&format!("The {} \"{title}\"{file} {fault}. {advice}", T::class_id())))
    };
    list.iter().enumerate().filter_map(warning).collect()
}
