//! Argument checks. A refusal logs one error and gives `None`.

use super::{is_in_reach, may_call};
use arcade_rules::kit::Named;
use godot::prelude::*;
use std::fmt::{Debug, Display};

/// Logs that `subject` of class `T` was wrong.
#[cold]
pub fn refuse<T: GodotClass>(subject: &str, complaint: impl Display) {
    godot_error!("{}: {subject} {complaint}.", T::class_id());
}

pub fn argument<T: GodotClass, V>(name: &str, value: Result<V, String>) -> Option<V> {
    value.map_err(|complaint| refuse::<T>(name, complaint)).ok()
}

pub fn amount<T: GodotClass>(name: &str, value: i64) -> Option<i64> {
    argument::<T, _>(name, Range(0, i64::MAX).admit(value))
}

pub fn quantity<T: GodotClass>(name: &str, value: f64) -> Option<f64> {
    argument::<T, _>(name, Range(0.0, f64::MAX).admit(value))
}

pub fn span<T: GodotClass>(seconds: f64) -> Option<f64> {
    quantity::<T>("seconds", seconds)
}

pub fn choice<T: GodotClass, V: Named>(name: &str, text: &GString) -> Option<V> {
    argument::<T, _>(name, named(text))
}

/// Objects arrive as Variants, because only a Variant can tell that its object was freed.
pub fn object<T: GodotClass, V: GodotClass>(name: &str, value: &Variant) -> Option<Gd<V>> {
    let missing = || format!("must be a {}, not null", V::class_id());
    let found = optional_object(value).and_then(|found| found.ok_or_else(missing));
    argument::<T, _>(name, found).filter(|found| may_call::<T>(name, is_in_reach(found)))
}

pub fn is_freed(value: &Variant) -> bool {
    value.get_type() == VariantType::OBJECT
        && !value.booleanize()
        && value.object_id_unchecked().is_some()
}

/// A Variant argument that may be left out, and is then null.
#[derive(Clone, Debug, Default)]
pub struct Optional(pub Option<Variant>);

// SAFETY: only a parameter's default has to be immutable, and that is null.
#[allow(unsafe_code)]
unsafe impl godot::meta::GodotImmutable for Optional {}

impl GodotConvert for Optional {
    type Via = Variant;

    fn godot_shape() -> godot::meta::shape::GodotShape {
        Variant::godot_shape()
    }
}

impl ToGodot for Optional {
    type Pass = godot::meta::conv::ByValue;

    fn to_godot(&self) -> Variant {
        self.0.clone().unwrap_or_default()
    }
}

impl FromGodot for Optional {
    fn try_from_godot(value: Variant) -> Result<Self, ConvertError> {
        Ok(Self((!value.is_nil()).then_some(value)))
    }
}

pub(super) fn optional_object<V: GodotClass>(value: &Variant) -> Result<Option<Gd<V>>, String> {
    let wrong = |found: &str| format!("must be a {}, not {found}", V::class_id());
    match value.get_type() {
        VariantType::NIL => Ok(None),
        _ if is_freed(value) => Err(wrong("a freed object")),
        VariantType::OBJECT if !value.booleanize() => Ok(None),
        _ => value.try_to().map(Some).map_err(|_| wrong(&value.to_string())),
    }
}

pub(super) fn named<V: Named>(text: &GString) -> Result<V, String> {
    V::from_name(&text.to_string())
        .ok_or_else(|| format!("must be one of \"{}\", not \"{text}\"", V::names().join("\", \"")))
}

pub fn choices<V: Named>() -> GString {
    GString::from(&V::names().join(","))
}

/// The values that a number may take.
#[derive(Clone, Copy)]
pub struct Range<T>(pub T, pub T);

impl<T: PartialOrd + Copy + Default + Debug> Range<T> {
    /// Large values saturate, on both sides where the range has both signs.
    pub fn admit(&self, value: T) -> Result<T, String> {
        let min = self.0;
        if min < T::default() || value >= min {
            return self.clamp(value);
        }
        Err(format!("must be {min:?} or more, not {value:?}"))
    }

    /// Refuses only NaN.
    pub fn clamp(&self, value: T) -> Result<T, String> {
        let Self(min, max) = *self;
        match value {
            _ if value > max => Ok(max),
            _ if value >= min => Ok(value),
            _ if value < min => Ok(min),
            _ => Err(format!("must be a number from {min:?} to {max:?}, not {value:?}")),
        }
    }
}

impl Range<i64> {
    pub fn hint(&self, unit: &str) -> GString {
        hint(self.0 as f64, self.1 as f64, 1.0, unit)
    }
}

impl Range<f64> {
    pub fn hint(&self, unit: &str) -> GString {
        hint(self.0, self.1, 0.001, unit)
    }
}

fn hint(min: f64, max: f64, step: f64, unit: &str) -> GString {
    let slider = if max - min > 100.0 { ",hide_control" } else { "" };
    let suffix = if unit.is_empty() { String::new() } else { format!(",suffix:{unit}") };
    GString::from(&format!("{min},{max},{step}{slider}{suffix}"))
}
