use crate::files::StoredFile;
use crate::kit::prelude::*;
use arcade_rules::files::{HighScores as Stored, LastSeenFiles, Merged, ScoreEntry};

/// High score tables for any number of games, stored in one file.
///
/// Call `load_from` at the start, `submit` for each new score, and then `save_to`.
///
/// ```gdscript
/// var scores := HighScores.new()
/// add_child(scores)
/// scores.load_from("user://example_scores.json")
/// scores.submit("garden", 4200, "Ada")
/// scores.save_to("user://example_scores.json")
/// print(scores.get_best("garden"))  # 4200
/// ```
#[kit_class(Node, saved(stored: Stored), outlasts_games)]
pub struct HighScores {
    /// The number of scores that each table keeps.
    #[property(min = 1, max = 100, unit = "scores")]
    #[init(val = 5)]
    table_size: i64,
    last_seen: LastSeenFiles<Stored>,
    stored: Stored,
}

impl Kit for HighScores {}

super::stored_file!(HighScores, stored);

#[kit_api]
impl HighScores {
    /// Adds a score to the table of `game`, with an optional `label` such as the player's name.
    /// Returns its rank, starting at 1, or 0 if it is too low for the table. A score of 0 is never
    /// added. If two scores are equal, the older one ranks higher.
    #[func]
    fn submit(&mut self, game: String, score: i64, #[opt(default = "")] label: GString) -> i64 {
        let Some(score) = kit::amount::<Self>("score", score) else { return 0 };
        let entry = ScoreEntry { score, label: label.to_string() };
        self.stored.submit(&game, entry, self.table_size as usize).unwrap_or(0) as i64
    }

    /// Returns the highest score of `game`, or 0 if it has none.
    #[func]
    fn get_best(&self, game: String) -> i64 {
        self.stored.table(&game).first().map_or(0, |entry| entry.score)
    }

    /// Returns the scores of `game`, highest first. Each is a Dictionary with the keys `score` and
    /// `label`.
    #[func]
    fn get_table(&self, game: String) -> Array<VarDictionary> {
        let row = |entry: ScoreEntry| vdict! { "score" => entry.score, "label" => entry.label };
        self.stored.table(&game).into_iter().map(row).collect()
    }
}

impl HighScores {
    fn merged(&self, seen: &Stored, theirs: &Stored) -> Merged<Stored> {
        self.stored.merge(seen, theirs, self.table_size as usize)
    }
}
