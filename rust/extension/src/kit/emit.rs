//! Emits a signal with no allocation, and not at all without a listener. The crate's own
//! `emit_signal` builds a name and two vectors and checks the thread for each argument, which
//! costs several times as much as the signal itself.

use super::local;
use godot::prelude::*;
use godot::sys;
use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr;

const MAX_ARGUMENTS: usize = 3;
/// From Godot's `extension_api.json`.
const EMIT_SIGNAL: (&str, i64) = ("emit_signal", 4_047_867_050);
const HAS_CONNECTIONS: (&str, i64) = ("has_connections", 2_619_796_661);

/// Numbers become Variants only if somebody listens.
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

/// The engine's functions. Looking them up checks that this is the main thread.
#[derive(Clone, Copy)]
struct Engine {
    find: sys::GDExtensionInterfaceObjectGetInstanceFromId,
    call: sys::GDExtensionInterfaceObjectMethodBindCall,
    pointer_call: sys::GDExtensionInterfaceObjectMethodBindPtrcall,
    nil: sys::GDExtensionInterfaceVariantNewNil,
    from_int: sys::GDExtensionVariantFromTypeConstructorFunc,
    from_bool: sys::GDExtensionVariantFromTypeConstructorFunc,
    emit_signal: sys::GDExtensionMethodBindPtr,
    has_connections: sys::GDExtensionMethodBindPtr,
}

impl Engine {
    fn load() -> Self {
        // SAFETY: a StringName has the engine's own layout, and both names outlive the look-up.
        unsafe {
            let method = |(method, hash): (&str, i64)| {
                let names = ["Object", method].map(StringName::from);
                let [class, method] = names.each_ref().map(|name| ptr::from_ref(name).cast());
                sys::interface_fn!(classdb_get_method_bind)(class, method, hash)
            };
            let constructor = sys::interface_fn!(get_variant_from_type_constructor);
            Self {
                find: sys::interface_fn!(object_get_instance_from_id),
                call: sys::interface_fn!(object_method_bind_call),
                pointer_call: sys::interface_fn!(object_method_bind_ptrcall),
                nil: sys::interface_fn!(variant_new_nil),
                from_int: constructor(sys::GDEXTENSION_VARIANT_TYPE_INT),
                from_bool: constructor(sys::GDEXTENSION_VARIANT_TYPE_BOOL),
                emit_signal: method(EMIT_SIGNAL),
                has_connections: method(HAS_CONNECTIONS),
            }
        }
    }
}

type Name = (StringName, Variant);

#[derive(Default)]
struct Cache {
    engine: Option<Engine>,
    /// Boxed, so that a name stays put while its handlers add others.
    names: Vec<(&'static str, Box<Name>)>,
}

local!(CACHE: Cache);

impl Cache {
    fn look_up(&mut self, name: &'static str) -> (Engine, *const Name) {
        let known = self.names.iter().position(|(known, _)| ptr::eq(*known, name));
        let index = known.unwrap_or_else(|| {
            self.names.push((name, Box::new((name.into(), StringName::from(name).to_variant()))));
            self.names.len() - 1
        });
        (*self.engine.get_or_insert_with(Engine::load), &raw const *self.names[index].1)
    }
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
    pub(super) fn emit(self) {
        let (engine, name) = CACHE.with(|cache| cache.borrow_mut().look_up(self.name));
        let Engine {
            call, pointer_call, from_int: Some(from_int), from_bool: Some(from_bool), ..
        } = engine
        else {
            return;
        };
        // SAFETY: the engine answers null for any id that is not a living object. Variants and
        // StringNames have its own layout, and names live until shut-down. The Variants made here,
        // and the result, are plain numbers or nil, which need no destructor.
        unsafe {
            let (emitter, mut heard) = ((engine.find)(self.emitter.to_i64() as u64), false);
            if !emitter.is_null() {
                let asked = [(&raw const (*name).0).cast::<c_void>()];
                pointer_call(
                    engine.has_connections,
                    emitter,
                    asked.as_ptr().cast(),
                    (&raw mut heard).cast(),
                );
            }
            if !heard {
                return;
            }
            let mut made = [const { MaybeUninit::<Variant>::uninit() }; MAX_ARGUMENTS];
            let mut pointers = [&raw const (*name).1; MAX_ARGUMENTS + 1];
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
            call(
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
    CACHE.with(|cache| cache.take());
}
