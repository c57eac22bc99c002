//! The file store, tried with the formats of every floor.

mod reading;
mod reloading;
mod sharing;
mod storing;

use arcade_rules::files::*;
use arcade_rules::games::career::Career;
use std::fs;
use std::path::PathBuf;

fn career(wins: i64) -> Career {
    Career { wins, ..Career::default() }
}

/// The path of a file that is not there yet, in a folder that lasts as long as the first value.
fn new_file() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("career.json");
    (folder, path)
}
