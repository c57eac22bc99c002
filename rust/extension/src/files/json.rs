//! Variants to JSON and back, with their types. The engine's `from_native` and `to_native` see only
//! single values and empty containers: they would round floats, and could load a script.

use arcade_rules::files::tagged::{self, TYPE, Tagged};
use arcade_rules::files::{Fault, MAX_SAVE_BYTES, check_that};
use godot::builtin::{AnyArray, AnyDictionary};
use godot::classes::Json;
use godot::global::type_string;
use godot::prelude::*;
use serde_json::{Map, Value};

/// A level may take two of the 128 that a file has.
const MAX_DEPTH: usize = 60;

pub fn from_data(data: &Variant) -> Result<Value, Fault> {
    Writer { bytes: 0, tags_containers: true }.write(data, "data", 0)
}

/// A state is the same in a typed container as in a plain one.
pub fn from_state(state: &Variant) -> Result<Value, Fault> {
    Writer { bytes: 0, tags_containers: false }.write(state, "state", 0)
}

struct Writer {
    /// No more than the file would have, so that too much is refused before it is all copied.
    bytes: usize,
    tags_containers: bool,
}

impl Writer {
    /// `field` is the key that holds the value.
    fn write(&mut self, value: &Variant, field: &str, depth: usize) -> Result<Value, Fault> {
        check_that(depth <= MAX_DEPTH, field, "is more than 60 levels deep, or holds itself")?;
        self.spend(line_bytes(depth))?;
        let kind = value.get_type();
        Ok(match kind {
            VariantType::NIL => Value::Null,
            VariantType::BOOL => value.to::<bool>().into(),
            VariantType::INT => value.to::<i64>().into(),
            VariantType::FLOAT => write_float(value.to()),
            VariantType::STRING => self.write_text(value)?.into(),
            VariantType::STRING_NAME | VariantType::NODE_PATH => {
                Tagged::write(&name_of(kind, field)?, &[], vec![self.write_text(value)?.into()])
            }
            VariantType::ARRAY => self.write_array(&value.to(), field, depth)?,
            VariantType::DICTIONARY => self.write_dictionary(&value.to(), field, depth)?,
            VariantType::PACKED_STRING_ARRAY => {
                let texts = value.to::<PackedStringArray>();
                self.check_room(texts.len(), depth)?;
                let texts = texts.as_slice().iter().map(GString::to_variant);
                Tagged::write(&name_of(kind, field)?, &[], self.write_all(texts, field, depth)?)
            }
            _ => self.write_numbers(value, field, depth)?,
        })
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Fault> {
        self.bytes = self.bytes.saturating_add(bytes);
        check_size(self.bytes)
    }

    /// Refuses a container by its length alone, before any of it is copied.
    fn check_room(&self, items: usize, depth: usize) -> Result<(), Fault> {
        check_size(items.saturating_mul(line_bytes(depth + 1)).saturating_add(self.bytes))
    }

    /// A vector, a colour or the like, or a packed array of numbers.
    fn write_numbers(
        &mut self,
        value: &Variant,
        field: &str,
        depth: usize,
    ) -> Result<Value, Fault> {
        let type_name = name_of(value.get_type(), field)?;
        let items = || value.call("size", &[]).to::<i64>() as usize;
        if let Some(length) = tagged::packed_length(&type_name, items) {
            self.spend(length)?;
            return Ok(Tagged::write_packed(&type_name, bytes_of(value).as_slice()));
        }
        let parts = Json::from_native(value).to::<VarDictionary>().at("args");
        let values = self.write_all(parts.to::<AnyArray>().iter_shared(), field, depth)?;
        Ok(Tagged::write(&type_name, &[], values))
    }

    fn write_text(&mut self, value: &Variant) -> Result<String, Fault> {
        let text = value.stringify();
        self.spend(text.len())?;
        Ok(text.to_string())
    }

    fn write_all(
        &mut self,
        values: impl Iterator<Item = Variant>,
        field: &str,
        depth: usize,
    ) -> Result<Vec<Value>, Fault> {
        values.map(|value| self.write(&value, field, depth + 1)).collect()
    }

    fn write_array(&mut self, array: &AnyArray, field: &str, depth: usize) -> Result<Value, Fault> {
        self.check_room(array.len(), depth)?;
        let kind = array.element_type().variant_type();
        let values = self.write_all(array.iter_shared(), field, depth)?;
        if kind == VariantType::NIL || !self.tags_containers {
            return Ok(values.into());
        }
        Ok(Tagged::write("Array", &[name_of(kind, field)?], values))
    }

    fn write_dictionary(
        &mut self,
        dictionary: &AnyDictionary,
        field: &str,
        depth: usize,
    ) -> Result<Value, Fault> {
        self.check_room(dictionary.len(), depth)?;
        let key_kind = dictionary.key_element_type().variant_type();
        let value_kind = dictionary.value_element_type().variant_type();
        let is_typed = [key_kind, value_kind] != [VariantType::NIL; 2];
        let is_plain = !is_typed && dictionary.keys_shared().all(|key| is_plain_key(&key));
        if self.tags_containers && !is_plain {
            let of = [name_of(key_kind, field)?, name_of(value_kind, field)?];
            let entries = dictionary.iter_shared().flat_map(|(key, value)| [key, value]);
            return Ok(Tagged::write("Dictionary", &of, self.write_all(entries, field, depth)?));
        }
        let mut keys = Map::new();
        for (key, value) in dictionary.iter_shared() {
            let key = self.write_text(&key)?;
            let value = self.write(&value, &key, depth + 1)?;
            keys.insert(key, value);
        }
        Ok(keys.into())
    }
}

/// The least that a value takes in a file, with its indent.
fn line_bytes(depth: usize) -> usize {
    2 * depth + 4
}

fn check_size(bytes: usize) -> Result<(), Fault> {
    if bytes > MAX_SAVE_BYTES {
        return Err(Fault::new("it is larger than the limit of 64 MiB"));
    }
    Ok(())
}

fn bytes_of(packed: &Variant) -> PackedByteArray {
    match packed.get_type() {
        VariantType::PACKED_BYTE_ARRAY => packed.to(),
        _ => packed.call("to_byte_array", &[]).to(),
    }
}

fn from_bytes(type_name: &str, bytes: &[u8]) -> Variant {
    let bytes = PackedByteArray::from(bytes).to_variant();
    let conversion = match type_name {
        "PackedInt32Array" => "to_int32_array",
        "PackedInt64Array" => "to_int64_array",
        "PackedFloat32Array" => "to_float32_array",
        "PackedFloat64Array" => "to_float64_array",
        "PackedVector2Array" => "to_vector2_array",
        "PackedVector3Array" => "to_vector3_array",
        "PackedVector4Array" => "to_vector4_array",
        "PackedColorArray" => "to_color_array",
        _ => return bytes,
    };
    bytes.call(conversion, &[])
}

fn write_float(number: f64) -> Value {
    if number.is_finite() {
        return number.into();
    }
    Tagged::write("float", &[], vec![number.to_string().into()])
}

/// To a Dictionary, a StringName is the same key as its String.
fn is_plain_key(key: &Variant) -> bool {
    matches!(key.get_type(), VariantType::STRING | VariantType::STRING_NAME)
        && key.stringify() != TYPE
}

fn name_of(kind: VariantType, field: &str) -> Result<String, Fault> {
    let name = match kind {
        VariantType::NIL => "Variant".to_owned(),
        _ => type_string(kind.ord().into()).to_string(),
    };
    if tagged::can_be_saved(&name) {
        return Ok(name);
    }
    Err(Fault::at(field, format!("the type {name} cannot be saved. Keep a path or a name for it")))
}

/// Any tag in it has passed `tagged::check`.
pub fn to_variant(json: &Value) -> Variant {
    match json {
        Value::Null => Variant::nil(),
        Value::Bool(switch) => switch.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(items) => to_array(items).to_variant(),
        Value::Object(keys) => match Tagged::read(keys) {
            Some(tagged) => read_tagged(&tagged),
            None => to_dictionary(keys).to_variant(),
        },
    }
}

fn to_array(items: &[Value]) -> VarArray {
    items.iter().map(to_variant).collect()
}

fn to_dictionary(keys: &Map<String, Value>) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    for (key, value) in keys {
        dictionary.set(key.as_str(), &to_variant(value));
    }
    dictionary
}

