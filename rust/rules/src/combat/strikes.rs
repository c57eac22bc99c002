//! Whom a hitbox may hit, and when. `Target` names a set of stats.

use crate::files::{Fault, Format, Migration, check_count};
use crate::kit::{Stepper, named_enum, ticks};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::{BTreeMap, BTreeSet};

/// For this long after a box is switched on, it is a swing: nobody is hit twice.
const SWING_TICKS: i64 = 60;
/// A target that comes back sooner than this has only jittered on the edge.
const JITTER_TICKS: i64 = 6;

named_enum! {
    /// How a strike was made, which an upgrade may ask.
    Move { Swing = "swing", Finisher = "finisher", Airborne = "airborne" }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// With the ticks until a box that repeats may hit it again.
    Struck(i64),
    /// It was struck and has left. With the ticks until coming back earns a new hit.
    Away(i64),
    /// It refused the hit, and takes it as soon as it can.
    Refused,
}

#[derive(Clone, Debug)]
pub struct Strikes<Target> {
    /// 0 hits a target once each time that it comes in.
    pub repeat_seconds: f64,
    /// In one activation, or at a time if it repeats. 0 is any.
    pub max_targets: i64,
    activation: Activation,
    struck: BTreeMap<Target, Mark>,
    refused: BTreeSet<Target>,
    swing: u64,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Activation {
    is_active: bool,
    /// It was switched on and has yet to look for targets, which it will even if it is off again.
    owes_look: bool,
    /// Those that it struck and has forgotten, which still count towards `max_targets`.
    forgotten: i64,
    part_tick: Stepper,
    /// In ticks.
    swing_left: i64,
    /// The engine's own switches keep it from touching anything.
    is_shut: bool,
    /// The ticks until it switches itself off.
    closes_in: Option<i64>,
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
    const MIGRATIONS: &[Migration] = &[add_swing, add_closing];

    fn check(&self) -> Result<(), Fault> {
        check_count("forgotten", self.activation.forgotten)?;
        check_count("swing_left", self.activation.swing_left)?;
        check_count("closes_in", self.activation.closes_in.unwrap_or(0))?;
        self.marks.iter().try_for_each(|stored| match stored.mark {
            Mark::Struck(wait) => check_count("struck", wait),
            Mark::Away(wait) => check_count("away", wait),
            Mark::Refused => Ok(()),
        })
    }

    fn node_paths(&mut self) -> Vec<&mut String> {
        self.marks.iter_mut().map(|stored| &mut stored.target).collect()
    }
}

/// In version 1, only `active` began an activation, and nobody was hit twice in one.
fn add_swing(keys: &mut Map<String, Value>) {
    if let Some(Value::Object(activation)) = keys.get_mut("activation") {
        activation.insert("swing_left".into(), 0.into());
        activation.insert("is_shut".into(), false.into());
    }
}

/// In version 2, no box switched itself off.
fn add_closing(keys: &mut Map<String, Value>) {
    if let Some(Value::Object(activation)) = keys.get_mut("activation") {
        activation.insert("closes_in".into(), Value::Null);
    }
}

impl<Target> Default for Strikes<Target> {
    fn default() -> Self {
        Self {
            repeat_seconds: 0.0,
            max_targets: 0,
            activation: Activation { is_active: true, ..Activation::default() },
            struck: BTreeMap::new(),
            refused: BTreeSet::new(),
            swing: 0,
        }
    }
}

impl<Target: Ord + Copy> Strikes<Target> {
    pub fn is_active(&self) -> bool {
        self.activation.is_active
    }

    pub fn can_strike(&self) -> bool {
        self.is_active() || self.activation.owes_look
    }

    pub fn repeats(&self) -> bool {
        self.repeat_seconds > 0.0
    }

    /// Only a box in play is sure of a look.
    pub fn activate(&mut self, is_in_play: bool) {
        self.begin_swing();
        self.activation.is_active = true;
        self.activation.owes_look = is_in_play;
    }

    pub fn deactivate(&mut self) {
        self.activation.is_active = false;
        self.activation.closes_in = None;
    }

    pub fn close_after(&mut self, seconds: f64) {
        self.activation.closes_in = Some(ticks(seconds).max(1));
    }

    /// Whether it has struck its `max_targets`.
    pub fn is_spent(&self) -> bool {
        self.max_targets > 0 && self.count() >= self.max_targets
    }

    pub fn shut(&mut self) {
        self.activation.is_shut = true;
    }

    /// It has touched something. If it was shut, that is a new swing.
    pub fn note_open(&mut self) {
        if self.activation.is_shut {
            self.begin_swing();
        }
    }

    /// Whether it remembers something that being shut and opened would have to clear.
    pub fn minds_being_shut(&self) -> bool {
        let has_counted = self.max_targets > 0 && self.count() > 0;
        self.is_open() && !self.repeats() && (has_counted || self.is_waiting())
    }

    pub fn end_look(&mut self) {
        self.activation.owes_look = false;
    }

    pub fn start_afresh(&mut self, remembers: impl Fn(Target) -> bool) {
        self.struck.retain(|target, _| remembers(*target));
        self.refused.retain(|target| remembers(*target));
        self.activation.forgotten = 0;
    }

    pub fn has_refused(&self, target: Target) -> bool {
        self.refused.contains(&target)
    }

    /// Rises with each swing.
    pub fn swing(&self) -> u64 {
        self.swing
    }

