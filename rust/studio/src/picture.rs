//! Letter grids and SVG drawings to pixel art.

use crate::palette::Palette;
use anyhow::{Context, Result, ensure};
use resvg::tiny_skia::{ColorU8, IntRect, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{ImageKind, ImageRendering, Options, ShapeRendering, Tree};
use std::{fs, num::NonZeroU32, path::Path, sync::Mutex};

/// Viewport pixels to one art pixel.
const ZOOM: u32 = 2;
/// A drawing with this line is zoomed by its scene, and takes a quarter of the memory.
const NO_ZOOM: &str = "<?no-zoom?>";
/// A drawing with `<?strips HEIGHT?>` becomes several pictures. Reading a whole sheet needs its memory twice.
const IN_STRIPS: &str = "<?strips ";

pub fn render_grid(source: &Path, palette: &Palette) -> Result<Vec<u8>> {
    zoomed_png(&parse_grid(&fs::read_to_string(source)?, palette)?, ZOOM)
}

/// One picture, or its strips from the top.
pub fn render_drawing(source: &Path, palette: &Palette) -> Result<Vec<Vec<u8>>> {
    let folder = source.parent().context("an original has a folder")?;
    let failure = Mutex::new(None);
    let mut options = Options {
        shape_rendering: ShapeRendering::CrispEdges,
        image_rendering: ImageRendering::OptimizeSpeed,
        ..Options::default()
    };
    options.image_href_resolver.resolve_string = Box::new(|href, _| {
        embedded_grid(&folder.join(href), palette)
            .map_err(|error| *failure.lock().unwrap() = Some(error.context(href.to_owned())))
            .ok()
    });
    let drawing = with_includes(source, folder)?;
    let tree = Tree::from_str(&drawing, &options)?;
    if let Some(error) = failure.lock().unwrap().take() {
        return Err(error);
    }
    let size = tree.size().to_int_size();
    let mut art = Pixmap::new(size.width(), size.height()).context("the drawing is empty")?;
    resvg::render(&tree, Transform::identity(), &mut art.as_mut());
    for pixel in art.pixels_mut() {
        let colour = pixel.demultiply();
        let [r, g, b] = palette.nearest([colour.red(), colour.green(), colour.blue()]);
        let alpha = if colour.alpha() < 128 { 0 } else { 255 };
        *pixel = ColorU8::from_rgba(r, g, b, alpha).premultiply();
    }
    let zoom = if drawing.contains(NO_ZOOM) { 1 } else { ZOOM };
    let height = strip_height(&drawing)?.map_or(art.height(), NonZeroU32::get);
    strips(&art, height).iter().map(|part| zoomed_png(part, zoom)).collect()
}

fn strip_height(drawing: &str) -> Result<Option<NonZeroU32>> {
    let height = drawing.lines().find_map(|line| line.trim().strip_prefix(IN_STRIPS));
    let parse = |height: &str| height.trim_end_matches("?>").parse().context("a strip's height");
    height.map(parse).transpose()
}

/// The last may be lower than the others.
fn strips(art: &Pixmap, height: u32) -> Vec<Pixmap> {
    let tops = (0..art.height() as i32).step_by(height as usize);
    let areas = tops.filter_map(|top| IntRect::from_xywh(0, top, art.width(), height));
    areas.filter_map(|area| art.clone_rect(area)).collect()
}

fn embedded_grid(source: &Path, palette: &Palette) -> Result<ImageKind> {
    let art = parse_grid(&fs::read_to_string(source)?, palette)?;
    Ok(ImageKind::PNG(art.encode_png()?.into()))
}

/// Replaces each `<?include file?>` line, so that drawings can share a rig.
fn with_includes(source: &Path, folder: &Path) -> Result<String> {
    let expand = |line: &str| match line.trim().strip_prefix("<?include ") {
        Some(rest) => {
            let name = rest.trim_end_matches("?>").trim();
            fs::read_to_string(folder.join(name)).context(name.to_owned())
        }
        None => Ok(format!("{line}\n")),
    };
    fs::read_to_string(source)?.lines().map(expand).collect()
}

fn parse_grid(text: &str, palette: &Palette) -> Result<Pixmap> {
    let rows: Vec<(usize, Vec<char>)> = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'))
        .map(|(number, line)| (number, line.chars().filter(|c| *c != ' ').collect()))
        .collect();
    let width = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    let mut art = Pixmap::new(width as u32, rows.len() as u32).context("the grid is empty")?;
    for ((number, row), pixels) in rows.iter().zip(art.pixels_mut().chunks_mut(width)) {
        for (letter, pixel) in row.iter().zip(pixels).filter(|(c, _)| **c != '.') {
            let colour = palette.by_letter(*letter);
            let [r, g, b] = colour.context(format!("line {number}: no colour `{letter}`"))?;
            *pixel = ColorU8::from_rgba(r, g, b, 255).premultiply();
        }
    }
    Ok(art)
}

fn zoomed_png(art: &Pixmap, zoom: u32) -> Result<Vec<u8>> {
    let (width, height) = (art.width() * zoom, art.height() * zoom);
    ensure!(width.max(height) <= 4096, "phones cannot load a {width}x{height} texture");
    let mut zoomed = Pixmap::new(width, height).context("the picture is empty")?;
    let zoom = Transform::from_scale(zoom as f32, zoom as f32);
    zoomed.draw_pixmap(0, 0, art.as_ref(), &PixmapPaint::default(), zoom, None);
    Ok(zoomed.encode_png()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn palette() -> Palette {
        Palette::parse("GIMP Palette\n255 0 0 r red\n0 0 255 b blue").unwrap()
    }

    #[test]
    fn strips_cover_a_drawing_once() {
        let art = Pixmap::new(8, 522).unwrap();
        let heights = Vec::from_iter(strips(&art, 256).iter().map(Pixmap::height));
        assert_eq!(heights, [256, 256, 10]);
    }

    #[test]
    fn a_grid_skips_comments_and_spaces_and_pads_short_rows() {
        let art = parse_grid("# flag\nr. b\n\nb\n", &palette()).unwrap();
        let alphas: Vec<u8> = art.pixels().iter().map(|pixel| pixel.alpha()).collect();
        assert_eq!(alphas, [255, 0, 255, 255, 0, 0]);
        assert_eq!(art.pixel(2, 0).unwrap().blue(), 255);
    }

    #[test]
    fn an_unknown_letter_is_named_with_its_line() {
        let error = parse_grid("rr\nrq", &palette()).unwrap_err();
        assert_eq!(error.to_string(), "line 2: no colour `q`");
    }
}
