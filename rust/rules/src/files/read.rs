use serde::de::DeserializeOwned;
use serde_json::Value;
use std::fmt;

pub const MAX_BYTES: usize = 1 << 20;

/// A kind of JSON file.
pub trait Format: DeserializeOwned {
    /// The newest version that this release reads, and the one that it writes.
    const VERSION: i64;
    /// False for files that designers type.
    const NEEDS_VERSION: bool = true;

    /// Refuses values of the right type that make no sense.
    fn check(&self) -> Result<(), Fault>;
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
            let quoted = format!("\"{key}\"");
            let mut lines = (1..).zip(text.lines()).filter(|(_, line)| line.contains(&quoted));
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

pub fn check_range(field: &str, value: i64, low: i64, high: i64) -> Result<(), Fault> {
    if (low..=high).contains(&value) {
        return Ok(());
    }
    Err(Fault::at(field, format!("{value} is not from {low} to {high}")))
}

#[derive(Debug)]
pub struct Parsed<T> {
    pub value: T,
    pub unknown_keys: Vec<String>,
}

pub fn parse<T: Format>(bytes: &[u8]) -> Result<Parsed<T>, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::new("the file is larger than the limit of 1 MiB"));
    }
    let text = str::from_utf8(bytes).map_err(|_| Fault::new("the file is not UTF-8 text"))?;
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(Fault::new("the file is empty"));
    }
    let json = serde_json::from_str(text).map_err(|error| {
        let what = if error.is_eof() { "the file is cut off" } else { "not valid JSON" };
        Fault::new(format!("{what}: {error}"))
    })?;
    from_json(json).map_err(|fault| fault.locate(text))
}

fn from_json<T: Format>(mut json: Value) -> Result<Parsed<T>, Fault> {
    make_whole(&mut json);
    let keys = json.as_object_mut().ok_or_else(|| Fault::new("expected an object in { }"))?;
    check_version::<T>(keys.remove("version"))?;
    let mut unknown_keys = Vec::new();
    let mut note = |path: serde_ignored::Path| unknown_keys.push(path.to_string());
    let value: T =
        serde_path_to_error::deserialize(serde_ignored::Deserializer::new(json, &mut note))
            .map_err(|error| {
                let cause = error.inner().to_string().replace("i64", "a whole number");
                match error.path().iter().len() {
                    0 => Fault::new(cause),
                    _ => Fault::at(error.path(), cause),
                }
            })?;
    value.check()?;
    Ok(Parsed { value, unknown_keys })
}

fn check_version<T: Format>(version: Option<Value>) -> Result<(), Fault> {
    let cause = match version.map(|version| version.as_i64()) {
        None if !T::NEEDS_VERSION => return Ok(()),
        None => "is missing".to_owned(),
        Some(Some(found)) if found > T::VERSION => {
            format!("{found} is from a newer release; this one reads up to {}", T::VERSION)
        }
        Some(Some(1..)) => return Ok(()),
        Some(_) => "expected a whole number from 1".to_owned(),
    };
    Err(Fault::at("version", cause))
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
