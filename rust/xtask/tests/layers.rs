//! In `rules` and `extension`, a module uses only itself and those in lower layers.

use std::fs;
use std::path::Path;

/// From the lowest up. `docs/project/architecture.md` says what each is for.
const LAYERS: [&[&str]; 6] = [
    &["kit"],
    &["files"],
    &["combat"],
    &["scoring"],
    &["garden", "boxing", "artillery", "weapons"],
    &["games", "tools"],
];

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.contains(&module))
}

/// The lines that reach too high, in a `file` that is given from `src`. A path from a crate's root
/// must name one module next, so that `crate::{...}` and `crate::*` hide nothing.
fn upward_imports<'a>(file: &Path, code: &'a str) -> Vec<&'a str> {
    let own = file.iter().next().unwrap().to_str().unwrap();
    let layer = layer_of(own).unwrap_or_else(|| panic!("{own} is in no layer"));
    let depth = file.iter().count() - usize::from(file.ends_with("mod.rs"));
    let roots = ["crate::", "arcade_rules::", &"super::".repeat(depth)];
    let is_allowed = |path: &str| {
        let module = path.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
        module == own || layer_of(module).is_some_and(|other| other < layer)
    };
    let runs_up =
        |line: &&str| !roots.iter().flat_map(|root| line.split(root).skip(1)).all(is_allowed);
    code.lines().filter(|line| !line.trim().starts_with("//")).filter(runs_up).collect()
}

fn check_folder(source: &Path, folder: &Path, faults: &mut Vec<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            check_folder(source, &path, faults);
        } else if folder != source {
            let code = fs::read_to_string(&path).unwrap();
            let lines = upward_imports(path.strip_prefix(source).unwrap(), &code);
            faults.extend(lines.iter().map(|line| format!("{}: {line}", path.display())));
        }
    }
}

#[test]
fn no_import_runs_up_a_layer() {
    let mut faults = Vec::new();
    for source in ["../rules/src", "../extension/src"].map(Path::new) {
        check_folder(source, source, &mut faults);
    }
    assert!(faults.is_empty(), "these use a module that is not below them: {faults:#?}");
}

#[test]
fn each_way_up_or_sideways_is_seen() {
    let count = |code| upward_imports(Path::new("garden/plant.rs"), code).len();
    let upward = [
        "use crate::games::season::Season;",
        "let bout = arcade_rules::boxing::Bout::default();",
        "use crate::{kit, games};",
        "use super::super::weapons::Weapon;",
    ];
    assert_eq!(upward.map(count), [1; 4]);
    assert_eq!(count("use super::Plant;\nuse crate::combat::Kind;\nuse crate::garden::Key;"), 0);
}
