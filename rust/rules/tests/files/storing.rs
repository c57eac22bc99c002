use super::*;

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
        let (_folder, path) = new_file();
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
        let (folder, path) = new_file();
        save(&path, &career(1)).unwrap();
        fs::create_dir(folder.path().join(blocked)).unwrap();
        assert!(save(&path, &career(2)).is_err());
        assert_eq!(read::<Career>(&path).unwrap().value, career(1));
    }
}

#[test]
fn the_copy_of_a_missing_file_outlives_any_number_of_saves() {
    let (_folder, path) = new_file();
    save(&path, &career(9)).unwrap();
    fs::remove_file(&path).unwrap();
    (1..4).for_each(|wins| save(&path, &career(wins)).unwrap());
    assert_eq!(read::<Career>(&path.with_added_extension("kept-1")).unwrap().value, career(9));
}

#[test]
fn an_unknown_key_outlives_any_number_of_saves() {
    let (_folder, path) = new_file();
    let typed = r#"{"version": 1, "Note": 5, "tables": {"a": [{"score": 1, "lable": "Ada"}]}}"#;
    fs::write(&path, typed).unwrap();
    let scores = read::<HighScores>(&path).unwrap().value;
    (0..3).for_each(|_| save(&path, &scores).unwrap());
    assert!(fs::read_to_string(&path).unwrap().contains("\"Note\": 5"));
    assert_eq!(fs::read_to_string(path.with_added_extension("kept-1")).unwrap(), typed);
    assert!(!path.with_added_extension("kept-2").exists());
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_through_saving_damage_and_restoring() {
    let (folder, link) = new_file();
    std::os::unix::fs::symlink("cloud/real.json", &link).unwrap();
    (1..3).for_each(|wins| save(&link, &career(wins)).unwrap());
    fs::write(&link, "damaged").unwrap();
    restore_backup::<Career>(&link).unwrap();
    assert_eq!(read::<Career>(&folder.path().join("cloud/real.json")).unwrap().value, career(1));
    set_aside(&link).unwrap();
    save(&link, &career(3)).unwrap();
    assert!(link.is_symlink());
    assert_eq!(read::<Career>(&folder.path().join("cloud/real.json")).unwrap().value, career(3));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_changes_no_file_and_leaves_none_behind() {
    let (folder, path) = new_file();
    (1..3).for_each(|wins| save(&path, &career(wins)).unwrap());
    let contents = || {
        let files = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        let regular = files.inspect(|file| assert!(!file.is_symlink(), "{file:?} was left"));
        std::collections::BTreeSet::from_iter(regular.map(|file| (fs::read(&file).unwrap(), file)))
    };
    let before = contents();
    let fill_disk = || std::os::unix::fs::symlink("/dev/full", path.with_added_extension("tmp"));
    fill_disk().unwrap();
    assert!(save(&path, &career(3)).unwrap_err().to_string().contains("No space left"));
    assert_eq!(contents(), before);
    fill_disk().unwrap();
    assert!(restore_backup::<Career>(&path).is_err());
    assert_eq!(contents(), before);
}
