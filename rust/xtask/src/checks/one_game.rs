//! The manual's "Ship one game alone": the arcade, with the other games' folders deleted.

use super::log::{Totals, suite};
use super::plan::{JobId, Plan};
use super::stage::{HEADLESS, Stage};
use crate::engine::Godot;
use anyhow::Result;
use std::fs;
use std::path::Path;
use walkdir::{DirEntry, WalkDir};

/// The games that stay in each copy, in the order of the title screen.
const CHOICES: [&[&str]; 5] =
    [&["garden"], &["ring"], &["weapon_master"], &["artillery"], &["ring", "artillery"]];

pub fn add<'a>(plan: &mut Plan<'a>, godot: &'a Godot, stage: &'a Stage, after: &[JobId]) {
    for kept in CHOICES {
        let title = format!("the arcade with only {}", kept.join(" and "));
        plan.suite(&title, after, move || run(godot, stage, kept));
    }
}

fn run(godot: &Godot, stage: &Stage, kept: &[&str]) -> Result<Totals> {
    let copy = tempfile::tempdir_in(&stage.folder)?;
    link_project(&stage.project(), copy.path(), kept)?;
    let player = stage.for_new_user(&format!("only_{}", kept.join("_")))?;
    let mut command = player.isolated(godot.on(copy.path()));
    command.args(HEADLESS).args(["--", "test", "arcade/test_one_game"]);
    suite(command.env("ARCADE_KEPT_GAMES", kept.join(",")))
}

/// Hard links will do, since a running game writes nothing into its project. The import cache comes
/// along, so no editor has to start.
fn link_project(project: &Path, copy: &Path, kept: &[&str]) -> Result<()> {
    let games = project.join("games");
    let is_deleted = |entry: &DirEntry| {
        entry.path().parent() == Some(&games) && !kept.iter().any(|game| entry.file_name() == *game)
    };
    for entry in WalkDir::new(project).into_iter().filter_entry(|entry| !is_deleted(entry)) {
        let entry = entry?;
        let target = copy.join(entry.path().strip_prefix(project)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else {
            fs::hard_link(entry.path(), target)?;
        }
    }
    Ok(())
}
