//! The state of a node as JSON that survives Godot's `JSON.stringify` and `JSON.parse_string`.
//!
//! Those round a fraction and a very large number, so each is written as text: `"=0.1"`. Other
//! text that begins with `=` gets a second one.

use crate::files::{self, Fault, Format, Parsed};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Number, Value};

const EXACT: char = '=';
/// Godot writes fifteen digits.
const SAFE_WHOLE: f64 = 1e15;

pub fn write<T: Format + Serialize>(class: &str, state: &T) -> Value {
    let mut keys = Map::new();
    keys.insert("class".into(), class.into());
    keys.insert("version".into(), files::newest_version::<T>().into());
    if let Ok(Value::Object(fields)) = serde_json::to_value(state) {
        keys.extend(fields);
    }
    let mut json = Value::Object(keys);
    change_leaves(&mut json, to_exact);
    json
}

pub fn read<T: Format + Serialize>(class: &str, mut json: Value) -> Result<Parsed<T>, Fault> {
    change_leaves(&mut json, from_exact);
    let keys = json.as_object_mut().ok_or_else(|| Fault::new("expected a Dictionary"))?;
    match keys.remove("class") {
        Some(found) if found == class => {}
        Some(found) => return Err(Fault::at("class", format!("is {found}, not \"{class}\""))),
        None => return Err(Fault::at("class", "is missing")),
    }
    let parsed = files::from_json::<T>(json.clone())?;
    if json["version"].as_f64() == Some(files::newest_version::<T>() as f64) {
        check_complete(&json, &serde_json::to_value(&parsed.value).unwrap_or_default())?;
    }
    Ok(parsed)
}

/// A state in a saved scene, which no other tool rewrites.
pub fn read_raw<T: Format>(version: i64, text: &RawValue) -> Result<T, Fault> {
    if version == files::newest_version::<T>() {
        let state: T = serde_json::from_str(text.get()).map_err(Fault::new)?;
        return state.check().map(|()| state);
    }
    let mut keys: Map<String, Value> = serde_json::from_str(text.get()).map_err(Fault::new)?;
    keys.insert("version".into(), version.into());
    Ok(files::from_json(keys.into())?.value)
}

/// serde fills in what is optional, but a state has every key.
fn check_complete(given: &Value, complete: &Value) -> Result<(), Fault> {
    match complete {
        Value::Object(keys) => keys.iter().try_for_each(|(key, value)| {
            check_complete(given.get(key).ok_or_else(|| Fault::at(key, "is missing"))?, value)
        }),
        Value::Array(items) => {
            (0..).zip(items).try_for_each(|(index, item)| check_complete(&given[index], item))
        }
        _ => Ok(()),
    }
}

fn change_leaves(json: &mut Value, change: fn(&Value) -> Option<Value>) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(|item| change_leaves(item, change)),
        Value::Object(keys) => keys.values_mut().for_each(|value| change_leaves(value, change)),
        leaf => {
            if let Some(changed) = change(leaf) {
                *leaf = changed;
            }
        }
    }
}

fn to_exact(leaf: &Value) -> Option<Value> {
    if let Some(text) = leaf.as_str() {
        return text.starts_with(EXACT).then(|| format!("{EXACT}{text}").into());
    }
    let number = leaf.as_f64()?;
    let survives = number.fract() == 0.0 && number.abs() < SAFE_WHOLE;
    Some(if survives { (number as i64).into() } else { format!("{EXACT}{leaf}").into() })
}

fn from_exact(leaf: &Value) -> Option<Value> {
    let text = leaf.as_str()?.strip_prefix(EXACT)?;
    if text.starts_with(EXACT) {
        return Some(text.into());
    }
    text.parse::<Number>().ok().map(Value::Number)
}

/// What comes back when Godot has written and read the state.
#[cfg(test)]
pub(crate) fn through_godot<T: Format + Serialize>(state: &T) -> T {
    let mut json = write("Test", state);
    change_leaves(&mut json, |leaf| format!("{:.14e}", leaf.as_f64()?).parse().ok());
    read("Test", json).unwrap().value
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
    struct Sample {
        fraction: f64,
        whole: i64,
        text: String,
        maybe: Option<i64>,
    }

    impl Format for Sample {}

    #[test]
    fn numbers_and_text_come_back_exactly() {
        for fraction in [0.0, 3.0, 0.1 + 0.2, -1e-300, 1e300] {
            for whole in [0, -7, 999_999_999_999_999, i64::MAX, i64::MIN] {
                for text in ["", "Ada", "=", "=5", "==x"] {
                    let sample = Sample { fraction, whole, text: text.into(), maybe: None };
                    assert_eq!(through_godot(&sample), sample);
                }
            }
        }
    }

    #[test]
    fn a_refusal_names_the_key() {
        let good = write("A", &Sample { fraction: 0.5, whole: 1, text: "".into(), maybe: None });
        let fault = |json| read::<Sample>("A", json).unwrap_err().to_string();
        for key in good.as_object().unwrap().keys() {
            let mut lacking = good.clone();
            lacking.as_object_mut().unwrap().remove(key);
            assert!(fault(lacking).contains(key), "without {key}");
            let mut wrong = good.clone();
            wrong[key] = json!([]);
            assert!(fault(wrong).contains(key), "with a list for {key}");
        }
        assert_eq!(fault(json!({"class": "B"})), r#""class": is "B", not "A""#);
    }
}
