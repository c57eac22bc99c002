use crate::combat::{mistakes, vocabulary};
use crate::kit::{Loan, Names, Sealed, Shared, SharedData, Table, prelude::*};
use arcade_rules::combat::{self as rules, Defence, Name, Vocabulary};
use std::sync::Arc;

/// Armour, resistances, immunities and health regeneration for a `CombatStats`.
///
/// Assign it to `CombatStats.defence`. Any number of creatures can share one, and a change affects
/// all of them at once. To change the defence of only one creature, use a `CombatModifier`.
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
#[kit_class(Resource, data = DefenceData, adjusts_properties)]
pub struct CombatDefence {
    /// The amount subtracted from each hit, after the resistance is applied. Armour never reduces a
    /// hit below 1 damage, and has no effect on `lasting` hits.
    #[property(at = data.defence.armour, max = MAX_AMOUNT, unit = "hp")]
    armour: i64,
    /// The fraction of the damage that is removed, for each damage type, such as `{&"fire": 0.5}`.
    /// 1 means immune, 0.5 halves the damage, and -1 doubles it.
    #[property(get = data.lend_resistances(), set = data.take_resistances)]
    resistances: Sealed<Table<f64>>,
    /// A `CombatStatus` that has any of these tags cannot be applied to the creature.
    #[property(get = data.lend_immune_tags(), set = data.take_immune_tags)]
    immune_tags: Sealed<Names>,
    /// The health that a living creature regenerates each second. Fractions add up, so 0.5 gives
    /// one point every two seconds.
    #[property(at = data.defence.health_per_second, max = MAX_AMOUNT as f64, unit = "hp/s")]
    health_per_second: f64,
    /// If `false`, damage always leaves at least 1 health, and plants cannot eat the creature.
    /// Setting `CombatStats.health` to 0 still kills it.
    #[property(at = data.defence.killable)]
    killable: bool,
    /// If `false`, the creature cannot be healed. Only `CombatStats.revive` and setting
    /// `CombatStats.health` raise its health.
    #[property(at = data.defence.healable)]
    healable: bool,
}

#[derive(Default)]
pub struct DefenceData {
    pub defence: Defence,
    resistances: Loan<Vec<(Name, f64)>>,
    immune_tags: Loan<Vec<Name>>,
    /// What stats hold. A change makes a new one, and so they notice it.
    snapshot: Option<Arc<Defence>>,
}

impl SharedData for DefenceData {
    type Owner = CombatDefence;
}

impl Shared<DefenceData> {
    pub fn with_snapshot(&self, work: impl FnOnce(&Arc<Defence>) + Send) {
        self.with(|data| {
            data.take_back();
            work(data.snapshot.get_or_insert_with(|| {
                if let Some(mistake) = rules::mistakes::of_resistances(&data.defence.resistances) {
                    mistakes::tell::<CombatDefence>(self.id(), |_| Some(mistake));
                }
                Arc::new(data.defence.clone())
            }));
        });
    }
}

impl DefenceData {
    fn take_back(&mut self) {
        let has_new_resistances = self.resistances.take_back(&mut self.defence.resistances);
        let has_new_tags = self.immune_tags.take_back(&mut self.defence.immune_tags);
        if has_new_resistances || has_new_tags {
            self.snapshot = None;
        }
    }

    fn lend_resistances(&mut self) -> Sealed<Table<f64>> {
        self.resistances.lend(&self.defence.resistances)
    }

    fn take_resistances(&mut self, table: Sealed<Table<f64>>) {
        self.defence.resistances = self.resistances.replace(&table);
    }

    fn lend_immune_tags(&mut self) -> Sealed<Names> {
        self.immune_tags.lend(&self.defence.immune_tags)
    }

    fn take_immune_tags(&mut self, tags: Sealed<Names>) {
        self.defence.immune_tags = self.immune_tags.replace(&tags);
    }
}

impl Kit for CombatDefence {
    fn settle(&mut self, out: Outbox<Self>) {
        self.data.with(|data| data.snapshot = None);
        if kit::in_editor() {
            self.data.with_snapshot(|defence| {
                let damage_types =
                    defence.resistances.iter().map(|(name, _)| name.clone()).collect();
                let tags = defence.immune_tags.iter().cloned().collect();
                vocabulary::declare(out.id, Vocabulary { damage_types, tags, ..Vocabulary::new() });
            });
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        vocabulary::suggest(property);
    }
}
