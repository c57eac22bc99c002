use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

/// For `Kit::adjust_property`, where `gauge` names a pool's value and `gauge_refilled` its flag.
///
/// A full pool is not saved, so it follows its maximum. A new instance hides the value, which
/// leaves it with no class default: a scene would drop a value that equals it.
pub fn store_unless_full(
    node: &Node,
    property: &mut PropertyInfo,
    gauge: &str,
    is_full: impl FnOnce() -> bool,
) {
    property.usage = match property.property_name.to_string().strip_prefix(gauge) {
        Some("_refilled") => PropertyUsageFlags::STORAGE | PropertyUsageFlags::INTERNAL,
        Some("") if !is_full() => PropertyUsageFlags::DEFAULT,
        Some("") if node.is_inside_tree() => PropertyUsageFlags::EDITOR,
        Some("") => PropertyUsageFlags::NONE,
        _ => return,
    };
}
