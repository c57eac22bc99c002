//! `.song` originals to Ogg Vorbis: sections of bars, arranged into a seamless loop.

use super::notation::{Step, read_notes};
use super::{RATE, check_range, mix, to_samples, voice::Voice};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::num::{NonZeroU8, NonZeroU32};
use vorbis_rs::{VorbisBitrateManagementStrategy::QualityVbr, VorbisEncoderBuilder};

/// Decibels below full scale of a song's average: 8 under an effect.
const LOUDNESS: f64 = -23.0;

/// A line of bars for each voice that plays, and one of `chords`.
type Section = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Song {
    tempo: f64,
    beats: NonZeroU8,
    order: String,
    #[serde(default)]
    swing: f64,
    #[serde(default)]
    gain: f64,
    voices: BTreeMap<String, Voice>,
    sections: BTreeMap<String, Section>,
}

pub fn render_song(text: &str) -> Result<Vec<u8>> {
    encode(&toml::from_str::<Song>(text)?.render_loop()?)
}

impl Song {
    fn render_loop(&self) -> Result<Vec<f64>> {
        check_range("tempo", self.tempo, 20.0, 400.0)?;
        check_range("swing", self.swing, 0.0, 0.5)?;
        let (mut sound, mut first_bar) = (Vec::new(), 0);
        for name in self.order.split_whitespace() {
            let section = self.sections.get(name).context(format!("no section `{name}`"))?;
            let bars = section.values().map(|line| line.split('|').count()).max().unwrap_or(0);
            for voice in section.keys().filter(|key| *key != "chords") {
                self.play(section, voice, first_bar, bars, &mut sound)
                    .context(format!("section {name}, {voice}"))?;
            }
            first_bar += bars;
        }
        let length = to_samples(self.seconds(first_bar as f64));
        ensure!(length > 0, "the song has no bars");
        // What rings on past the end sounds over the start, so that the loop has no seam.
        let mut looped = vec![0.0; length];
        mix::without_dc(sound).chunks(length).for_each(|lap| mix::add(&mut looped, 0, lap));
        mix::set_loudness(&mut looped, length, LOUDNESS, self.gain)?;
        Ok(looped)
    }

    fn play(
        &self,
        section: &Section,
        name: &str,
        first_bar: usize,
        bars: usize,
        output: &mut Vec<f64>,
    ) -> Result<()> {
        let voice = self.voices.get(name).context("no such voice")?;
        let line = self.split_bars(&section[name], bars)?;
        let chords = section
            .get("chords")
            .map(|line| self.split_bars(line, bars).context("chords"))
            .transpose()?;
        let mut steps = Vec::new();
        for (bar, words) in line.iter().enumerate() {
            let time =
                |index| self.seconds((first_bar + bar) as f64 + index as f64 / words.len() as f64);
            for (index, word) in words.iter().enumerate() {
                let chord =
                    chords.as_ref().map(|all| all[bar][index * all[bar].len() / words.len()]);
                steps.push(Step { word, start: time(index), end: time(index + 1), chord });
            }
        }
        voice.play(&read_notes(steps)?, output)
    }

    /// The words of each bar of `line`, repeated to fill `bars`.
    fn split_bars<'a>(&self, line: &'a str, bars: usize) -> Result<Vec<Vec<&'a str>>> {
        let written: Vec<Vec<_>> =
            line.split('|').map(|bar| bar.split_whitespace().collect()).collect();
        ensure!(bars.is_multiple_of(written.len()), "{} bars do not fill {bars}", written.len());
        for (number, count) in (1..).zip(written.iter().map(Vec::len)) {
            // Anything but halves and thirds of a beat is a miscount.
            let even = (24 * usize::from(self.beats.get())).is_multiple_of(count);
            ensure!(even, "bar {number}: {count} steps do not fit {} beats", self.beats);
        }
        Ok(written.into_iter().cycle().take(bars).collect())
    }

    /// The time of a place counted in bars, with the second half of each beat swung late.
    fn seconds(&self, bars: f64) -> f64 {
        let beats = bars * f64::from(self.beats.get());
        (beats + self.swing * (beats - beats.round()).abs()) * 60.0 / self.tempo
    }
}

/// The quality is modest, because music is most of what a web player downloads of ours.
fn encode(sound: &[f64]) -> Result<Vec<u8>> {
    let rate = NonZeroU32::try_from(RATE as u32)?;
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, NonZeroU8::MIN, Vec::new(), 1)
        .bitrate_management_strategy(QualityVbr { target_quality: 0.2 })
        .build()?;
    for block in sound.chunks(4096) {
        encoder.encode_audio_block([block.iter().map(|s| *s as f32).collect::<Vec<_>>()])?;
    }
    Ok(encoder.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn song(lines: &str) -> String {
        let voices = "voices.lead = { wave = 'sine', release = 0.5 }";
        format!("tempo = 240\nbeats = 4\norder = 'A A'\n{voices}\n[sections.A]\n{lines}")
    }

    #[test]
    fn the_loop_is_whole_bars_and_its_tail_rings_over_its_start() {
        let song: Song = toml::from_str(&song("chords = 'C | G'\nlead = '. . . 1'")).unwrap();
        let sound = song.render_loop().unwrap();
        assert_eq!(sound.len(), to_samples(4.0));
        assert!(sound[..200].iter().any(|sample| *sample > 0.05));
        assert!((sound[0] - sound[sound.len() - 1]).abs() < 0.01);
    }

    #[test]
    fn a_song_renders_to_the_same_ogg_every_time() {
        let bytes = render_song(&song("lead = 'C4 E4'")).unwrap();
        assert!(bytes.starts_with(b"OggS"));
        assert_eq!(bytes, render_song(&song("lead = 'C4 E4'")).unwrap());
    }

    #[test]
    fn mistakes_are_named_with_their_place() {
        let error = |lines| format!("{:#}", render_song(&song(lines)).unwrap_err());
        assert_eq!(
            error("lead = 'x | x x x x x'"),
            "section A, lead: bar 2: 5 steps do not fit 4 beats"
        );
        assert_eq!(error("lead = 'x |'"), "section A, lead: bar 2: 0 steps do not fit 4 beats");
        assert_eq!(error("bass = 'x'"), "section A, bass: no such voice");
        assert_eq!(error(""), "the song has no bars");
    }
}
