//! Stored files and states. A class declares that it is saved, so nothing here lists them.

pub mod access;
mod arcade_save;
pub mod browser;
mod high_scores;
mod json;
pub mod made;
mod settings_file;
mod snapshot;
pub mod state;
mod stored;

pub use state::Saved;
pub(crate) use state::state_methods;
pub use stored::StoredFile;
pub(crate) use stored::{file_methods, stored_file};
