use super::StoredHit;
use crate::files::{Fault, check_count, check_range};
use crate::kit::time::ticks;
use serde::{Deserialize, Serialize};
use std::mem::{replace, swap, take};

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
    /// What each tick deals. A state keeps it beside these numbers.
    #[serde(skip)]
    pub tick: Option<StoredHit>,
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
            tick: None,
        }
    }
}

impl Status {
    pub const MAX_SECONDS: f64 = 86_400.0;
    pub const MAX_FACTOR: f64 = 100.0;
    pub const MAX_STACKS: i64 = 9999;

    /// Those with no id are told apart by their numbers, those of the tick too.
    pub fn is_like(&self, other: &Self) -> bool {
        if self.id.is_empty() { self == other } else { self.id == other.id }
    }

    /// Whether it does nothing but tick.
    pub fn only_ticks(&self) -> bool {
        self.speed_factor == 1.0 && self.damage_taken_factor == 1.0
    }

    /// In ticks of the clock.
    fn beat(&self) -> Option<i64> {
        timer(self.tick_seconds).filter(|_| self.tick.is_some())
    }

    /// What its ticks deal in each tick of the clock, below 0 if they heal.
    fn tick_rate(&self) -> Option<f64> {
        let hit = self.tick.as_ref()?.hit;
        let rate = hit.amount / self.beat()? as f64;
        Some(if hit.heals { -rate } else { rate })
    }

    /// Whether it takes the place of the one that is there: by its tick, or else by its factors.
    fn outdoes(&self, old: &Self) -> bool {
        match (old.tick_rate(), self.tick_rate()) {
            (None, Some(_)) => true,
            (Some(_), None) => false,
            (Some(old), Some(new)) if old != new => stronger(old, new, 0.0) == new,
            _ => {
                stronger(old.speed_factor, self.speed_factor, 1.0) == self.speed_factor
                    && stronger(old.damage_taken_factor, self.damage_taken_factor, 1.0)
                        == self.damage_taken_factor
            }
        }
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        check_range("seconds", self.seconds, 0.0, Self::MAX_SECONDS)?;
        check_range("tick_seconds", self.tick_seconds, 0.0, Self::MAX_SECONDS)?;
        check_range("speed_factor", self.speed_factor, 0.0, Self::MAX_FACTOR)?;
        check_range("damage_taken_factor", self.damage_taken_factor, 0.0, Self::MAX_FACTOR)?;
        check_range("max_stacks", self.max_stacks, 1, Self::MAX_STACKS)
    }
}

/// The one that is further from `neutral`, on the side where the old one is.
fn stronger(old: f64, new: f64, neutral: f64) -> f64 {
    if (new - old) * (old - neutral) >= 0.0 { new } else { old }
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

/// A cause that says who gets the credit. That is whoever applied it last, also if his was the weaker.
pub trait Credited {
    fn trade_sources(&mut self, other: &mut Self);
}

impl<Cause: Credited> Affliction<Cause> {
    /// Never weakens or shortens it, and does not put its next tick off. Returns the cause that lost.
    fn refresh(&mut self, mut status: Status, mut cause: Cause) -> Cause {
        let old = &self.status;
        let speed_factor = stronger(old.speed_factor, status.speed_factor, 1.0);
        let damage_factor = stronger(old.damage_taken_factor, status.damage_taken_factor, 1.0);
        let max_stacks = old.max_stacks.max(status.max_stacks);
        let Progress { stacks, ends_in, ticks_in } = self.progress;
        let ends_in = ends_in.zip(timer(status.seconds)).map(|(old, new)| old.max(new));
        if status.outdoes(old) {
            swap(&mut self.status, &mut status);
            swap(&mut self.cause, &mut cause);
        } else {
            self.cause.trade_sources(&mut cause);
        }
        self.status.speed_factor = speed_factor;
        self.status.damage_taken_factor = damage_factor;
        self.status.max_stacks = max_stacks;
        let ticks_in = self.status.beat().map(|beat| ticks_in.unwrap_or(beat).min(beat));
        self.progress = Progress { stacks: (stacks + 1).min(max_stacks), ends_in, ticks_in };
        cause
    }
}

pub enum Due<'a, Cause> {
    Tick(&'a Affliction<Cause>),
    End,
}

/// Oldest first.
#[derive(Clone, Debug)]
pub struct Statuses<Cause> {
    afflictions: Vec<Affliction<Cause>>,
    /// Dropping a cause may run the game's code, so the game picks the moment.
    ended: Vec<Cause>,
    /// Rises whenever one may have come, gone or changed its stacks.
    revision: u64,
}

impl<Cause> Default for Statuses<Cause> {
    fn default() -> Self {
        Self { afflictions: Vec::new(), ended: Vec::new(), revision: 0 }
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

    pub fn apply(&mut self, status: Status, cause: Cause)
    where
        Cause: Credited,
    {
        self.revision += 1;
        if let Some(old) = self.afflictions.iter_mut().find(|old| old.status.is_like(&status)) {
            return self.ended.push(old.refresh(status, cause));
        }
        let ends_in = timer(status.seconds);
        let progress = Progress { stacks: 1, ends_in, ticks_in: status.beat() };
        self.afflictions.push(Affliction { status, progress, cause });
    }

    /// The causes that have been replaced or removed since the last call.
    pub fn take_ended(&mut self) -> Vec<Cause> {
        take(&mut self.ended)
    }

    pub fn set_stacks(&mut self, id: &str, stacks: i64) {
        self.revision += 1;
        for affliction in self.afflictions.iter_mut().filter(|each| each.status.id == id) {
            affliction.progress.stacks = stacks.clamp(1, affliction.status.max_stacks);
        }
    }

    pub fn retain(&mut self, stays: impl Fn(&Affliction<Cause>) -> bool) {
        let before = self.afflictions.len();
        let gone = self.afflictions.extract_if(.., |each| !stays(each));
        self.ended.extend(gone.map(|each| each.cause));
        self.revision += u64::from(self.afflictions.len() != before);
    }

    pub fn restore(&mut self, afflictions: Vec<Affliction<Cause>>) {
        self.revision += 1;
        let gone = replace(&mut self.afflictions, afflictions);
        self.ended.extend(gone.into_iter().map(|each| each.cause));
    }

    /// The clock's ticks until one ticks or ends.
    pub fn next_due(&self) -> Option<i64> {
        let timers = |each: &Affliction<Cause>| [each.progress.ends_in, each.progress.ticks_in];
        self.afflictions.iter().flat_map(timers).flatten().min()
    }

    /// About how many ticks they deal in this many of the clock. One with an end may be renewed.
    pub fn ticks_within(&self, span: i64) -> i64 {
        let longest = ticks(Status::MAX_SECONDS);
        let ticks_of = |each: &Affliction<Cause>| {
            let span = if each.progress.ends_in.is_some() { span.min(longest) } else { span };
            Some(span / each.status.beat()?)
        };
        self.afflictions.iter().filter_map(ticks_of).sum()
    }

    pub(crate) fn is_counting_down(&self) -> bool {
        self.afflictions.iter().any(|each| each.progress.ends_in.is_some_and(|left| left > 0))
    }

    /// For a replica, whose original says when they end.
    pub(crate) fn count_down(&mut self, ticks: i64) {
        for Affliction { progress, .. } in &mut self.afflictions {
            progress.ends_in = progress.ends_in.map(|left| (left - ticks).max(0));
        }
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
