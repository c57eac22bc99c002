//! The manual's links lead somewhere, and its scripts are those that the tests run.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const ROOT: &str = "../..";

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(Path::new(ROOT).join(folder)).into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}

fn texts_in(folders: &[&str], extensions: &[&str]) -> BTreeMap<PathBuf, String> {
    let is_wanted =
        |file: &PathBuf| extensions.iter().any(|end| file.extension() == Some(end.as_ref()));
    let files = folders.iter().flat_map(|folder| files_in(folder)).filter(is_wanted);
    files.map(|file| (file.clone(), fs::read_to_string(file).unwrap())).collect()
}

fn pages() -> BTreeMap<PathBuf, String> {
    texts_in(&["README.md", "CHANGELOG.md", "docs", "assets", "godot_project/addons"], &["md"])
}

/// Each text that begins after `start` and goes up to `end`.
fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| rest.split(end).next())
}

/// Without its code blocks.
fn prose(page: &str) -> String {
    page.split("```").step_by(2).collect()
}

/// As GitHub names them.
fn anchors(page: &str) -> Vec<String> {
    let anchor = |heading: &str| {
        let mut anchor = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        anchor.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        anchor
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

/// The files that a page links to, each with its anchor or "".
fn links(page: &Path, text: &str) -> Vec<(PathBuf, String)> {
    let resolve = |link: &str| {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let file = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
        (file, anchor.to_owned())
    };
    let without_code = String::from_iter(prose(text).split('`').step_by(2));
    between(&without_code, "](", ")").filter(|link| !link.contains("://")).map(resolve).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for (page, text) in pages() {
        for (file, anchor) in links(&page, &text) {
            let has_anchor = || anchors(&fs::read_to_string(&file).unwrap()).contains(&anchor);
            if !(file.exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{}: {}#{anchor}", page.display(), file.display()));
            }
        }
    }
    assert!(broken.is_empty(), "broken links: {broken:#?}");
}

#[test]
fn every_page_and_picture_is_linked_from_another_page() {
    let mut linked = Vec::new();
    for (page, text) in pages() {
        let others = links(&page, &text).into_iter().filter(|(file, _)| *file != page);
        linked.extend(others.filter_map(|(file, _)| file.canonicalize().ok()));
    }
    let is_lost = |file: &PathBuf| !linked.contains(&file.canonicalize().unwrap());
    let lost = Vec::from_iter(files_in("docs").filter(is_lost));
    assert!(lost.is_empty(), "nothing links to {lost:#?}");
}

/// The reference's examples are F1's, which `tests/classes` runs.
#[test]
fn every_code_block_is_a_recipe() {
    let recipes = texts_in(&["tests/recipes"], &["gd"]);
    let mut untested = Vec::new();
    for (page, text) in pages() {
        if !page.parent().unwrap().ends_with("reference") {
            let is_untested = |block: &&str| !recipes.values().any(|recipe| recipe == block);
            let blocks = between(&text, "```gdscript\n", "```").filter(is_untested);
            untested.extend(blocks.map(|block| format!("{}:\n{block}", page.display())));
        }
    }
    assert!(untested.is_empty(), "no file in tests/recipes has:\n{}", untested.join("\n"));
}

#[test]
fn every_recipe_is_named_by_a_test_or_its_scene() {
    let tests = texts_in(&["tests"], &["gd", "tscn", "tres"]);
    let is_unused = |recipe: &PathBuf| {
        let name = recipe.file_name().unwrap().to_str().unwrap();
        let spellings = [format!("/{name}\""), format!("\"{name}\"")];
        !tests.values().any(|test| spellings.iter().any(|spelling| test.contains(spelling)))
    };
    let unused = Vec::from_iter(files_in("tests/recipes").filter(is_unused));
    assert!(unused.is_empty(), "no test names {unused:#?}");
}
