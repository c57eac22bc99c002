//! Godot's values that JSON lacks, such as `{"$type": "Vector2", "values": [1.0, 2.5]}`.
//! A typed Array or Dictionary also has `"of"`: the type of its items, or of its keys and values.
//! The one value of a packed array of numbers is its bytes, little-endian, in Base64.

use super::{Fault, check_that};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};

pub const TYPE: &str = "$type";
pub const NODE: &str = "Node";
const ANY: &str = "Variant";
const PLAIN: [&str; 3] = ["bool", "int", "String"];

/// What a type's `values` are.
#[derive(Clone, Copy)]
enum Shape {
    Numbers(usize),
    /// Any number of items, each of this many numbers, or of this many bytes.
    Packed {
        numbers: usize,
        bytes: usize,
    },
    Text,
    Texts,
    /// Any number of groups, each of this many values.
    Container(usize),
}

/// No object is among them, and nothing that could lead to one.
fn shape_of(type_name: &str) -> Option<Shape> {
    Some(match type_name {
        "Vector2" | "Vector2i" => Shape::Numbers(2),
        "Vector3" | "Vector3i" => Shape::Numbers(3),
        "Vector4" | "Vector4i" | "Rect2" | "Rect2i" => Shape::Numbers(4),
        "Color" | "Plane" | "Quaternion" => Shape::Numbers(4),
        "Transform2D" | "AABB" => Shape::Numbers(6),
        "Basis" => Shape::Numbers(9),
        "Transform3D" => Shape::Numbers(12),
        "Projection" => Shape::Numbers(16),
        "PackedByteArray" => Shape::Packed { numbers: 1, bytes: 1 },
        "PackedInt32Array" | "PackedFloat32Array" => Shape::Packed { numbers: 1, bytes: 4 },
        "PackedInt64Array" | "PackedFloat64Array" => Shape::Packed { numbers: 1, bytes: 8 },
        "PackedVector2Array" => Shape::Packed { numbers: 2, bytes: 8 },
        "PackedVector3Array" => Shape::Packed { numbers: 3, bytes: 12 },
        "PackedVector4Array" | "PackedColorArray" => Shape::Packed { numbers: 4, bytes: 16 },
        "float" | "StringName" | "NodePath" => Shape::Text,
        "PackedStringArray" => Shape::Texts,
        "Array" => Shape::Container(1),
        "Dictionary" => Shape::Container(2),
        _ => return None,
    })
}

pub fn can_be_saved(type_name: &str) -> bool {
    type_name == ANY || PLAIN.contains(&type_name) || shape_of(type_name).is_some()
}

/// The characters that a packed array of numbers takes. `None` for any other type.
pub fn packed_length(type_name: &str, items: impl FnOnce() -> usize) -> Option<usize> {
    let Shape::Packed { bytes, .. } = shape_of(type_name)? else { return None };
    Some(items().saturating_mul(bytes).div_ceil(3).saturating_mul(4))
}

pub struct Tagged<'a> {
    pub type_name: &'a str,
    pub of: Vec<&'a str>,
    pub values: &'a [Value],
}

impl<'a> Tagged<'a> {
    pub fn write(type_name: &str, of: &[String], values: Vec<Value>) -> Value {
        let mut tagged = json!({ TYPE: type_name });
        if of.iter().any(|item_type| item_type != ANY) {
            tagged["of"] = of.into();
        }
        tagged["values"] = values.into();
        tagged
    }

    pub fn write_packed(type_name: &str, bytes: &[u8]) -> Value {
        Self::write(type_name, &[], vec![BASE64_STANDARD.encode(bytes).into()])
    }

    /// `None` for an ordinary object, and for a tag that [`check`] refuses for its form.
    pub fn read(keys: &'a Map<String, Value>) -> Option<Self> {
        let of = match keys.get("of") {
            Some(types) => types.as_array()?.iter().map(Value::as_str).collect::<Option<_>>()?,
            None => Vec::new(),
        };
        let type_name = keys.get(TYPE)?.as_str()?;
        Some(Self { type_name, of, values: keys.get("values")?.as_array()? })
    }

