//! Variants to JSON and back, with their types. The engine's `from_native` and `to_native` see only
//! single values and empty containers: they would round floats, and could load a script.

use arcade_rules::files::tagged::{self, NODE, TYPE, Tagged};
use arcade_rules::files::{Fault, MAX_SAVE_BYTES, check_that};
use godot::builtin::{AnyArray, AnyDictionary};
use godot::classes::Json;
use godot::global::type_string;
use godot::prelude::*;
use serde_json::{Map, Value};

/// A level may take two of the 128 that a file has.
const MAX_DEPTH: usize = 60;

pub fn from_data(data: &Variant) -> Result<Value, Fault> {
    Writer { bytes: 0, tags_containers: true, name_node: None }.write(data, "data", 0)
}

/// A state is the same in a typed container as in a plain one.
pub fn from_state(state: &Variant) -> Result<Value, Fault> {
    Writer { bytes: 0, tags_containers: false, name_node: None }.write(state, "state", 0)
}

type NameNode<'a> = &'a dyn Fn(&Gd<Node>) -> Option<String>;
type FindNode<'a> = &'a dyn Fn(&str) -> Option<Gd<Node>>;

/// For a saved scene, where a value may be a node.
pub fn with_nodes(value: &Variant, field: &str, name_node: NameNode) -> Result<Value, Fault> {
    Writer { bytes: 0, tags_containers: true, name_node: Some(name_node) }.write(value, field, 0)
}

struct Writer<'a> {
    /// No more than the file would have, so that too much is refused before it is all copied.
    bytes: usize,
    tags_containers: bool,
    name_node: Option<NameNode<'a>>,
}

impl Writer<'_> {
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
            VariantType::OBJECT if self.name_node.is_some() => self.write_node(value, field)?,
            VariantType::VECTOR2 => write_vector("Vector2", &value.to::<Vector2>().to_array()),
            VariantType::VECTOR3 => write_vector("Vector3", &value.to::<Vector3>().to_array()),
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

    /// One that was freed, or is in no tree, has no name, and is left out as it is read.
    fn write_node(&self, value: &Variant, field: &str) -> Result<Value, Fault> {
        let Some(id) = value.object_id_unchecked() else { return Ok(Value::Null) };
        let node = Gd::<Node>::try_from_instance_id(id).ok();
        if node.is_none() && id.lookup_validity() {
            name_of(VariantType::OBJECT, field)?;
        }
        let name = node.zip(self.name_node).and_then(|(node, name_node)| name_node(&node));
        Ok(Tagged::write(NODE, &[], vec![name.unwrap_or_default().into()]))
    }

    /// A container of nodes is written untyped, since its type would name a script.
    fn item_type(&self, kind: VariantType) -> VariantType {
        if kind == VariantType::OBJECT && self.name_node.is_some() {
            VariantType::NIL
        } else {
            kind
        }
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
        let kind = self.item_type(array.element_type().variant_type());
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
        let key_kind = self.item_type(dictionary.key_element_type().variant_type());
        let value_kind = self.item_type(dictionary.value_element_type().variant_type());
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

/// A saved scene has many of these, and the engine's conversion is slow.
fn write_vector(type_name: &str, parts: &[real]) -> Value {
    Tagged::write(type_name, &[], parts.iter().map(|part| write_float((*part).into())).collect())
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
    to_variant_with_nodes(json, &|_| None)
}

/// A node that is not found reads as null, but is left out of an Array and as a key.
pub fn to_variant_with_nodes(json: &Value, find_node: FindNode) -> Variant {
    Reader(find_node).read(json).unwrap_or_default()
}

struct Reader<'a>(FindNode<'a>);

impl Reader<'_> {
    /// None for a node that is not found.
    fn read(&self, json: &Value) -> Option<Variant> {
        Some(match json {
            Value::Null => Variant::nil(),
            Value::Bool(switch) => switch.to_variant(),
            Value::Number(number) => match number.as_i64() {
                Some(whole) => whole.to_variant(),
                None => number.as_f64().unwrap_or_default().to_variant(),
            },
            Value::String(text) => text.to_variant(),
            Value::Array(items) => self.read_array(items).to_variant(),
            Value::Object(keys) => match Tagged::read(keys) {
                Some(tagged) => self.read_tagged(&tagged)?,
                None => self.read_dictionary(keys).to_variant(),
            },
        })
    }

    fn read_array(&self, items: &[Value]) -> VarArray {
        items.iter().filter_map(|item| self.read(item)).collect()
    }

    fn read_dictionary(&self, keys: &Map<String, Value>) -> VarDictionary {
        let mut dictionary = VarDictionary::new();
        for (key, value) in keys {
            dictionary.set(key.as_str(), &self.read(value).unwrap_or_default());
        }
        dictionary
    }

    fn read_tagged(&self, tagged: &Tagged) -> Option<Variant> {
        if let Some(bytes) = tagged.as_bytes() {
            return Some(from_bytes(tagged.type_name, &bytes));
        }
        let text = || tagged.values[0].as_str().unwrap_or_default();
        let part = |index: usize| {
            let value = &tagged.values[index];
            let odd = || Tagged::read(value.as_object()?)?.as_float();
            value.as_f64().or_else(odd).unwrap_or_default() as real
        };
        Some(match tagged.type_name {
            NODE => self.0(text())?.to_variant(),
            "float" => tagged.as_float().unwrap_or_default().to_variant(),
            "StringName" => StringName::from(text()).to_variant(),
            "NodePath" => NodePath::from(text()).to_variant(),
            "Vector2" => Vector2::new(part(0), part(1)).to_variant(),
            "Vector3" => Vector3::new(part(0), part(1), part(2)).to_variant(),
            "Array" => {
                typed_copy(tagged, &["elem_type"], &self.read_array(tagged.values).to_variant())
            }
            "Dictionary" => {
                let mut entries = VarDictionary::new();
                for [key, value] in tagged.values.as_chunks().0 {
                    if let Some(key) = self.read(key) {
                        entries.set(&key, &self.read(value).unwrap_or_default());
                    }
                }
                typed_copy(tagged, &["key_type", "value_type"], &entries.to_variant())
            }
            type_name => {
                let parts = self.read_array(tagged.values);
                Json::to_native(&vdict! { "type" => type_name, "args" => &parts }.to_variant())
            }
        })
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
