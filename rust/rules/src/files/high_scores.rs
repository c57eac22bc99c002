use super::{Fault, Format, Merged, SharedFile, check_range};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreEntry {
    pub score: i64,
    /// Shown beside the score: a name, a difficulty.
    #[serde(default)]
    pub label: String,
}

/// A table for each game, best first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HighScores {
    tables: BTreeMap<String, Vec<ScoreEntry>>,
}

impl Format for HighScores {
    const FREELY_NAMED: &str = "tables";

    fn check(&self) -> Result<(), Fault> {
        let mut entries = self.tables.values().flatten();
        entries.try_for_each(|entry| check_range("score", entry.score, 0, i64::MAX))
    }
}

impl SharedFile for HighScores {
    const ADDS_UP: bool = true;

    type Memo = Self;

    fn memo(&self) -> Self {
        self.clone()
    }
}

/// The rows of `table`, less one for each like it in `taken`.
fn without(mut table: Vec<ScoreEntry>, taken: &[ScoreEntry]) -> Vec<ScoreEntry> {
    for row in taken {
        if let Some(place) = table.iter().position(|held| held == row) {
            table.remove(place);
        }
    }
    table
}

impl HighScores {
    /// Their tables, with the scores that we have added since we saw them.
    pub fn merge(&self, seen: &Self, theirs: &Self, size: usize) -> Merged<Self> {
        let mut merged = theirs.clone();
        for game in self.tables.keys() {
            for entry in without(self.table(game), &seen.table(game)) {
                merged.submit(game, entry, size);
            }
        }
        Merged::clean(merged)
    }

    pub fn table(&self, game: &str) -> Vec<ScoreEntry> {
        let mut table = self.tables.get(game).cloned().unwrap_or_default();
        table.sort_by_key(|entry| -entry.score);
        table
    }

    /// Returns the place from 1, if the score makes the table. A tie goes to the older score.
    pub fn submit(&mut self, game: &str, entry: ScoreEntry, size: usize) -> Option<usize> {
        let mut table = self.table(game);
        let place = table.partition_point(|held| held.score >= entry.score);
        if place >= size || entry.score == 0 {
            return None;
        }
        table.insert(place, entry);
        table.truncate(size);
        self.tables.insert(game.to_owned(), table);
        Some(place + 1)
    }
}
