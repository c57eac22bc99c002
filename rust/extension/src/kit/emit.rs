//! Emits a signal with no allocation. The crate's own `emit_signal` builds a name and two vectors,
//! which costs several times as much as the signal itself. Asking `has_connections` first saves
//! nothing: the engine turns an unheard signal away as quickly as it answers that.

use super::engine::Engine;
use super::local;
use godot::prelude::*;
use godot::sys;
use std::mem::MaybeUninit;
use std::ptr;

const MAX_ARGUMENTS: usize = 3;

/// Numbers wait in the queue as they are, which spares the crate's conversions.
#[derive(Default)]
pub enum Argument {
    #[default]
    Null,
    Int(i64),
    Bool(bool),
    Other(Variant),
}

impl From<i64> for Argument {
    fn from(value: i64) -> Self {
        Self::Int(value)
    }
}

impl From<bool> for Argument {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl<T: GodotClass> From<&Gd<T>> for Argument {
    fn from(object: &Gd<T>) -> Self {
        Self::Other(object.to_variant())
    }
}

macro_rules! through_variant {
    ($($type:ty),+) => {$(
        impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                Self::Other(value.to_variant())
            }
        }
    )+};
}
through_variant!(f64, &str, Vector2);

pub struct Signal {
    pub(super) emitter: InstanceId,
    name: &'static str,
    count: usize,
    arguments: [Argument; MAX_ARGUMENTS],
}

// Boxed, so that a name stays put while its handlers add others.
local!(NAMES: Vec<(&'static str, Box<Variant>)>);

fn engine_name(name: &'static str) -> *const Variant {
    NAMES.with(|names| {
        let names = &mut *names.borrow_mut();
        let known = names.iter().position(|(known, _)| ptr::eq(*known, name));
        let index = known.unwrap_or_else(|| {
            names.push((name, Box::new(StringName::from(name).to_variant())));
            names.len() - 1
        });
        &raw const *names[index].1
    })
}

impl Signal {
    pub fn new<const N: usize>(
        emitter: InstanceId,
        name: &'static str,
        arguments: [Argument; N],
    ) -> Self {
        const { assert!(N <= MAX_ARGUMENTS) };
        let mut given = arguments.into_iter();
        Self {
            emitter,
            name,
            count: N,
            arguments: std::array::from_fn(|_| given.next().unwrap_or_default()),
        }
    }

    /// Does nothing if the emitter is gone. An argument freed in the meantime arrives as null.
    pub(super) fn emit(&self) {
        let engine = Engine::get();
        let (Some(emitter), Some(from_int), Some(from_bool)) =
            (engine.living(self.emitter), engine.from_int, engine.from_bool)
        else {
            return;
        };
        // SAFETY: Variants have the engine's own layout, and names live until shut-down. The
        // Variants made here, and the result, are plain numbers or nil, which need no destructor.
        unsafe {
            let mut made = [const { MaybeUninit::<Variant>::uninit() }; MAX_ARGUMENTS];
            let mut pointers = [engine_name(self.name); MAX_ARGUMENTS + 1];
            for (index, argument) in self.arguments[..self.count].iter().enumerate() {
                let slot = made[index].as_mut_ptr();
                pointers[index + 1] = slot;
                match argument {
                    Argument::Int(value) => {
                        from_int(slot.cast(), ptr::from_ref(value).cast_mut().cast())
                    }
                    Argument::Bool(value) => {
                        from_bool(slot.cast(), ptr::from_ref(value).cast_mut().cast())
                    }
                    Argument::Other(value) if !super::is_freed(value) => {
                        pointers[index + 1] = value
                    }
                    _ => (engine.nil)(slot.cast()),
                }
            }
            let (mut result, mut error) =
                (MaybeUninit::<Variant>::uninit(), sys::default_call_error());
            let count = self.count as i64 + 1;
            (engine.call)(
                engine.emit_signal,
                emitter,
                pointers.as_ptr().cast(),
                count,
                result.as_mut_ptr().cast(),
                &raw mut error,
            );
        }
    }
}

pub(super) fn shut_down() {
    NAMES.with(|names| names.take());
}