    fn fits(&self, shape: Shape) -> bool {
        let count = self.values.len();
        let all_are = |wanted| self.values.iter().all(|value| is_of_type(value, wanted));
        match shape {
            Shape::Numbers(size) => count == size && all_are("float"),
            Shape::Packed { numbers, bytes } => match self.as_bytes() {
                Some(packed) => packed.len().is_multiple_of(bytes),
                None => count.is_multiple_of(numbers) && all_are("float"),
            },
            Shape::Text if self.type_name == "float" => self.as_float().is_some(),
            Shape::Text => count == 1 && all_are("String"),
            Shape::Texts => all_are("String"),
            Shape::Container(size) => {
                let mut typed_values = self.values.iter().zip(self.of.iter().cycle());
                count.is_multiple_of(size)
                    && [0, size].contains(&self.of.len())
                    && self.of.iter().all(|item_type| can_be_saved(item_type))
                    && typed_values.all(|(value, wanted)| is_of_type(value, wanted))
            }
        }
    }

    /// Of a packed array of numbers, unless they are listed.
    pub fn as_bytes(&self) -> Option<Vec<u8>> {
        match (shape_of(self.type_name)?, self.values) {
            (Shape::Packed { .. }, [Value::String(text)]) => BASE64_STANDARD.decode(text).ok(),
            _ => None,
        }
    }

    /// JSON has no `inf` or `NaN`.
    pub fn as_float(&self) -> Option<f64> {
        match self.values {
            [Value::String(text)] if self.type_name == "float" => text.parse().ok(),
            _ => None,
        }
    }
}

pub(super) fn is_of_type(value: &Value, wanted: &str) -> bool {
    let found = match value {
        Value::Null => "Nil",
        Value::Bool(_) => "bool",
        // JSON has one kind of number, so other tools write 3.0 for 3.
        Value::Number(number) if number.as_f64().is_some_and(|n| n.fract() == 0.0) => "int",
        Value::Number(_) => "float",
        Value::String(_) => "String",
        Value::Array(_) => "Array",
        Value::Object(keys) => keys.get(TYPE).and_then(Value::as_str).unwrap_or("Dictionary"),
    };
    wanted == ANY || found == wanted || (found == "int" && wanted == "float")
}

/// Refuses a tag, at any depth, that stands for no value. `field` is the key that holds `json`.
pub fn check(field: &str, json: &Value) -> Result<(), Fault> {
    check_tags(field, json, shape_of)
}

/// In a saved scene, a tag may also stand for one of its nodes, by its address.
pub fn check_with_nodes(field: &str, json: &Value) -> Result<(), Fault> {
    check_tags(field, json, |name| if name == NODE { Some(Shape::Text) } else { shape_of(name) })
}

fn check_tags(field: &str, json: &Value, shapes: fn(&str) -> Option<Shape>) -> Result<(), Fault> {
    match json {
        Value::Array(items) => items.iter().try_for_each(|item| check_tags(field, item, shapes)),
        Value::Object(keys) if keys.contains_key(TYPE) => {
            let type_name = &keys[TYPE];
            let unknown = || Fault::at(field, format!("a save cannot hold the type {type_name}"));
            let shape = type_name.as_str().and_then(shapes).ok_or_else(unknown)?;
            let fits = Tagged::read(keys).is_some_and(|tagged| tagged.fits(shape));
            check_that(fits, field, "its \"values\" do not fit its \"$type\"")?;
            check_tags(field, &keys["values"], shapes)
        }
        Value::Object(keys) => {
            keys.iter().try_for_each(|(key, value)| check_tags(key, value, shapes))
        }
        _ => Ok(()),
    }
}
