//! Renders each original under `assets/` to the same path under `godot_project/`.
//! Arguments narrow the work to originals whose path contains one of them.

mod palette;
mod picture;
mod sound;

use anyhow::{Context, Result, ensure};
use palette::Palette;
use std::{fs, path::Path};
use walkdir::WalkDir;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let originals = root.join("assets");
    let palette = Palette::parse(&fs::read_to_string(originals.join("palette.gpl"))?)?;
    let filters: Vec<String> = std::env::args().skip(1).collect();
    let mut rendered = 0;
    for entry in WalkDir::new(&originals).sort_by_file_name() {
        let source = entry?.into_path();
        let relative = source.strip_prefix(&originals)?;
        let name = relative.to_string_lossy();
        if !filters.is_empty() && !filters.iter().any(|filter| name.contains(filter)) {
            continue;
        }
        let Some((extension, parts)) =
            render(&source, &palette).context(format!("assets/{name}"))?
        else {
            continue;
        };
        let target = root.join("godot_project").join(relative);
        fs::create_dir_all(target.parent().context("an original has a folder")?)?;
        for (number, bytes) in (1..).zip(&parts) {
            let ending = if parts.len() > 1 { &format!("{number}.{extension}") } else { extension };
            fs::write(target.with_extension(ending), bytes)?;
        }
        rendered += 1;
    }
    ensure!(rendered > 0, "no original under assets/ matches {filters:?}");
    println!("Rendered {rendered} files.");
    Ok(())
}

/// The extension, and the bytes of each file.
type Rendering = (&'static str, Vec<Vec<u8>>);

fn render(source: &Path, palette: &Palette) -> Result<Option<Rendering>> {
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    Ok(Some(match name.rsplit('.').next() {
        // A leading underscore marks a part that other originals include.
        _ if name.starts_with('_') => return Ok(None),
        Some("px") => ("png", vec![picture::render_grid(source, palette)?]),
        Some("svg") => ("png", picture::render_drawing(source, palette)?),
        Some("sfx") => ("wav", vec![sound::render_effect(&fs::read_to_string(source)?)?]),
        Some("song") => ("ogg", vec![sound::render_song(&fs::read_to_string(source)?)?]),
        _ => return Ok(None),
    }))
}
