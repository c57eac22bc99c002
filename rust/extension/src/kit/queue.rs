//! One queue for all the signals of a thread. What a handler causes waits until every listener has
//! heard the signal before it, so the last value that each hears is the current one.

use super::emit::Signal;
use super::{local, shared, threads};
use godot::prelude::*;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem::{replace, take};

/// Handlers that keep answering each other are stopped at this many replies in a row...
const MAX_DEPTH: u32 = 20_000;
/// ...or, where each reply causes several, at this many waiting.
const MAX_WAITING: usize = 500_000;
/// Each interruption takes stack, so any further `advance` waits its turn.
const MAX_INTERRUPTIONS: usize = 16;

pub(super) enum Job {
    Emit(Signal),
    Call(InstanceId, Box<dyn FnOnce()>),
}

struct Waiting {
    /// How many handlers stand between the first cause and this job.
    depth: u32,
    job: Job,
}

impl Job {
    fn owner(&self) -> InstanceId {
        match self {
            Self::Emit(signal) => signal.emitter,
            Self::Call(owner, _) => *owner,
        }
    }
}

#[derive(Default)]
struct Backlog {
    jobs: VecDeque<Waiting>,
    /// Further steps of time. Each waits until all that the last one caused has been heard.
    steps: VecDeque<Waiting>,
    /// The signals whose handlers are running.
    emitting: Vec<(InstanceId, &'static str)>,
}

impl Backlog {
    fn len(&self) -> usize {
        self.jobs.len() + self.steps.len()
    }

    fn is_emitting(&self, id: InstanceId) -> bool {
        self.emitting.iter().any(|(emitter, _)| *emitter == id)
    }

    /// Whether the object is in the middle of a signal or of a span of time.
    fn is_under_way(&self, id: InstanceId) -> bool {
        self.is_emitting(id) || self.steps.iter().any(|step| step.job.owner() == id)
    }

    #[inline(always)]
    fn next(&mut self) -> Option<Waiting> {
        self.jobs.pop_front().or_else(|| self.steps.pop_front())
    }

    fn involves(&self, id: InstanceId) -> bool {
        self.is_under_way(id) || self.jobs.iter().any(|waiting| waiting.job.owner() == id)
    }
}

#[derive(Default)]
struct Queue {
    current: Backlog,
    /// Those that a handler's `advance` has interrupted, outermost first.
    interrupted: Vec<Backlog>,
    urgent: Vec<Signal>,
    draining: bool,
    /// The depth of what is being queued now.
    depth: u32,
}

local!(QUEUE: Queue);

fn with<R>(work: impl FnOnce(&mut Queue) -> R) -> R {
    QUEUE.with(|queue| work(&mut queue.borrow_mut()))
}

impl Queue {
    fn backlogs(&self) -> impl Iterator<Item = &Backlog> {
        self.interrupted.iter().chain([&self.current])
    }

    /// An object's jobs stay in one backlog, and so in order.
    fn backlog_of(&mut self, owner: InstanceId) -> &mut Backlog {
        let interrupted = self.interrupted.iter_mut().find(|backlog| backlog.involves(owner));
        interrupted.unwrap_or(&mut self.current)
    }

    /// Removes those of an object's jobs that are wanted.
    fn extract(&mut self, id: InstanceId, wanted: impl Fn(&Waiting) -> bool) -> VecDeque<Waiting> {
        let is_taken = |waiting: &Waiting| waiting.job.owner() == id && wanted(waiting);
        let jobs = &mut self.backlog_of(id).jobs;
        if !jobs.iter().any(is_taken) {
            return VecDeque::new();
        }
        let (taken, left) = take(jobs).into_iter().partition(is_taken);
        *jobs = left;
        taken
    }

