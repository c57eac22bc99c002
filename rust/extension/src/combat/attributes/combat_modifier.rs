use crate::combat::statuses::catalogue;
use crate::combat::{mistakes, vocabulary};
use crate::kit::{Shared, SharedData, prelude::*};
use arcade_rules::combat::{self as rules, Attribute, Modifier};

/// A change to one attribute of a `CombatStats`, such as +5 attack or 20% more speed.
///
/// An attribute's value is `(base + all adds) x (1 + all percents / 100) x all factors`. The order
/// of the modifiers does not matter. Put a modifier in a `CombatStatus`, a `CombatUpgrade` or a
/// `CombatLevels`, or pass it to `CombatStats.add_modifiers`.
///
/// ```gdscript
/// var stats := CombatStats.new()
/// stats.attributes = {&"attack": 10.0}
/// add_child(stats)
/// var sword := CombatModifier.new()
/// sword.attribute = &"attack"
/// sword.add = 5.0
/// stats.add_modifiers(&"sword", [sword])
/// print(stats.get_attribute(&"attack"))  # 15.0
/// ```
#[kit_class(Resource, data = ModifierData, adjusts_properties)]
pub struct CombatModifier {
    /// The name of the attribute to change: one from `CombatStats.attributes`, or a built-in one
    /// such as `max_health`, `speed` or `resistance.fire`. `CombatStats.get_attribute` lists the
    /// built-in ones.
    #[property(get = attribute_name(), set = name_attribute)]
    attribute: StringName,
    /// The amount added to the attribute's base value. For a chance or a resistance, 1 means 100%.
    #[property(at = data.modifier.add, min = -Attribute::MAX, max = Attribute::MAX, unit = "points")]
    add: f64,
    /// The percentage by which the attribute changes: 20 is 20% more, and -20 is 20% less. The
    /// percentages of all modifiers are added together.
    #[property(at = data.modifier.percent, min = -Modifier::MAX_PERCENT, max = Modifier::MAX_PERCENT, unit = "%")]
    percent: f64,
    /// The number that the attribute is multiplied by. The factors of all modifiers are multiplied
    /// together.
    #[property(at = data.modifier.factor, max = Modifier::MAX_FACTOR, unit = "x")]
    factor: f64,
    /// The name of another attribute. If set, `add` is applied once for each point of that
    /// attribute, for example 5 health for each point of `vitality`.
    #[property(get = per_name(), set = name_per)]
    per: StringName,
}

#[derive(Default)]
pub struct ModifierData {
    modifier: Modifier,
    /// Since it last changed.
    is_checked: bool,
}

impl SharedData for ModifierData {
    type Owner = CombatModifier;
}

impl Shared<ModifierData> {
    pub fn read(&self) -> Modifier {
        self.with(|data| data.modifier.clone())
    }

    /// Not before, since the creatures that have its attribute may be loaded after it.
    pub fn note_use(&self) {
        if !self.with(|data| std::mem::replace(&mut data.is_checked, true)) {
            let modifier = self.read();
            let find = move |known: &_| rules::mistakes::of_modifier(&modifier, known);
            mistakes::tell::<CombatModifier>(self.id(), find);
        }
    }
}

impl CombatModifier {
    pub fn read_all(modifiers: &Slots<Self>) -> Vec<Modifier> {
        kit::filled(modifiers).map(|each| Shared::of(&each).read()).collect()
    }

    /// As they are put on someone.
    pub fn use_all(modifiers: &Slots<Self>) -> Vec<Modifier> {
        kit::filled(modifiers).for_each(|each| Shared::of(&each).note_use());
        Self::read_all(modifiers)
    }

    /// With the numbers that a state holds.
    pub fn described(modifiers: &[Modifier]) -> Slots<Self> {
        let describe = |modifier: &Modifier| {
            let resource = Self::new_gd();
            Shared::of(&resource).with(|data| data.modifier = modifier.clone());
            Some(resource)
        };
        modifiers.iter().map(describe).collect()
    }

    fn attribute_name(&self) -> StringName {
        self.data.with(|data| data.modifier.attribute.to_string()).as_str().into()
    }

    fn name_attribute(&mut self, name: StringName) {
        self.data.with(|data| data.modifier.attribute = name.to_string().into());
    }

    fn per_name(&self) -> StringName {
        let per = self.data.with(|data| data.modifier.per.clone());
        per.unwrap_or_default().to_string().as_str().into()
    }

    fn name_per(&mut self, name: StringName) {
        self.data
            .with(|data| data.modifier.per = (!name.is_empty()).then(|| name.to_string().into()));
    }
}

impl Kit for CombatModifier {
    fn settle(&mut self, out: Outbox<Self>) {
        catalogue::note_part(out.id);
        self.data.with(|data| data.is_checked = false);
        if kit::in_editor() && !self.attribute_name().is_empty() {
            self.data.note_use();
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        vocabulary::suggest(property);
    }
}
