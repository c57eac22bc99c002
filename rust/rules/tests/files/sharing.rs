use super::*;
use std::path::Path;

/// One game that holds a file.
#[derive(Default)]
struct Window<T: SharedFile> {
    value: T,
    last_seen: LastSeenFiles<T>,
}

impl<T: SharedFile> Window<T> {
    fn open(path: &Path) -> Self {
        let loaded = read::<T>(path).ok().map(|parsed| parsed.value);
        let mut last_seen = LastSeenFiles::default();
        last_seen.note(path, loaded.as_ref());
        Self { value: loaded.unwrap_or_default(), last_seen }
    }

    fn save(&mut self, path: &Path, merge: fn(&T, &T::Memo, &T) -> Merged<T>) {
        let ours = &self.value;
        let saved = self.last_seen.save(path, ours, |seen, theirs| merge(ours, seen, theirs));
        self.value = saved.unwrap().value;
    }
}

impl Window<HighScores> {
    fn record(&mut self, path: &Path, score: i64) {
        self.value.submit("game", ScoreEntry { score, label: String::new() }, 100);
        self.save(path, |ours, seen, theirs| ours.merge(seen, theirs, 100));
    }
}

fn scores_in(path: &Path) -> Vec<i64> {
    read::<HighScores>(path).unwrap().value.table("game").iter().map(|row| row.score).collect()
}

#[test]
fn windows_that_save_at_once_keep_each_others_records() {
    let (_folder, path) = new_file();
    std::thread::scope(|scope| {
        for first in [1, 21, 41] {
            let path = &path;
            scope.spawn(move || {
                let mut window = Window::<HighScores>::default();
                (first..first + 20).for_each(|score| window.record(path, score));
            });
        }
    });
    assert_eq!(scores_in(&path), Vec::from_iter((1..=60).rev()));
}

#[test]
fn what_the_player_mends_or_removes_meanwhile_stays_so() {
    let (_folder, path) = new_file();
    let table = |rows| format!(r#"{{"version": 1, "tables": {{"game": [{rows}]}}}}"#);
    fs::write(&path, table(r#"{"score": 9} {"score": 8}"#)).unwrap();
    let mut window = Window::<HighScores>::open(&path);
    fs::write(&path, table(r#"{"score": 9}, {"score": 8}"#)).unwrap();
    window.record(&path, 1);
    assert_eq!(scores_in(&path), [9, 8, 1]);
    fs::write(&path, table(r#"{"score": 8}"#)).unwrap();
    window.record(&path, 2);
    assert_eq!(scores_in(&path), [8, 2]);
}

#[test]
fn a_blank_value_clears_a_file_and_a_loaded_one_copies_over_another() {
    let ((_first, path), (_second, copy)) = (new_file(), new_file());
    Window::<HighScores>::default().record(&path, 5);
    Window::<HighScores>::default().record(&copy, 9);
    Window::<HighScores>::open(&path).record(&copy, 6);
    assert_eq!(scores_in(&copy), [6, 5]);
    Window::<HighScores>::default().record(&path, 0);
    assert_eq!(scores_in(&path), [0; 0]);
}

#[test]
fn settings_merge_by_key() {
    let (_folder, path) = new_file();
    fs::write(&path, r#"{"version": 1, "values": {"gone": 1, "both": 1}}"#).unwrap();
    let mut windows = [0, 1].map(|_| Window::<Settings>::open(&path));
    windows[0].value.values.remove("gone");
    for (number, window) in (2..).zip(&mut windows) {
        window.value.values.insert(format!("own{number}"), Setting::Switch(true));
        window.value.values.insert("both".into(), Setting::Whole(number));
        window.save(&path, Settings::merge);
    }
    let values = read::<Settings>(&path).unwrap().value.values;
    assert_eq!(Vec::from_iter(values.keys()), ["both", "own2", "own3"]);
    assert_eq!(values["both"], Setting::Whole(3));
}

#[test]
fn a_career_takes_in_an_edit_and_keeps_a_clashing_one_beside_it() {
    let (_folder, path) = new_file();
    save(&path, &career(1)).unwrap();
    let mut window = Window::<Career>::open(&path);
    save(&path, &Career { age: 20, ..career(1) }).unwrap();
    window.value.wins = 2;
    window.save(&path, Career::merge);
    assert_eq!(window.value, Career { age: 20, ..career(2) });
    assert!(!conflict_path(&path).exists());
    save(&path, &career(7)).unwrap();
    window.value.wins = 3;
    window.save(&path, Career::merge);
    assert_eq!(read::<Career>(&path).unwrap().value, Career { age: 20, ..career(3) });
    assert_eq!(read::<Career>(&conflict_path(&path)).unwrap().value, career(7));
}

#[test]
fn a_saved_game_is_not_kept_in_memory_for_each_path() {
    let (_folder, path) = new_file();
    let game = SaveData { data: serde_json::json!({"gold": 5}).into(), ..SaveData::default() };
    let mut last_seen = LastSeenFiles::default();
    last_seen.note(&path.with_extension("loaded"), Some(&game));
    last_seen.save(&path, &game, |_, _| unreachable!()).unwrap();
    assert_eq!(std::sync::Arc::strong_count(&game.data), 1);
}
