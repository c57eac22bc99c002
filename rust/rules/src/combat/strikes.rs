//! Whom a hitbox may hit, and when. `Target` names a set of stats.

use crate::files::{Fault, Format, check_count};
use crate::time::{Stepper, ticks};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// With the ticks until a box that repeats may hit it again.
    Struck(i64),
    /// It refused the hit, and takes it as soon as it can.
    Refused,
}

#[derive(Clone, Debug)]
pub struct Strikes<Target> {
    /// 0 hits each target once in an activation.
    pub repeat_seconds: f64,
    /// In one activation, or at a time if it repeats. 0 is any.
    pub max_targets: i64,
    activation: Activation,
    marks: BTreeMap<Target, Mark>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Activation {
    is_active: bool,
    /// It was switched on and has yet to look for targets, which it will even if it is off again.
    owes_look: bool,
    /// Those that it struck and has forgotten, which still count towards `max_targets`.
    forgotten: i64,
    part_tick: Stepper,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StrikesState {
    activation: Activation,
    pub marks: Vec<StoredMark>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredMark {
    /// The path from the box.
    pub target: String,
    pub mark: Mark,
}

impl Format for StrikesState {
    fn check(&self) -> Result<(), Fault> {
        check_count("forgotten", self.activation.forgotten)?;
        self.marks.iter().try_for_each(|stored| match stored.mark {
            Mark::Struck(wait) => check_count("struck", wait),
            Mark::Refused => Ok(()),
        })
    }
}

impl<Target> Default for Strikes<Target> {
    fn default() -> Self {
        let part_tick = Stepper::default();
        let activation = Activation { is_active: true, owes_look: false, forgotten: 0, part_tick };
        Self { repeat_seconds: 0.0, max_targets: 0, activation, marks: BTreeMap::new() }
    }
}

impl<Target: Ord + Copy> Strikes<Target> {
    pub fn is_active(&self) -> bool {
        self.activation.is_active
    }

    pub fn can_strike(&self) -> bool {
        self.is_active() || self.activation.owes_look
    }

    /// Only a box in play is sure of a look.
    pub fn activate(&mut self, is_in_play: bool) {
        self.start_afresh(|_| false);
        self.activation.is_active = true;
        self.activation.owes_look = is_in_play;
    }

    pub fn deactivate(&mut self) {
        self.activation.is_active = false;
    }

    pub fn end_look(&mut self) {
        self.activation.owes_look = false;
    }

    pub fn start_afresh(&mut self, remembers: impl Fn(Target) -> bool) {
        self.marks.retain(|target, _| remembers(*target));
        self.activation.forgotten = 0;
    }

    pub fn mark(&self, target: Target) -> Option<Mark> {
        self.marks.get(&target).copied()
    }

    pub fn may_strike(&self, target: Target) -> bool {
        match self.mark(target) {
            Some(Mark::Struck(wait)) => self.repeats() && wait == 0,
            _ => self.has_room(),
        }
    }

    /// A strike between two ticks counts from the next, so the frame rate does not move the repeats.
    pub fn note_strike(&mut self, target: Target, is_between_ticks: bool) {
        let wait = ticks(self.repeat_seconds).max(1) + i64::from(is_between_ticks);
        self.marks.insert(target, Mark::Struck(if self.repeats() { wait } else { 0 }));
    }

    pub fn note_refusal(&mut self, target: Target) {
        self.marks.insert(target, Mark::Refused);
    }

    /// A target keeps its timer while it is away, so that stepping out and in earns no extra hit.
    pub fn forget_absent(&mut self, is_touching: impl Fn(Target) -> bool) {
        let repeats = self.repeats();
        self.marks.retain(|target, mark| match mark {
            Mark::Struck(wait) if *wait > 0 || !repeats => true,
            _ => is_touching(*target),
        });
    }

    /// So that a box which is never switched off does not remember the dead for ever.
    pub fn forget_freed(&mut self, is_alive: impl Fn(Target) -> bool) {
        let before = self.struck();
        self.marks.retain(|target, _| is_alive(*target));
        self.activation.forgotten += before - self.struck();
    }

    /// Whether time matters to it with nobody near.
    pub fn is_busy(&self) -> bool {
        self.activation.owes_look || (self.is_active() && self.repeats() && self.struck() > 0)
    }

    pub fn count_ticks(&mut self, seconds: f64) -> i64 {
        self.activation.part_tick.ticks(seconds)
    }

    /// Passes up to `ticks`, stopping where a target's wait ends. Returns how many passed.
    pub fn advance(&mut self, ticks: i64) -> i64 {
        let wait =
            |mark: &Mark| if let Mark::Struck(wait @ 1..) = mark { Some(*wait) } else { None };
        let passed = self.marks.values().filter_map(wait).fold(ticks, i64::min);
        for mark in self.marks.values_mut() {
            if let Mark::Struck(wait) = mark {
                *wait = (*wait - passed).max(0);
            }
        }
        passed
    }

    pub fn state(&self, path_to: impl Fn(Target) -> Option<String>) -> StrikesState {
        let mut found = self.clone();
        found.forget_freed(|target| path_to(target).is_some());
        let store = |(target, mark)| Some(StoredMark { target: path_to(target)?, mark });
        let mut marks = Vec::from_iter(found.marks.into_iter().filter_map(store));
        marks.sort_by(|a, b| a.target.cmp(&b.target));
        StrikesState { activation: found.activation, marks }
    }

    /// The marks follow through `recall`, once their targets can be found.
    pub fn restore(&mut self, state: &StrikesState) {
        self.activation = state.activation;
        self.marks.clear();
    }

    pub fn recall(&mut self, target: Option<Target>, mark: Mark) {
        match target {
            Some(target) => _ = self.marks.insert(target, mark),
            None => self.activation.forgotten += i64::from(mark != Mark::Refused),
        }
    }

    fn repeats(&self) -> bool {
        self.repeat_seconds > 0.0
    }

    fn struck(&self) -> i64 {
        self.marks.values().filter(|mark| **mark != Mark::Refused).count() as i64
    }

    fn has_room(&self) -> bool {
        let forgotten = if self.repeats() { 0 } else { self.activation.forgotten };
        self.max_targets == 0 || self.struck() + forgotten < self.max_targets
    }
}
