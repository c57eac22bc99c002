//! The horde, saved in mid-fight and loaded in a new process, goes on as the original does.

use super::log::clean_run;
use super::stage::Stage;
use anyhow::{Result, bail, ensure};

/// A minute, with a line for each tenth of a second.
const LEAST_LINES: usize = 600;

pub fn run(stage: &Stage, seed: u64) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("horde.json");
    let future = |role: &str| -> Result<Vec<String>> {
        let arguments = format!("{role} {seed} {}", file.display());
        let log = clean_run(&mut stage.on_export(&["horde", &arguments]))?;
        Ok(log.lines().filter(|line| line.starts_with("future: ")).map(String::from).collect())
    };
    let (original, loaded) = (future("save")?, future("load")?);
    if let Some((expected, found)) = original.iter().zip(&loaded).find(|(one, other)| one != other)
    {
        bail!("the original has \"{expected}\", and the loaded game \"{found}\"");
    }
    let lines = [original.len(), loaded.len()];
    ensure!(lines[0] == lines[1] && lines[0] >= LEAST_LINES, "the futures have {lines:?} lines");
    Ok(())
}
