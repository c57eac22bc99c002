//! The few engine functions that run thousands of times a frame, looked up once. The crate's own
//! wrappers search a table and check the thread for every call and argument.

use godot::prelude::*;
use godot::sys;
use std::cell::Cell;
use std::ptr;

#[derive(Clone, Copy)]
pub(super) struct Engine {
    find: sys::GDExtensionInterfaceObjectGetInstanceFromId,
    pointer_call: sys::GDExtensionInterfaceObjectMethodBindPtrcall,
    get_global_position: sys::GDExtensionMethodBindPtr,
    pub call: sys::GDExtensionInterfaceObjectMethodBindCall,
    pub emit_signal: sys::GDExtensionMethodBindPtr,
    pub nil: sys::GDExtensionInterfaceVariantNewNil,
    pub from_int: sys::GDExtensionVariantFromTypeConstructorFunc,
    pub from_bool: sys::GDExtensionVariantFromTypeConstructorFunc,
}

thread_local! {
    static ENGINE: Cell<Option<Engine>> = const { Cell::new(None) };
}

impl Engine {
    /// Each thread loads its own, and loading refuses any but the main thread.
    pub fn get() -> Self {
        ENGINE.get().unwrap_or_else(Self::load)
    }

    #[cold]
    fn load() -> Self {
        // SAFETY: a StringName has the engine's own layout, and both names outlive the look-up.
        let engine = unsafe {
            // The hashes are from Godot's `extension_api.json`.
            let method = |class: &str, method: &str, hash: i64| {
                let names = [class, method].map(StringName::from);
                let [class, method] = names.each_ref().map(|name| ptr::from_ref(name).cast());
                sys::interface_fn!(classdb_get_method_bind)(class, method, hash)
            };
            let constructor = sys::interface_fn!(get_variant_from_type_constructor);
            Self {
                find: sys::interface_fn!(object_get_instance_from_id),
                pointer_call: sys::interface_fn!(object_method_bind_ptrcall),
                get_global_position: method("Node2D", "get_global_position", 3_341_600_327),
                call: sys::interface_fn!(object_method_bind_call),
                emit_signal: method("Object", "emit_signal", 4_047_867_050),
                nil: sys::interface_fn!(variant_new_nil),
                from_int: constructor(sys::GDEXTENSION_VARIANT_TYPE_INT),
                from_bool: constructor(sys::GDEXTENSION_VARIANT_TYPE_BOOL),
            }
        };
        ENGINE.set(Some(engine));
        engine
    }

    pub fn living(&self, id: InstanceId) -> Option<sys::GDExtensionObjectPtr> {
        // SAFETY: the engine answers null for any id that is not a living object.
        Some(unsafe { (self.find)(id.to_i64() as u64) }).filter(|object| !object.is_null())
    }
}

pub fn global_position(node: &Gd<Node2D>) -> Vector2 {
    let (engine, mut position) = (Engine::get(), Vector2::ZERO);
    let object = engine.living(node.instance_id_unchecked()).expect("a listed node is alive");
    // SAFETY: the object is a living Node2D. The method takes nothing and writes one Vector2.
    unsafe {
        (engine.pointer_call)(
            engine.get_global_position,
            object,
            ptr::null(),
            (&raw mut position).cast(),
        );
    }
    position
}
