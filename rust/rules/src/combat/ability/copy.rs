//! An ability as facets, and a client's ability that shows them.

use super::{Ability, Pace, Phase, Progress, parts};
use crate::combat::sync::{Aim, Countdown, Facet};

/// What the server last said.
#[derive(Clone, Copy, Debug, Default)]
pub struct AbilityCopy {
    pub(super) phase: Phase,
    pub(super) cast: Countdown,
    pub(super) charges: i64,
    pub(super) next_charge: Countdown,
}

impl Ability {
    pub fn facets(&self, haste: Pace, aim: Aim) -> Vec<Facet> {
        // With no haste at all it stands still, and is corrected as clients run ahead.
        let pace = if haste.0 == 0 { Pace::NORMAL } else { haste };
        let countdown = |is_running: bool, seconds, done| {
            let in_ticks = |parts| pace.ticks_for(parts).filter(|_| is_running).unwrap_or(0);
            Countdown::new(in_ticks(parts(seconds) - done), in_ticks(parts(seconds)))
        };
        let Progress { phase, elapsed, spent_charges, recovered, .. } = self.progress;
        let cast = countdown(phase == Phase::Casting, self.cast_seconds, elapsed);
        let next = countdown(spent_charges > 0, self.cooldown, recovered);
        vec![Facet::Use { phase, cast, aim }, Facet::Charges { count: self.charges() as u32, next }]
    }

    /// Whether a server decides on it.
    pub fn is_remote(&self) -> bool {
        self.copy.is_some()
    }

    pub fn set_remote(&mut self, is_remote: bool) {
        if is_remote != self.is_remote() {
            self.progress = Progress::default();
            let ready = AbilityCopy { charges: self.max_charges, ..AbilityCopy::default() };
            self.copy = is_remote.then_some(ready);
        }
    }

    pub fn show(&mut self, facet: &Facet) {
        let Some(copy) = &mut self.copy else { return };
        match *facet {
            Facet::Use { phase, cast, .. } => (copy.phase, copy.cast) = (phase, cast),
            Facet::Charges { count, next } => {
                (copy.charges, copy.next_charge) = (count.into(), next)
            }
            _ => {}
        }
    }

    /// How long a client waits for an answer before it may ask again: until the server could take another use.
    pub fn patience(&self) -> f64 {
        const LONGEST: f64 = 1.0;
        let wait = if self.charges() > 1 { 0.0 } else { self.cooldown };
        (self.cast_seconds + self.active_seconds.max(wait)).min(LONGEST)
    }
}
