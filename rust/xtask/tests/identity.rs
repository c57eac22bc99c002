//! Two games that keep the same user folder or identifier share their players' saves.

const MANUAL: &str = include_str!("../../../docs/arcade/ship-one-game.md");
const SETTINGS: &str = include_str!("../../../godot_project/project.godot");
const PRESETS: &str = include_str!("../../../godot_project/export_presets.cfg");

#[test]
fn the_manual_says_to_change_each_setting_that_tells_games_apart() {
    let (_, rest) = MANUAL.split_once("## Before you publish your own game").unwrap();
    let section = rest.split("\n## ").next().unwrap().to_lowercase();
    for (file, key) in [
        (SETTINGS, "custom_user_dir_name"),
        (PRESETS, "bundle_identifier"),
        (PRESETS, "unique_name"),
    ] {
        assert!(file.contains(&format!("/{key}=")), "{key} is no longer set");
        // The editor shows a key with spaces.
        assert!(section.contains(&key.replace('_', " ")), "the manual does not name {key}");
    }
}
