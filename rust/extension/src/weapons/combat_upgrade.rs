use super::Weapon;
use crate::combat::CombatStatus;
use crate::kit::prelude::*;
use arcade_rules::weapons::{Bonus, Occasion, Upgrade};
use godot::classes::Texture2D;

/// One upgrade of a `CombatLoadout`: a bonus, and the strikes that it counts for.
///
/// The bonuses of all upgrades that count for a strike add up.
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
#[kit_class(Resource)]
pub struct CombatUpgrade {
    /// Its name in saves. Each upgrade of a pool needs its own.
    #[property(get = id_name(), set = rename)]
    id: StringName,
    /// The name that players read.
    #[property]
    display_name: GString,
    /// What it does, for players.
    #[property(hint = MULTILINE_TEXT)]
    description: GString,
    /// Its picture.
    #[property]
    icon: Option<Gd<Texture2D>>,
    /// How often it can be taken. Each copy gives the bonus again.
    #[property(at = upgrade.max_copies, min = 1, max = 99, unit = "copies")]
    max_copies: i64,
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
    /// Added to the wielder's maximum health, and healed, as it is taken.
    #[property(at = upgrade.max_health, max = MAX_AMOUNT, unit = "hp", group = "Wielder")]
    max_health: i64,
    /// This share of each wound becomes regenable, on top of the wielder's own.
    #[property(at = upgrade.regenable_share, max = 1.0, unit = "x")]
    regenable_share: f64,
    upgrade: Upgrade,
}

/// What a strike needs of an upgrade, read in one borrow.
pub(super) struct Effect {
    pub occasion: Occasion,
    pub bonus: Bonus,
    pub target_status: Option<Gd<CombatStatus>>,
    pub wielder_status: Option<Gd<CombatStatus>>,
}

impl CombatUpgrade {
    pub(super) fn rules(&self) -> Upgrade {
        Upgrade { afflicts: self.target_status.is_some(), ..self.upgrade.clone() }
    }

    /// None if it is for another weapon.
    pub(super) fn effect_with(&self, weapon: &Gd<Weapon>) -> Option<Effect> {
        self.weapon.as_ref().is_none_or(|own| own == weapon).then(|| Effect {
            occasion: self.upgrade.occasion,
            bonus: self.upgrade.bonus,
            target_status: self.target_status.clone(),
            wielder_status: self.wielder_status.clone(),
        })
    }

    pub(super) fn key(&self) -> &str {
        &self.upgrade.id
    }

    fn id_name(&self) -> StringName {
        StringName::from(&self.upgrade.id)
    }

    fn rename(&mut self, id: StringName) {
        self.upgrade.id = id.to_string();
    }
}

impl Kit for CombatUpgrade {}
