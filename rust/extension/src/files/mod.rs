//! Stored files and states. A class declares that it is saved, so nothing here lists them.

pub mod access;
mod arcade_save;
pub mod background;
pub mod browser;
pub mod classes;
mod high_scores;
pub mod ids;
mod json;
pub mod made;
pub mod origin;
mod scene;
mod settings_file;
mod snapshot;
pub mod state;
mod stored;

pub use state::Saved;
pub(crate) use state::state_methods;
pub use stored::StoredFile;
pub(crate) use stored::{file_methods, stored_file};
