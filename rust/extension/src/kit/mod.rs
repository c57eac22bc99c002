//! What every class shares.
//!
//! No script may run while a node is borrowed: a handler that frees it would abort the game. So a
//! method takes `this: Gd<Self>` and calls [`change`], which borrows the node briefly, lets
//! [`Kit::report`] queue the signals, ends the borrow and only then emits.

mod check;
mod emit;
mod engine;
mod field;
mod link;
mod pacer;
mod queue;

pub use check::{
    Optional, Range, amount, argument, choice, choices, is_freed, object, refuse, span,
};
pub use emit::{Argument, Signal};
pub use engine::global_position;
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
        $out.signal($name, [$($crate::kit::Argument::from($argument)),*])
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
    /// Set once the watches have seen the starting values.
    fn primed(&mut self) -> &mut Option<Outbox>;
}

pub trait Kit:
    Primed + WithBaseField + Bounds<Declarer = bounds::DeclUser> + Inherits<Object>
{
    /// Queues a signal for whatever differs from the last report.
    fn report(&mut self, _out: Outbox) {}
}

/// Changes a node and queues its signals. For use while another node is borrowed.
pub fn edit<T: Kit, R>(this: &mut Gd<T>, work: impl FnOnce(&mut T, Outbox) -> R) -> R {
    edit_borrowed(&mut *this.bind_mut(), work)
}

fn edit_borrowed<T: Kit, R>(node: &mut T, work: impl FnOnce(&mut T, Outbox) -> R) -> R {
    let out = node.primed().unwrap_or_else(|| prime(node));
    let result = work(node, out);
    node.report(out);
    result
}

#[cold]
fn prime<T: Kit>(node: &mut T) -> Outbox {
    let out = Outbox::of(&*node.base());
    *node.primed() = Some(out);
    node.report(out);
    out
}

/// [`change`] for the hottest methods. `gd_self` costs a cast by class name, so these take
/// `&mut self` and return this, which the engine's call drops, and so emits, after the borrow.
pub struct EmitOnReturn;

impl EmitOnReturn {
    pub fn after<T: Kit>(node: &mut T, work: impl FnOnce(&mut T, Outbox)) -> Self {
        edit_borrowed(node, work);
        Self
    }
}

impl Drop for EmitOnReturn {
    fn drop(&mut self) {
        flush();
    }
}

impl GodotConvert for EmitOnReturn {
    type Via = ();

    fn godot_shape() -> godot::meta::shape::GodotShape {
        <()>::godot_shape()
    }
}

impl ToGodot for EmitOnReturn {
    type Pass = godot::meta::conv::ByValue;

    fn to_godot(&self) {}
}

/// Changes a node and emits its signals.
pub fn change<T: Kit, R>(mut this: Gd<T>, work: impl FnOnce(&mut T, Outbox) -> R) -> R {
    let result = edit(&mut this, work);
    flush();
    result
}

/// The body of every property's setter. Properties of one type share a copy of it.
#[inline(never)]
pub fn assign<T: Kit, V>(this: Gd<T>, name: &str, value: Result<V, String>, write: fn(&mut T, V)) {
    if let Some(value) = argument::<T, V>(name, value) {
        let id = this.instance_id_unchecked();
        change(this, |this, _| write(this, value));
        tell_editor(id, T::inherits::<Resource>());
    }
}

#[inline(never)]
fn tell_editor(id: InstanceId, is_resource: bool) {
    if is_resource {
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
