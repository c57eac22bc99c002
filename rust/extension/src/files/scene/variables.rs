//! Script variables marked `@export_storage`.

use godot::builtin::{AnyArray, AnyDictionary};
use godot::classes::Script;
use godot::prelude::*;
use godot::register::info::PropertyUsageFlags;

pub struct Variable {
    pub name: StringName,
    pub key: String,
    /// It may use nodes that are not there before `_ready`.
    pub has_setter: bool,
    declared: VariantType,
}

impl Variable {
    pub fn all_of(script: Gd<Script>, node: &Gd<Node>) -> Vec<Self> {
        let wanted = PropertyUsageFlags::STORAGE.ord() | PropertyUsageFlags::SCRIPT_VARIABLE.ord();
        let relevant = wanted | PropertyUsageFlags::EDITOR.ord();
        let read = |property: VarDictionary| {
            let key = property.at("name").to_string();
            (property.at("usage").to::<i64>() as u64 & relevant == wanted).then(|| Self {
                name: StringName::from(&key),
                has_setter: node.has_method(&format!("@{key}_setter")),
                declared: VariantType::from_ord(property.at("type").to()),
                key,
            })
        };
        script.get_script_property_list().iter_shared().filter_map(read).collect()
    }

    /// Returns false if the variable has another type today.
    pub fn assign(&self, node: &mut Gd<Node>, value: Variant) -> bool {
        let Some(value) = self.fitted(node, value) else { return false };
        node.set(&self.name, &value);
        // The engine says nothing when a node is of the wrong class.
        let is_node = value.get_type() == VariantType::OBJECT;
        !is_node || !node.is_instance_valid() || node.get(&self.name) == value
    }

    fn fitted(&self, node: &Gd<Node>, value: Variant) -> Option<Variant> {
        let (found, declared) = (value.get_type(), self.declared);
        let is_in =
            |family: [VariantType; 2]| family.contains(&found) && family.contains(&declared);
        let fits = declared == VariantType::NIL
            || declared == found
            || (found, declared) == (VariantType::NIL, VariantType::OBJECT)
            || is_in([VariantType::INT, VariantType::FLOAT])
            || is_in([VariantType::STRING, VariantType::STRING_NAME]);
        match declared {
            VariantType::ARRAY | VariantType::DICTIONARY if fits => {
                retyped(&node.get(&self.name), &value)
            }
            _ => fits.then_some(value),
        }
    }
}

/// The contents, in a container with the types of the one that is there.
fn retyped(present: &Variant, contents: &Variant) -> Option<Variant> {
    let admits = |kind: VariantType, item: Variant| {
        let is_no_object = (kind, item.get_type()) == (VariantType::OBJECT, VariantType::NIL);
        let is_whole = (kind, item.get_type()) == (VariantType::FLOAT, VariantType::INT);
        [VariantType::NIL, item.get_type()].contains(&kind) || is_no_object || is_whole
    };
    let fits = if let Ok(array) = present.try_to::<AnyArray>() {
        let kind = array.element_type().variant_type();
        contents.try_to::<AnyArray>().ok()?.iter_shared().all(|item| admits(kind, item))
    } else {
        let table = present.try_to::<AnyDictionary>().ok()?;
        let kinds = [table.key_element_type(), table.value_element_type()];
        let [keys, values] = kinds.map(|kind| kind.variant_type());
        let entries = contents.try_to::<AnyDictionary>().ok()?;
        entries.iter_shared().all(|(key, value)| admits(keys, key) && admits(values, value))
    };
    fits.then(|| {
        let container = present.call("duplicate", &[]);
        container.call("assign", std::slice::from_ref(contents));
        container
    })
}
