//! JSON files: reading them with clear errors, and storing them so that nothing is lost.

mod advice;
pub mod content;
mod high_scores;
mod journal;
mod last_seen;
mod read;
mod rename;
mod save_data;
pub mod scene;
mod settings;
mod slots;
pub mod state;
mod store;
pub mod tagged;

pub use high_scores::{HighScores, ScoreEntry};
pub use journal::Journal;
pub use last_seen::{LastSeenFiles, SharedFile, merge_keys};
pub use read::{
    Fault, Format, MAX_BYTES, MAX_SAVE_BYTES, Migration, Parsed, check_count, check_range,
    check_that, from_json, newest_version, parse, plain_key,
};
pub use save_data::SaveData;
pub use serde::Serialize;
pub use settings::{Setting, Settings};
pub use slots::{Slot, list_slots};
pub use store::{
    Merged, backup_path, conflict_path, delete, keep, read, restore_backup, save, set_aside, update,
};
