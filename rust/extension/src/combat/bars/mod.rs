//! The bars that follow a `CombatStats`, and what they share.

mod player_stamina_bar;
mod split_health_bar;

use crate::kit::{self, Outbox};
use godot::classes::ProgressBar;
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

/// A Range emits as it is set, so each step runs unborrowed and may find the bar freed.
fn show<T: Inherits<ProgressBar>>(out: Outbox<T>, value: f64, max: f64) {
    out.then(move |bar| {
        let mut bar: Gd<ProgressBar> = bar.upcast();
        if bar.get_step() != 0.0 {
            bar.set_step(0.0);
        }
        if bar.is_instance_valid() {
            bar.set_max(max);
        }
        if bar.is_instance_valid() {
            bar.set_value(value);
        }
    });
}

/// What follows the stats is neither edited nor saved.
fn lock_followed(property: &mut PropertyInfo) {
    if ["value", "max_value", "step"].contains(&property.property_name.to_string().as_str()) {
        property.usage = PropertyUsageFlags::EDITOR | PropertyUsageFlags::READ_ONLY;
    }
}

/// The root of a bar's own scene gets its stats where it is instanced.
fn warnings(bar: &ProgressBar, has_stats: bool) -> PackedStringArray {
    let advice = "This bar has nothing to show. Set Stats to a CombatStats node.";
    kit::warnings([(!has_stats && bar.get_owner().is_some(), advice)])
}
