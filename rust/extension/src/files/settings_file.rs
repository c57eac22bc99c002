use crate::files::StoredFile;
use crate::kit::prelude::*;
use arcade_rules::files::{LastSeenFiles, Merged, Setting, Settings as Stored, plain_key};
use std::collections::BTreeSet;

/// Stores a player's settings in a file, as named booleans, numbers and strings.
///
/// Call `load_from` at the start, and `save_to` after a change. The file has a backup, and a crash
/// while saving does not damage it.
///
/// ```gdscript
/// var settings := SettingsFile.new()
/// add_child(settings)
/// settings.load_from("user://example_settings.json")
/// settings.set_value("music_volume", 0.5)
/// settings.save_to("user://example_settings.json")
/// print(settings.get_value("music_volume", 1.0))  # 0.5
/// ```
#[kit_class(Node, saved(stored: Stored), outlasts_games)]
pub struct SettingsFile {
    last_seen: LastSeenFiles<Stored>,
    /// The keys that have had their one warning.
    warned: BTreeSet<String>,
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
    /// Emitted when a setting changes because it was set, erased or loaded.
    #[signal]
    fn settings_changed();

    /// Sets the setting `key` to a bool, a finite number or a String. A value of `null` erases the
    /// setting.
    #[func(gd_self)]
    fn set_value(this: Gd<Self>, key: String, value: Variant) {
        let number = value.try_to_relaxed::<f64>().ok().filter(|number| number.is_finite());
        let setting = match (value.get_type(), number) {
            (VariantType::NIL, _) => None,
            (VariantType::BOOL, _) => Some(Setting::Switch(value.booleanize())),
            (VariantType::STRING | VariantType::STRING_NAME, _) => {
                Some(Setting::Text(value.to_string()))
            }
            (VariantType::INT, _) => Some(Setting::Whole(value.to())),
            (VariantType::FLOAT, Some(number)) => Some(Setting::Number(number)),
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

    /// Returns the setting `key`, converted to the type of `fallback`. Returns `fallback` if the
    /// setting is missing or cannot be converted. A number or a bool is also accepted if it is in
    /// quotes in the file.
    ///
    /// If the value has the wrong type, or the file has the key with different capital letters, one
    /// warning is logged. The entry stays in the file.
    #[func]
    fn get_value(&mut self, key: String, fallback: Variant) -> Variant {
        let Some(setting) = self.stored.values.get(&key) else {
            let plain = plain_key(&key);
            if let Some(typed) = self.stored.values.keys().find(|name| plain_key(name) == plain) {
                let complaint = format!("is not there, but \"{typed}\" is. Spell it exactly");
                self.warn_once(key, &complaint);
            }
            return fallback;
        };
        let (value, expected) = match fallback.get_type() {
            VariantType::BOOL => (setting.as_switch().map(Variant::from), "true or false"),
            VariantType::INT => (setting.as_whole().map(Variant::from), "a whole number"),
            VariantType::FLOAT => (setting.as_number().map(Variant::from), "a number like 0.5"),
            VariantType::STRING | VariantType::STRING_NAME => {
                (setting.as_text().map(Variant::from), "text in quotes")
            }
            _ => return fallback,
        };
        value.unwrap_or_else(|| {
            self.warn_once(key, &format!("is not {expected}, so {fallback} is used"));
            fallback
        })
    }
}

impl SettingsFile {
    fn merged(&self, seen: &Stored, theirs: &Stored) -> Merged<Stored> {
        self.stored.merge(seen, theirs)
    }

    fn warn_once(&mut self, key: String, complaint: &str) {
        if self.warned.insert(key.clone()) {
            godot_warn!("SettingsFile: \"{key}\" {complaint}.");
        }
    }
}
