//! Godot exits with 0 after script errors and panics, so its log decides.

use anyhow::{Context, Result, bail, ensure};
use std::io::{Read, Seek};
use std::process::Command;
use std::time::Duration;
use wait_timeout::ChildExt;

pub const TIME_LIMIT: Duration = Duration::from_secs(40 * 60);
const ALARMS: [&str; 4] = ["ERROR:", "WARNING:", "[panic", "leaked"];
const SLOWEST_SHOWN: usize = 12;

#[derive(Debug, Default, PartialEq)]
pub struct Totals {
    pub passed: u32,
    pub failed: u32,
    /// The milliseconds that each test file took, and its name.
    files: Vec<(u64, String)>,
}

impl Totals {
    pub fn passed(passed: u32) -> Self {
        Self { passed, ..Self::default() }
    }

    pub fn add(&mut self, title: &str, outcome: Result<Self>) {
        let Self { passed, failed, files } = outcome.unwrap_or_else(|error| {
            println!("{error:#}");
            Self { failed: 1, ..Self::default() }
        });
        let verdict = if failed == 0 { "ok  " } else { "FAIL" };
        match passed + failed {
            0 | 1 => println!("{verdict} {title}"),
            count => println!("{verdict} {title} ({passed} of {count})"),
        }
        self.files.extend(files);
        self.passed += passed;
        self.failed += failed;
    }

    /// For a run that may have files of the same name as another.
    pub fn ran_on(mut self, binary: &str) -> Self {
        for (_, name) in &mut self.files {
            *name = format!("{name}, {binary}");
        }
        self
    }

    pub fn print_slowest_files(&mut self) {
        self.files.sort();
        if self.files.len() > 1 {
            println!("The slowest test files:");
            for (milliseconds, name) in self.files.iter().rev().take(SLOWEST_SHOWN) {
                println!("{:>9.1} s  {name}", *milliseconds as f64 / 1000.0);
            }
        }
    }

    pub fn finish(self) -> Result<()> {
        println!("{} passed, {} failed", self.passed, self.failed);
        if self.failed > 0 {
            std::process::exit(1);
        }
        Ok(())
    }

    fn parse(line: &str) -> Option<Self> {
        let (passed, failed) =
            line.strip_prefix("done: ")?.strip_suffix(" failed")?.split_once(" passed, ")?;
        Some(Self { failed: failed.parse().ok()?, ..Self::passed(passed.parse().ok()?) })
    }
}

/// Reads the line that the runner prints after each file.
fn file_time(line: &str) -> Option<(u64, String)> {
    let (milliseconds, name) = line.strip_prefix("took ")?.split_once(" ms: ")?;
    Some((milliseconds.parse().ok()?, name.to_owned()))
}

/// Debian's release template logs this pair whenever any Container is freed, also in a project with
/// no script and no extension. `tests/support/log.gd` lets the same pair pass.
fn is_template_defect(line: &str) -> bool {
    let signals = ["size_flags_changed", "visibility_changed"];
    line.contains("at: _disconnect (")
        || line.starts_with("ERROR: Attempt to disconnect a nonexistent connection")
            && signals.iter().any(|signal| line.ends_with(&format!("'{signal}', callable: ''.")))
}

/// A virtual display has neither V-Sync nor Vulkan, and the engine says so as it opens a window.
fn without_display_complaints(log: &str) -> impl Iterator<Item = &str> {
    let is_from_driver =
        |line: &str| line.contains("at: set_use_vsync (") || line.contains("(drivers/vulkan/");
    let next_lines = log.lines().skip(1).chain([""]);
    let pairs = log.lines().zip(next_lines);
    pairs
        .filter(move |(line, next)| !is_from_driver(line) && !is_from_driver(next))
        .map(|pair| pair.0)
}

/// The lines outside `<expected>` and `</expected>`, which a test prints around errors that it provokes.
fn unexpected(log: &str) -> Vec<&str> {
    let mut expected = false;
    let keep = |line: &&str| match *line {
        "<expected>" | "</expected>" => {
            expected = *line == "<expected>";
            false
        }
        _ => !(expected || is_template_defect(line)) || line.contains("[panic"),
    };
    without_display_complaints(log).filter(keep).collect()
}

