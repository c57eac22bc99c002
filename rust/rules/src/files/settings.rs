use super::{Format, Merged, SharedFile, merge_keys};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected true, false, a number or a string")]
pub enum Setting {
    Switch(bool),
    /// Apart from other numbers, since a float would round a large one.
    Whole(i64),
    Number(f64),
    Text(String),
}

/// A file reads 1.0 back as 1, which is no change.
impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Switch(a), Self::Switch(b)) => a == b,
            (Self::Whole(a), Self::Whole(b)) => a == b,
            (Self::Number(a), Self::Number(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::Whole(whole), Self::Number(number))
            | (Self::Number(number), Self::Whole(whole)) => {
                *whole as f64 == *number && *whole == *number as i64
            }
            _ => false,
        }
    }
}

/// Each also reads what a person would type for it, such as a number in quotes.
impl Setting {
    pub fn as_switch(&self) -> Option<bool> {
        match self {
            Self::Switch(on) => Some(*on),
            Self::Whole(number @ (0 | 1)) => Some(*number == 1),
            Self::Text(text) => text.trim().to_lowercase().parse().ok(),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Whole(number) => Some(*number as f64),
            Self::Number(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            Self::Switch(_) => None,
        }
    }

    pub fn as_whole(&self) -> Option<i64> {
        let exact = match self {
            Self::Whole(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        };
        exact.or(self.as_number().map(|number| number as i64))
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// Named values. Keys that this release does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub values: BTreeMap<String, Setting>,
}

impl Format for Settings {
    const FREELY_NAMED: &str = "values";
}

impl SharedFile for Settings {
    const ADDS_UP: bool = true;

    type Memo = Self;

    fn memo(&self) -> Self {
        self.clone()
    }
}

impl Settings {
    /// Of two changes to one setting, the later save wins.
    pub fn merge(&self, seen: &Self, theirs: &Self) -> Merged<Self> {
        Merged::clean(Self { values: merge_keys(&self.values, &seen.values, &theirs.values).value })
    }
}
