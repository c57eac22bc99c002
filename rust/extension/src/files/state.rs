//! `get_state` and `set_state`, the same for every class.

use super::json;
use crate::kit::prelude::*;
use arcade_rules::files::{Format, Serialize, state};

/// A class with something that play changes. Its `State` checks itself as it is read, so
/// `restore` cannot fail half way.
pub trait Saved: Kit {
    type State: Format + Serialize;

    fn state(&self) -> Self::State;

    /// `report` follows as ever, but only its `*_changed` signals are emitted.
    fn restore(&mut self, state: Self::State);
}

pub fn get_state<T: Saved>(node: &mut T) -> VarDictionary {
    node.need_seed();
    json::to_variant(&state::write(&T::class_id().to_string(), &node.state())).to()
}

pub fn set_state<T: Saved>(mut this: Gd<T>, given: &Variant) -> bool {
    match prepare(this.clone(), given) {
        Ok(restore) => {
            restore();
            kit::flush();
            true
        }
        Err(cause) => {
            this.bind_mut().core().last_error = cause;
            false
        }
    }
}

/// Puts back a state that has passed its checks. Its signals wait for the next `flush`.
pub type Restoration = Box<dyn FnOnce()>;

pub fn prepare<T: Saved>(mut this: Gd<T>, given: &Variant) -> Result<Restoration, String> {
    let class = T::class_id().to_string();
    let parsed = json::from_state(given).and_then(|json| state::read(&class, json));
    let parsed = parsed.map_err(|fault| format!("not a state of a {class}: {fault}"))?;
    if !parsed.unknown_keys.is_empty() {
        godot_warn!("{class}: unknown key \"{}\" is ignored.", parsed.unknown_keys.join("\", \""));
    }
    Ok(Box::new(move || {
        kit::rewind(&mut this, |node| {
            node.core().last_error.clear();
            node.restore(parsed.value);
            node.keep_seed();
        })
    }))
}

/// A `Saved` node of any class that is a part of a game. `#[kit_class]` implements it.
pub trait AnySaved {
    fn capture(&mut self) -> VarDictionary;

    fn prepare_restore(&self, state: &Variant) -> Result<Restoration, String>;
}

macro_rules! state_methods {
    ($class:ident) => {
        #[kit_api(secondary)]
        impl $class {
            /// All that play has changed, down to timers and dice, but nothing that a designer
            /// sets. It survives `JSON.stringify` and `JSON.parse_string`.
            #[func]
            fn get_state(&mut self) -> VarDictionary {
                $crate::files::state::get_state(self)
            }

            /// Goes on exactly as the node that gave this Dictionary in `get_state` would. It emits
            /// `*_changed` signals and no others. For a bad state it returns false, changes nothing
            /// and sets `last_error`.
            #[func(gd_self)]
            fn set_state(this: Gd<Self>, state: Variant) -> bool {
                $crate::files::state::set_state(this, &state)
            }
        }
    };
}
pub(crate) use state_methods;
