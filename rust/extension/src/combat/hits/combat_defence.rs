use super::DamageType;
use crate::kit::{Sealed, SharedData, Table, prelude::*};
use arcade_rules::combat::Defence;

/// Armour, resistances and regeneration, which any number of `CombatStats` may share.
///
/// A change holds at once for all of them. To change one, give it a `duplicate()`.
///
/// ```gdscript
/// var plate := CombatDefence.new()
/// plate.armour = 5
/// plate.resistances[&"physical"] = 0.5
/// var stats := CombatStats.new()
/// stats.defence = plate
/// add_child(stats)
/// stats.take_damage(50)
/// print(stats.health)  # 80
/// ```
#[kit_class(Resource, data = DefenceData)]
pub struct CombatDefence {
    /// Taken off each hit that is not lasting, after the resistance. At least 1 gets through.
    #[property(at = data.defence.armour, max = MAX_AMOUNT, unit = "hp")]
    armour: i64,
    /// The share of a hit that is removed, by its type: 1 is immune, 0.5 halves and -1 doubles.
    #[property(at = data.resistances)]
    resistances: Sealed<Table<f64>>,
    /// Regained while alive. Fractions add up, so 0.5 is a point every two seconds.
    #[property(at = data.defence.health_per_second, max = MAX_AMOUNT as f64, unit = "hp/s")]
    health_per_second: f64,
    /// Off, harm always leaves 1 health, and no plant eats it. Assigning to `health` still kills.
    #[property(at = data.defence.killable)]
    killable: bool,
    /// Off, nothing heals it but `revive` and assigning to `health`.
    #[property(at = data.defence.healable)]
    healable: bool,
}

#[derive(Default)]
pub struct DefenceData {
    pub defence: Defence,
    resistances: Sealed<Table<f64>>,
}

impl SharedData for DefenceData {
    type Owner = CombatDefence;
}

impl DefenceData {
    pub fn resistance(&self, damage_type: &DamageType) -> f64 {
        let found = match damage_type {
            DamageType::Named(name) => self.resistances.get(name),
            DamageType::Kit(_) if self.resistances.is_empty() => None,
            DamageType::Kit(name) => self.resistances.get(&StringName::from(*name)),
        };
        // An edit in place passes no check.
        found.filter(|share| !share.is_nan()).unwrap_or(0.0)
    }
}

impl Kit for CombatDefence {}