pub fn check_log(lines: &[String]) -> Result<()> {
    match lines.iter().find(|line| ALARMS.iter().any(|alarm| line.contains(alarm))) {
        Some(line) => bail!("unexpected in the log: {line}"),
        None => Ok(()),
    }
}

pub fn capture(command: &mut Command) -> Result<(Vec<String>, Result<()>)> {
    capture_within(command, TIME_LIMIT)
}

fn capture_within(command: &mut Command, limit: Duration) -> Result<(Vec<String>, Result<()>)> {
    let mut file = tempfile::tempfile()?;
    let mut child = command
        .stdout(file.try_clone()?)
        .stderr(file.try_clone()?)
        .spawn()
        .context("cannot start Godot")?;
    let status = child.wait_timeout(limit)?;
    if status.is_none() {
        child.kill()?;
    }
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    let lines: Vec<String> =
        unexpected(&String::from_utf8_lossy(&bytes)).into_iter().map(str::to_owned).collect();
    let verdict = || {
        let status = status.context("Godot ran out of time")?;
        ensure!(status.success(), "Godot ended with {status}");
        check_log(&lines)
    };
    let verdict = verdict();
    Ok((lines, verdict))
}

/// Runs Godot, which must end well with nothing alarming in its log. Returns the log.
pub fn clean_run(command: &mut Command) -> Result<String> {
    let (lines, verdict) = capture(command)?;
    let log = lines.join("\n");
    verdict.with_context(|| log.clone()).map(|()| log)
}

/// Runs tests in Godot, which must also print their closing line.
pub fn suite(command: &mut Command) -> Result<Totals> {
    suite_within(command, TIME_LIMIT)
}

pub fn suite_within(command: &mut Command, limit: Duration) -> Result<Totals> {
    let (lines, verdict) = capture_within(command, limit)?;
    // In one piece, since other suites print too.
    let shown = lines.iter().filter(|line| is_worth_showing(line)).take(300);
    print!("{}", String::from_iter(shown.map(|line| format!("{line}\n"))));
    let totals = lines.iter().find_map(|line| Totals::parse(line));
    if totals.as_ref().is_none_or(|totals| totals.failed == 0) {
        verdict?;
    }
    let totals = totals.filter(|totals| *totals != Totals::default());
    let files = lines.iter().filter_map(|line| file_time(line)).collect();
    Ok(Totals { files, ..totals.context("no test ran to its end")? })
}

fn is_worth_showing(line: &str) -> bool {
    let is_routine =
        ["done: ", "Godot Engine", "Initialize godot-rust", "The Arcade Kit library is loaded"]
            .iter()
            .any(|it| line.starts_with(it));
    !line.is_empty() && !line.contains("\x1b[") && !is_routine && file_time(line).is_none()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn judged(script: &str) -> Option<Totals> {
        suite(Command::new("sh").args(["-c", script])).ok()
    }

    #[test]
    fn a_suite_that_outlasts_its_limit_fails() {
        let script = "echo 'done: 1 passed, 0 failed'; exec sleep 60";
        let outcome = suite_within(Command::new("sh").args(["-c", script]), Duration::ZERO);
        assert_eq!(outcome.unwrap_err().to_string(), "Godot ran out of time");
    }

    #[test]
    fn only_a_clean_log_with_its_closing_line_passes() {
        let done = "echo 'done: 2 passed, 0 failed'";
        let provoked =
            |line| format!("echo '<expected>'; echo '{line}' >&2; echo '</expected>'; {done}");
        assert_eq!(judged(&provoked("ERROR: bad")), Some(Totals::passed(2)));
        assert_eq!(judged(&provoked("ERROR: [panic lib.rs]")), None);
        for after in ["echo 'SCRIPT ERROR: x' >&2", "echo 'instances leaked at exit'", "exit 134"] {
            assert_eq!(judged(&format!("{done}; {after}")), None, "{after}");
        }
        assert_eq!(judged("true"), None);
        assert_eq!(judged("echo 'done: 0 passed, 0 failed'"), None);
    }
}
