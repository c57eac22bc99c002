use super::*;
use arcade_rules::kit::Dice;
use std::collections::BTreeMap;
use std::path::Path;

type Files = BTreeMap<PathBuf, Vec<u8>>;

fn files_in(folder: &Path) -> Files {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let without_lock = paths.filter(|path| path.extension().is_none_or(|end| end != "lock"));
    without_lock.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// The page starts again, with the files that the browser had stored.
fn reload(folder: &Path, stored: &Files, journal: &Journal) -> Journal {
    fs::remove_dir_all(folder).unwrap();
    fs::create_dir(folder).unwrap();
    for (path, bytes) in stored {
        fs::write(path, bytes).unwrap();
    }
    let mut journal = Journal::from_text(&journal.to_text());
    journal.catch_up().unwrap();
    journal
}

#[test]
fn whenever_the_browser_last_stored_a_reload_loses_no_save() {
    for seed in 0..8 {
        let folder = tempfile::tempdir().unwrap();
        let mut dice = Dice::new(seed);
        let mut journal = Journal::default();
        let mut stored = Files::new();
        for wins in 0..30 {
            let path = folder.path().join(dice.pick(&["a.json", "b.json"]));
            match dice.whole(0, 4) {
                0 => stored = files_in(folder.path()),
                1 => {
                    let before = files_in(folder.path());
                    journal = reload(folder.path(), &stored, &journal);
                    assert_eq!(files_in(folder.path()), before, "seed {seed}");
                }
                2 => {
                    fs::write(&path, b"\xff\0damaged").unwrap();
                    set_aside(&path).unwrap();
                    journal.record(&path).unwrap();
                }
                _ => {
                    save(&path, &career(wins)).unwrap();
                    journal.record(&path).unwrap();
                }
            }
        }
    }
}

#[test]
fn a_file_that_a_script_removed_after_its_save_stays_removed() {
    let (folder, path) = new_file();
    let mut journal = Journal::default();
    save(&path, &career(1)).unwrap();
    journal.record(&path).unwrap();
    fs::remove_file(&path).unwrap();
    let journal = reload(folder.path(), &files_in(folder.path()), &journal);
    assert!(!path.exists());
    assert_eq!(journal.to_text(), Journal::default().to_text());
}

#[test]
fn saves_to_many_paths_leave_room_for_the_latest() {
    let folder = tempfile::tempdir().unwrap();
    let mut journal = Journal::default();
    for day in 0..30 {
        let path = folder.path().join(format!("day_{day}.json"));
        fs::write(&path, "x".repeat(200_000)).unwrap();
        journal.record(&path).unwrap();
    }
    assert!(journal.to_text().len() < 2_000_000);
    reload(folder.path(), &Files::new(), &journal);
    assert!(folder.path().join("day_29.json").exists());
}
