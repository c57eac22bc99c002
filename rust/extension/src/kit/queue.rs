//! One queue for all signals. What a handler causes waits until every listener has heard the
//! signal before it, so the last value that each hears is the current one.

use super::{Argument, Signal, local};
use godot::prelude::*;
use std::cell::RefCell;
use std::collections::VecDeque;

/// Handlers that keep answering each other are stopped at this many replies in a row...
const MAX_DEPTH: u32 = 20_000;
/// ...or, where each reply causes several, at this many waiting.
const MAX_WAITING: usize = 500_000;

enum Job {
    Emit(Signal),
    Call(Box<dyn FnOnce()>),
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<(u32, Job)>,
    /// Further steps of time. Each waits until all that the last one caused has been heard.
    steps: VecDeque<(u32, Job)>,
    draining: bool,
    /// How many handlers stand between the first cause and what is being queued now.
    depth: u32,
    emitting: Option<InstanceId>,
}

local!(QUEUE: Queue);

fn with<R>(work: impl FnOnce(&mut Queue) -> R) -> R {
    QUEUE.with(|queue| work(&mut queue.borrow_mut()))
}

/// Queues work on behalf of one object.
#[derive(Clone, Copy)]
pub struct Outbox {
    pub id: InstanceId,
}

impl Outbox {
    pub fn of<T: GodotClass>(object: &Gd<T>) -> Self {
        Self::to(object.instance_id_unchecked())
    }

    pub fn to(id: InstanceId) -> Self {
        Self { id }
    }

    pub fn signal<const N: usize>(self, name: &'static str, arguments: [Argument; N]) {
        post(Signal::new(self.id, name, arguments));
    }

    /// Runs after the signals queued so far, unborrowed, if the object still lives.
    pub fn then<T: GodotClass>(self, work: impl FnOnce(Gd<T>) + 'static) {
        push(self.call(work));
    }

    /// Like [`then`](Self::then), but also after all that those signals cause.
    pub(super) fn when_quiet<T: GodotClass>(self, work: impl FnOnce(Gd<T>) + 'static) {
        with(|queue| queue.steps.push_back((queue.depth, self.call(work))));
    }

    fn call<T: GodotClass>(self, work: impl FnOnce(Gd<T>) + 'static) -> Job {
        Job::Call(Box::new(move || _ = Gd::try_from_instance_id(self.id).map(work)))
    }
}

pub fn post(signal: Signal) {
    push(Job::Emit(signal));
}

fn push(job: Job) {
    with(|queue| queue.jobs.push_back((queue.depth, job)));
}

pub(super) fn is_quiet() -> bool {
    with(|queue| queue.jobs.is_empty())
}

/// Ends a drain, also when a job panics.
struct Draining;

impl Draining {
    fn begin() -> Option<Self> {
        with(|queue| !std::mem::replace(&mut queue.draining, true)).then(|| Self)
    }
}

impl Drop for Draining {
    fn drop(&mut self) {
        with(|queue| (queue.draining, queue.depth, queue.emitting) = (false, 0, None));
    }
}

/// Works off the queue, unless a caller further up already does. No node may be borrowed.
pub fn flush() {
    QUEUE.with(|queue| {
        if queue.borrow().is_waiting() {
            drain(queue);
        }
    });
}

fn drain(queue: &RefCell<Queue>) {
    queue.borrow_mut().draining = true;
    let _draining = Draining;
    loop {
        let mut state = queue.borrow_mut();
        let Some((depth, job)) = state.jobs.pop_front().or_else(|| state.steps.pop_front()) else {
            return;
        };
        if depth > MAX_DEPTH || (depth > 1 && state.jobs.len() + state.steps.len() > MAX_WAITING) {
            let _dropped = (std::mem::take(&mut state.jobs), std::mem::take(&mut state.steps));
            drop(state);
            godot_error!(
                "Arcade Kit: signal handlers keep triggering each other. The signals still waiting were dropped."
            );
            continue;
        }
        match job {
            Job::Emit(ref signal) => {
                (state.depth, state.emitting) = (depth + 1, Some(signal.emitter));
                drop(state);
                signal.emit();
            }
            Job::Call(work) => {
                (state.depth, state.emitting) = (depth, None);
                drop(state);
                work();
            }
        }
    }
}

impl Queue {
    fn is_waiting(&self) -> bool {
        !(self.draining || (self.jobs.is_empty() && self.steps.is_empty()))
    }
}

/// Only for a job that the queue is running.
pub fn emit_now(signal: Signal) {
    let outer = with(|queue| {
        queue.depth += 1;
        queue.emitting.replace(signal.emitter)
    });
    signal.emit();
    with(|queue| (queue.depth, queue.emitting) = (queue.depth - 1, outer));
}

/// For signals about a node that is leaving, and may be gone before the queue gets to them. Only
/// an emitter that is in the middle of a signal has to wait.
pub fn emit_promptly(signals: Vec<Signal>) {
    let draining = Draining::begin();
    for signal in signals {
        if with(|queue| queue.emitting == Some(signal.emitter)) {
            post(signal);
        } else {
            emit_now(signal);
        }
    }
    drop(draining);
    flush();
}
