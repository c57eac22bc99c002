use super::advice;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use std::collections::HashMap;
use std::fmt;

pub const MAX_BYTES: usize = 1 << 20;
pub const MAX_SAVE_BYTES: usize = 64 << 20;

/// Rewrites the keys of one version of a format as those of the next.
pub type Migration = fn(&mut Map<String, Value>);

/// A kind of JSON file.
pub trait Format: DeserializeOwned {
    /// The step from version 1 to 2, then from 2 to 3, and so on.
    const MIGRATIONS: &[Migration] = &[];
    /// False for files that designers type.
    const NEEDS_VERSION: bool = true;
    /// The key of an object whose own keys are a game's names, and so stay as they are typed.
    const FREELY_NAMED: &str = "";
    /// The keys of values that are all a game's own: no key or number in them is touched.
    const VERBATIM: &[&str] = &[];
    const MAX_BYTES: usize = MAX_BYTES;

    /// Refuses values of the right type that make no sense.
    fn check(&self) -> Result<(), Fault> {
        Ok(())
    }

    /// Where a state names other nodes.
    fn node_paths(&mut self) -> Vec<&mut String> {
        Vec::new()
    }
}

/// The version that this release writes. Only a new migration raises it.
pub fn newest_version<T: Format>() -> i64 {
    T::MIGRATIONS.len() as i64 + 1
}

/// Why a file was refused.
#[derive(Debug, PartialEq)]
pub struct Fault {
    line: Option<usize>,
    field: Option<String>,
    cause: String,
}

impl Fault {
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, field: None, cause: cause.to_string() }
    }

    pub fn at(field: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self { field: Some(field.to_string()), ..Self::new(cause) }
    }

    /// Finds the field's line, if its key stands only once in the text.
    fn locate(mut self, text: &str) -> Self {
        if let Some(key) = self.field.as_deref().and_then(|field| field.rsplit('.').next()) {
            let quoted = plain_key(&format!("\"{key}\""));
            let mut lines =
                (1..).zip(text.lines()).filter(|(_, line)| plain_key(line).contains(&quoted));
            self.line = lines.next().filter(|_| lines.next().is_none()).map(|(number, _)| number);
        }
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(out, "line {line}: ")?;
        }
        if let Some(field) = &self.field {
            write!(out, "\"{field}\": ")?;
        }
        out.write_str(&self.cause)
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::new(error)
    }
}

pub fn check_range<T>(field: &str, value: T, low: T, high: T) -> Result<(), Fault>
where
    T: PartialOrd + fmt::Display,
{
    if low <= value && value <= high {
        return Ok(());
    }
    Err(Fault::at(field, format!("{value} is not from {low} to {high}")))
}

/// For a timer or a tally with no limit of its own. Play cannot make one of this size overflow.
pub fn check_count(field: &str, value: i64) -> Result<(), Fault> {
    check_range(field, value, 0, 1_000_000_000_000_000)
}

pub fn check_that(holds: bool, field: &str, cause: &str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::at(field, cause)) }
}

#[derive(Debug)]
pub struct Parsed<T> {
    pub value: T,
    pub unknown_keys: Vec<String>,
    /// Those of them that are not nested, with their values.
    pub unknown_at_top: Map<String, Value>,
}

pub fn parse<T: Format>(bytes: &[u8]) -> Result<Parsed<T>, Fault> {
    if bytes.len() > T::MAX_BYTES {
        let limit = T::MAX_BYTES >> 20;
        return Err(Fault::new(format!("the file is larger than the limit of {limit} MiB")));
    }
    let text = str::from_utf8(bytes).map_err(|_| Fault::new(advice::NOT_UTF_8))?;
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(Fault::new("the file is empty"));
    }
    let json =
        serde_json::from_str(text).map_err(|error| Fault::new(advice::on_syntax(text, &error)))?;
    from_json(json).map_err(|fault| fault.locate(text))
}

