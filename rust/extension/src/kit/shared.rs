//! The values of an object that others use without borrowing it. A borrow ends with system calls,
//! and one hit reads four objects.
//!
//! No script may run under their lock. So the lock is held only for a closure, and the closure, its
//! result and the data are all `Send`, which no engine value is until it is [`Sealed`](super::Sealed).
//! A node that is looked up by its id there must be asked by typed methods, never by `get` or `call`.

use super::{Kit, Outbox, Turn, edit, flush, local, pacer, threads};
use godot::prelude::*;
use std::any::Any;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

/// What `#[kit_class(Node, data = ...)]` names. These three take the place of those in [`Kit`].
pub trait SharedData: Default + Send + 'static {
    /// Whose signals it emits.
    type Owner: GodotClass;
    const TURN: Turn = Turn::Others;

    fn report(&mut self, _out: Outbox<Self::Owner>) {}

    fn is_busy(&self) -> bool {
        false
    }

    /// No `report` follows in a frame, since a crowd would pay for all of it. So this reports what it changes.
    fn pass(&mut self, _seconds: f64, _out: Outbox<Self::Owner>) {}
}

/// For the classes that have none.
impl SharedData for () {
    type Owner = Object;
}

/// The data of every living object that has been changed, by its owner.
static DIRECTORY: Mutex<BTreeMap<InstanceId, Listing>> = Mutex::new(BTreeMap::new());

type Listing = Arc<dyn Any + Send + Sync>;

const RECENT_COUNT: usize = 32;

// What the main thread found last, since one hit looks up three objects and a lock is dear.
local!(RECENT: [Option<(InstanceId, Listing)>; RECENT_COUNT]);

fn look_up(owner: InstanceId) -> Option<Listing> {
    let in_directory = || lock(&DIRECTORY).get(&owner).cloned();
    if !threads::is_main() {
        return in_directory();
    }
    RECENT.with(|recent| {
        let entry = &mut recent.borrow_mut()[owner.to_i64() as usize % RECENT_COUNT];
        if entry.as_ref().is_none_or(|(id, _)| *id != owner) {
            *entry = Some((owner, in_directory()?));
        }
        entry.as_ref().map(|(_, listing)| listing.clone())
    })
}

pub(super) fn shut_down() {
    RECENT.with(|recent| recent.take());
}

thread_local! {
    static LOCKS_HELD: Cell<u32> = const { Cell::new(0) };
}

pub(super) fn is_locked() -> bool {
    LOCKS_HELD.get() > 0
}

pub(super) fn assert_unlocked() {
    assert!(!is_locked(), "a script could run here, but shared data is locked");
}

/// Counts a lock as released, also in a panic.
struct Release<'a>(&'a Cell<u32>);

impl Drop for Release<'_> {
    fn drop(&mut self) {
        self.0.set(self.0.get() - 1);
    }
}

/// A panic in one call must not stop all later ones.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
struct Part<T> {
    slot: Mutex<Slot<T>>,
    owner: OnceLock<InstanceId>,
    is_freed: AtomicBool,
}

#[derive(Default)]
struct Slot<T> {
    data: T,
    runs_by_itself: bool,
    is_ticking: bool,
}

impl<T: SharedData> Slot<T> {
    fn wants_time(&self) -> bool {
        self.runs_by_itself && self.data.is_busy()
    }
}

