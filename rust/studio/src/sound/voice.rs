//! An instrument: oscillator, filters, envelope and echo.

use super::{RATE, check_range, mix, notation::Note, to_samples};
use anyhow::{Result, ensure};
use serde::Deserialize;
use std::f64::consts::{FRAC_PI_2, PI, TAU};

#[derive(Deserialize, Default, Clone, Copy)]
#[serde(rename_all = "lowercase")]
enum Wave {
    #[default]
    Pulse,
    Saw,
    Triangle,
    Sine,
    Noise,
}

/// `docs/project/assets.md` gives each field's unit and default. A pair of zeros is off.
#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct Voice {
    wave: Wave,
    duty: Option<f64>,
    volume: Option<f64>,
    pitch: Option<f64>,
    octave: f64,
    attack: f64,
    decay: Option<f64>,
    sustain: f64,
    release: Option<f64>,
    bend: (f64, f64),
    vibrato: (f64, f64),
    tremolo: (f64, f64),
    fm: (f64, f64),
    lowpass: Vec<f64>,
    resonance: f64,
    highpass: Option<f64>,
    echo: (f64, f64),
}

impl Voice {
    /// Adds `notes` to `output`, which grows to hold their tails.
    pub fn play(&self, notes: &[Note], output: &mut Vec<f64>) -> Result<()> {
        self.check()?;
        let mut track = Vec::new();
        for note in notes {
            mix::add(&mut track, to_samples(note.start), &self.sound(note));
        }
        mix::echo(&mut track, to_samples(self.echo.0), self.echo.1);
        ensure!(track.iter().all(|sample| sample.is_finite()), "a number is too large");
        mix::add(output, 0, &track);
        Ok(())
    }

    fn check(&self) -> Result<()> {
        check_range("duty", self.duty.unwrap_or(0.5), 0.05, 0.95)?;
        check_range("attack", self.attack, 0.0, 10.0)?;
        check_range("decay", self.decay.unwrap_or(1.0), 0.001, 10.0)?;
        check_range("sustain", self.sustain, 0.0, 1.0)?;
        check_range("release", self.release.unwrap_or(1.0), 0.001, 10.0)?;
        check_range("resonance", self.resonance, 0.0, 0.99)?;
        check_range("the echo's delay", self.echo.0, 0.0, 2.0)?;
        check_range("the echo's feedback", self.echo.1, 0.0, 0.9)?;
        let mut cutoffs = self.lowpass.iter().chain(&self.highpass);
        cutoffs.try_for_each(|hertz| check_range("a cutoff", *hertz, 20.0, 20_000.0))
    }

    fn sound(&self, note: &Note) -> Vec<f64> {
        let held = note.end - note.start;
        let release = self.release.unwrap_or(0.02);
        let volume = note.volume * self.volume.unwrap_or(1.0);
        let own_pitch = self.pitch.unwrap_or(440.0);
        let seed = to_samples(note.start) as u64;
        let (mut low, mut high, mut phase) = (Filter::default(), Filter::default(), 0.0);
        let sample = |index: usize| {
            let time = index as f64 / RATE;
            let pitch = sweep(&note.pitches, time / held).unwrap_or(own_pitch);
            let stride = pitch * self.pitch_ratio(time) / RATE;
            let level = self.decayed(time);
            // Modulation fades with the note, as a struck bell's overtones do.
            let modulation = self.fm.1 * level * (TAU * self.fm.0 * phase).sin() / TAU;
            let mut value = self.oscillate(phase + modulation, stride, seed);
            phase += stride;
            if let Some(cutoff) = sweep(&self.lowpass, time / held) {
                value = low.split(value, cutoff, self.resonance).0;
            }
            if let Some(cutoff) = self.highpass {
                value = high.split(value, cutoff, 0.0).1;
            }
            let tremolo = 1.0 - self.tremolo.1 * (PI * self.tremolo.0 * time).sin().powi(2);
            // The shortest attack is a millisecond, so that no note starts with a click.
            let fades = fade(time / self.attack.max(0.001)) * fade(1.0 - (time - held) / release);
            value * level * tremolo * fades * volume
        };
        (0..to_samples(held + release)).map(sample).collect()
    }