pub fn from_json<T: Format>(mut json: Value) -> Result<Parsed<T>, Fault> {
    let keys = json.as_object_mut().ok_or_else(|| Fault::new("expected an object in { }"))?;
    let verbatim = Vec::from_iter(T::VERBATIM.iter().filter_map(|name| take_key(keys, name)));
    let typed = keys.clone();
    make_whole(&mut json);
    make_keys_plain(&mut json, T::FREELY_NAMED);
    if let Some(keys) = json.as_object_mut() {
        keys.extend(verbatim);
        let version = check_version::<T>(keys.remove("version"))?;
        for migrate in &T::MIGRATIONS[version as usize - 1..] {
            migrate(keys);
        }
    }
    // Reversed, since of two spellings it is the first that was made plain.
    let spellings: HashMap<_, _> = typed.keys().rev().map(|key| (plain_key(key), key)).collect();
    let mut unknown_keys = Vec::new();
    let mut unknown_at_top = Map::new();
    let mut note = |path: serde_ignored::Path| match path {
        serde_ignored::Path::Map { parent: serde_ignored::Path::Root, key } => {
            let respelt = || typed.get_key_value(*spellings.get(&key)?);
            if let Some((key, value)) = typed.get_key_value(&key).or_else(respelt) {
                unknown_keys.push(key.clone());
                unknown_at_top.insert(key.clone(), value.clone());
            }
        }
        _ => unknown_keys.push(path.to_string()),
    };
    let value: T =
        serde_path_to_error::deserialize(serde_ignored::Deserializer::new(json, &mut note))
            .map_err(|error| {
                let cause = advice::on_value(error.inner());
                match error.path().iter().len() {
                    0 => Fault::new(cause),
                    _ => Fault::at(error.path(), cause),
                }
            })?;
    value.check()?;
    Ok(Parsed { value, unknown_keys, unknown_at_top })
}

/// Removes a key however it is spelt, and gives it plain.
fn take_key(keys: &mut Map<String, Value>, name: &str) -> Option<(String, Value)> {
    let respelt = keys.keys().find(|key| plain_key(key) == name)?.clone();
    let value = keys.remove(name).or_else(|| keys.remove(&respelt))?;
    Some((name.to_owned(), value))
}

fn check_version<T: Format>(version: Option<Value>) -> Result<i64, Fault> {
    let newest = newest_version::<T>();
    let cause = match version.map(|version| version.as_i64()) {
        None if !T::NEEDS_VERSION => return Ok(1),
        None => "is missing".to_owned(),
        Some(Some(found)) if found > newest => {
            format!("{found} is from a newer release; this one reads up to {newest}")
        }
        Some(Some(found @ 1..)) => return Ok(found),
        Some(_) => "expected a whole number from 1".to_owned(),
    };
    Err(Fault::at("version", cause))
}

/// A key as the formats spell it: `Player Name` is `player_name`.
pub fn plain_key(key: &str) -> String {
    key.trim().to_lowercase().replace([' ', '-'], "_")
}

/// A key whose plain spelling is there too stays as it is, and so is unknown.
fn make_keys_plain(json: &mut Value, freely_named: &str) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(|item| make_keys_plain(item, "")),
        Value::Object(keys) => {
            let typed: Vec<String> = keys.keys().cloned().collect();
            for key in typed {
                let plain = plain_key(&key);
                if !keys.contains_key(&plain) {
                    let value = keys.remove(&key).unwrap_or_default();
                    keys.insert(plain, value);
                }
            }
            for (key, value) in keys {
                match value {
                    Value::Object(named) if key == freely_named => {
                        named.values_mut().for_each(|value| make_keys_plain(value, ""))
                    }
                    _ => make_keys_plain(value, ""),
                }
            }
        }
        _ => {}
    }
}

/// Godot writes every number as a float, so `500.0` stands for `500`.
fn make_whole(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(keys) => keys.values_mut().for_each(make_whole),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|n| n.fract() == 0.0 && n.abs() < 9e15) {
                *json = Value::from(whole as i64);
            }
        }
        _ => {}
    }
}
