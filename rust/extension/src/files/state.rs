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

    /// Before `restore`: fits the state to today's content. Returns what is gone, such as `shell dart`.
    fn adapt(&mut self, _state: &mut Self::State) -> Vec<String> {
        Vec::new()
    }

    /// Its content may yet be assigned, so `set_state` does not `adapt` to it.
    fn lacks_content(&self) -> bool {
        false
    }
}

pub fn get_state<T: Saved>(node: &mut T) -> VarDictionary {
    kit::learn_id(node);
    node.need_seed();
    json::to_variant(&state::write(&T::class_id().to_string(), &node.state())).to()
}

pub fn set_state<T: Saved>(mut this: Gd<T>, given: &Variant) -> bool {
    let mut state = match read::<T>(given) {
        Ok(state) => state,
        Err(cause) => {
            this.bind_mut().core().last_error = cause;
            return false;
        }
    };
    if !this.bind().lacks_content() {
        for gone in this.bind_mut().adapt(&mut state) {
            godot_warn!("{}: the state's {gone} is gone, and is skipped.", T::class_id());
        }
    }
    put_back(&mut this, state);
    kit::flush();
    true
}

pub(super) fn read<T: Saved>(given: &Variant) -> Result<T::State, String> {
    let class = T::class_id().to_string();
    let parsed = json::from_state(given).and_then(|json| state::read(&class, json));
    let parsed = parsed.map_err(|fault| format!("not a state of a {class}: {fault}"))?;
    if !parsed.unknown_keys.is_empty() {
        godot_warn!("{class}: unknown key \"{}\" is ignored.", parsed.unknown_keys.join("\", \""));
    }
    Ok(parsed.value)
}

/// Its signals wait for the next `flush`.
pub(super) fn put_back<T: Saved>(this: &mut Gd<T>, state: T::State) {
    kit::rewind(this, |node| {
        node.core().last_error.clear();
        node.restore(state);
        node.keep_seed();
    });
}

macro_rules! state_methods {
    ($class:ident) => {
        #[kit_api(secondary)]
        impl $class {
            /// Returns everything that gameplay has changed in this node, including its timers and
            /// random number generator. Settings that only a designer changes are not included.
            /// Pass the Dictionary to `set_state` to restore it. It can be stored with
            /// `JSON.stringify` and read with `JSON.parse_string`.
            #[func]
            fn get_state(&mut self) -> VarDictionary {
                $crate::files::state::get_state(self)
            }

            /// Restores a Dictionary from `get_state`. This node then continues exactly as the
            /// saved node would have. Only the `*_changed` signals are emitted. If the state is
            /// invalid, returns `false`, changes nothing and sets `last_error`.
            #[func(gd_self)]
            fn set_state(this: Gd<Self>, state: Variant) -> bool {
                $crate::files::state::set_state(this, &state)
            }
        }
    };
}
pub(crate) use state_methods;
