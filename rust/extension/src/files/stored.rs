use super::access;
use crate::kit::prelude::*;
use arcade_rules::files::{LastSeenFiles, Merged, SharedFile};
use std::ops::DerefMut;

/// A class that is saved to a file of its own. [`file_methods`] gives it the methods.
pub trait StoredFile: Kit {
    type Stored: SharedFile;

    /// Before each use of a file.
    fn wait_for_files() {}

    fn last_seen(&mut self) -> impl DerefMut<Target = LastSeenFiles<Self::Stored>>;

    fn to_stored(&self) -> Result<Self::Stored, String>;

    fn adopt(&mut self, stored: Self::Stored, path: &GString);

    /// What to write, when the file is no longer as it was seen.
    fn merge(
        &self,
        ours: &Self::Stored,
        seen: &<Self::Stored as SharedFile>::Memo,
        theirs: &Self::Stored,
    ) -> Merged<Self::Stored>;

    fn save(&mut self, path: &GString) -> Result<(), String> {
        let ours = self.to_stored().map_err(|cause| format!("{path}: {cause}"))?;
        let mut last_seen = std::mem::take(&mut *self.last_seen());
        let merge = |seen: &_, theirs: &_| self.merge(&ours, seen, theirs);
        let saved = access::save_shared(path, &ours, &mut last_seen, merge);
        *self.last_seen() = last_seen;
        let saved = saved?;
        if saved != ours {
            self.adopt(saved, path);
        }
        Ok(())
    }

    /// Leaves the cause of a failure in `last_error`.
    fn attempt(this: Gd<Self>, work: impl FnOnce(&mut Self) -> Result<(), String>) -> bool {
        Self::wait_for_files();
        change(this, |this, _| {
            let result = work(this);
            access::note(result, &mut this.core().last_error).is_some()
        })
    }
}

macro_rules! file_methods {
    ($class:ident) => {
        #[kit_api(secondary)]
        impl $class {
            /// Saves this node's data to the file at `path`, and keeps the last good version as a
            /// backup beside it. The file is written completely or not at all. A file that is
            /// damaged, or from a newer version, is never overwritten. Returns `false` and sets
            /// `last_error` on failure.
            ///
            /// If the player or another running copy of the game changed the file after it was
            /// loaded, those changes are merged. If they cannot be merged, the changed file is kept
            /// as `NAME.conflict`.
            #[func(gd_self)]
            fn save_to(this: Gd<Self>, path: GString) -> bool {
                Self::attempt(this, |this| this.save(&path))
            }

            /// Loads this node's data from the file at `path`. On failure, returns `false`, changes
            /// nothing and sets `last_error`.
            #[func(gd_self)]
            fn load_from(this: Gd<Self>, path: GString) -> bool {
                Self::attempt(this, |this| {
                    let loaded = $crate::files::access::load_shared(&path, &mut *this.last_seen())?;
                    this.adopt(loaded, &path);
                    Ok(())
                })
            }

            /// Replaces the file at `path` with its backup, and loads it. The replaced file is kept
            /// under another name, as with `set_aside`. Returns `false` and sets `last_error` on
            /// failure.
            #[func(gd_self)]
            fn restore_backup(this: Gd<Self>, path: GString) -> bool {
                Self::attempt(this, |this| {
                    let restored =
                        $crate::files::access::restore_backup(&path, &mut *this.last_seen())?;
                    this.adopt(restored, &path);
                    Ok(())
                })
            }

            /// Returns `true` if the file at `path` has a readable backup, even if the file itself
            /// is missing.
            #[func]
            fn has_backup(&self, path: GString) -> bool {
                Self::wait_for_files();
                $crate::files::access::has_backup::<<Self as StoredFile>::Stored>(&path)
            }

            /// Renames the file at `path` to end in `.kept-1`, or the next free number. Use it on a
            /// damaged file, so that you can save a new one without losing the old one. Returns
            /// `false` and sets `last_error` on failure.
            #[func(gd_self)]
            fn set_aside(this: Gd<Self>, path: GString) -> bool {
                Self::attempt(this, |_| $crate::files::access::set_aside(&path).map(drop))
            }
        }
    };
}
pub(crate) use file_methods;

/// For a class whose file is the `Stored` in one field. It also needs a field
/// `last_seen` and a method `merged`.
macro_rules! stored_file {
    ($class:ident, $field:ident) => {
        $crate::files::file_methods!($class);

        impl StoredFile for $class {
            type Stored = Stored;

            fn last_seen(&mut self) -> impl std::ops::DerefMut<Target = LastSeenFiles<Stored>> {
                &mut self.last_seen
            }

            fn to_stored(&self) -> Result<Stored, String> {
                Ok(self.$field.clone())
            }

            fn adopt(&mut self, stored: Stored, _: &GString) {
                self.$field = stored;
            }

            fn merge(&self, _ours: &Stored, seen: &Stored, theirs: &Stored) -> Merged<Stored> {
                self.merged(seen, theirs)
            }
        }
    };
}
pub(crate) use stored_file;
