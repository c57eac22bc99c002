//! Lines of text such as `C4 - E4+G4 .` to timed notes.

use super::check_range;
use anyhow::{Context, Result, bail};

pub struct Note {
    /// Seconds.
    pub start: f64,
    pub end: f64,
    /// The pitches in hertz through which the note slides; empty for the voice's own pitch.
    pub pitches: Vec<f64>,
    pub volume: f64,
}

/// One word of a line, with its time in seconds and the chord that it falls under.
pub struct Step<'a> {
    pub word: &'a str,
    pub start: f64,
    pub end: f64,
    pub chord: Option<&'a str>,
}

pub fn read_notes<'a>(steps: impl IntoIterator<Item = Step<'a>>) -> Result<Vec<Note>> {
    let mut notes: Vec<Note> = Vec::new();
    let mut first_sounding = 0;
    for Step { word, start, end, chord } in steps {
        if word != "-" {
            first_sounding = notes.len();
        }
        let note = |pitches, volume| Note { start, end, pitches, volume };
        match word {
            "." => {}
            "-" => notes[first_sounding..].iter_mut().for_each(|held| held.end = end),
            "x" => notes.push(note(Vec::new(), 1.0)),
            "o" => notes.push(note(Vec::new(), 0.45)),
            _ => {
                for slide in word.split('+') {
                    let pitches = slide.split('>').map(|name| hertz(name, chord));
                    notes.push(note(pitches.collect::<Result<_>>()?, 1.0));
                }
            }
        }
    }
    Ok(notes)
}

fn hertz(name: &str, chord: Option<&str>) -> Result<f64> {
    if let Some(Ok(hertz)) = name.strip_suffix("Hz").map(str::parse) {
        return check_range("a pitch", hertz, 1.0, 44_100.0).map(|()| hertz);
    }
    let key = match ["1", "3", "5", "7", "8"].iter().position(|degree| *degree == name) {
        Some(index) => chord_keys(chord.context(format!("`{name}` needs `chords`"))?)?[index],
        None => midi_key(name).context(format!("`{name}` is not a pitch like F#4 or 440Hz"))?,
    };
    Ok(440.0 * (f64::from(key - 69) / 12.0).exp2())
}

fn midi_key(name: &str) -> Option<i32> {
    let (semitone, octave) = split_letter(name)?;
    Some(semitone + 12 * (i32::from(octave.parse::<u8>().ok().filter(|n| *n < 10)?) + 1))
}

/// Splits `F#m` into semitones above C and `m`.
fn split_letter(name: &str) -> Option<(i32, &str)> {
    let rest = name.strip_prefix(|letter| matches!(letter, 'A'..='G'))?;
    let natural = "C D EF G A B".find(&name[..1])? as i32;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// The MIDI keys of degrees 1, 3, 5, 7 and 8, with the root from F3 to E4.
fn chord_keys(name: &str) -> Result<[i32; 5]> {
    let (semitone, intervals) = match split_letter(name) {
        Some((root, "")) => (root, [0, 4, 7, 12, 12]),
        Some((root, "m")) => (root, [0, 3, 7, 12, 12]),
        Some((root, "7")) => (root, [0, 4, 7, 10, 12]),
        Some((root, "m7")) => (root, [0, 3, 7, 10, 12]),
        Some((root, "maj7")) => (root, [0, 4, 7, 11, 12]),
        Some((root, "dim")) => (root, [0, 3, 6, 9, 12]),
        Some((root, "sus")) => (root, [0, 5, 7, 10, 12]),
        _ => bail!("`{name}` is not a chord like C, Cm, C7, Cm7, Cmaj7, Cdim or Csus"),
    };
    Ok(intervals.map(|interval| 53 + (semitone - 5).rem_euclid(12) + interval))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pitches_are_equal_tempered_and_follow_the_chord() {
        assert_eq!(hertz("A3", None).unwrap(), 220.0);
        assert_eq!(hertz("55Hz", None).unwrap(), 55.0);
        assert_eq!(hertz("Bb4", None).unwrap(), hertz("A#4", None).unwrap());
        assert_eq!(hertz("3", Some("F#m")).unwrap(), 220.0);
        for bad in ["", "H4", "C", "C44", "é", "Cé", "0Hz", "NaNHz", "3"] {
            assert!(hertz(bad, None).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_dash_holds_a_whole_chord_but_not_across_a_rest() {
        let steps = (0..).zip("C4+E4 - . - x".split(' ')).map(|(index, word)| {
            let start = f64::from(index);
            Step { word, start, end: start + 1.0, chord: None }
        });
        let spans: Vec<_> = read_notes(steps).unwrap().iter().map(|n| (n.start, n.end)).collect();
        assert_eq!(spans, [(0.0, 2.0), (0.0, 2.0), (4.0, 5.0)]);
    }
}
