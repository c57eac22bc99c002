//! `bench`.

use super::log::{self, Totals};
use super::stage::Stage;
use crate::engine::Godot;
use crate::process::{Run, cargo};
use anyhow::Result;
use std::fs;

/// Each runs in a process of its own, so that its memory is its own.
const PARTS: [&str; 18] = [
    "bench_classes",
    "bench_combat",
    "bench_attributes",
    "bench_shots",
    "bench_shot_memory 2d",
    "bench_shot_memory 3d",
    "bench_horde",
    "bench_scaling",
    "bench_saves fighters",
    "bench_saves memory_of_few",
    "bench_saves memory_of_many",
    "bench_saves autosaves",
    "bench_snapshots",
    "bench_network",
    "bench_plants",
    "bench_heap a_thousand",
    "bench_heap ten_thousand",
    "bench_games career",
];
/// These are run several times, and each run adds its frame times to those before it.
const GAMES: [&str; 4] = [
    "bench_games garden",
    "bench_games ring",
    "bench_games weapon_master",
    "bench_games artillery",
];
const RUNS_OF_A_GAME: usize = 5;

pub fn bench(godot: &Godot) -> Result<()> {
    let stage = Stage::prepare(godot, true)?;
    stage.export()?;
    let mut totals = Totals::default();
    for part in PARTS.into_iter().chain(GAMES.repeat(RUNS_OF_A_GAME)) {
        totals.add(part, log::suite(&mut stage.on_export(&["bench", part])));
    }
    let example = ["--package", "arcade_rules", "--example", "boxing_speed"];
    cargo(&["run", "--quiet", "--release"]).args(example).run()?;
    let megabytes = fs::metadata(stage.release_library())?.len() as f64 / 1e6;
    println!("stripped release library: {megabytes:.1} MB");
    totals.finish()
}
