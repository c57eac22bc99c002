//! A chiptune synthesiser: TOML originals to mono audio, the same bytes on every run.
//! `docs/project/assets.md` describes the formats.

mod effect;
mod mix;
mod notation;
mod song;
mod voice;

pub use effect::render_effect;
pub use song::render_song;

use anyhow::{Result, ensure};

/// Samples a second.
const RATE: f64 = 44_100.0;

fn to_samples(seconds: f64) -> usize {
    (seconds * RATE).round() as usize
}

fn check_range(name: &str, value: f64, low: f64, high: f64) -> Result<()> {
    ensure!((low..=high).contains(&value), "{name} is {value}, but must be from {low} to {high}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_in_the_manual_render() {
        let examples: Vec<&str> = include_str!("../../../../docs/project/assets.md")
            .split("```")
            .filter_map(|block| block.strip_prefix("toml"))
            .collect();
        assert!(render_effect(examples[0]).unwrap().starts_with(b"RIFF"));
        assert!(render_song(examples[1]).unwrap().starts_with(b"OggS"));
    }
}
