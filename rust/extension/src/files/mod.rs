//! Classes that keep a JSON file.

pub mod access;
pub mod browser;
mod high_scores;
mod settings_file;

/// Gives a class the methods of a stored file, for the `Stored` value in one field. It also needs
/// the fields `failure` and `sightings`, and a method `merge`.
macro_rules! stored_file {
    ($class:ident, $field:ident) => {
        #[kit_api(secondary)]
        impl $class {
            /// Writes the file whole or not at all, and keeps the last good copy beside it. What
            /// another window or the player has changed in it since it was loaded is kept, and taken
            /// in. It never overwrites a damaged or newer file. Returns false and sets `last_error` on failure.
            #[func(gd_self)]
            fn save_to(this: Gd<Self>, path: GString) -> bool {
                Self::adopt(this, |this, sightings| {
                    let merge = |seen: &Stored, theirs: &Stored| this.merge(seen, theirs);
                    $crate::files::access::save_shared(&path, &this.$field, sightings, merge)
                })
            }

            /// Reads the file. On failure it returns false, changes nothing and sets `last_error`.
            #[func(gd_self)]
            fn load_from(this: Gd<Self>, path: GString) -> bool {
                Self::adopt(this, |_, sightings| {
                    $crate::files::access::load_shared(&path, sightings)
                })
            }

            /// Puts the last good copy back and loads it. What was at `path` is set aside.
            #[func(gd_self)]
            fn restore_backup(this: Gd<Self>, path: GString) -> bool {
                Self::adopt(this, |_, sightings| {
                    $crate::files::access::restore_backup(&path, sightings)
                })
            }

            /// Whether a last good copy of the file exists and can be read, also when the file is missing.
            #[func]
            fn has_backup(&self, path: GString) -> bool {
                $crate::files::access::has_backup::<Stored>(&path)
            }

            /// Renames the file to end in `.kept-1`, or the next free number, so that a new one
            /// can be saved and nothing is lost.
            #[func]
            fn set_aside(&mut self, path: GString) -> bool {
                let moved = $crate::files::access::set_aside(&path);
                $crate::files::access::note(moved, &mut self.failure).is_some()
            }
        }

        impl $class {
            fn adopt(
                this: Gd<Self>,
                access: impl FnOnce(&Self, &mut Sightings<Stored>) -> Result<Stored, String>,
            ) -> bool {
                change(this, |this, _| {
                    let mut sightings = std::mem::take(&mut this.sightings);
                    let result = access(this, &mut sightings);
                    this.sightings = sightings;
                    let Some(value) = $crate::files::access::note(result, &mut this.failure) else {
                        return false;
                    };
                    this.$field = value;
                    true
                })
            }
        }
    };
}
pub(crate) use stored_file;
