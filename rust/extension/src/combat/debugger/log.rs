//! The rows since the last report. They may be noted under a lock, so they hold no engine value.

use super::subject::to_array;
use super::{REQUEST, Subject};
use crate::kit::{local, prelude::*};
use godot::classes::Engine;
use std::collections::BTreeMap;

/// Of hits in one report, and of misses too. More would slow the editor, and nobody could read them.
const MOST_ROWS: usize = 100;

pub struct Row {
    pub attacker: Subject,
    /// The hitbox, the ability or the status.
    pub means: Subject,
    pub target: Subject,
    pub text: String,
}

#[derive(Default)]
struct Log {
    entries: Vec<Entry>,
    hit_count: usize,
    miss_count: usize,
    /// The physics frame in which each lasting miss was last seen.
    lasting: BTreeMap<Cause, u64>,
}

/// Who missed whom, and why.
type Cause = (Option<InstanceId>, Option<InstanceId>, &'static str);

struct Entry {
    seconds: f64,
    kind: &'static str,
    subjects: [(String, i64, [String; 2]); 3],
    text: String,
}

local!(LOG: Log);

const MISS: &str = "miss";

pub fn note_miss(row: Row) {
    note(MISS, row);
}

/// For one that is found again in each frame while it lasts, and gets one row.
pub fn note_lasting_miss(cause: Cause, row: impl FnOnce() -> Row) {
    let frame = Engine::singleton().get_physics_frames();
    let seen_at = LOG.with(|log| log.borrow_mut().lasting.insert(cause, frame));
    if seen_at.is_none_or(|seen_at| has_ended(seen_at, frame)) {
        note_miss(row());
    }
}

/// A script's `_process` may skip a physics frame.
fn has_ended(seen_at: u64, frame: u64) -> bool {
    frame > seen_at + 2
}

pub(super) fn note(kind: &'static str, Row { attacker, means, target, text }: Row) {
    let is_wanted = REQUEST.with(|request| {
        let request = request.borrow();
        let wants_kind = if kind == MISS { request.wants_misses } else { request.wants_hits };
        wants_kind && request.admits(&[kind, &attacker.name, &means.name, &target.name, &text])
    });
    if !is_wanted {
        return;
    }
    LOG.with(|log| {
        let log = &mut *log.borrow_mut();
        let count = if kind == MISS { &mut log.miss_count } else { &mut log.hit_count };
        *count += 1;
        if *count <= MOST_ROWS {
            let subjects = [attacker, means, target].map(|subject| subject.described());
            log.entries.push(Entry { seconds: game_seconds(), kind, subjects, text });
        }
    });
}

fn game_seconds() -> f64 {
    let engine = Engine::singleton();
    engine.get_physics_frames() as f64 / f64::from(engine.get_physics_ticks_per_second())
}

pub(super) fn clear() {
    LOG.with(|log| log.take());
}

/// With the number of those that were left out.
pub(super) fn take() -> (VarArray, i64) {
    let Log { entries, hit_count, miss_count, mut lasting } = LOG.with(|log| log.take());
    let frame = Engine::singleton().get_physics_frames();
    lasting.retain(|_, seen_at| !has_ended(*seen_at, frame));
    LOG.with(|log| log.borrow_mut().lasting = lasting);
    let left_out = hit_count + miss_count - entries.len();
    let row = |Entry { seconds, kind, subjects, text }| {
        let [attacker, means, target] = subjects.map(to_array);
        varray![seconds, kind, &attacker, &means, &target, text.as_str()].to_variant()
    };
    (entries.into_iter().map(row).collect(), left_out as i64)
}
