//! A client has loaded its level again, and the server has freed a creature of that name. The server may
//! be about to load its level too, so the creature is only hidden and disabled until it says so.

use crate::kit::prelude::*;
use godot::classes::ClassDb;
use godot::classes::node::ProcessMode;

/// Dropping it brings the creature back.
pub(super) struct Hidden {
    body: InstanceId,
    before: [(&'static str, Variant); 2],
}

impl Hidden {
    pub fn hide(stats: InstanceId) -> Option<Self> {
        let body = Gd::<Node>::try_from_instance_id(stats).ok()?.get_parent()?;
        let hidden =
            [("visible", false.to_variant()), ("process_mode", ProcessMode::DISABLED.to_variant())];
        let before = hidden.clone().map(|(property, _)| (property, read(&body, property)));
        set_soon(body.instance_id(), &hidden);
        Some(Self { body: body.instance_id(), before })
    }
}

impl Drop for Hidden {
    fn drop(&mut self) {
        set_soon(self.body, &self.before);
    }
}

fn set_soon(body: InstanceId, values: &[(&str, Variant)]) {
    if let Ok(mut body) = Gd::<Node>::try_from_instance_id(body) {
        values.iter().for_each(|(property, value)| body.set_deferred(*property, value));
    }
}

/// By its getter, since `get` could run a script.
fn read(body: &Gd<Node>, property: &str) -> Variant {
    ClassDb::singleton().class_get_property(body, property)
}
