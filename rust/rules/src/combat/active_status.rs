use super::status::{stronger, timer};
use super::{ActiveTrigger, Cause, Host, Offence, PendingHit, Sheet, Status, StatusReading};
use crate::files::{Fault, check_count, check_range};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The timers are in ticks of the clock, and due at 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub stacks: i64,
    pub ends_in: Option<i64>,
    pub ticks_in: Option<i64>,
}

impl Progress {
    pub(super) fn after(self, ticks: i64) -> Self {
        let [ends_in, ticks_in] = [self.ends_in, self.ticks_in].map(|left| Some(left? - ticks));
        Self { ends_in, ticks_in, ..self }
    }

    pub(super) fn check(&self, status: &Status) -> Result<(), Fault> {
        check_range("stacks", self.stacks, 1, status.max_stacks)?;
        check_count("ends_in", self.ends_in.unwrap_or(0))?;
        check_count("ticks_in", self.ticks_in.unwrap_or(0))
    }
}

/// A status on someone or, if its stacks are independent, one stack of it.
#[derive(Clone)]
pub struct ActiveStatus<H: Host> {
    pub status: Arc<Status>,
    /// `Statuses::progress` has the timers as they are now.
    pub(super) progress: Progress,
    pub resource: H::StatusResource,
    pub tick_hit: Option<H::HitResource>,
    pub triggers: Vec<ActiveTrigger<H>>,
    /// Whoever applied it last, also if his was the weaker.
    pub source: H::Source,
    /// For its ticks, as the attacker was when he applied it.
    pub offence: Offence,
}

/// One that a snapshot or another machine describes. It shares its model, which is slow to copy.
#[derive(Clone)]
pub struct Resumed<H: Host> {
    pub model: Arc<ActiveStatus<H>>,
    pub progress: Progress,
    pub offence: Offence,
    pub source: H::Source,
}

impl<H: Host> ActiveStatus<H> {
    pub fn new(resource: H::StatusResource, source: H::Source, attacker: Option<&Sheet>) -> Self {
        let StatusReading { status, tick_hit, triggers } = H::read_status(&resource);
        let progress =
            Progress { stacks: 1, ends_in: timer(status.seconds), ticks_in: status.interval() };
        let offence = attacker.zip(status.tick.as_ref());
        let offence =
            offence.map(|(sheet, tick)| Offence::of(sheet, &tick.scaling)).unwrap_or_default();
        Self { status: Arc::new(status), progress, resource, tick_hit, triggers, source, offence }
    }

    /// In place of the status's own time. At 0 it lasts until it is removed.
    pub fn lasting(mut self, seconds: f64) -> Self {
        self.progress.ends_in = timer(seconds);
        self
    }

    /// As a state describes it.
    pub fn resumed(self, status: Status, progress: Progress, offence: Offence) -> Self {
        Self { status: Arc::new(status), progress, offence, ..self }
    }

    /// With its own numbers, and as much of the progress of the `saved` ones as fits those.
    pub fn retuned(self, saved: &Status, progress: Progress, offence: Offence) -> Self {
        let today = self.progress;
        let has_own_time = progress.ends_in.is_some() == timer(saved.seconds).is_some()
            && progress.ends_in <= timer(saved.seconds);
        let within = |most: Option<i64>, left: Option<i64>| Some(left.unwrap_or(most?).min(most?));
        let progress = Progress {
            stacks: progress.stacks.min(self.status.max_stacks),
            ends_in: if has_own_time {
                within(today.ends_in, progress.ends_in)
            } else {
                progress.ends_in
            },
            ticks_in: within(today.ticks_in, progress.ticks_in),
        };
        Self { progress, offence, ..self }
    }

    /// The same Resource and hits, with the numbers that another machine has for it.
    pub fn with_numbers(self, status: Status) -> Self {
        Self { status: Arc::new(status), ..self }
    }

    pub fn has_numbers(&self, status: &Arc<Status>) -> bool {
        Arc::ptr_eq(&self.status, status) || self.status == *status
    }

    pub fn stacks(&self) -> i64 {
        self.progress.stacks
    }

    pub(super) fn tick(&self) -> Option<PendingHit<H>> {
        let mut hit = H::read_hit(self.tick_hit.as_ref()?, self.source.clone());
        hit.cause = Cause::Tick;
        hit.factor = self.progress.stacks as f64;
        hit.offence = Some(self.offence);
        hit.numbers.lasting = true;
        // Teams were checked as the status was applied.
        hit.source_team = Some(0);
        Some(hit)
    }

    /// Never weakens or shortens it, and does not reset the tick timer.
    pub(super) fn refresh(&mut self, new: Self) {
        let effects = new.status.strengthened_by(&self.status);
        let max_stacks = self.status.max_stacks.max(new.status.max_stacks);
        let Progress { stacks, ends_in, ticks_in } = self.progress;
        let ends_in = ends_in.zip(new.progress.ends_in).map(|(old, new)| old.max(new));
        if new.is_stronger_than(self) {
            *self = new;
        } else {
            self.source = new.source;
        }
        let status = Arc::make_mut(&mut self.status);
        status.take_effects_of(effects);
        status.max_stacks = max_stacks;
        let ticks_in = status.interval().map(|most| ticks_in.unwrap_or(most).min(most));
        self.progress = Progress { stacks: (stacks + 1).min(max_stacks), ends_in, ticks_in };
    }

    /// Whether it takes the place of the one that is there: by its tick, or else by its modifiers.
    fn is_stronger_than(&self, old: &Self) -> bool {
        match (old.status.tick_rate(&old.offence), self.status.tick_rate(&self.offence)) {
            (None, Some(_)) => true,
            (Some(_), None) => false,
            (Some(old), Some(new)) if old != new => stronger(old, new, 0.0) == new,
            _ => self.status.outdoes(&old.status),
        }
    }
}
