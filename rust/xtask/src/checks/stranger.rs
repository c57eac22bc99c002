//! The addon in a project that is not ours, with an editor that has a window and has never run.

use super::log::{clean_run, suite};
use super::plan::{JobId, Plan};
use super::project_check;
use super::stage::{HEADLESS, Stage};
use crate::engine::Godot;
use crate::needs::{Need, program_need};
use crate::paths::{self, ADDON};
use crate::project;
use anyhow::Result;
use std::path::Path;
use std::process::Command;

pub fn need() -> Option<Need> {
    program_need("xvfb-run", "for an editor with a window", "xvfb xauth")
        .filter(|_| cfg!(target_os = "linux"))
}

/// Returns the job that copies the addon.
pub fn add<'a>(plan: &mut Plan<'a>, godot: &'a Godot, stage: &'a Stage, after: &[JobId]) -> JobId {
    let project = || stage.folder.join("stranger");
    let on_project = move || {
        let mut command = stage.for_user("stranger").isolated(godot.on(&project()));
        command.env("XDG_CACHE_HOME", project().join(".cache"));
        command
    };
    let imported = plan.check("a stranger's project imports at the first try", after, move || {
        set_up(&project())?;
        project::list_extension(&project())?;
        clean_run(on_project().args(["--headless", "--import"]))?;
        // Without its cache of help, the editor loads every script on a thread.
        paths::empty_folder(&project().join(".cache"))
    });
    let edited =
        plan.suite("tests in a stranger's editor, with a window", &[imported], move || {
            let mut editor = on_project();
            editor.args(["--editor", "--audio-driver", "Dummy", "--", "editor_test"]);
            // The tools read the whole project, so their tests come while it is empty.
            let files = ["first_fight", "fighters", "check", "table", "combat_tab", "in_window"];
            editor.args(files.map(|file| format!("res://tests/stranger/{file}.gd")));
            suite(&mut with_display(editor))
        });
    let play = move |script: &str| {
        let script = format!("res://tests/stranger/{script}.gd");
        clean_run(on_project().args(HEADLESS).args(["--script", &script])).map(drop)
    };
    let quit = plan.check("a stranger's game quits cleanly", &[edited], move || play("quits"));
    let played = plan
        .check("the samples run in a stranger's project", &[quit], move || play("plays_samples"));
    plan.check("Check Project in a terminal and on export", &[played], move || {
        project_check::run(&project(), on_project)
    });
    imported
}

fn set_up(project: &Path) -> Result<()> {
    paths::empty_folder(project)?;
    let tests = paths::root().join("tests");
    for (from, to) in
        [(paths::project().join(ADDON), ADDON), (tests.join("stranger"), "tests/stranger")]
    {
        for file in paths::files_in(&from)? {
            paths::copy(&from.join(&file), &project.join(to).join(&file))?;
        }
    }
    let helpers = ["support/checks.gd", "support/log.gd", "editor/plugin.gd", "editor/plugin.cfg"];
    let recipes = ["recipes/getting_started/crate.gd", "recipes/tools/team_check.gd"];
    for file in helpers.into_iter().chain(recipes) {
        paths::copy(&tests.join(file), &project.join("tests").join(file))?;
    }
    // A global class wins over a script's own constant of that name.
    let names = "Column Controls Enemy Fighter Hero Library Lobby Look Menu Monster Move Number Place Row Summary Table";
    for name in names.split(' ') {
        paths::put(&project.join(format!("{name}.gd")), format!("class_name {name}\n").as_bytes())?;
    }
    // The addon's own plugin must turn itself on.
    let settings = "config_version=5
[arcade_kit]
skipped_folders=PackedStringArray(\"res://addons\", \"res://tests\")
[editor]
run/main_run_args=\"--headless\"
[editor_plugins]
enabled=PackedStringArray(\"res://tests/editor/plugin.cfg\")
[rendering]
renderer/rendering_method=\"gl_compatibility\"
";
    paths::put(&project.join("project.godot"), settings.as_bytes())
}

/// On Linux the window opens on a display of its own.
fn with_display(command: Command) -> Command {
    if !cfg!(target_os = "linux") {
        return command;
    }
    let mut wrapped = Command::new("xvfb-run");
    wrapped.args(["--auto-servernum", "--server-args=-screen 0 1600x900x24"]);
    wrapped.arg(command.get_program()).args(command.get_args());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => wrapped.env(name, value),
            None => wrapped.env_remove(name),
        };
    }
    wrapped
}
