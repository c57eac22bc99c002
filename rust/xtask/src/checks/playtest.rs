//! `playtest`: a game's bots play it in the real scenes, in a release export, on every core.

use super::log;
use super::stage::{Stage, USER_FOLDERS};
use crate::engine::Godot;
use crate::paths;
use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::ProgressBar;
use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::thread;

#[derive(Args)]
pub struct Playtest {
    /// The game's folder name, such as weapon_master
    game: String,
    /// How many runs each bot plays on each difficulty
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=1000))]
    seeds: u32,
    /// The seed of the first run; the others count up from it
    #[arg(long, default_value_t = 1)]
    first_seed: u32,
    /// Only this bot; may be repeated
    #[arg(long = "bot", value_name = "NAME")]
    bots: Vec<String>,
    /// In place of the difficulties that each bot is judged on; may be repeated
    #[arg(long = "difficulty", value_name = "NAME")]
    difficulties: Vec<String>,
    /// Print a line of JSON for each bot and difficulty, and no table
    #[arg(long)]
    json: bool,
}

/// One bot on one difficulty.
#[derive(Default)]
struct Row {
    bot: String,
    kind: String,
    difficulty: String,
    runs: u32,
    /// Those that were given up because they lasted too long.
    unfinished: u32,
    /// Those that earned the game's gold medal.
    golds: u32,
    winning_minutes: Vec<f64>,
    /// Of each run, the share in which the player had nothing to do. Empty if the game does not tell.
    idle_shares: Vec<f64>,
}

impl Row {
    fn count(&mut self, run: &Value) {
        self.runs += 1;
        self.unfinished += u32::from(run["finished"] != true);
        self.winning_minutes.extend(run["minutes"].as_f64().filter(|_| run["won"] == true));
        self.golds += u32::from(run["gold"] == true);
        self.idle_shares.extend(run["idle"].as_f64());
    }

    fn idle_percent(&self) -> Option<f64> {
        let runs = self.idle_shares.len() as f64;
        let total: f64 = self.idle_shares.iter().sum();
        (runs > 0.0).then(|| (total / runs * 100.0).round())
    }

    fn median_minutes(&self) -> Option<f64> {
        let mut minutes = self.winning_minutes.clone();
        minutes.sort_by(f64::total_cmp);
        let upper = minutes.get(minutes.len() / 2)?;
        let median = minutes[(minutes.len() - 1) / 2].midpoint(*upper);
        Some((median * 10.0).round() / 10.0)
    }

    fn as_json(&self) -> Value {
        json!({
            "bot": self.bot,
            "kind": self.kind,
            "difficulty": self.difficulty,
            "wins": self.winning_minutes.len(),
            "runs": self.runs,
            "minutes": self.median_minutes(),
            "unfinished": self.unfinished,
            "golds": self.golds,
            "idle": self.idle_percent(),
        })
    }

    fn cells(&self) -> [String; 8] {
        [
            self.bot.clone(),
            self.kind.clone(),
            self.difficulty.clone(),
            format!("{}/{}", self.winning_minutes.len(), self.runs),
            self.median_minutes().map_or("-".into(), |minutes| format!("{minutes:.1}")),
            self.unfinished.to_string(),
            self.golds.to_string(),
            self.idle_percent().map_or("-".into(), |percent| format!("{percent}%")),
        ]
    }
}

impl Playtest {
    pub fn run(&self, godot: &Godot) -> Result<()> {
        let games = games()?;
        ensure!(
            games.contains(&self.game),
            "\"{}\" has no bots for a playtest. These games have: {}",
            self.game,
            games.join(", ")
        );
        let stage = Stage::prepare(godot, true)?;
        stage.export()?;
        let rows = self.results(&stage)?;
        if self.json {
            rows.iter().for_each(|row| println!("{}", row.as_json()));
        } else {
            print_table(&rows);
        }
        Ok(())
    }

    fn results(&self, stage: &Stage) -> Result<Vec<Row>> {
        let order = |order: Value| stage.on_export(&["playtest", &order.to_string()]);
        let mut rows = self.choose_rows(&answer(order(json!({ "game": self.game })))?)?;
        self.play(&mut rows, order)?;
        Ok(rows)
    }

    fn choose_rows(&self, roster: &Value) -> Result<Vec<Row>> {
        let listed = roster["bots"].as_array().context("the game lists no bots")?;
        let names = Vec::from_iter(listed.iter().map(|bot| text(&bot["name"])));
        ensure_known("--bot", &self.bots, &names)?;
        ensure_known("--difficulty", &self.difficulties, &texts(&roster["difficulties"]))?;
        let mut rows = Vec::new();
        for (bot, name) in listed.iter().zip(names) {
            if !self.bots.is_empty() && !self.bots.contains(&name) {
                continue;
            }
            let own = texts(&bot["difficulties"]);
            for difficulty in if self.difficulties.is_empty() { &own } else { &self.difficulties } {
                let (bot, kind, difficulty) =
                    (name.clone(), text(&bot["kind"]), difficulty.clone());
                rows.push(Row { bot, kind, difficulty, ..Row::default() });
            }
        }
        Ok(rows)
    }