    /// None for one whom it has not struck.
    pub fn mark(&self, target: Target) -> Option<Mark> {
        self.struck.get(&target).copied()
    }

    pub fn may_strike(&self, target: Target) -> bool {
        match self.struck.get(&target) {
            Some(Mark::Away(wait)) => *wait == 0,
            Some(mark) => self.repeats() && *mark == Mark::Struck(0),
            None => !self.is_spent(),
        }
    }

    /// A strike between two ticks counts from the next, so the frame rate does not move the repeats.
    pub fn note_strike(&mut self, target: Target, is_between_ticks: bool) {
        let wait = ticks(self.repeat_seconds).max(1) + i64::from(is_between_ticks);
        self.refused.remove(&target);
        self.struck.insert(target, Mark::Struck(if self.repeats() { wait } else { 0 }));
    }

    pub fn note_refusal(&mut self, target: Target) {
        self.struck.remove(&target);
        self.refused.insert(target);
    }

    pub fn forget_refusal(&mut self, target: Target) {
        self.refused.remove(&target);
    }

    /// A target keeps its timer while it is away, so that stepping out and in earns no early hit.
    pub fn note_contacts(&mut self, is_touching: impl Fn(Target) -> bool) {
        let (repeats, counts) = (self.repeats(), self.max_targets > 0);
        let absence = self.activation.swing_left.max(JITTER_TICKS);
        self.refused.retain(|target| is_touching(*target));
        self.struck.retain(|target, mark| {
            match *mark {
                Mark::Struck(1..) if repeats => {}
                _ if repeats => return is_touching(*target),
                Mark::Away(0) => return counts,
                Mark::Away(_) if is_touching(*target) => *mark = Mark::Struck(0),
                Mark::Struck(_) if !is_touching(*target) => *mark = Mark::Away(absence),
                _ => {}
            }
            true
        });
    }

    /// So that a box which is never switched off does not remember the dead for ever.
    pub fn forget_freed(&mut self, is_alive: impl Fn(Target) -> bool) {
        let before = self.struck.len();
        self.struck.retain(|target, _| is_alive(*target));
        self.activation.forgotten += (before - self.struck.len()) as i64;
    }

    /// Whether time matters to it with nobody near.
    pub fn is_busy(&self) -> bool {
        let has_timers =
            || if self.repeats() { !self.struck.is_empty() } else { self.is_waiting() };
        self.activation.owes_look
            || self.activation.closes_in.is_some()
            || (self.is_open() && has_timers())
    }

    pub fn count_ticks(&mut self, seconds: f64) -> i64 {
        self.activation.part_tick.ticks(seconds)
    }

    /// How often it may repeat on one target in this many ticks.
    pub fn repeats_within(&self, span: i64) -> i64 {
        if self.repeats() { span / ticks(self.repeat_seconds).max(1) } else { 0 }
    }

    /// Passes up to `ticks`, stopping where a repeat is due or it closes. Returns how many passed.
    pub fn advance(&mut self, ticks: i64) -> i64 {
        let wait =
            |mark: &Mark| if let Mark::Struck(wait @ 1..) = mark { Some(*wait) } else { None };
        let waits = self.struck.values().filter_map(wait).chain(self.activation.closes_in);
        let passed = waits.fold(ticks, i64::min);
        self.activation.closes_in = self.activation.closes_in.map(|left| left - passed);
        if self.activation.closes_in == Some(0) {
            self.deactivate();
        }
        for mark in self.struck.values_mut() {
            if let Mark::Struck(wait) | Mark::Away(wait) = mark {
                *wait = (*wait - passed).max(0);
            }
        }
        self.activation.swing_left = (self.activation.swing_left - passed).max(0);
        passed
    }

    pub fn state(&self, path_to: impl Fn(Target) -> Option<String>) -> StrikesState {
        let mut found = self.clone();
        found.forget_freed(|target| path_to(target).is_some());
        let refused = found.refused.into_iter().map(|target| (target, Mark::Refused));
        let store = |(target, mark)| Some(StoredMark { target: path_to(target)?, mark });
        let mut marks = Vec::from_iter(found.struck.into_iter().chain(refused).filter_map(store));
        marks.sort_by(|a, b| a.target.cmp(&b.target));
        StrikesState { activation: found.activation, marks }
    }

    /// The marks follow through `recall`, once their targets can be found.
    pub fn restore(&mut self, state: &StrikesState) {
        self.start_afresh(|_| false);
        self.activation = state.activation;
    }

    pub fn recall(&mut self, target: Option<Target>, mark: Mark) {
        match (target, mark) {
            (Some(target), Mark::Refused) => self.note_refusal(target),
            (Some(target), _) => _ = self.struck.insert(target, mark),
            (None, _) => self.activation.forgotten += i64::from(mark != Mark::Refused),
        }
    }

    fn begin_swing(&mut self) {
        self.swing += 1;
        self.start_afresh(|_| false);
        self.activation.swing_left = SWING_TICKS;
        self.activation.is_shut = false;
    }

    fn is_open(&self) -> bool {
        self.is_active() && !self.activation.is_shut
    }

    fn is_waiting(&self) -> bool {
        self.activation.swing_left > 0
            || self.struck.values().any(|mark| matches!(mark, Mark::Away(1..)))
    }

    /// Towards `max_targets`.
    fn count(&self) -> i64 {
        self.struck.len() as i64 + if self.repeats() { 0 } else { self.activation.forgotten }
    }
}
