//! Emits a signal with no allocation. The crate's own `emit_signal` builds a name and two vectors,
//! which costs several times as much as the signal itself. Asking `is_heard` first pays only where
//! an argument is costly to make: the engine turns an unheard signal away about as quickly.

use super::{Argument, local, threads};
use godot::prelude::*;
use godot::sys;
use std::cell::OnceCell;
use std::mem::MaybeUninit;
use std::ptr;
use std::rc::Rc;

const MAX_ARGUMENTS: usize = 3;
/// Of two methods of `Object`, from Godot's `extension_api.json`.
const EMIT_SIGNAL_HASH: i64 = 4_047_867_050;
const HAS_CONNECTIONS_HASH: i64 = 2_619_796_661;

/// The engine's functions that an emission needs.
#[derive(Clone, Copy)]
struct Engine {
    emit_signal: sys::GDExtensionMethodBindPtr,
    has_connections: sys::GDExtensionMethodBindPtr,
    from_int: VariantConstructor,
    from_float: VariantConstructor,
    from_bool: VariantConstructor,
    from_object: VariantConstructor,
}

type VariantConstructor =
    unsafe extern "C" fn(sys::GDExtensionUninitializedVariantPtr, sys::GDExtensionTypePtr);

thread_local! {
    static ENGINE: OnceCell<Option<Engine>> = const { OnceCell::new() };
}

impl Engine {
    fn get() -> Option<Self> {
        ENGINE.with(|engine| *engine.get_or_init(|| Self::look_up().or_else(Self::complain)))
    }

    fn look_up() -> Option<Self> {
        // SAFETY: it only looks a function up.
        let from = |kind| unsafe { sys::interface_fn!(get_variant_from_type_constructor)(kind) };
        Some(Self {
            emit_signal: engine_method("Object", "emit_signal", EMIT_SIGNAL_HASH)?,
            has_connections: engine_method("Object", "has_connections", HAS_CONNECTIONS_HASH)?,
            from_int: from(sys::GDEXTENSION_VARIANT_TYPE_INT)?,
            from_float: from(sys::GDEXTENSION_VARIANT_TYPE_FLOAT)?,
            from_bool: from(sys::GDEXTENSION_VARIANT_TYPE_BOOL)?,
            from_object: from(sys::GDEXTENSION_VARIANT_TYPE_OBJECT)?,
        })
    }

    fn complain() -> Option<Self> {
        godot_error!(
            "Arcade Kit: this Godot has no Object.emit_signal like that of 4.6, so the kit emits no signals. Use an official Godot 4.6 or later."
        );
        None
    }
}

/// `hash` is from Godot's `extension_api.json`. None if this Godot has no such method.
pub fn engine_method(class: &str, name: &str, hash: i64) -> Option<sys::GDExtensionMethodBindPtr> {
    let names = [class, name].map(StringName::from);
    let [class, name] = names.each_ref().map(|name| ptr::from_ref(name).cast());
    // SAFETY: a StringName has the engine's own layout, and both names outlive the look-up.
    let found = unsafe { sys::interface_fn!(classdb_get_method_bind)(class, name, hash) };
    (!found.is_null()).then_some(found)
}

/// A signal's name, in the two forms that the engine asks for.
struct Name {
    text: StringName,
    variant: Variant,
}

impl Name {
    fn new(name: &str) -> Self {
        let text = StringName::from(name);
        Self { variant: text.to_variant(), text }
    }
}

local!(NAMES: Vec<(&'static str, Rc<Name>)>);

/// Only the main thread keeps its names, since no other could let go of them before the engine does.
fn with_name<R>(name: &'static str, work: impl FnOnce(&Name) -> R) -> R {
    if !threads::is_main() {
        return work(&Name::new(name));
    }
    let kept = NAMES.with(|names| {
        let names = &mut *names.borrow_mut();
        let known = names.iter().position(|(known, _)| ptr::eq(*known, name));
        let index = known.unwrap_or_else(|| {
            names.push((name, Rc::new(Name::new(name))));
            names.len() - 1
        });
        names[index].1.clone()
    });
    work(&kept)
}

/// For a name that is needed for each node of a crowd.
pub fn kept_name(name: &'static str) -> StringName {
    with_name(name, |name| name.text.clone())
}

/// Null for an id that is not a living object.
fn find(id: InstanceId) -> sys::GDExtensionObjectPtr {
    // SAFETY: the engine takes any id.
    unsafe { sys::interface_fn!(object_get_instance_from_id)(id.to_i64() as u64) }
}

pub(super) fn is_heard(emitter: InstanceId, name: &'static str) -> bool {
    let emitter = find(emitter);
    let Some(engine) = Engine::get().filter(|_| !emitter.is_null()) else { return false };
    with_name(name, |name| {
        let arguments = [ptr::from_ref(&name.text).cast()];
        let mut is_heard = false;
        // SAFETY: the emitter lives, and the method takes a StringName and gives a bool.
        unsafe {
            let call = sys::interface_fn!(object_method_bind_ptrcall);
            call(engine.has_connections, emitter, arguments.as_ptr(), (&raw mut is_heard).cast());
        }
        is_heard
    })
}

pub(super) struct Signal {
    pub emitter: InstanceId,
    pub name: &'static str,
    count: usize,
    arguments: [Argument; MAX_ARGUMENTS],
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
    pub fn emit(&self) {
        let emitter = find(self.emitter);
        if let Some(engine) = Engine::get().filter(|_| !emitter.is_null()) {
            with_name(self.name, |name| self.call(engine, emitter, &name.variant));
        }
    }

    fn call(&self, engine: Engine, emitter: sys::GDExtensionObjectPtr, name: &Variant) {
        // SAFETY: the emitter lives. Variants have the engine's own layout, and the name outlives
        // the call. The Variants made here, and the result, are plain numbers, nodes or nil, which
        // need no destructor.
        unsafe {
            let mut made = [const { MaybeUninit::<Variant>::uninit() }; MAX_ARGUMENTS];
            let mut pointers = [ptr::from_ref(name); MAX_ARGUMENTS + 1];
            for (index, argument) in self.arguments[..self.count].iter().enumerate() {
                let slot = made[index].as_mut_ptr();
                pointers[index + 1] = slot;
                match argument {
                    Argument::Int(value) => {
                        (engine.from_int)(slot.cast(), ptr::from_ref(value).cast_mut().cast())
                    }
                    Argument::Float(value) => {
                        (engine.from_float)(slot.cast(), ptr::from_ref(value).cast_mut().cast())
                    }
                    Argument::True | Argument::False => {
                        let mut value = matches!(argument, Argument::True);
                        (engine.from_bool)(slot.cast(), (&raw mut value).cast())
                    }
                    Argument::Node(id) => match find(*id) {
                        node if node.is_null() => sys::interface_fn!(variant_new_nil)(slot.cast()),
                        mut node => (engine.from_object)(slot.cast(), (&raw mut node).cast()),
                    },
                    Argument::Other(value) if !super::is_freed(value) => {
                        pointers[index + 1] = &raw const **value
                    }
                    _ => sys::interface_fn!(variant_new_nil)(slot.cast()),
                }
            }
            let mut result = MaybeUninit::<Variant>::uninit();
            let mut error = sys::default_call_error();
            sys::interface_fn!(object_method_bind_call)(
                engine.emit_signal,
                emitter,
                pointers.as_ptr().cast(),
                self.count as i64 + 1,
                result.as_mut_ptr().cast(),
                &raw mut error,
            );
        }
    }
}

pub(super) fn shut_down() {
    NAMES.with(|names| names.take());
}
