//! The arcade's one palette, read from a GIMP palette file.

use anyhow::{Context, Result};

pub type Rgb = [u8; 3];

pub struct Palette(Vec<(char, Rgb)>);

impl Palette {
    pub fn parse(text: &str) -> Result<Self> {
        let entry = |line: &str| {
            let mut words = line.split_whitespace();
            let mut channel = || words.next()?.parse().ok();
            let rgb = [channel()?, channel()?, channel()?];
            Some((words.next()?.chars().next()?, rgb))
        };
        text.lines()
            .filter(|line| line.trim_start().starts_with(|c: char| c.is_ascii_digit()))
            .map(|line| entry(line).context(format!("palette: `{line}` is not `R G B letter`")))
            .collect::<Result<_>>()
            .map(Self)
    }

    pub fn by_letter(&self, letter: char) -> Option<Rgb> {
        let entry = self.0.iter().find(|(known, _)| *known == letter);
        entry.map(|(_, rgb)| *rgb)
    }

    pub fn nearest(&self, wanted: Rgb) -> Rgb {
        let distance = |rgb: &Rgb| -> u32 {
            let gaps = rgb.iter().zip(wanted).map(|(a, b)| a.abs_diff(b));
            gaps.map(|gap| u32::from(gap).pow(2)).sum()
        };
        let colours = self.0.iter().map(|(_, rgb)| *rgb);
        colours.min_by_key(distance).unwrap_or(wanted)
    }
}
