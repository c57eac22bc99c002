//! JSON files: reading them with clear errors, and storing them so that nothing is lost.

mod high_scores;
mod read;
mod settings;
mod store;
#[cfg(test)]
mod tests;

pub use high_scores::{HighScores, ScoreEntry};
pub use read::{Fault, Format, MAX_BYTES, Parsed, check_range, parse};
pub use serde::Serialize;
pub use settings::{Setting, Settings};
pub use store::{backup_path, read, restore_backup, save, set_aside};
