mod catalogue;

use super::Weapon;
use crate::combat::{
    ActiveTrigger, CombatModifier, CombatStatus, CombatTrigger, Grant, designs, mistakes,
    vocabulary,
};
use crate::kit::{Lendable, Names, Sealed, prelude::*};
use arcade_rules::combat::{Modifier, Name, StatusDesign, Vocabulary};
use arcade_rules::weapons::{Gift, Occasion, Upgrade};
use godot::classes::Texture2D;

/// An item, a perk or a level-up pick that a `CombatLoadout` can hold.
///
/// The creature that holds it is called the wielder, and gets its `modifiers`, `triggers` and
/// `tags`. The bonuses in the Strikes group are shortcuts for common modifiers. If the loadout has
/// a `rack`, those bonuses apply only to `CombatLoadout.strike`. Otherwise they apply to all of the
/// wielder's hits.
///
/// ```gdscript
/// var fury := CombatUpgrade.new()
/// fury.id = &"fury"
/// fury.occasion = "wounded"
/// fury.damage_bonus = 0.5
/// var loadout := CombatLoadout.new()
/// loadout.pool = [fury]
/// add_child(loadout)
/// print(loadout.give(&"fury"))  # true
/// ```
#[kit_class(Resource, adjusts_properties)]
pub struct CombatUpgrade {
    /// The name that identifies this upgrade in scripts and saved games. It must not be empty, and
    /// must be unique in a loadout's `pool`.
    #[property(at = upgrade.id)]
    id: Name,
    /// The name shown to players.
    #[property(at = upgrade.display_name)]
    display_name: String,
    /// The description shown to players.
    #[property(hint = MULTILINE_TEXT)]
    description: GString,
    /// The icon shown to players.
    #[property]
    icon: Option<Gd<Texture2D>>,
    /// The number of times that one loadout can hold this upgrade. Each copy gives its bonuses
    /// again.
    #[property(at = upgrade.max_copies, min = 1, max = Upgrade::MAX_COPIES, unit = "copies")]
    max_copies: i64,
    /// The attribute modifiers that the wielder gets, once for each copy. If `occasion` is not
    /// `"always"`, or `weapon` is set, they apply only to the matching strikes.
    #[property]
    modifiers: Slots<CombatModifier>,
    /// The triggers that the wielder gets, regardless of `occasion`.
    #[property]
    triggers: Slots<CombatTrigger>,
    /// The tags that the wielder gets. See `CombatStats.has_tag`.
    #[property]
    tags: Names,
    /// The equipment slot. You can use any name, such as `hand`. Adding this upgrade removes any
    /// other upgrade with the same slot. If empty, it uses no slot.
    #[property(at = upgrade.slot)]
    slot: Name,
    /// If `false`, the upgrade never appears in an offer. You can still add it with
    /// `CombatLoadout.give`.
    #[property(at = upgrade.offered)]
    offered: bool,
    /// The strikes that this upgrade applies to:
    ///
    /// - `"always"`: every strike.
    /// - `"finisher"` or `"airborne"`: strikes with that `made_as` value. A finisher is the last
    ///   attack of a chain.
    /// - `"after_swap"`: the first strike after a change of weapon.
    /// - `"hot"`: strikes while `ComboMeter.heat` is at least 0.5.
    /// - `"wounded"`: strikes while the wielder has regenable health.
    /// - `"afflicted"`: strikes on a target that has a status.
    /// - `"critical"`: critical strikes. The upgrade cannot change their critical chance.
    /// - `"kill"`: strikes that kill. The upgrade cannot change their damage.
    #[property(at = upgrade.occasion, choice, group = "Strikes")]
    occasion: Occasion,
    /// If set, the upgrade applies only to strikes with this weapon.
    #[property]
    weapon: Option<Gd<Weapon>>,
    /// The extra damage, as a fraction: 0.2 is 20% more.
    #[property(at = upgrade.bonus.damage, max = 100.0, unit = "x")]
    damage_bonus: f64,
    /// Added to the weapon's chance of a critical hit. 1 means 100%.
    #[property(at = upgrade.bonus.critical_chance, max = 1.0, unit = "chance")]
    critical_chance: f64,
    /// The fraction of the damage dealt that the wielder wins back from its regenable health. It
    /// works with or without the life steal aura of a `WeaponRack`.
    #[property(at = upgrade.bonus.life_steal, max = 1.0, unit = "x")]
    life_steal: f64,
    /// The extra `ComboMeter.heat` that each strike adds.
    #[property(at = upgrade.bonus.heat, max = 1.0, unit = "heat")]
    heat: f64,
    /// Extra time after each strike before the combo ends. It is added to `ComboMeter.timeout`.
    #[property(at = upgrade.bonus.combo_seconds, max = 60.0, unit = "s")]
    combo_seconds: f64,
    /// A status that each matching strike applies to its target.
    #[property]
    target_status: Option<Gd<CombatStatus>>,
    /// A status that each matching strike applies to the wielder.
    #[property]
    wielder_status: Option<Gd<CombatStatus>>,
    /// Added to the wielder's maximum health. The wielder is also healed by this amount when it
    /// gets the upgrade. For equipment that can be removed and added again, use a modifier instead,
    /// which does not heal.
    #[property(at = upgrade.max_health, max = MAX_AMOUNT, unit = "hp", group = "Wielder")]
    max_health: i64,
    /// Added to the wielder's `CombatStats.regenable_share`: the fraction of the damage taken that
    /// can be won back.
    #[property(at = upgrade.regenable_share, max = 1.0, unit = "x")]
    regenable_share: f64,
    upgrade: Upgrade,
    entry: catalogue::Entry,
}