/// It may outlive the owner, and then holds default values.
pub struct Shared<T>(Arc<Part<T>>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: SharedData> Shared<T> {
    /// It misses an owner that was never changed and never in the tree.
    pub fn find(owner: InstanceId) -> Option<Self> {
        look_up(owner)?.downcast().ok().map(Self).filter(Self::is_alive)
    }

    /// All that `find` would find. It looks at the objects of every class.
    pub fn all() -> Vec<Self> {
        let of_class = |listing: &&Listing| listing.is::<Part<T>>();
        let listings = Vec::from_iter(lock(&DIRECTORY).values().filter(of_class).cloned());
        listings.into_iter().filter_map(|listing| listing.downcast().ok()).map(Self).collect()
    }

    pub fn of<Owner: Kit<Data = T>>(owner: &Gd<Owner>) -> Self {
        let id = owner.instance_id_unchecked();
        Self::find(id).unwrap_or_else(|| {
            edit(&mut owner.clone(), |_, _| {});
            Self::find(id).expect("the first edit lists the data")
        })
    }

    pub fn id(&self) -> InstanceId {
        *self.0.owner.get().expect("only listed data is shared")
    }

    pub fn out(&self) -> Outbox<T::Owner> {
        Outbox::to(self.id())
    }

    pub fn is_alive(&self) -> bool {
        !self.0.is_freed.load(Ordering::Relaxed)
    }

    /// Whether its owner takes each physics frame's time.
    pub fn runs_by_itself(&self) -> bool {
        self.with_slot(|slot| slot.runs_by_itself)
    }

    /// For reading, or for a change that its owner goes on to report. Never twice at once.
    pub fn with<R: Send>(&self, work: impl FnOnce(&mut T) -> R + Send) -> R {
        self.with_slot(|slot| work(&mut slot.data))
    }

    /// Changes the data and queues its signals.
    pub fn edit<R: Send>(&self, work: impl FnOnce(&mut T, Outbox<T::Owner>) -> R + Send) -> R {
        self.with_slot(|slot| {
            let result = work(&mut slot.data, self.out());
            self.finish_edit(slot, self.out());
            result
        })
    }

    /// After the owner has changed.
    pub(super) fn follow_owner(&self, runs_by_itself: bool, out: Outbox<T::Owner>) {
        self.with_slot(|slot| {
            slot.runs_by_itself = runs_by_itself;
            self.finish_edit(slot, out);
        });
    }

    fn finish_edit(&self, slot: &mut Slot<T>, out: Outbox<T::Owner>) {
        slot.data.report(out);
        if !slot.is_ticking && slot.wants_time() {
            slot.is_ticking = true;
            let this = self.clone();
            pacer::enlist(T::TURN, out.id, move |seconds| this.tick(seconds));
        }
    }

    fn tick(&self, seconds: f64) -> bool {
        let is_ticking = self.with_slot(|slot| {
            slot.is_ticking = slot.wants_time();
            if slot.is_ticking {
                slot.data.pass(seconds, self.out());
            }
            slot.is_ticking
        });
        flush();
        is_ticking
    }

    fn with_slot<R>(&self, work: impl FnOnce(&mut Slot<T>) -> R) -> R {
        LOCKS_HELD.with(|held| {
            held.set(held.get() + 1);
            let _release = Release(held);
            work(&mut lock(&self.0.slot))
        })
    }
}

/// The owner's field `data`.
pub struct Own<T: SharedData>(Shared<T>);

impl<T: SharedData> Default for Own<T> {
    fn default() -> Self {
        Self(Shared(Arc::default()))
    }
}

impl<T: SharedData> Deref for Own<T> {
    type Target = Shared<T>;

    fn deref(&self) -> &Shared<T> {
        &self.0
    }
}

impl<T: SharedData> Own<T> {
    /// Lets others find it. The first report only notes the starting values.
    pub(super) fn list(&self, owner: InstanceId) {
        let Shared(part) = &self.0;
        if part.owner.set(owner).is_ok() {
            self.edit(|_, _| {});
            lock(&DIRECTORY).insert(owner, part.clone());
        }
    }
}

impl<T: SharedData> Drop for Own<T> {
    fn drop(&mut self) {
        let Shared(part) = &self.0;
        part.is_freed.store(true, Ordering::Relaxed);
        if let Some(owner) = part.owner.get() {
            lock(&DIRECTORY).remove(owner);
        }
        // Its Resources go now, and not whenever the last handle does.
        let _emptied = self.with_slot(std::mem::take);
    }
}
