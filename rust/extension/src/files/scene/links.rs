//! Points properties at the nodes that take the place of others.

use super::kinds::Kind;
use godot::builtin::AnyArray;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyUsageFlags};
use std::collections::HashMap;

/// From a node, which may have been freed, to the one that takes its place.
pub type Successors = HashMap<InstanceId, InstanceId>;

impl Kind {
    pub(super) fn links(&self, node: &Gd<Node>) -> &[StringName] {
        let shown = PropertyUsageFlags::EDITOR.ord() | PropertyUsageFlags::SCRIPT_VARIABLE.ord();
        let link = |property: VarDictionary| {
            let kind = VariantType::from_ord(property.at("type").to());
            let may_hold_node =
                [VariantType::NIL, VariantType::OBJECT, VariantType::ARRAY].contains(&kind);
            let is_resource = property.at("hint").to::<i32>() == PropertyHint::RESOURCE_TYPE.ord();
            let is_shown = property.at("usage").to::<i64>() as u64 & shown != 0;
            let name = StringName::from(&property.at("name").to_string());
            (may_hold_node && is_shown && !is_resource).then_some(name)
        };
        self.links.get_or_init(|| node.get_property_list().iter_shared().filter_map(link).collect())
    }
}

/// A node, or an Array of them, with each successor in its place. None if there is none.
pub fn redirected(value: &Variant, successors: &Successors) -> Option<Variant> {
    let successor = |value: &Variant| {
        let id = successors.get(&value.object_id_unchecked()?)?;
        Some(super::living(*id)?.to_variant())
    };
    if value.get_type() != VariantType::ARRAY {
        return successor(value);
    }
    let mut copy = None;
    for (index, item) in value.to::<AnyArray>().iter_shared().enumerate() {
        if let Some(new) = successor(&item) {
            let copy = copy.get_or_insert_with(|| value.call("duplicate", &[]));
            copy.call("set", &[(index as i64).to_variant(), new]);
        }
    }
    copy
}

/// It runs setters, which may free the node.
pub fn redirect(node: InstanceId, kind: &Kind, successors: &Successors) {
    let Some(mut holder) = super::living(node) else { return };
    for name in kind.links(&holder).iter().take_while(|_| node.lookup_validity()) {
        if let Some(value) = redirected(&holder.get(name), successors) {
            holder.set(name, &value);
        }
    }
}
