//! The in-engine tests. Each folder of `tests/` runs in a process of its own, with new user data.

use super::log::{TIME_LIMIT, suite, suite_within};
use super::plan::{JobId, Plan};
use super::stage::Stage;
use crate::paths;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::time::Duration;

/// At length, the tests of `state` alone take over half an hour.
const LONG_TIME_LIMIT: Duration = Duration::from_secs(3 * 60 * 60);

#[derive(Clone, Copy)]
pub enum Binary {
    Editor,
    Export,
}

impl Binary {
    fn name(self) -> &'static str {
        match self {
            Self::Editor => "editor binary",
            Self::Export => "release export",
        }
    }
}

/// `mode` and `filter` are those of `tests/runner.gd`.
pub fn add<'a>(
    plan: &mut Plan<'a>,
    stage: &'a Stage,
    binary: Binary,
    mode: &'a str,
    filter: &str,
    after: &[JobId],
) -> Result<Vec<JobId>> {
    let mut jobs = Vec::new();
    let folders = by_folder(test_files()?, filter);
    ensure!(!folders.is_empty(), "no test matches \"{filter}\"");
    let limit = if mode == "long" { LONG_TIME_LIMIT } else { TIME_LIMIT };
    for (folder, filter) in folders {
        let title = format!("{folder} on the {}", binary.name());
        let user = format!("{mode} {title}").replace([' ', '/'], "_");
        jobs.push(plan.suite(&title, after, move || {
            let stage = stage.for_new_user(&user)?;
            let mut command = match binary {
                Binary::Editor => stage.on_editor_binary(&[mode, &filter]),
                Binary::Export => stage.on_export(&[mode, &filter]),
            };
            Ok(suite_within(&mut command, limit)?.ran_on(binary.name()))
        }));
    }
    Ok(jobs)
}

pub fn add_editor<'a>(plan: &mut Plan<'a>, stage: &'a Stage, after: &[JobId]) -> JobId {
    plan.suite("tests in the editor", after, || suite(&mut stage.in_editor()))
}

/// New projects use Jolt, and the arcade's uses Godot Physics.
pub fn add_jolt<'a>(plan: &mut Plan<'a>, stage: &'a Stage, after: &[JobId]) -> JobId {
    plan.suite("3D tests with Jolt Physics", after, || {
        let mut command = stage.for_new_user("jolt")?.on_editor_binary(&["jolt", "_3d.gd"]);
        Ok(suite(command.env("GODOT_EDITOR_CUSTOM_FEATURES", "jolt"))?.ran_on("Jolt"))
    })
}

/// Their paths under `tests/`.
fn test_files() -> Result<Vec<String>> {
    let files = paths::files_in(&paths::root().join("tests"))?;
    let is_test = |path: &String| path.contains("/test_") && path.ends_with(".gd");
    Ok(files.iter().map(|file| file.to_string_lossy().replace('\\', "/")).filter(is_test).collect())
}

/// Splits a filter into one for each folder that it touches.
fn by_folder(files: Vec<String>, filter: &str) -> BTreeMap<String, String> {
    let (parts, test_name) = filter.split_at(filter.find(' ').unwrap_or(filter.len()));
    let mut folders = BTreeMap::<String, Vec<String>>::new();
    for file in files {
        let path = format!("res://tests/{file}");
        if parts.split(',').any(|part| path.contains(part)) {
            let folder = file.rsplit_once('/').unwrap_or_default().0;
            folders.entry(folder.to_owned()).or_default().push(path);
        }
    }
    folders.into_iter().map(|(folder, paths)| (folder, paths.join(",") + test_name)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_chosen_file_runs_once_with_the_others_of_its_folder() {
        let files = ["a/test_x.gd", "a/test_y.gd", "a/b/test_x.gd"].map(String::from);
        let filters = |filter| Vec::from_iter(by_folder(files.to_vec(), filter).into_values());
        assert_eq!(
            filters(""),
            ["res://tests/a/test_x.gd,res://tests/a/test_y.gd", "res://tests/a/b/test_x.gd"]
        );
        assert_eq!(
            filters("b/,_y jumps"),
            ["res://tests/a/test_y.gd jumps", "res://tests/a/b/test_x.gd jumps"]
        );
        assert!(filters("z").is_empty());
    }
}
