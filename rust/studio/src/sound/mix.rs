//! Work on whole buffers: summing, echo and level.

use super::{RATE, check_range, to_samples};
use anyhow::{Result, ensure};
use std::f64::consts::TAU;

/// An amplitude too small to hear: -60 dB.
pub const SILENCE: f64 = 0.001;
/// The highest peak, which leaves room for a codec's overshoot.
const CEILING: f64 = 0.85;

pub fn add(output: &mut Vec<f64>, start: usize, sound: &[f64]) {
    output.resize(output.len().max(start + sound.len()), 0.0);
    output[start..].iter_mut().zip(sound).for_each(|(sum, sample)| *sum += sample);
}

pub fn echo(track: &mut Vec<f64>, delay: usize, feedback: f64) {
    if delay > 0 && feedback > 0.0 {
        track.resize(track.len() + delay * SILENCE.log(feedback).ceil() as usize, 0.0);
        (delay..track.len()).for_each(|index| track[index] += feedback * track[index - delay]);
    }
}

pub fn without_dc(mut sound: Vec<f64>) -> Vec<f64> {
    // The filter needs a moment to settle back to zero.
    sound.resize(sound.len() + to_samples(0.1), 0.0);
    highpass(&sound, 20.0).collect()
}

/// Scales `sound` until its loudest `window` of samples measures `target + gain` dB, or its peak
/// meets the ceiling.
pub fn set_loudness(sound: &mut [f64], window: usize, target: f64, gain: f64) -> Result<()> {
    check_range("gain", gain, -30.0, 12.0)?;
    // Bass counts for less, as it does to the ear and on a phone's speaker.
    let powers: Vec<f64> = highpass(sound, 120.0).map(|sample| sample * sample).collect();
    let (mut energy, mut loudest) = (0.0, 0.0_f64);
    for (index, power) in powers.iter().enumerate() {
        energy += power - index.checked_sub(window).map_or(0.0, |oldest| powers[oldest]);
        loudest = loudest.max(energy);
    }
    ensure!(loudest > 0.0, "the sound is silent");
    let peak = sound.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    let scale = 10_f64.powf((target + gain) / 20.0) / (loudest / window as f64).sqrt();
    sound.iter_mut().for_each(|sample| *sample *= scale.min(CEILING / peak));
    Ok(())
}

fn highpass(sound: &[f64], cutoff: f64) -> impl Iterator<Item = f64> {
    sound.iter().scan(0.0, move |low, sample| {
        *low += (sample - *low) * TAU * cutoff / RATE;
        Some(sample - *low)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loudness_meets_its_target_unless_a_peak_would_clip() {
        let mut tone = [3.0, -3.0].repeat(500);
        set_loudness(&mut tone, 1000, -14.0, -6.0).unwrap();
        assert!((tone[0] - 0.1).abs() < 0.005);
        let mut spike = [3.0, 0.0];
        set_loudness(&mut spike, 1000, -14.0, 0.0).unwrap();
        assert!((spike[0] - CEILING).abs() < 1e-9);
    }
}
