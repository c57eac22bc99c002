//! The web library takes its C library from the template, so one Emscripten must build both.

use crate::needs::Need;
use crate::process::Run;
use anyhow::{Context, Result};
use std::fs::File;
use std::path::Path;
use std::process::Command;

/// What built the official templates of Godot 4.6.
pub const OFFICIAL: &str = "4.0.20";

pub fn installed() -> Option<String> {
    let printed = Command::new(which::which("emcc").ok()?).arg("-dumpversion").text().ok()?;
    first_version(&printed)
}

pub fn need(template: Option<&Path>) -> Result<Option<Need>> {
    let wanted = template.map(of_template).transpose()?.unwrap_or(OFFICIAL.to_owned());
    Ok(mismatch(&wanted, installed()))
}

fn mismatch(wanted: &str, installed: Option<String>) -> Option<Need> {
    let found = match installed {
        Some(version) if version == wanted => return None,
        Some(version) => format!("emcc is {version}"),
        None => "there is no emcc".to_owned(),
    };
    Some(Need::new(
        format!("Emscripten {wanted}, which built the web template; {found}"),
        format!("emsdk install {wanted} && emsdk activate {wanted} && source emsdk_env.sh"),
    ))
}

fn of_template(template: &Path) -> Result<String> {
    let read = || {
        let mut zip = zip::ZipArchive::new(File::open(template)?)?;
        zip.by_name("godot.side.wasm").context("it cannot load extensions")?;
        let script = std::io::read_to_string(zip.by_name("godot.js")?)?;
        let function = script.split_once("function _godot_js_emscripten_get_version");
        function.and_then(|(_, body)| first_version(body)).context("it names no Emscripten")
    };
    read().with_context(|| format!("{} is no web template for Arcade Kit", template.display()))
}

fn first_version(text: &str) -> Option<String> {
    let mut numbers = text.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    let is_version = |word: &&str| word.split('.').filter(|part| !part.is_empty()).count() == 3;
    numbers.find(is_version).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::needs::list;
    use crate::ship::archive::{Entry, write_zip};

    fn version_in(files: &[&str]) -> Result<String> {
        let script =
            r#"v="1.2.3";function _godot_js_emscripten_get_version(){return R.a("4.0.9-git")}"#;
        let entries: Vec<_> = files.iter().map(|name| Entry::new(*name, script)).collect();
        let folder = tempfile::tempdir()?;
        write_zip(&folder.path().join("web.zip"), &entries)?;
        of_template(&folder.path().join("web.zip"))
    }

    #[test]
    fn a_template_tells_its_emscripten_unless_it_cannot_load_the_library() {
        assert_eq!(version_in(&["godot.js", "godot.side.wasm"]).unwrap(), "4.0.9");
        let refusal = format!("{:#}", version_in(&["godot.js"]).unwrap_err());
        assert!(refusal.contains("cannot load extensions"), "{refusal}");
    }

    #[test]
    fn another_emscripten_is_refused_with_both_versions() {
        assert!(mismatch("4.0.20", Some("4.0.20".into())).is_none());
        let told = list(&[mismatch("4.0.20", Some("4.0.2".into())).unwrap()]);
        assert!(told.contains("emcc is 4.0.2:") && told.contains("emsdk install 4.0.20"), "{told}");
    }
}
