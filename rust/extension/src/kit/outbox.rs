use super::Argument;
use super::emit::{self, Signal};
use super::queue::{self, Job};
use godot::prelude::*;
use std::marker::PhantomData;

/// Queues work on behalf of one object. `#[kit_api]` gives it a method for each of its signals.
pub struct Outbox<T> {
    pub id: InstanceId,
    urgent: bool,
    changes_only: bool,
    class: PhantomData<fn() -> T>,
}

impl<T> Clone for Outbox<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Outbox<T> {}

impl<T: GodotClass> Outbox<T> {
    pub fn of(object: &Gd<T>) -> Self {
        Self::to(object.instance_id_unchecked())
    }

    pub fn to(id: InstanceId) -> Self {
        Self { id, urgent: false, changes_only: false, class: PhantomData }
    }

    pub(super) fn cast<U>(self) -> Outbox<U> {
        let Self { id, urgent, changes_only, .. } = self;
        Outbox { id, urgent, changes_only, class: PhantomData }
    }

    /// Its signals pass the queue at the next `flush`. For those about a node that may be gone
    /// before the queue gets to them.
    pub fn urgent(self) -> Self {
        Self { urgent: true, ..self }
    }

    /// It drops every signal but those named `*_changed`.
    pub(super) fn changes_only(self) -> Self {
        Self { changes_only: true, ..self }
    }

    /// Whether anything listens to the signal.
    pub fn is_heard(self, name: &'static str) -> bool {
        emit::is_heard(self.id, name)
    }

    /// Only for `#[kit_api]`, which checks the name and the arguments.
    pub fn signal<const N: usize>(self, name: &'static str, arguments: [Argument; N]) {
        if self.changes_only && !name.ends_with("_changed") {
            return;
        }
        let signal = Signal::new(self.id, name, arguments);
        if self.urgent {
            queue::push_urgent(signal);
        } else {
            queue::push(Job::Emit(signal));
        }
    }

    /// Runs after the signals queued so far, unborrowed, if the object still lives.
    pub fn then(self, work: impl FnOnce(Gd<T>) + 'static) {
        queue::push(self.call(work));
    }

    /// Like [`then`](Self::then), but also after all that those signals cause.
    pub(super) fn when_quiet(self, work: impl FnOnce(Gd<T>) + 'static) {
        queue::push_step(self.call(work));
    }

    /// See `queue::push_batches`. The signals may be those of any object.
    pub fn in_batches(self, next_batch: impl FnMut() -> bool + 'static) {
        queue::push_batches(self.id, next_batch);
    }

    fn call(self, work: impl FnOnce(Gd<T>) + 'static) -> Job {
        let id = self.id;
        let if_alive = move || {
            if let Ok(object) = Gd::try_from_instance_id(id) {
                work(object);
            }
        };
        Job::Call(id, Box::new(if_alive))
    }
}
