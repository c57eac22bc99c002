//! What every class shares.
//!
//! No script may run while a node is borrowed: a handler that frees it would abort the game. So a
//! method takes `this: Gd<Self>` and calls [`change`], which borrows the node briefly, lets
//! [`Kit::report`] queue the signals, ends the borrow and only then emits.

mod check;
mod emit;
mod field;
mod link;
mod pacer;
mod queue;

pub use check::{
    Optional, Range, amount, argument, choice, choices, is_freed, object, refuse, span,
};
pub use emit::Signal;
pub use field::Field;
pub use link::{Hook, Link, Slots, filled};
pub use pacer::{Pacer, Timed, advance, stepwise};
pub use queue::{Outbox, emit_now, emit_promptly, flush, post};

use godot::obj::{Bounds, WithBaseField, bounds};
use godot::prelude::*;

pub mod prelude {
    pub(crate) use super::signal;
    pub use super::{Hook, Kit, Link, Outbox, Pacer, Slots, Timed, Watch, change};
    pub use arcade_macros::kit_class;
    pub use arcade_rules::MAX_AMOUNT;
    pub use arcade_rules::named::Named;
    pub use godot::classes::notify::NodeNotification;
    pub use godot::prelude::*;
}

/// `signal!(out, "damaged", amount, source)` queues a signal.
macro_rules! signal {
    ($out:expr, $name:literal $(, $argument:expr)*) => {
        $out.signal($name, [$(($argument).to_variant()),*])
    };
}
pub(crate) use signal;

/// Main-thread state with no destructor, which would run after the engine has gone.
macro_rules! local {
    ($vis:vis $name:ident: $type:ty) => {
        thread_local! {
            $vis static $name: std::mem::ManuallyDrop<std::cell::RefCell<$type>> = Default::default();
        }
    };
}
pub(crate) use local;

/// Implemented by `#[kit_class]`.
pub trait Primed {
    /// Whether the watches have seen the starting values.
    fn primed(&mut self) -> &mut bool;
}

pub trait Kit:
    Primed + WithBaseField + Bounds<Declarer = bounds::DeclUser> + Inherits<Object>
{
    /// Queues a signal for whatever differs from the last report.
    fn report(&mut self, _out: Outbox) {}
}

/// Changes a node and queues its signals. For use while another node is borrowed.
pub fn edit<T: Kit, R>(this: &mut Gd<T>, work: impl FnOnce(&mut T, Outbox) -> R) -> R {
    let out = Outbox::of(this);
    let mut node = this.bind_mut();
    if !std::mem::replace(node.primed(), true) {
        node.report(out);
    }
    let result = work(&mut node, out);
    node.report(out);
    result
}

/// Changes a node and emits its signals.
pub fn change<T: Kit, R>(mut this: Gd<T>, work: impl FnOnce(&mut T, Outbox) -> R) -> R {
    let result = edit(&mut this, work);
    flush();
    result
}

/// The body of every property's setter.
pub fn assign<T: Kit, V>(
    this: Gd<T>,
    name: &str,
    value: Result<V, String>,
    write: impl FnOnce(&mut T, V),
) {
    let Some(value) = argument::<T, V>(name, value) else { return };
    let id = this.instance_id_unchecked();
    change(this, |this, _| write(this, value));
    if T::inherits::<Resource>() {
        Outbox::to(id).signal("changed", []);
        flush();
    } else if in_editor()
        && let Ok(mut node) = Gd::<Node>::try_from_instance_id(id)
    {
        node.update_configuration_warnings();
    }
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

    pub fn differs(&self, now: &T) -> bool {
        self.0.as_ref().is_some_and(|told| told != now)
    }

    pub fn changed(&mut self, now: T) -> bool {
        self.replace(now).is_some()
    }
}

pub fn shut_down() {
    pacer::shut_down();
    emit::shut_down();
}
