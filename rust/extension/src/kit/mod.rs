//! What every class shares. A class needs only the [`prelude`]; `docs/project/architecture.md` follows a
//! call through the rest.
//!
//! No script may run while a node is borrowed: a handler that frees it would abort the game. So a
//! method takes `this: Gd<Self>` and calls [`change`], which borrows the node briefly, lets
//! [`Kit::report`] queue the signals, ends the borrow and only then emits.

mod argument;
mod check;
#[allow(unsafe_code)]
mod emit;
mod field;
mod lifecycle;
mod link;
mod loan;
mod lookout;
mod outbox;
mod pacer;
mod paths;
mod queue;
mod roster;
mod sealed;
mod seed;
mod shared;
mod survivors;
mod threads;

pub use arcade_rules::kit::Activity;
pub use argument::{Argument, Carries, NodeId};
pub use check::{
    Optional, Range, amount, argument, choice, choices, is_freed, object, quantity, refuse, span,
};
pub use emit::{engine_method, kept_name};
pub use field::{Choice, Field, Names, Scenes, Table, untyped};
pub use lifecycle::{
    CREATURE_CHANGED, Core, HasCore, Notice, Tuning, is_in_play, learn_id, notify,
};
pub use link::{Hook, Link, Slots, filled};
pub use loan::{Lendable, Loan};
pub use lookout::disown_lookout;
pub use outbox::Outbox;
pub use pacer::{
    MAX_HITS, Turn, advance, every_frame, every_process_frame, frame_number, in_steps,
    next_process_frame, play_out, stepwise,
};
pub use paths::{node_at, path_between};
pub use queue::{flush, later};
pub use roster::{each, members, nearest};
pub use sealed::Sealed;
pub use seed::{Seeded, leave_seed_unstored, new_seed};
pub use shared::{Own, Shared, SharedData, lock};
pub use survivors::{KitResource, release_survivors};
pub use threads::{is_id_in_reach, is_in_reach, is_main as is_main_thread, may_call};

use godot::obj::{Bounds, WithBaseField, bounds};
use godot::prelude::*;
use godot::register::info::PropertyInfo;

pub mod prelude {
    pub(crate) use crate::kit;
    pub use crate::kit::{Hook, Kit, Link, Notice, Outbox, Seeded, Slots, Watch, change};
    pub use arcade_macros::{kit_api, kit_class};
    pub use arcade_rules::kit::Dice;
    pub use arcade_rules::kit::MAX_AMOUNT;
    pub use arcade_rules::kit::Named;
    pub use godot::prelude::*;
    pub use godot::register::info::PropertyInfo;
}

/// State of one thread, with no destructor, which would run after the engine has gone.
macro_rules! local {
    ($name:ident: $type:ty) => {
        thread_local! {
            static $name: std::mem::ManuallyDrop<std::cell::RefCell<$type>> = Default::default();
        }
    };
}
pub(crate) use local;

/// What a class may add. The kit calls each of these; no class has to.
pub trait Kit:
    HasCore + WithBaseField + Bounds<Declarer = bounds::DeclUser> + Inherits<Object>
{
    /// Whether [`each`] and [`nearest`] can find its nodes.
    const ON_ROSTER: bool = false;
    const TURN: Turn = Turn::Others;

    /// Before every change: takes back what has moved on elsewhere, as growth does in the garden.
    fn catch_up(&mut self) {}

    /// After every change: brings up to date what depends on it, such as the hooks to other nodes.
    fn settle(&mut self, _out: Outbox<Self>) {}

    /// After `settle`: queues a signal for whatever differs from the last report, and nothing else.
    fn report(&mut self, _out: Outbox<Self>) {}

    /// Whether time would change anything.
    fn is_busy(&self) -> bool {
        false
    }

    /// Lets time pass: in `advance`, and in each physics frame while busy.
    fn pass(&mut self, seconds: f64, out: Outbox<Self>) {
        if let Some(data) = self.data() {
            data.with(|data| data.pass(seconds, out.cast()));
        }
    }

    fn notice(&mut self, _notice: Notice, _out: Outbox<Self>) {}

    /// The numbers that a designer sets and that its state holds too, as they are now. A saved scene
    /// keeps only those that play has changed.
    fn tuning(&self) -> Tuning {
        Tuning::new()
    }

    /// Sets one of those, or with None removes it.
    fn retune(&mut self, _name: &str, _value: Option<f64>) {}

    /// For the editor's yellow triangle.
    fn warnings(&self) -> PackedStringArray {
        PackedStringArray::new()
    }

    /// Changes how a property is shown or saved.
    fn adjust_property(&self, _property: &mut PropertyInfo) {}
}

