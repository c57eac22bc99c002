use super::{Fault, Format, Merged, update};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A format that another window, or the player, may change while a game holds it.
pub trait SharedFile: Format + Serialize + Clone + Default + PartialEq {
    /// Whether a value that came from no file adds to the one on disk, rather than replaces it.
    const ADDS_UP: bool;

    /// What to remember of a file: enough to notice a change, and to merge it.
    type Memo: PartialEq;

    fn memo(&self) -> Self::Memo;
}

/// Each file as its keeper last saw it, so that a save can tell what others have changed since.
pub struct LastSeenFiles<T: SharedFile> {
    seen: BTreeMap<PathBuf, T::Memo>,
    has_loaded: bool,
}

impl<T: SharedFile> Default for LastSeenFiles<T> {
    fn default() -> Self {
        Self { seen: BTreeMap::new(), has_loaded: false }
    }
}

impl<T: SharedFile> LastSeenFiles<T> {
    /// Notes an attempt to load. Of a file that was missing or damaged, all that comes later is new.
    pub fn note(&mut self, path: &Path, loaded: Option<&T>) {
        let seen = self.seen.entry(path.to_owned()).or_insert_with(|| T::default().memo());
        if let Some(loaded) = loaded {
            *seen = loaded.memo();
            self.has_loaded = true;
        }
    }

    /// `merge` takes the file as it was seen and as it is, if the two differ.
    pub fn save(
        &mut self,
        path: &Path,
        ours: &T,
        merge: impl FnOnce(&T::Memo, &T) -> Merged<T>,
    ) -> Result<Merged<T>, Fault> {
        let blank = T::default();
        // A blank value clears the file, and one from another file is a copy.
        let adds = T::ADDS_UP && !self.has_loaded && *ours != blank;
        let seen_blank = adds.then(|| blank.memo());
        let seen = self.seen.get(path).or(seen_blank.as_ref());
        let saved = update(path, |theirs: Option<&T>| match (seen, theirs) {
            (Some(seen), Some(theirs)) if *seen != theirs.memo() => merge(seen, theirs),
            _ => Merged::clean(ours.clone()),
        })?;
        self.seen.insert(path.to_owned(), saved.value.memo());
        Ok(saved)
    }
}

/// Key by key, our value if we changed it, else theirs. It conflicts if both did, differently.
pub fn merge_keys<V: Clone + PartialEq>(
    ours: &BTreeMap<String, V>,
    seen: &BTreeMap<String, V>,
    theirs: &BTreeMap<String, V>,
) -> Merged<BTreeMap<String, V>> {
    let mut merged = Merged::clean(theirs.clone());
    for key in ours.keys().chain(seen.keys()).filter(|key| ours.get(*key) != seen.get(*key)) {
        merged.conflicts |= ![seen.get(key), ours.get(key)].contains(&theirs.get(key));
        match ours.get(key) {
            Some(value) => merged.value.insert(key.clone(), value.clone()),
            None => merged.value.remove(key),
        };
    }
    merged
}
