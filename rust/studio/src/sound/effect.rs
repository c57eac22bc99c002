//! `.sfx` originals to WAV: layers of notes, timed in seconds.

use super::notation::{Step, read_notes};
use super::{RATE, check_range, mix, to_samples, voice::Voice};
use anyhow::{Context, Result};
use hound::{SampleFormat, WavSpec, WavWriter};
use serde::Deserialize;
use std::io::Cursor;

/// Decibels below full scale of an effect's loudest tenth of a second.
const LOUDNESS: f64 = -15.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Effect {
    #[serde(default)]
    gain: f64,
    layer: Vec<Layer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Layer {
    notes: String,
    step: f64,
    #[serde(default)]
    start: f64,
    #[serde(default)]
    voice: Voice,
}

pub fn render_effect(text: &str) -> Result<Vec<u8>> {
    let effect: Effect = toml::from_str(text)?;
    let mut sound = Vec::new();
    for (number, layer) in (1..).zip(&effect.layer) {
        layer.play(&mut sound).context(format!("layer {number}"))?;
    }
    let mut sound = mix::without_dc(sound);
    mix::set_loudness(&mut sound, to_samples(0.1), LOUDNESS, effect.gain)?;
    let last_heard = sound.iter().rposition(|sample| sample.abs() > mix::SILENCE / 2.0);
    encode(&sound[..=last_heard.unwrap_or(0)])
}

impl Layer {
    fn play(&self, output: &mut Vec<f64>) -> Result<()> {
        check_range("step", self.step, 0.001, 10.0)?;
        check_range("start", self.start, 0.0, 10.0)?;
        let steps = (0..).zip(self.notes.split_whitespace()).map(|(index, word)| {
            let start = self.start + f64::from(index) * self.step;
            Step { word, start, end: start + self.step, chord: None }
        });
        self.voice.play(&read_notes(steps)?, output)
    }
}

fn encode(sound: &[f64]) -> Result<Vec<u8>> {
    let (sample_rate, sample_format) = (RATE as u32, SampleFormat::Int);
    let spec = WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec)?;
    for sample in sound {
        writer.write_sample((sample * f64::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(notes: &str, voice: &str) -> Result<Vec<u8>> {
        render_effect(&format!("[[layer]]\nnotes = '{notes}'\nstep = 0.1\nvoice = {{ {voice} }}"))
    }

    #[test]
    fn noise_renders_to_the_same_wav_every_time() {
        let bytes = render("C8 -", "wave = 'noise'").unwrap();
        assert_eq!(bytes, render("C8 -", "wave = 'noise'").unwrap());
        let length = hound::WavReader::new(&bytes[..]).unwrap().duration();
        assert!((8_820..13_230).contains(&length), "{length}");
    }

    #[test]
    fn mistakes_are_named() {
        let error = |notes, voice| format!("{:#}", render(notes, voice).unwrap_err());
        assert_eq!(error("H4", ""), "layer 1: `H4` is not a pitch like F#4 or 440Hz");
        assert_eq!(error("x", "sustain = 2"), "layer 1: sustain is 2, but must be from 0 to 1");
        assert_eq!(error("x", "volume = inf"), "layer 1: a number is too large");
        assert_eq!(error(".", ""), "the sound is silent");
        assert!(error("x", "wav = 'saw'").contains("unknown field `wav`"));
    }
}
