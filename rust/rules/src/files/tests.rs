use super::*;
use crate::boxing::{Career, Replay};
use crate::dice::Dice;
use crate::stats::StatsConfig;
use std::fs;

fn fault(text: &str) -> String {
    parse::<StatsConfig>(text.as_bytes()).unwrap_err().to_string()
}

fn career(wins: i64) -> Career {
    Career { wins, ..Career::default() }
}

#[test]
fn a_file_as_windows_and_godot_save_it_reads_like_a_clean_one() {
    let text = "\u{feff}{\r\n \"health\": 1e2,\r\n \"stamina\": 500.0, \"mana\": 3\r\n}\r\n";
    let parsed = parse::<StatsConfig>(text.as_bytes()).unwrap();
    assert_eq!(parsed.value, StatsConfig { health: Some(100), stamina: Some(500) });
    assert_eq!(parsed.unknown_keys, ["mana"]);
}

#[test]
fn a_fault_names_its_line_and_field() {
    assert_eq!(fault("{\n\"health\": -5}"), "line 2: \"health\": -5 is not from 1 to 1000000000");
    assert_eq!(
        fault("{\n\n\"stamina\": \"a\"}"),
        "line 3: \"stamina\": invalid type: string \"a\", expected a whole number"
    );
    assert!(fault("{\"health\": 1.5}").contains("expected a whole number"));
    assert!(fault("{\"health\": null}").contains("\"health\": invalid type: null"));
    assert!(fault("{\n\"health\": 1,\n}").contains("trailing comma at line 3"));
    assert!(fault("{\"health\": 1").starts_with("the file is cut off"));
    assert_eq!(fault(" \n"), "the file is empty");
    assert_eq!(fault("[100, 500]"), "expected an object in { }");
}

#[test]
fn size_and_depth_have_limits() {
    let padded = |size: usize| format!("{{}}{}", " ".repeat(size - 2));
    assert!(parse::<StatsConfig>(padded(MAX_BYTES).as_bytes()).is_ok());
    assert!(fault(&padded(MAX_BYTES + 1)).contains("1 MiB"));
    assert!(fault(&"[".repeat(MAX_BYTES)).contains("recursion limit"));
}

#[test]
fn a_save_keeps_the_last_good_copy() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new folder/career.json");
    for wins in 1..=3 {
        save(&path, &career(wins)).unwrap();
    }
    assert_eq!(read::<Career>(&path).unwrap().value, career(3));
    assert_eq!(read::<Career>(&backup_path(&path)).unwrap().value, career(2));
}

#[test]
fn a_damaged_or_newer_file_is_never_overwritten_and_survives_a_restore() {
    for damaged in ["", "{\"version\": 1, \"wi", "{\"version\": 99}", "{}"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("career.json");
        save(&path, &career(1)).unwrap();
        fs::write(&path, damaged).unwrap();
        assert!(save(&path, &career(2)).unwrap_err().to_string().starts_with("not overwritten"));
        assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
        assert_eq!(restore_backup::<Career>(&path).unwrap().value, career(1));
        assert_eq!(fs::read_to_string(path.with_added_extension("kept-1")).unwrap(), damaged);
        save(&path, &career(2)).unwrap();
    }
}

#[test]
fn a_write_that_fails_loses_nothing() {
    for blocked in ["career.json.tmp", "career.json.bak.tmp"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("career.json");
        save(&path, &career(1)).unwrap();
        fs::create_dir(folder.path().join(blocked)).unwrap();
        assert!(save(&path, &career(2)).is_err());
        assert_eq!(read::<Career>(&path).unwrap().value, career(1));
    }
}

#[test]
fn high_scores_stay_sorted_and_short() {
    let mut scores = HighScores::default();
    let mut submit = |score| scores.submit("garden", ScoreEntry { score, label: "".into() }, 3);
    let places = [0, 10, 30, 30, 5, 20].map(&mut submit);
    assert_eq!(places, [None, Some(1), Some(1), Some(2), None, Some(3)]);
    let table: Vec<i64> = scores.table("garden").iter().map(|entry| entry.score).collect();
    assert_eq!(table, [30, 30, 20]);
}

/// Whatever a reader accepts must pass its own check; whatever it refuses must say why.
fn survives_damage<T: Format>(fixture: &str, then: impl Fn(T)) {
    let clean = fs::read(format!("{}/../../tests/fixtures/{fixture}", env!("CARGO_MANIFEST_DIR")));
    let clean = clean.unwrap();
    assert_eq!(parse::<T>(&clean).unwrap().unknown_keys, [""; 0], "{fixture}");
    let scraps = ["-", "9999999999", "e99", "\"", "null", "[", "}", ".5", "0", "\u{0}", "é"];
    let mut refused = 0;
    for seed in 0..600 {
        let (mut dice, mut bytes) = (Dice::new(seed), clean.clone());
        let at = dice.whole(0, bytes.len() as i64 - 1) as usize;
        match dice.whole(0, 3) {
            0 => bytes.truncate(at),
            1 => bytes[at] = dice.whole(0, 255) as u8,
            _ => _ = bytes.splice(at..at, dice.pick(&scraps).bytes()),
        }
        match parse::<T>(&bytes) {
            Ok(parsed) => then(parsed.value),
            Err(fault) => refused += i32::from(!fault.to_string().is_empty()),
        }
    }
    assert!(refused > 300, "{fixture}: only {refused} refused");
}

#[test]
fn every_reader_survives_damaged_input() {
    survives_damage("player_v1.json", |config: StatsConfig| assert!(config.health != Some(0)));
    survives_damage("career_v1.json", |career: Career| assert!(career.wins >= 0));
    survives_damage("scores_v1.json", |scores: HighScores| drop(scores.table("garden")));
    survives_damage("settings_v1.json", drop::<Settings>);
    survives_damage("replay_v1.json", |replay: Replay| {
        drop(replay.check_against(&replay.opponent))
    });
}
