use crate::kit::{self, prelude::*};
use arcade_rules::files::{Setting, Settings as Stored};

/// Named switches, numbers and strings, stored as safely as a career.
///
/// ```gdscript
/// settings.set_value("music_volume", 0.5)
/// settings.save_to("user://settings.json")
/// ```
#[kit_class(Node)]
pub struct SettingsFile {
    /// Why the last file method failed; empty after a success.
    #[property(get = failure)]
    last_error: String,
    failure: String,
    stored: Stored,
    told: Watch<Stored>,
}

impl Kit for SettingsFile {
    fn report(&mut self, out: Outbox<Self>) {
        if self.told.changed(self.stored.clone()) {
            out.settings_changed();
        }
    }
}

super::stored_file!(SettingsFile, stored);

#[kit_api]
impl SettingsFile {
    /// A value was set, erased or loaded.
    #[signal]
    fn settings_changed();

    /// Stores a bool, a finite number or a String. Null erases the key.
    #[func(gd_self)]
    fn set_value(this: Gd<Self>, key: String, value: Variant) {
        let number = value.try_to_relaxed::<f64>().ok().filter(|number| number.is_finite());
        let setting = match (value.get_type(), number) {
            (VariantType::NIL, _) => None,
            (VariantType::BOOL, _) => Some(Setting::Switch(value.booleanize())),
            (VariantType::STRING | VariantType::STRING_NAME, _) => {
                Some(Setting::Text(value.to_string()))
            }
            (VariantType::INT | VariantType::FLOAT, Some(number)) => Some(Setting::Number(number)),
            _ => {
                return kit::refuse::<Self>(
                    "value",
                    "must be a bool, a finite number, a String or null",
                );
            }
        };
        change(this, |this, _| match setting {
            Some(setting) => this.stored.values.insert(key, setting),
            None => this.stored.values.remove(&key),
        });
    }

    /// The stored value if it has the type of `fallback`, else `fallback`.
    #[func]
    fn get_value(&self, key: String, fallback: Variant) -> Variant {
        match (self.stored.values.get(&key), fallback.get_type()) {
            (Some(Setting::Switch(on)), VariantType::BOOL) => on.to_variant(),
            (Some(Setting::Number(number)), VariantType::FLOAT) => number.to_variant(),
            (Some(Setting::Number(number)), VariantType::INT) => (*number as i64).to_variant(),
            (Some(Setting::Text(text)), VariantType::STRING) => text.to_variant(),
            _ => fallback,
        }
    }
}
