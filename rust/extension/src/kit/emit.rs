//! Emits a signal with no allocation. `Object::emit_signal` of the crate builds a name and two
//! vectors for each call, which costs more than the signal itself.

use super::local;
use godot::prelude::*;
use godot::sys;
use std::ptr;

const MAX_ARGUMENTS: usize = 3;
/// Of `Object.emit_signal`, from Godot's `extension_api.json`.
const EMIT_SIGNAL_HASH: i64 = 4_047_867_050;

pub struct Signal {
    pub(super) emitter: InstanceId,
    name: &'static str,
    arguments: [Option<Variant>; MAX_ARGUMENTS],
}

#[derive(Default)]
struct Cache {
    emit_signal: Option<sys::GDExtensionMethodBindPtr>,
    /// Boxed, so that a name stays put while its handlers add others.
    names: Vec<(&'static str, Box<Variant>)>,
}

local!(CACHE: Cache);

impl Cache {
    fn look_up(&mut self, name: &'static str) -> (sys::GDExtensionMethodBindPtr, *const Variant) {
        let known = self.names.iter().position(|(known, _)| ptr::eq(*known, name));
        let index = known.unwrap_or_else(|| {
            self.names.push((name, Box::new(StringName::from(name).to_variant())));
            self.names.len() - 1
        });
        let method = *self.emit_signal.get_or_insert_with(|| {
            let [class, method] = ["Object", "emit_signal"].map(StringName::from);
            let [class, method] = [&class, &method].map(|name| ptr::from_ref(name).cast());
            // SAFETY: a StringName has the engine's own layout, and both outlive the call.
            unsafe { sys::interface_fn!(classdb_get_method_bind)(class, method, EMIT_SIGNAL_HASH) }
        });
        (method, &raw const *self.names[index].1)
    }
}

impl Signal {
    pub fn new<const N: usize>(
        emitter: InstanceId,
        name: &'static str,
        arguments: [Variant; N],
    ) -> Self {
        const { assert!(N <= MAX_ARGUMENTS) };
        let mut given = arguments.into_iter();
        Self { emitter, name, arguments: std::array::from_fn(|_| given.next()) }
    }

    /// Does nothing if the emitter is gone. An argument freed in the meantime arrives as null.
    pub(super) fn emit(mut self) {
        // SAFETY: the engine answers null for any id that is not a living object.
        let emitter = unsafe {
            sys::interface_fn!(object_get_instance_from_id)(self.emitter.to_i64() as u64)
        };
        if emitter.is_null() {
            return;
        }
        let (method, name) = CACHE.with(|cache| cache.borrow_mut().look_up(self.name));
        let (mut pointers, mut count) = ([name; MAX_ARGUMENTS + 1], 1);
        for argument in self.arguments.iter_mut().flatten() {
            if argument.get_type() == VariantType::OBJECT && !argument.booleanize() {
                *argument = Variant::nil();
            }
            pointers[count] = argument;
            count += 1;
        }
        let (mut result, mut error) = (Variant::nil(), sys::default_call_error());
        // SAFETY: the emitter lives, and a Variant has the engine's own layout. The result is nil,
        // so writing over it leaks nothing.
        unsafe {
            sys::interface_fn!(object_method_bind_call)(
                method,
                emitter,
                pointers.as_ptr().cast(),
                count as i64,
                (&raw mut result).cast(),
                &raw mut error,
            );
        }
    }
}

pub(super) fn shut_down() {
    CACHE.with(|cache| cache.take());
}