    fn pitch_ratio(&self, time: f64) -> f64 {
        let bend = self.bend.0 * (-time / self.bend.1.max(0.001)).exp();
        // Vibrato eases in, which keeps short notes on pitch.
        let vibrato = self.vibrato.1 * fade(time / 0.25) * (TAU * self.vibrato.0 * time).sin();
        (self.octave + (bend + vibrato) / 12.0).exp2()
    }

    fn decayed(&self, time: f64) -> f64 {
        let left = self.decay.map_or(1.0, |decay| (-(time - self.attack).max(0.0) / decay).exp());
        self.sustain + (1.0 - self.sustain) * left
    }

    fn oscillate(&self, phase: f64, stride: f64, seed: u64) -> f64 {
        match self.wave {
            // The difference of two saws has no DC offset at any duty.
            Wave::Pulse => saw(phase, stride) - saw(phase + self.duty.unwrap_or(0.5), stride),
            Wave::Saw => saw(phase, stride),
            Wave::Triangle => 1.0 - 4.0 * ((phase + 0.25).rem_euclid(1.0) - 0.5).abs(),
            Wave::Sine => (TAU * phase).sin(),
            Wave::Noise => noise((seed << 24).wrapping_add(phase as u64)),
        }
    }
}

/// A quarter sine, so that overlapping noises cross-fade at an even power.
fn fade(progress: f64) -> f64 {
    if progress < 1.0 { (progress.max(0.0) * FRAC_PI_2).sin() } else { 1.0 }
}

/// The frequency at `progress` along evenly spaced `points`, gliding evenly in pitch.
fn sweep(points: &[f64], progress: f64) -> Option<f64> {
    let place = progress.min(1.0) * points.len().checked_sub(1)? as f64;
    let (from, to) = (points[place.floor() as usize], points[place.ceil() as usize]);
    Some(from * (to / from).powf(place.fract()))
}

/// A saw with its edge rounded off (PolyBLEP), so that high notes do not alias.
fn saw(phase: f64, stride: f64) -> f64 {
    let place = phase.rem_euclid(1.0);
    let rounding = |distance: f64| (1.0 - distance / stride).max(0.0).powi(2);
    2.0 * place - 1.0 + rounding(place) - rounding(1.0 - place)
}

/// SplitMix64, scaled to lie between -1 and 1.
fn noise(index: u64) -> f64 {
    let mut bits = index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits as i64 as f64 / i64::MAX as f64
}

/// A two-pole state-variable filter, which stays stable while its cutoff moves.
#[derive(Default)]
struct Filter {
    band: f64,
    low: f64,
}

impl Filter {
    /// The parts of `input` below and above `cutoff`.
    fn split(&mut self, input: f64, cutoff: f64, resonance: f64) -> (f64, f64) {
        let gain = (PI * cutoff / RATE).tan();
        let feedback = 1.4 * (1.0 - resonance) + gain;
        let high = (input - feedback * self.band - self.low) / (1.0 + gain * feedback);
        let band = gain * high + self.band;
        let low = gain * band + self.low;
        *self = Self { band: band + gain * high, low: low + gain * band };
        (low, high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pitched_wave_is_in_tune_and_starts_and_ends_silent() {
        for wave in [Wave::Pulse, Wave::Saw, Wave::Triangle, Wave::Sine] {
            let note = Note { start: 0.0, end: 1.0, pitches: vec![220.0], volume: 1.0 };
            let sound = Voice { wave, octave: 1.0, ..Voice::default() }.sound(&note);
            let cycles = sound[..44_100].windows(2).filter(|s| s[0] < 0.0 && s[1] >= 0.0).count();
            assert!(cycles.abs_diff(440) <= 1, "{cycles}");
            assert!(sound[0] == 0.0 && sound.last().unwrap().abs() < 0.01);
        }
    }
}
