use super::{Host, PendingHit, StoredHit};
use crate::files::{Fault, check_count, check_range};
use crate::kit::ticks;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub id: String,
    /// 0 lasts until it is removed.
    #[default(3.0)]
    pub seconds: f64,
    /// 0 never ticks.
    #[default(1.0)]
    pub tick_seconds: f64,
    #[default(1.0)]
    pub speed_factor: f64,
    #[default(1.0)]
    pub damage_taken_factor: f64,
    #[default(1)]
    pub max_stacks: i64,
    /// What each tick deals. A state keeps it beside these numbers.
    #[serde(skip)]
    pub tick: Option<StoredHit>,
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

    /// Between its ticks, in ticks of the clock.
    fn interval(&self) -> Option<i64> {
        timer(self.tick_seconds).filter(|_| self.tick.is_some())
    }

    /// What its ticks deal in each tick of the clock, below 0 if they heal.
    fn tick_rate(&self) -> Option<f64> {
        let hit = self.tick.as_ref()?.hit;
        let rate = hit.amount / self.interval()? as f64;
        Some(if hit.heals { -rate } else { rate })
    }

    /// Whether it takes the place of the one that is there: by its tick, or else by its factors.
    fn is_stronger_than(&self, old: &Self) -> bool {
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

/// A status on someone.
#[derive(Clone)]
pub struct ActiveStatus<H: Host> {
    pub status: Status,
    pub progress: Progress,
    pub resource: H::StatusResource,
    pub tick_hit: Option<H::HitResource>,
    /// Whoever applied it last, also if his was the weaker.
    pub source: H::Source,
}

impl<H: Host> ActiveStatus<H> {
    pub fn new(resource: H::StatusResource, source: H::Source) -> Self {
        let (status, tick_hit) = H::read_status(&resource);
        let progress =
            Progress { stacks: 1, ends_in: timer(status.seconds), ticks_in: status.interval() };
        Self { status, progress, resource, tick_hit, source }
    }

    pub(super) fn tick(&self) -> Option<PendingHit<H>> {
        let mut hit = H::read_hit(self.tick_hit.as_ref()?, self.source.clone());
        hit.scale(self.progress.stacks as f64);
        hit.numbers.lasting = true;
        // Teams were checked as the status was applied.
        hit.source_team = Some(0);
        Some(hit)
    }

    /// Never weakens or shortens it, and does not reset the tick timer.
    fn refresh(&mut self, new: Self) {
        let old = &self.status;
        let speed_factor = stronger(old.speed_factor, new.status.speed_factor, 1.0);
        let damage_factor = stronger(old.damage_taken_factor, new.status.damage_taken_factor, 1.0);
        let max_stacks = old.max_stacks.max(new.status.max_stacks);
        let Progress { stacks, ends_in, ticks_in } = self.progress;
        let ends_in = ends_in.zip(new.progress.ends_in).map(|(old, new)| old.max(new));
        if new.status.is_stronger_than(old) {
            *self = new;
        } else {
            self.source = new.source;
        }
        self.status.speed_factor = speed_factor;
        self.status.damage_taken_factor = damage_factor;
        self.status.max_stacks = max_stacks;
        let ticks_in = self.status.interval().map(|most| ticks_in.unwrap_or(most).min(most));
        self.progress = Progress { stacks: (stacks + 1).min(max_stacks), ends_in, ticks_in };
    }
}

pub enum Due<H: Host> {
    Tick(Option<PendingHit<H>>),
    End,
}

/// Oldest first.
#[derive(Clone, Default)]
pub struct Statuses<H: Host> {
    active: Vec<ActiveStatus<H>>,
    /// Rises whenever one may have come, gone or changed its stacks.
    revision: u64,
}

impl<H: Host> Statuses<H> {
    pub fn all(&self) -> &[ActiveStatus<H>] {
        &self.active
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn find(&self, id: &str) -> Option<&ActiveStatus<H>> {
        self.active.iter().find(|each| each.status.id == id)
    }

    pub fn speed_factor(&self) -> f64 {
        self.active.iter().map(|each| each.status.speed_factor).product()
    }

    pub fn damage_taken_factor(&self) -> f64 {
        self.active.iter().map(|each| each.status.damage_taken_factor).product()
    }

    pub fn apply(&mut self, new: ActiveStatus<H>) {
        self.revision += 1;
        match self.active.iter_mut().find(|old| old.status.is_like(&new.status)) {
            Some(old) => old.refresh(new),
            None => self.active.push(new),
        }
    }

    pub fn set_stacks(&mut self, id: &str, stacks: i64) {
        self.revision += 1;
        for each in self.active.iter_mut().filter(|each| each.status.id == id) {
            each.progress.stacks = stacks.clamp(1, each.status.max_stacks);
        }
    }

    pub fn retain(&mut self, stays: impl Fn(&ActiveStatus<H>) -> bool) {
        let before = self.active.len();
        self.active.retain(stays);
        self.revision += u64::from(self.active.len() != before);
    }

    pub fn restore(&mut self, active: Vec<ActiveStatus<H>>) {
        self.revision += 1;
        self.active = active;
    }

    /// The clock's ticks until one ticks or ends.
    pub fn next_due(&self) -> Option<i64> {
        let timers = |each: &ActiveStatus<H>| [each.progress.ends_in, each.progress.ticks_in];
        self.active.iter().flat_map(timers).flatten().min()
    }

    /// About how many ticks they deal in this many of the clock. One with an end may be renewed.
    pub fn ticks_within(&self, span: i64) -> i64 {
        let longest = ticks(Status::MAX_SECONDS);
        let ticks_of = |each: &ActiveStatus<H>| {
            let span = if each.progress.ends_in.is_some() { span.min(longest) } else { span };
            Some(span / each.status.interval()?)
        };
        self.active.iter().filter_map(ticks_of).sum()
    }

    pub(crate) fn is_counting_down(&self) -> bool {
        self.active.iter().any(|each| each.progress.ends_in.is_some_and(|left| left > 0))
    }

    /// For a replica, whose original says when they end.
    pub(crate) fn count_down(&mut self, ticks: i64) {
        for ActiveStatus { progress, .. } in &mut self.active {
            progress.ends_in = progress.ends_in.map(|left| (left - ticks).max(0));
        }
    }

    /// No further than `next_due`.
    pub(crate) fn advance(&mut self, ticks: i64) {
        for ActiveStatus { progress, .. } in &mut self.active {
            progress.ends_in = progress.ends_in.map(|left| left - ticks);
            progress.ticks_in = progress.ticks_in.map(|left| left - ticks);
        }
    }

    /// The next thing to happen at this moment. All ticks come before any end, so 3 s gives three.
    pub fn take_due(&mut self) -> Option<Due<H>> {
        let ticking = self.active.iter().position(|each| each.progress.ticks_in == Some(0));
        if let Some(index) = ticking {
            let each = &mut self.active[index];
            each.progress.ticks_in = timer(each.status.tick_seconds);
            return Some(Due::Tick(each.tick()));
        }
        let before = self.revision;
        self.retain(|each| each.progress.ends_in != Some(0));
        (self.revision != before).then_some(Due::End)
    }
}
