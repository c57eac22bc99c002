//! `cargo xtask`: builds, runs, tests and ships Arcade Kit.

mod cache;
mod checks;
mod engine;
mod needs;
mod paths;
mod process;
mod project;
mod ship;

use anyhow::{Result, ensure};
use clap::{Args, Parser, Subcommand};
use engine::Godot;
use process::Run;
use project::Variant;
use ship::Platform;
use std::path::PathBuf;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
struct Cli {
    /// Use Godot's official build, downloading it if need be, whatever else is installed
    #[arg(long, global = true)]
    official: bool,
    #[command(subcommand)]
    task: Task,
}

#[derive(Args)]
struct Launch {
    /// Use the optimised library
    #[arg(long)]
    release: bool,
    /// Passed on to Godot
    #[arg(last = true)]
    godot_args: Vec<String>,
}

#[derive(Args)]
struct Library {
    /// Which build of the library exports get
    #[arg(long, value_enum, default_value_t = Variant::Threads)]
    variant: Variant,
}

#[derive(Subcommand)]
enum Task {
    /// Build and start the arcade
    Play {
        #[command(flatten)]
        launch: Launch,
        /// Export it for the web, and serve it to this computer's browsers
        #[arg(long, conflicts_with = "godot_args")]
        web: bool,
        /// A browser keeps its saves apart for each port
        #[arg(long, default_value_t = 8060, requires = "web")]
        port: u16,
        /// A web template to use in place of the installed one
        #[arg(long, value_name = "FILE", requires = "web")]
        template: Option<PathBuf>,
    },
    /// Build and open the Godot editor
    Edit(Launch),
    /// Build the library into the addon and import the project
    Build {
        /// Give the editor and exports the optimised library
        #[arg(long)]
        release: bool,
        #[command(flatten)]
        library: Library,
    },
    /// Run the linters, the Rust tests and the in-engine tests
    Test {
        /// Run only the in-engine test files whose path contains this, on the editor binary
        filter: Option<String>,
    },
    /// Run the in-engine tests on another platform: in Chromium, under Wine or under qemu
    Check(checks::Check),
    /// Let bots fight boxing opponents, and report how fair they are
    Balance {
        /// BoxerProfile files; by default the Ring's opponents
        profiles: Vec<PathBuf>,
        /// How often each bot fights each
        #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=10_000))]
        matches: u32,
        /// Also draw the win rates to this SVG file
        #[arg(long)]
        chart: Option<PathBuf>,
    },
    /// Let a game's bots play it, and report how often each wins
    Playtest(checks::Playtest),
    /// Compare the classes with typed GDScript, in a release export
    Bench,
    /// Run the long fuzz, kill and memory tests
    Soak,
    /// Export the arcade to dist/
    Export {
        platform: Platform,
        #[command(flatten)]
        library: Library,
        /// An export template to use in place of the installed one
        #[arg(long, value_name = "FILE")]
        template: Option<PathBuf>,
        /// For android: an app bundle for Google Play, in place of an APK
        #[arg(long, conflicts_with = "template")]
        aab: bool,
    },
    /// Build the library for other platforms, as far as this computer can
    Cross {
        /// By default, all
        platforms: Vec<Platform>,
        #[command(flatten)]
        library: Library,
        /// The web template that will load the library, if it is not Godot's official one
        #[arg(long, value_name = "FILE")]
        template: Option<PathBuf>,
    },
    /// Write the addon and the whole project to dist/ as zips
    Package,
    /// Download Godot's official export templates
    Templates,
    /// Render the originals in assets/ to PNG and audio files
    Assets {
        /// Only originals whose path contains one of these
        filters: Vec<String>,
    },
    /// Rewrite the addon's list of third-party licences
    Credits,
    /// Rewrite the manual's class reference from the F1 pages
    Docs,
}

fn main() -> Result<()> {
    let Cli { official, task } = Cli::parse();
    let godot = || Godot::find(official);
    match task {
        Task::Play { web: true, port, template, .. } => {
            ship::play_web(&godot()?, template.as_deref(), port)
        }
        Task::Play { launch, .. } => start(&godot()?, &[], &launch),
        Task::Edit(launch) => start(&godot()?, &["--editor"], &launch),
        Task::Build { library, .. } if library.variant == Variant::Lazy => {
            project::build_lazy(&godot()?)
        }
        Task::Build { release, .. } => project::build(&godot()?, release),
        Task::Test { filter } => checks::test(&godot()?, filter.as_deref()),
        Task::Check(check) => check.run(&godot()?),
        Task::Balance { profiles, matches, chart } => {
            project::balance(&godot()?, &profiles, matches, chart)
        }
        Task::Playtest(playtest) => playtest.run(&godot()?),
        Task::Bench => checks::bench(&godot()?),
        Task::Soak => checks::soak(&godot()?),
        Task::Export { platform, library, template, aab } => {
            ensure!(!aab || platform == Platform::Android, "--aab is for android");
            let facts = if aab { ship::android_bundle() } else { platform.facts() };
            ship::export(&godot()?, &facts, library.variant, template.as_deref())
        }
        Task::Cross { platforms, library, template } => {
            ship::cross(&platforms, library.variant, template.as_deref())
        }
        Task::Package => ship::package(&godot()?),
        Task::Templates => engine::install_templates(&godot()?),
        Task::Assets { filters } => {
            process::cargo(&["run", "--package", "arcade_studio", "--"]).args(filters).run()
        }
        Task::Credits => ship::write_credits(),
        Task::Docs => checks::write_reference(&godot()?),
    }
}

fn start(godot: &Godot, mode: &[&str], launch: &Launch) -> Result<()> {
    project::build(godot, launch.release)?;
    godot.on(&paths::project()).args(mode).args(&launch.godot_args).run()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_command_is_still_understood() {
        let releases = [
            include_str!("../../../tests/fixtures/0.1.0/commands.txt"),
            include_str!("../../../tests/fixtures/0.2.0/commands.txt"),
            include_str!("../../../tests/fixtures/0.3.0/commands.txt"),
        ];
        for line in releases.into_iter().flat_map(str::lines) {
            let words = std::iter::once("xtask").chain(line.split(' '));
            assert!(Cli::try_parse_from(words).is_ok(), "cargo xtask {line}");
        }
    }
}
