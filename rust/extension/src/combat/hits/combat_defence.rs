use crate::combat::{mistakes, vocabulary};
use crate::kit::{Loan, Names, Sealed, Shared, SharedData, Table, prelude::*};
use arcade_rules::combat::{self as rules, Defence, Name, Vocabulary};
use std::sync::Arc;

/// Armour, resistances and regeneration, which any number of `CombatStats` may share.
///
/// A change holds at once for all of them. To change one alone, use a `CombatModifier`.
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
    /// Taken off each hit that is not lasting, after the resistance. At least 1 gets through.
    #[property(at = data.defence.armour, max = MAX_AMOUNT, unit = "hp")]
    armour: i64,
    /// The share of a hit that is removed, by its type: 1 is immune, 0.5 halves and -1 doubles.
    #[property(get = data.lend_resistances(), set = data.take_resistances)]
    resistances: Sealed<Table<f64>>,
    /// No `CombatStatus` with one of these tags takes hold.
    #[property(get = data.lend_immune_tags(), set = data.take_immune_tags)]
    immune_tags: Sealed<Names>,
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
