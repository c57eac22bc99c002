use crate::kit::{self, prelude::*};
use arcade_rules::files::{HighScores as Stored, ScoreEntry};

/// The best scores of any number of games, kept in one file.
///
/// ```gdscript
/// scores.load_from("user://scores.json")
/// if scores.submit("garden", 4200, "Ada") == 1:
///     print("A new record!")
/// scores.save_to("user://scores.json")
/// ```
#[kit_class(Node)]
pub struct HighScores {
    /// How many scores each table keeps.
    #[property(min = 1, max = 100, unit = "scores")]
    #[init(val = 5)]
    table_size: i64,
    /// Why the last file method failed; empty after a success.
    #[property(get = failure)]
    last_error: String,
    failure: String,
    stored: Stored,
}

impl Kit for HighScores {}

super::stored_file!(HighScores, stored);

#[kit_api]
impl HighScores {
    /// Returns the place from 1, or 0 if the score does not make the table. A score of 0 never does.
    #[func]
    fn submit(&mut self, game: String, score: i64, #[opt(default = "")] label: GString) -> i64 {
        let Some(score) = kit::amount::<Self>("score", score) else { return 0 };
        let entry = ScoreEntry { score, label: label.to_string() };
        self.stored.submit(&game, entry, self.table_size as usize).unwrap_or(0) as i64
    }

    /// The top score, or 0.
    #[func]
    fn get_best(&self, game: String) -> i64 {
        self.stored.table(&game).first().map_or(0, |entry| entry.score)
    }

    /// Best first. Each row has a `score` and a `label`.
    #[func]
    fn get_table(&self, game: String) -> Array<VarDictionary> {
        let row = |entry: ScoreEntry| vdict! { "score" => entry.score, "label" => entry.label };
        self.stored.table(&game).into_iter().map(row).collect()
    }
}
