//! The bars that follow a `CombatStats`, and what they share.

mod player_stamina_bar;
mod split_health_bar;

use super::CombatStats;
use crate::kit::prelude::*;
use godot::classes::ProgressBar;
use godot::register::info::PropertyUsageFlags;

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
fn adjust_property(stats: &Link<CombatStats>, property: &mut PropertyInfo) {
    stats.store_only_if_set(property, "stats");
    let is_followed = |name: String| ["value", "max_value", "step"].contains(&name.as_str());
    if stats.id().is_some() && is_followed(property.property_name.to_string()) {
        property.usage = PropertyUsageFlags::EDITOR | PropertyUsageFlags::READ_ONLY;
    }
}

/// The root of a bar's own scene gets its stats where it is instanced.
fn warnings(stats: &Link<CombatStats>, bar: &Gd<Node>) -> PackedStringArray {
    let advice = "This bar has nothing to show. Set Stats to a CombatStats node.";
    kit::warnings([(!stats.is_set_or_found(bar) && bar.get_owner().is_some(), advice)])
}
