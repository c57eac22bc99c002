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

/// An item, a perk or a level-up pick, for a `CombatLoadout` to hold.
///
/// Its modifiers, triggers and tags are the wielder's while it is held. The bonuses under Strikes are short
/// for modifiers too. With a rack, they count only for the loadout's strikes.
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
    /// Its name in saves. Each upgrade of a pool needs its own.
    #[property(at = upgrade.id)]
    id: Name,
    /// The name that players read.
    #[property(at = upgrade.display_name)]
    display_name: String,
    /// What it does, for players.
    #[property(hint = MULTILINE_TEXT)]
    description: GString,
    /// Its picture.
    #[property]
    icon: Option<Gd<Texture2D>>,
    /// How often it can be taken. Each copy gives the bonus again.
    #[property(at = upgrade.max_copies, min = 1, max = Upgrade::MAX_COPIES, unit = "copies")]
    max_copies: i64,
    /// Counted for each copy. With an `occasion` or a `weapon`, they count only for those strikes.
    #[property]
    modifiers: Slots<CombatModifier>,
    /// The wielder has these, whatever the occasion.
    #[property]
    triggers: Slots<CombatTrigger>,
    /// The wielder has these, for `CombatStats.has_tag`.
    #[property]
    tags: Names,
    /// Any name that you like, such as `hand`. Taking it replaces another with the same slot. Empty is none.
    #[property(at = upgrade.slot)]
    slot: Name,
    /// Off, it is never on offer, and comes only by `give`.
    #[property(at = upgrade.offered)]
    offered: bool,
    /// Which strikes it counts for: `"always"`, a chain's `"finisher"`, `"airborne"`, the first
    /// `"after_swap"`, `"hot"` from half heat, `"wounded"` while the wielder has regenable health, on
    /// a target `"afflicted"` by a status, `"critical"` or `"kill"`. A kill is known too late to
    /// change the damage, and a critical hit too late to change its chance.
    #[property(at = upgrade.occasion, choice, group = "Strikes")]
    occasion: Occasion,
    /// When set, it counts only for this weapon.
    #[property]
    weapon: Option<Gd<Weapon>>,
    /// The share of damage that it adds.
    #[property(at = upgrade.bonus.damage, max = 100.0, unit = "x")]
    damage_bonus: f64,
    /// Added to the weapon's.
    #[property(at = upgrade.bonus.critical_chance, max = 1.0, unit = "chance")]
    critical_chance: f64,
    /// The share of the damage that it wins back, with or without the aura.
    #[property(at = upgrade.bonus.life_steal, max = 1.0, unit = "x")]
    life_steal: f64,
    /// Added to the combo's heat.
    #[property(at = upgrade.bonus.heat, max = 1.0, unit = "heat")]
    heat: f64,
    /// Added to the time that the combo waits for the next hit.
    #[property(at = upgrade.bonus.combo_seconds, max = 60.0, unit = "s")]
    combo_seconds: f64,
    /// Left on the target.
    #[property]
    target_status: Option<Gd<CombatStatus>>,
    /// Given to the wielder.
    #[property]
    wielder_status: Option<Gd<CombatStatus>>,
    /// Added to the wielder's maximum health, and healed as it is taken. For gear that comes off and on, use a modifier, which heals nothing.
    #[property(at = upgrade.max_health, max = MAX_AMOUNT, unit = "hp", group = "Wielder")]
    max_health: i64,
    /// This share of each wound becomes regenable, on top of the wielder's own.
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