    fn is_emitting(&self, id: InstanceId) -> bool {
        self.backlogs().any(|backlog| backlog.is_emitting(id))
    }
}

#[inline(always)]
pub(super) fn push(job: Job) {
    with(|queue| {
        let depth = queue.depth;
        queue.backlog_of(job.owner()).jobs.push_back(Waiting { depth, job });
    });
}

/// Holds the value until a script may run.
pub(super) fn drop_later(value: impl Sized + 'static) {
    later(move || drop(value));
}

/// Does the work once a script may run, whichever objects still live.
pub fn later(work: impl FnOnce() + 'static) {
    let nobody = InstanceId::from_i64(-1);
    push(Job::Call(nobody, Box::new(work)));
}

pub(super) fn push_step(job: Job) {
    with(|queue| {
        let depth = queue.depth;
        queue.backlog_of(job.owner()).steps.push_back(Waiting { depth, job });
    });
}

/// Holds a place in the queue for more signals than should wait at once. In its turn, `next_batch`
/// queues some of them in that place, and returns whether there are more.
pub(super) fn push_batches(owner: InstanceId, mut next_batch: impl FnMut() -> bool + 'static) {
    let expand = move || {
        let behind = with(|queue| queue.current.jobs.len());
        if next_batch() {
            push_batches(owner, next_batch);
        }
        with(|queue| queue.current.jobs.rotate_left(behind));
    };
    push(Job::Call(owner, Box::new(expand)));
}

/// Cuts short the span of time that the object is in the middle of.
pub(super) fn drop_steps(id: InstanceId) {
    with(|queue| queue.backlog_of(id).steps.retain(|step| step.job.owner() != id));
}

pub(super) fn push_urgent(signal: Signal) {
    with(|queue| queue.urgent.push(signal));
}

/// Whether `flush` would do nothing.
pub(super) fn is_empty() -> bool {
    with(|queue| queue.current.len() + queue.urgent.len() == 0)
}

pub(super) fn is_quiet() -> bool {
    with(|queue| queue.current.jobs.is_empty())
}

/// Emits the urgent signals. Then works off the queue, unless a caller further up already does.
/// No node may be borrowed.
pub fn flush() {
    QUEUE.with(|queue| {
        let mut state = queue.borrow_mut();
        if state.current.len() + state.urgent.len() == 0 {
            return;
        }
        shared::assert_unlocked();
        let urgent = take(&mut state.urgent);
        let is_outermost = !replace(&mut state.draining, true);
        drop(state);
        let _drain = is_outermost.then(|| Drain(queue));
        urgent.into_iter().for_each(|signal| emit_urgently(queue, signal));
        if is_outermost {
            drain(queue);
        }
    });
}

/// Only an emitter that is in the middle of a signal has to wait.
fn emit_urgently(queue: &RefCell<Queue>, signal: Signal) {
    if queue.borrow().is_emitting(signal.emitter) {
        return push(Job::Emit(signal));
    }
    let depth = queue.borrow().depth;
    run(queue, Waiting { depth, job: Job::Emit(signal) });
}

fn drain(queue: &RefCell<Queue>) {
    loop {
        let Some(waiting) = queue.borrow_mut().current.next() else { return };
        let is_crowded = waiting.depth > 1 && queue.borrow().current.len() > MAX_WAITING;
        if waiting.depth > MAX_DEPTH || is_crowded {
            give_up();
        } else {
            run(queue, waiting);
        }
    }
}

/// Inlined, since moving a job to a call costs as much as the rest of this.
#[inline(always)]
fn run(queue: &RefCell<Queue>, Waiting { depth, job }: Waiting) {
    match job {
        Job::Emit(ref signal) => {
            let outer_depth = replace(&mut queue.borrow_mut().depth, depth + 1);
            queue.borrow_mut().current.emitting.push((signal.emitter, signal.name));
            signal.emit();
            queue.borrow_mut().current.emitting.pop();
            queue.borrow_mut().depth = outer_depth;
        }
        Job::Call(_, work) => {
            queue.borrow_mut().depth = depth;
            work();
        }
    }
}

fn give_up() {
    // Dropped outside the borrow: an argument's last reference may go with them.
    let _dropped = with(|queue| (take(&mut queue.current.jobs), take(&mut queue.current.steps)));
    godot_error!(
        "Arcade Kit: signal handlers keep triggering each other. The signals still waiting were dropped."
    );
}

/// Ends a drain, also when a job panics.
struct Drain<'a>(&'a RefCell<Queue>);

impl Drop for Drain<'_> {
    fn drop(&mut self) {
        let queue = &mut *self.0.borrow_mut();
        queue.draining = false;
        queue.depth = 0;
        queue.current.emitting.clear();
        // Nothing frees a thread's queue as the thread ends.
        if queue.interrupted.is_empty() && !threads::is_main() {
            *queue = Queue::default();
        }
    }
}

/// Lets `work`, and all that it causes, finish before this returns, even in a handler. Only if the
/// object is itself under way does it queue as usual.
pub(super) fn interrupt(id: InstanceId, work: impl FnOnce()) {
    let _interruption = with(|queue| {
        let must_wait = queue.interrupted.len() >= MAX_INTERRUPTIONS
            || queue.backlogs().any(|backlog| backlog.is_under_way(id));
        if !queue.draining || must_wait {
            return None;
        }
        let own = Backlog { jobs: queue.extract(id, |_| true), ..Backlog::default() };
        let outer = replace(&mut queue.current, own);
        queue.interrupted.push(outer);
        queue.draining = false;
        Some(Interruption { depth: queue.depth })
    });
    work();
}

/// Goes back to the interrupted backlog, also when a job panics.
struct Interruption {
    depth: u32,
}

impl Drop for Interruption {
    fn drop(&mut self) {
        let _finished = with(|queue| {
            queue.draining = true;
            queue.depth = self.depth;
            queue.interrupted.pop().map(|outer| replace(&mut queue.current, outer))
        });
    }
}

/// Emits the waiting signals of an object that a handler is freeing.
///
/// A signal must not lead back to that handler, for the engine crashes on a second `free`. So
/// among those that were waiting before it began, any that is like the one it handles, by emitter
/// or by name, is left out.
pub(super) fn emit_last_signals(id: InstanceId) {
    let last = with(|queue| {
        let emitting = queue.backlogs().flat_map(|backlog| backlog.emitting.iter().copied());
        let handled: Vec<_> = emitting.collect();
        let depth = queue.depth;
        queue.extract(id, |waiting| {
            let Job::Emit(signal) = &waiting.job else { return false };
            let is_alike = |&(emitter, name)| emitter == id || name == signal.name;
            waiting.depth >= depth || !handled.iter().any(is_alike)
        })
    });
    QUEUE.with(|queue| last.into_iter().for_each(|waiting| run(queue, waiting)));
}
