//! Classes that keep a JSON file.

pub mod access;
mod high_scores;
mod settings_file;

/// Gives a class the methods of a stored file, for the `Stored` value in one field. The cause
/// of a failure goes to its field `failure`.
macro_rules! stored_file {
    ($class:ident, $field:ident) => {
        #[kit_api(secondary)]
        impl $class {
            /// Writes the file whole or not at all, and keeps the last good copy beside it. It
            /// never overwrites a damaged or newer file. Returns false and sets `last_error` on failure.
            #[func]
            fn save_to(&mut self, path: GString) -> bool {
                let saved = $crate::files::access::save(&path, &self.$field);
                $crate::files::access::note(saved, &mut self.failure).is_some()
            }

            /// Reads the file. On failure it returns false, changes nothing and sets `last_error`.
            #[func(gd_self)]
            fn load_from(this: Gd<Self>, path: GString) -> bool {
                Self::adopt(this, $crate::files::access::load(&path))
            }

            /// Puts the last good copy back and loads it. What was at `path` is set aside.
            #[func(gd_self)]
            fn restore_backup(this: Gd<Self>, path: GString) -> bool {
                Self::adopt(this, $crate::files::access::restore_backup(&path))
            }

            /// Whether a last good copy of the file exists and can be read.
            #[func]
            fn has_backup(&self, path: GString) -> bool {
                $crate::files::access::has_backup(&path, &self.$field)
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
            fn adopt(this: Gd<Self>, loaded: Result<Stored, String>) -> bool {
                change(this, |this, _| {
                    let value = $crate::files::access::note(loaded, &mut this.failure);
                    value.map(|value| this.$field = value).is_some()
                })
            }
        }
    };
}
pub(crate) use stored_file;