/// `#[kit_class]` implements it for every node, since the engine shows a node's warnings to no script.
pub trait Warns {
    fn kit_warnings(&self) -> PackedStringArray;
}

/// Changes a node and emits its signals.
pub fn change<T: Kit, R>(mut this: Gd<T>, work: impl FnOnce(&mut T, Outbox<T>) -> R) -> R {
    let result = edit(&mut this, work);
    flush();
    result
}

/// Changes a node and queues its signals. For use while another node is borrowed.
pub fn edit<T: Kit, R>(this: &mut Gd<T>, work: impl FnOnce(&mut T, Outbox<T>) -> R) -> R {
    edit_borrowed(&mut *this.bind_mut(), work)
}

/// Like [`edit`], for going back to a saved moment. A span of time under way ends, and only the
/// `*_changed` signals are emitted.
pub fn rewind<T: Kit>(this: &mut Gd<T>, work: impl FnOnce(&mut T)) {
    let node = &mut *this.bind_mut();
    let out = lifecycle::outbox(node).changes_only();
    queue::drop_steps(out.id);
    lifecycle::note_design(node);
    work(node);
    finish_edit(node, out);
}

fn edit_borrowed<T: Kit, R>(node: &mut T, work: impl FnOnce(&mut T, Outbox<T>) -> R) -> R {
    let out = lifecycle::outbox(node);
    node.catch_up();
    let result = work(node, out);
    finish_edit(node, out);
    result
}

fn finish_edit<T: Kit>(node: &mut T, out: Outbox<T>) {
    node.settle(out);
    node.report(out);
    pacer::keep_pace(node, out);
    let runs_by_itself = node.core().runs_by_itself();
    if let Some(data) = node.data() {
        data.follow_owner(runs_by_itself, out.cast());
    }
}

/// The body of every property's setter. `write` returns the old value if that may hold an object,
/// whose script could run as it is dropped.
pub fn assign<T: Kit, V, Old>(
    this: Gd<T>,
    name: &str,
    value: Result<V, String>,
    write: fn(&mut T, V) -> Old,
) {
    if !may_call::<T>(name, is_in_reach(&this)) {
        return;
    }
    let Some(value) = argument::<T, V>(name, value) else { return };
    change(this, |this, out| {
        let old = write(this, value);
        if T::inherits::<Resource>() {
            out.signal("changed", []);
        } else if in_editor() {
            out.then(|node| node.upcast::<Object>().cast::<Node>().update_configuration_warnings());
        }
        old
    });
}

/// The setter of a property that `rewinds`.
pub fn assign_past<T: Kit, V, Old>(
    mut this: Gd<T>,
    name: &str,
    value: Result<V, String>,
    write: fn(&mut T, V) -> Old,
) {
    if !may_call::<T>(name, is_in_reach(&this)) {
        return;
    }
    let Some(value) = argument::<T, V>(name, value) else { return };
    rewind(&mut this, |this| drop(write(this, value)));
    flush();
}

pub fn in_editor() -> bool {
    godot::init::is_editor_hint()
}

/// The messages whose condition holds, as a node's configuration warnings.
pub fn warnings<const N: usize>(checks: [(bool, &str); N]) -> PackedStringArray {
    checks
        .into_iter()
        .filter(|(wrong, _)| *wrong)
        .map(|(_, advice)| GString::from(advice))
        .collect()
}

/// The value that listeners last heard.
pub struct Watch<T>(Option<T>);

impl<T> Default for Watch<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Watch<T> {
    /// The value before, if `now` differs from it.
    pub fn replace(&mut self, now: T) -> Option<T> {
        if self.0.as_ref() == Some(&now) { None } else { self.0.replace(now) }
    }

    pub fn changed(&mut self, now: T) -> bool {
        self.replace(now).is_some()
    }
}

pub fn shut_down() {
    pacer::shut_down();
    shared::shut_down();
    emit::shut_down();
}
