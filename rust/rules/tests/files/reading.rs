use super::*;
use arcade_rules::boxing::Replay;
use arcade_rules::combat::StatsConfig;
use arcade_rules::kit::Dice;

fn fault(text: &str) -> String {
    parse::<StatsConfig>(text.as_bytes()).unwrap_err().to_string()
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
    for fixture in ["career_v1.json", "career_v2.json", "career_v4.json"] {
        survives_damage(fixture, |career: Career| assert!(career.wins >= 0));
    }
    survives_damage("scores_v1.json", |scores: HighScores| drop(scores.table("garden")));
    survives_damage("settings_v1.json", drop::<Settings>);
    for fixture in
        ["replay_v1.json", "replay_v2.json", "replay_v3.json", "replay_v4.json", "replay_v5.json"]
    {
        survives_damage(fixture, |replay: Replay| drop(replay.check_against(&replay.opponent)));
    }
}

#[test]
fn a_file_that_is_not_json_says_what_to_do() {
    for (text, advice) in [
        ("{\n// more\n\"health\": 5}", "line 2 column 1. JSON has no comments"),
        ("{\"health\": 5 /* more */}", "JSON has no comments"),
        ("{\"health\": 5} # more", "JSON has no comments"),
        ("{“health”: 5}", "Replace the curly quotes"),
        ("{\"health”: 5,\n\"stamina\": 1}", "Replace the curly quotes"),
        ("{'health': 5}", "Replace the single quotes"),
        ("{health: 5}", "Put the key in double quotes"),
        ("{\"health\": 1,250}", "no commas"),
        ("{\"health\":\u{a0}5}", "special space"),
        ("{\"health\": 5,}", "Remove the comma"),
        ("{\"health\": 5\n\"stamina\": 1}", "missing comma"),
        ("{\"health\": True}", "small letters"),
    ] {
        assert!(fault(text).contains(advice), "{text}: {}", fault(text));
    }
    for text in ["\u{feff}{}", "{}"] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let fault = parse::<StatsConfig>(&bytes).unwrap_err().to_string();
        assert!(fault.contains("Save it again with the encoding UTF-8"), "{fault}");
    }
}

#[test]
fn a_key_in_capitals_is_read_as_meant_but_a_games_own_names_stay() {
    let text =
        r#"{"Version": 1, "Tables": {"My Game": [{"Score": 7, "LABEL": "Ada"}]}, "Note": 1}"#;
    let parsed = parse::<HighScores>(text.as_bytes()).unwrap();
    assert_eq!(parsed.value.table("My Game"), [ScoreEntry { score: 7, label: "Ada".into() }]);
    assert_eq!(parsed.unknown_keys, ["Note"]);
    let twice = parse::<StatsConfig>(br#"{"Health": 5, "health": 6}"#).unwrap();
    assert_eq!((twice.value.health, twice.unknown_keys), (Some(6), vec!["Health".to_owned()]));
    assert!(fault("{\n\"Health\": -5}").starts_with("line 2"));
}

#[test]
fn a_setting_is_exact_and_may_stand_in_quotes() {
    let text = r#"{"version": 1, "values":
        {"id": 76561198012345677, "volume": "0.35", "on": "True", "word": "loud"}}"#;
    let values = parse::<Settings>(text.as_bytes()).unwrap().value.values;
    assert_eq!(values["id"].as_whole(), Some(76_561_198_012_345_677));
    assert_eq!((values["volume"].as_number(), values["on"].as_switch()), (Some(0.35), Some(true)));
    assert_eq!((values["word"].as_number(), values["word"].as_switch()), (None, None));
}

#[derive(Debug, serde::Deserialize)]
struct Purse {
    pennies: i64,
}

impl Format for Purse {
    const MIGRATIONS: &[Migration] = &[
        |keys| keys["gold"] = keys["gold"].as_i64().map(|pounds| pounds * 100).into(),
        |keys| {
            let gold = keys.remove("gold");
            keys.insert("pennies".into(), gold.into());
        },
    ];
}

#[test]
fn an_old_version_takes_each_later_migration_once_and_in_order() {
    let read = |text: &str| parse::<Purse>(text.as_bytes()).map(|purse| purse.value.pennies);
    assert_eq!(read(r#"{"version": 1, "gold": 3}"#), Ok(300));
    assert_eq!(read(r#"{"version": 2, "gold": 300}"#), Ok(300));
    assert_eq!(read(r#"{"version": 3, "pennies": 300}"#), Ok(300));
    assert!(read(r#"{"version": 4}"#).unwrap_err().to_string().contains("reads up to 3"));
}

#[test]
fn the_stages_of_an_old_replay_become_its_phases() {
    let replay = parse::<Replay>(include_bytes!("../../../../tests/fixtures/replay_v1.json"));
    assert!(!replay.unwrap().value.opponent.phases.is_empty());
}
