use crate::files::{Fault, check_count, check_range};
use crate::time::ticks;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub id: String,
    /// 0 lasts until it is removed.
    pub seconds: f64,
    /// 0 never ticks.
    pub tick_seconds: f64,
    pub speed_factor: f64,
    pub damage_taken_factor: f64,
    pub max_stacks: i64,
}

impl Default for Status {
    fn default() -> Self {
        Self {
            id: String::new(),
            seconds: 3.0,
            tick_seconds: 1.0,
            speed_factor: 1.0,
            damage_taken_factor: 1.0,
            max_stacks: 1,
        }
    }
}

impl Status {
    pub const MAX_SECONDS: f64 = 86_400.0;
    pub const MAX_FACTOR: f64 = 100.0;
    pub const MAX_STACKS: i64 = 9999;

    /// Those with no id are told apart by their numbers.
    pub fn is_like(&self, other: &Self) -> bool {
        if self.id.is_empty() { self == other } else { self.id == other.id }
    }

    /// Whether it does nothing but tick.
    pub fn only_ticks(&self) -> bool {
        self.speed_factor == 1.0 && self.damage_taken_factor == 1.0
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        check_range("seconds", self.seconds, 0.0, Self::MAX_SECONDS)?;
        check_range("tick_seconds", self.tick_seconds, 0.0, Self::MAX_SECONDS)?;
        check_range("speed_factor", self.speed_factor, 0.0, Self::MAX_FACTOR)?;
        check_range("damage_taken_factor", self.damage_taken_factor, 0.0, Self::MAX_FACTOR)?;
        check_range("max_stacks", self.max_stacks, 1, Self::MAX_STACKS)
    }
}

/// A span of 0 never ends, and any other takes a tick at least.
fn timer(seconds: f64) -> Option<i64> {
    (seconds > 0.0).then(|| ticks(seconds).max(1))
}

/// The timers are in ticks of the clock, and due at 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub stacks: i64,
    pub ends_in: Option<i64>,
    pub ticks_in: Option<i64>,
}

impl Progress {
    pub(super) fn check(&self, status: &Status) -> Result<(), Fault> {
        check_range("stacks", self.stacks, 1, status.max_stacks)?;
        check_count("ends_in", self.ends_in.unwrap_or(0))?;
        check_count("ticks_in", self.ticks_in.unwrap_or(0))
    }
}

/// A status on someone. `Cause` is what the game keeps of who applied it, and of its tick's hit.
#[derive(Clone, Debug)]
pub struct Affliction<Cause> {
    pub status: Status,
    pub progress: Progress,
    pub cause: Cause,
}

pub enum Due<'a, Cause> {
    Tick(&'a Affliction<Cause>),
    End,
}

/// Oldest first.
#[derive(Clone, Debug)]
pub struct Statuses<Cause> {
    afflictions: Vec<Affliction<Cause>>,
    /// Rises whenever one may have come, gone or changed its stacks.
    revision: u64,
}

impl<Cause> Default for Statuses<Cause> {
    fn default() -> Self {
        Self { afflictions: Vec::new(), revision: 0 }
    }
}

impl<Cause> Statuses<Cause> {
    pub fn all(&self) -> &[Affliction<Cause>] {
        &self.afflictions
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn find(&self, id: &str) -> Option<&Affliction<Cause>> {
        self.afflictions.iter().find(|affliction| affliction.status.id == id)
    }

    pub fn speed_factor(&self) -> f64 {
        self.afflictions.iter().map(|affliction| affliction.status.speed_factor).product()
    }

    pub fn damage_taken_factor(&self) -> f64 {
        self.afflictions.iter().map(|affliction| affliction.status.damage_taken_factor).product()
    }

    /// Applied again, it keeps the beat of its ticks: lava that renews a burn must not put them off.
    pub fn apply(&mut self, status: Status, has_tick: bool, cause: Cause) {
        self.revision += 1;
        let beat = timer(status.tick_seconds).filter(|_| has_tick);
        let progress = Progress { stacks: 1, ends_in: timer(status.seconds), ticks_in: beat };
        let mut new = Affliction { status, progress, cause };
        let Some(old) = self.afflictions.iter_mut().find(|old| old.status.is_like(&new.status))
        else {
            return self.afflictions.push(new);
        };
        new.progress.stacks = (old.progress.stacks + 1).min(new.status.max_stacks);
        new.progress.ticks_in = beat.map(|beat| old.progress.ticks_in.unwrap_or(beat).min(beat));
        *old = new;
    }

    pub fn set_stacks(&mut self, id: &str, stacks: i64) {
        self.revision += 1;
        for affliction in self.afflictions.iter_mut().filter(|each| each.status.id == id) {
            affliction.progress.stacks = stacks.clamp(1, affliction.status.max_stacks);
        }
    }

    pub fn retain(&mut self, stays: impl Fn(&Affliction<Cause>) -> bool) {
        let before = self.afflictions.len();
        self.afflictions.retain(stays);
        self.revision += u64::from(self.afflictions.len() != before);
    }

    pub fn restore(&mut self, afflictions: Vec<Affliction<Cause>>) {
        self.revision += 1;
        self.afflictions = afflictions;
    }

    /// The clock's ticks until one ticks or ends.
    pub fn next_due(&self) -> Option<i64> {
        let timers = |each: &Affliction<Cause>| [each.progress.ends_in, each.progress.ticks_in];
        self.afflictions.iter().flat_map(timers).flatten().min()
    }

    /// No further than `next_due`.
    pub(crate) fn advance(&mut self, ticks: i64) {
        for Affliction { progress, .. } in &mut self.afflictions {
            progress.ends_in = progress.ends_in.map(|left| left - ticks);
            progress.ticks_in = progress.ticks_in.map(|left| left - ticks);
        }
    }

    /// The next thing to happen at this moment. All ticks come before any end, so 3 s gives three.
    pub fn take_due(&mut self) -> Option<Due<'_, Cause>> {
        let ticking = self.afflictions.iter().position(|each| each.progress.ticks_in == Some(0));
        if let Some(index) = ticking {
            let affliction = &mut self.afflictions[index];
            affliction.progress.ticks_in = timer(affliction.status.tick_seconds);
            return Some(Due::Tick(affliction));
        }
        let before = self.revision;
        self.retain(|each| each.progress.ends_in != Some(0));
        (self.revision != before).then_some(Due::End)
    }
}