/// What a strike needs of an upgrade, read in one borrow.
pub(super) struct Effect {
    pub occasion: Occasion,
    pub modifiers: Vec<Modifier>,
    pub target_status: Option<Gd<CombatStatus>>,
    pub wielder_status: Option<Gd<CombatStatus>>,
}

impl CombatUpgrade {
    pub(super) fn rules(&self) -> Upgrade {
        Upgrade {
            afflicts: self.target_status.is_some(),
            modifiers: CombatModifier::read_all(&self.modifiers),
            tags: Lendable::read(&self.tags),
            triggers: self.held_triggers().into_iter().map(|each| each.trigger).collect(),
            ..self.upgrade.clone()
        }
    }

    /// Whether it counts for more than some strikes.
    pub(super) fn is_unconditional(&self) -> bool {
        self.upgrade.occasion == Occasion::Always && self.weapon.is_none()
    }

    /// What one copy gives the wielder all the time. With no rack, its bonus counts for all his hits.
    pub(super) fn grant(&self, has_rack: bool, with_health: bool) -> Grant {
        let own = CombatModifier::use_all(&self.modifiers);
        let mut modifiers = self.upgrade.wielder_modifiers(with_health);
        if self.is_unconditional() {
            modifiers.extend(own);
            modifiers.extend(self.upgrade.bonus.modifiers().into_iter().filter(|_| !has_rack));
        }
        let (tags, triggers) = (Lendable::read(&self.tags), self.held_triggers());
        Grant { id: self.key().into(), modifiers, tags, triggers }
    }

    /// What it adds to that for a strike. None if it is for another weapon.
    pub(super) fn effect_with(&self, weapon: &Gd<Weapon>) -> Option<Effect> {
        let mut modifiers = self.upgrade.bonus.modifiers();
        if !self.is_unconditional() {
            modifiers.extend(CombatModifier::read_all(&self.modifiers));
        }
        self.weapon.as_ref().is_none_or(|own| own == weapon).then(|| Effect {
            occasion: self.upgrade.occasion,
            modifiers,
            target_status: self.target_status.clone(),
            wielder_status: self.wielder_status.clone(),
        })
    }

    /// Whether any of it is lost on a loadout with no rack.
    pub(super) fn needs_rack(&self) -> bool {
        !self.is_unconditional() || self.target_status.is_some() || self.wielder_status.is_some()
    }

    /// In its triggers and statuses. Its modifiers are judged together with the others'.
    pub(super) fn mistakes(&self) -> Vec<String> {
        let statuses = [&self.target_status, &self.wielder_status].into_iter().flatten();
        let statuses = statuses.map(|status| status.clone().upcast());
        let triggers = kit::filled(&self.triggers).map(Gd::upcast);
        statuses.chain(triggers).flat_map(mistakes::in_resource).collect()
    }

    pub(super) fn key(&self) -> &str {
        &self.upgrade.id
    }

    pub(super) fn as_gift(this: &Gd<Self>) -> Gift {
        let own = this.bind();
        let triggers = designs::of_triggers(&own.held_triggers());
        Gift {
            upgrade: Upgrade { triggers, ..own.rules() },
            is_generated: this.get_path().is_empty(),
            description: own.description.to_string(),
            target_status: own.target_status.as_ref().map(designs::of_status),
            wielder_status: own.wielder_status.as_ref().map(designs::of_status),
        }
    }

    /// The one in memory that a state describes, or else a copy of it with its namesake's icon and weapon.
    pub(super) fn described(gift: &Gift) -> Gd<Self> {
        let Gift { upgrade, is_generated, .. } = gift;
        let namesakes = catalogue::named(&upgrade.id);
        let same = namesakes.iter().find(|each| each.bind().rules() == *upgrade);
        let retuned = || namesakes.iter().find(|each| !is_generated && !each.get_path().is_empty());
        if let Some(found) = same.or_else(retuned) {
            return found.clone();
        }
        let mut resource = Self::new_gd();
        let mut copy = resource.bind_mut();
        let mut known_hits = Vec::new();
        if let Some(namesake) = namesakes.first().map(Gd::bind) {
            copy.icon = namesake.icon.clone();
            copy.weapon = namesake.weapon.clone();
            known_hits.extend(namesake.held_triggers().into_iter().flat_map(|each| each.hit));
        }
        let described = |design: &StatusDesign| CombatStatus::described(&design.numbers());
        copy.description = gift.description.as_str().into();
        copy.target_status = gift.target_status.as_ref().map(described);
        copy.wielder_status = gift.wielder_status.as_ref().map(described);
        copy.modifiers = CombatModifier::described(&upgrade.modifiers);
        copy.triggers = CombatTrigger::described(&upgrade.triggers, &known_hits);
        upgrade.tags.write(&mut copy.tags);
        copy.upgrade = upgrade.clone();
        drop(copy);
        resource
    }

    fn held_triggers(&self) -> Vec<ActiveTrigger> {
        let triggers = Vec::from_iter(kit::filled(&self.triggers).map(Sealed::new));
        CombatTrigger::held(&triggers, || format!("upgrade {}", self.key()))
    }
}

impl Kit for CombatUpgrade {
    fn settle(&mut self, out: Outbox<Self>) {
        self.entry.file(&self.upgrade.id, out.id);
        if kit::in_editor() {
            let tags = <Vec<Name>>::read(&self.tags).into_iter().collect();
            vocabulary::declare(out.id, Vocabulary { tags, ..Vocabulary::new() });
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        vocabulary::suggest(property);
    }
}
