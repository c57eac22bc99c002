//! Classes that keep a JSON file.

pub mod access;
mod arcade_save;
pub mod browser;
mod high_scores;
mod settings_file;
mod snapshot;
mod stored;

pub use stored::StoredFile;
pub(crate) use stored::{file_methods, stored_file};