    /// Each run has a process of its own, so that none depends on those before it.
    fn play(&self, rows: &mut [Row], command_for: impl Fn(Value) -> Command) -> Result<()> {
        let mut orders = Vec::new();
        for seed in (0..self.seeds).map(|nth| u64::from(self.first_seed) + u64::from(nth)) {
            for (index, Row { bot, difficulty, .. }) in rows.iter().enumerate() {
                let order = json!({ "game": self.game, "bot": bot, "difficulty": difficulty, "seed": seed });
                orders.push((index, command_for(order)));
            }
        }
        let progress = ProgressBar::new(orders.len() as u64);
        let (orders, rows) = (Mutex::new(orders), Mutex::new(rows));
        let next_order = || orders.lock().unwrap().pop();
        let work = || -> Result<()> {
            while let Some((index, order)) = next_order() {
                let run = answer(order).inspect_err(|_| orders.lock().unwrap().clear())?;
                rows.lock().unwrap()[index].count(&run);
                progress.inc(1);
            }
            Ok(())
        };
        let cores = thread::available_parallelism()?.get();
        let played = thread::scope(|scope| {
            let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
            workers.into_iter().try_for_each(|worker| worker.join().unwrap())
        });
        progress.finish_and_clear();
        played
    }
}

/// The short version, for `test`: on one seed, Weapon Master's bot that never dodges loses Easy, and its novice wins.
pub(super) fn check(stage: &Stage) -> Result<()> {
    let playtest = Playtest {
        game: "weapon_master".into(),
        seeds: 1,
        // The novice loses about one seed in six, so a change of the game may need another.
        first_seed: 2,
        bots: vec!["no_dodging".into(), "novice".into()],
        difficulties: vec!["easy".into()],
        json: false,
    };
    let rows = playtest.results(stage)?;
    let wins = Vec::from_iter(rows.iter().map(|row| (row.runs, row.winning_minutes.len())));
    ensure!(wins == [(1, 0), (1, 1)], "the runs and wins of no_dodging and novice are {wins:?}");
    Ok(())
}

fn games() -> Result<Vec<String>> {
    let scripts = paths::files_in(&paths::root().join("tests/playtest/games"))?;
    let name = |file: &Path| Some(file.to_str()?.strip_suffix(".gd")?.to_owned());
    Ok(scripts.iter().filter_map(|file| name(file)).collect())
}

/// Runs `tests/playtest/playtest.gd` as a player who has never played, and returns its answer.
fn answer(mut command: Command) -> Result<Value> {
    let user = tempfile::tempdir()?;
    let order = command.get_args().last().unwrap_or_default().display().to_string();
    command.envs(USER_FOLDERS.map(|variable| (variable, user.path())));
    let log = log::clean_run(&mut command).with_context(|| format!("in the playtest {order}"))?;
    let answer = log.lines().find_map(|line| line.strip_prefix("answer: "));
    Ok(serde_json::from_str(answer.with_context(|| format!("{order} had no answer:\n{log}"))?)?)
}

fn ensure_known(flag: &str, asked: &[String], known: &[String]) -> Result<()> {
    for name in asked {
        ensure!(known.contains(name), "{flag} must be one of {}, not \"{name}\"", known.join(", "));
    }
    Ok(())
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn texts(list: &Value) -> Vec<String> {
    list.as_array().into_iter().flatten().map(text).collect()
}

fn print_table(rows: &[Row]) {
    let head = ["bot", "kind", "difficulty", "wins", "minutes", "unfinished", "golds", "idle"]
        .map(String::from);
    for cells in std::iter::once(head).chain(rows.iter().map(Row::cells)) {
        let [bot, kind, difficulty, wins, minutes, unfinished, golds, idle] = cells;
        println!(
            "{bot:<18}{kind:<9}{difficulty:<12}{wins:>7}{minutes:>9}{unfinished:>12}{golds:>7}{idle:>6}"
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn minutes_are_the_median_of_the_wins_alone() {
        let mut row = Row::default();
        row.count(&json!({ "won": false, "finished": false, "minutes": 45.0 }));
        assert_eq!(row.as_json()["minutes"], Value::Null);
        for (minutes, median) in [(20.0, 20.0), (12.0, 16.0), (13.0, 13.0)] {
            row.count(&json!({ "won": true, "finished": true, "minutes": minutes }));
            assert_eq!(row.as_json()["minutes"], median);
        }
        let counts = ["wins", "runs", "unfinished"].map(|key| row.as_json()[key].clone());
        assert_eq!(counts, [3, 4, 1]);
    }

    #[test]
    fn golds_are_counted_and_the_idle_share_is_the_mean_of_all_runs() {
        let mut row = Row::default();
        assert_eq!(row.as_json()["idle"], Value::Null);
        row.count(&json!({ "won": true, "gold": true, "idle": 0.2 }));
        row.count(&json!({ "won": false, "gold": false, "idle": 0.5 }));
        assert_eq!(row.as_json()["golds"], 1);
        assert_eq!(row.as_json()["idle"], 35.0);
    }
}