fn read_tagged(tagged: &Tagged) -> Variant {
    if let Some(bytes) = tagged.as_bytes() {
        return from_bytes(tagged.type_name, &bytes);
    }
    let text = || tagged.values[0].as_str().unwrap_or_default();
    match tagged.type_name {
        "float" => tagged.as_float().unwrap_or_default().to_variant(),
        "StringName" => StringName::from(text()).to_variant(),
        "NodePath" => NodePath::from(text()).to_variant(),
        "Array" => typed_copy(tagged, &["elem_type"], &to_array(tagged.values).to_variant()),
        "Dictionary" => {
            let mut entries = VarDictionary::new();
            for [key, value] in tagged.values.as_chunks().0 {
                entries.set(&to_variant(key), &to_variant(value));
            }
            typed_copy(tagged, &["key_type", "value_type"], &entries.to_variant())
        }
        type_name => {
            let native = vdict! { "type" => type_name, "args" => &to_array(tagged.values) };
            Json::to_native(&native.to_variant())
        }
    }
}

/// `type_keys` are what `to_native` calls the types in `of`.
fn typed_copy(tagged: &Tagged, type_keys: &[&str], contents: &Variant) -> Variant {
    let mut empty = vdict! { "type" => tagged.type_name, "args" => &VarArray::new() };
    for (key, type_name) in type_keys.iter().zip(&tagged.of) {
        if *type_name != "Variant" {
            empty.set(*key, *type_name);
        }
    }
    let container = Json::to_native(&empty.to_variant());
    container.call("assign", std::slice::from_ref(contents));
    container
}
