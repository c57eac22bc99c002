//! Emits a signal with no allocation. The crate's own `emit_signal` builds a name and two vectors,
//! which costs several times as much as the signal itself. Asking `has_connections` first saves
//! nothing: the engine turns an unheard signal away as quickly as it answers that.

use super::{local, threads};
use godot::prelude::*;
use godot::sys;
use std::cell::OnceCell;
use std::mem::MaybeUninit;
use std::ptr;

const MAX_ARGUMENTS: usize = 3;
/// Of `Object.emit_signal`, from Godot's `extension_api.json`.
const EMIT_SIGNAL_HASH: i64 = 4_047_867_050;

/// Numbers wait in the queue as they are, which spares the crate's conversions.
/// Each part is a whole word, since copying odd bytes cost more than all the rest of queueing.
#[derive(Default)]
#[repr(u64)]
pub enum Argument {
    #[default]
    Null,
    Int(i64),
    True,
    False,
    Node(InstanceId),
    /// Boxed, which halves the size of a waiting signal.
    Other(Box<Variant>),
}

/// A value that may stand for an argument of the `Declared` type.
pub trait Carries<Declared> {
    fn into_argument(self) -> Argument;
}

impl Carries<i64> for i64 {
    fn into_argument(self) -> Argument {
        Argument::Int(self)
    }
}

impl Carries<bool> for bool {
    fn into_argument(self) -> Argument {
        if self { Argument::True } else { Argument::False }
    }
}

impl Carries<Variant> for Option<Variant> {
    fn into_argument(self) -> Argument {
        self.map(Box::new).map_or(Argument::Null, Argument::Other)
    }
}

impl<T: GodotClass> Carries<Gd<T>> for &Gd<T> {
    fn into_argument(self) -> Argument {
        Argument::Other(Box::new(self.to_variant()))
    }
}

/// Cheaper than the node itself, for signals that come in crowds.
#[derive(Clone, Copy)]
pub struct NodeId(pub InstanceId);

impl Carries<Gd<Node2D>> for NodeId {
    fn into_argument(self) -> Argument {
        Argument::Node(self.0)
    }
}

macro_rules! through_variant {
    ($($type:ty as $declared:ty),+) => {$(
        impl Carries<$declared> for $type {
            fn into_argument(self) -> Argument {
                Argument::Other(Box::new(self.to_variant()))
            }
        }
    )+};
}
through_variant!(f64 as f64, &str as GString, Vector2 as Vector2);

/// The engine's functions that an emission needs.
#[derive(Clone, Copy)]
struct Engine {
    emit_signal: sys::GDExtensionMethodBindPtr,
    from_int: VariantConstructor,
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
        ENGINE.with(|engine| *engine.get_or_init(Self::look_up))
    }

    fn look_up() -> Option<Self> {
        let names = ["Object", "emit_signal"].map(StringName::from);
        let [class, method] = names.each_ref().map(|name| ptr::from_ref(name).cast());
        // SAFETY: a StringName has the engine's own layout, and both names outlive the look-up.
        let (emit_signal, from_int, from_bool, from_object) = unsafe {
            let constructor = sys::interface_fn!(get_variant_from_type_constructor);
            (
                sys::interface_fn!(classdb_get_method_bind)(class, method, EMIT_SIGNAL_HASH),
                constructor(sys::GDEXTENSION_VARIANT_TYPE_INT),
                constructor(sys::GDEXTENSION_VARIANT_TYPE_BOOL),
                constructor(sys::GDEXTENSION_VARIANT_TYPE_OBJECT),
            )
        };
        if let (false, Some(from_int), Some(from_bool), Some(from_object)) =
            (emit_signal.is_null(), from_int, from_bool, from_object)
        {
            return Some(Self { emit_signal, from_int, from_bool, from_object });
        }
        godot_error!(
            "Arcade Kit: this Godot has no Object.emit_signal like that of 4.6, so the kit emits no signals. Use an official Godot 4.6 or later."
        );
        None
    }
}

// Boxed, so that a name stays put while its handlers add others.
local!(NAMES: Vec<(&'static str, Box<Variant>)>);

fn new_name(name: &str) -> Variant {
    StringName::from(name).to_variant()
}

/// For the main thread only, since no other could let go of its names before the engine does.
fn kept_name(name: &'static str) -> *const Variant {
    NAMES.with(|names| {
        let names = &mut *names.borrow_mut();
        let known = names.iter().position(|(known, _)| ptr::eq(*known, name));
        let index = known.unwrap_or_else(|| {
            names.push((name, Box::new(new_name(name))));
            names.len() - 1
        });
        &raw const *names[index].1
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
        let Some(engine) = Engine::get() else { return };
        let passing_name = (!threads::is_main()).then(|| new_name(self.name));
        let name = passing_name.as_ref().map_or_else(|| kept_name(self.name), ptr::from_ref);
        // SAFETY: the engine answers null for an id that is not a living object. Variants have its
        // own layout, and the name outlives the call. The Variants made here, and the result, are
        // plain numbers, nodes or nil, which need no destructor.
        unsafe {
            let find = |id: InstanceId| {
                sys::interface_fn!(object_get_instance_from_id)(id.to_i64() as u64)
            };
            let emitter = find(self.emitter);
            if emitter.is_null() {
                return;
            }
            let mut made = [const { MaybeUninit::<Variant>::uninit() }; MAX_ARGUMENTS];
            let mut pointers = [name; MAX_ARGUMENTS + 1];
            for (index, argument) in self.arguments[..self.count].iter().enumerate() {
                let slot = made[index].as_mut_ptr();
                pointers[index + 1] = slot;
                match argument {
                    Argument::Int(value) => {
                        (engine.from_int)(slot.cast(), ptr::from_ref(value).cast_mut().cast())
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
