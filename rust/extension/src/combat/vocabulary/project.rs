//! The names in the project's files, since the editor has loaded only the scenes that are open.

use super::{ADDON_FOLDER, lock};
use arcade_rules::combat::Vocabulary;
use godot::classes::ProjectSettings;
use godot::prelude::*;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant, SystemTime};

/// The editor asks many times for each thing that it shows.
const PAUSE: Duration = Duration::from_secs(2);
const EXTENSIONS: [&str; 3] = ["tscn", "tres", "gd"];

#[derive(Default)]
struct Index {
    files: BTreeMap<PathBuf, (Option<SystemTime>, Vocabulary)>,
    all: Vocabulary,
    read_at: Option<Instant>,
}

static INDEX: Mutex<Option<Index>> = Mutex::new(None);

pub(super) fn vocabulary() -> Vocabulary {
    let mut index = lock(&INDEX);
    let index = index.get_or_insert_default();
    if index.read_at.is_none_or(|time| time.elapsed() > PAUSE) {
        let root = ProjectSettings::singleton().globalize_path("res://").to_string();
        let mut before = std::mem::take(index);
        index.read_folder(Path::new(&root), &mut before);
        index.read_at = Some(Instant::now());
    }
    index.all.clone()
}

impl Index {
    /// It skips what Godot does, and the addon's own samples. A file is read again only if it has changed.
    fn read_folder(&mut self, folder: &Path, before: &mut Self) {
        if folder.ends_with(ADDON_FOLDER) || folder.join(".gdignore").exists() {
            return;
        }
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let path = entry.path();
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                    self.read_folder(&path, before);
                }
            } else if path.extension().is_some_and(|own| EXTENSIONS.iter().any(|each| own == *each))
            {
                let changed_at = entry.metadata().and_then(|facts| facts.modified()).ok();
                let known = before.files.remove(&path).filter(|(time, _)| *time == changed_at);
                let read = || Vocabulary::found_in(&fs::read_to_string(&path).unwrap_or_default());
                let names = known.map_or_else(read, |(_, names)| names);
                self.all.add(&names);
                self.files.insert(path, (changed_at, names));
            }
        }
    }
}
