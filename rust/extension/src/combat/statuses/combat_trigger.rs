use super::catalogue;
use crate::combat::CombatHit;
use crate::combat::host::ActiveTrigger;
use crate::combat::space::CombatProjectile;
use crate::kit::{Sealed, Shared, SharedData, prelude::*};
use arcade_rules::combat::{Party, Trigger, TriggerEvent};

/// A hit or a projectile that follows automatically from a combat event, such as a burn on a
/// critical hit or an explosion on death.
///
/// Add it to a `CombatStatus` or a `CombatUpgrade`. The creature that has the status or upgrade is
/// the trigger's owner. Status ticks, thorns and the hits of triggers never activate a trigger, so
/// triggers cannot loop.
///
/// ```gdscript
/// var second_wind := CombatTrigger.new()
/// second_wind.when = "hurt"
/// second_wind.on = "self"
/// second_wind.hit = CombatHit.new()
/// second_wind.hit.heals = true
/// var blessing := CombatStatus.new()
/// blessing.triggers = [second_wind]
/// var stats := CombatStats.new()
/// add_child(stats)
/// stats.apply_status(blessing)
/// stats.take_damage(30)
/// print(stats.health)  # 80
/// ```
#[kit_class(Resource, data = TriggerData)]
pub struct CombatTrigger {
    /// The event that activates the trigger:
    ///
    /// - `"hit"`: the owner deals damage.
    /// - `"critical"`: the owner deals a critical hit by chance.
    /// - `"kill"`: the owner kills a creature.
    /// - `"hurt"`: the owner loses health to an attack, and survives.
    /// - `"died"`: an attack kills the owner.
    /// - `"dodge"`: the owner dodges an attack with its `dodge_chance` attribute.
    #[property(at = data.trigger.when, choice)]
    when: TriggerEvent,
    /// The chance that the event activates the trigger, from 0 to 1.
    #[property(at = data.trigger.chance, max = 1.0, unit = "chance")]
    chance: f64,
    /// The time after the trigger activates before it can activate again.
    #[property(at = data.trigger.cooldown, max = Trigger::MAX_COOLDOWN, unit = "s")]
    cooldown: f64,
    /// The target of the trigger: `"other"` for the other creature in the event, or `"self"` for
    /// the owner. A hit on the owner ignores its team and invulnerability.
    #[property(at = data.trigger.on, choice)]
    on: Party,
    /// The hit that is dealt, using the owner's attributes. To apply only a status, set the hit's
    /// `amount` to 0.
    #[property(at = data.hit)]
    hit: Option<Sealed<Gd<CombatHit>>>,
    /// If above 0, `hit` is dealt to every hurtbox within this distance of the target, multiplied
    /// by the owner's `area` attribute. Walls on collision layer 1 block it. Damage skips the owner
    /// and, without `friendly_fire`, its team. Healing reaches only them. In 3D, the distance is in
    /// metres.
    #[property(at = data.trigger.burst_radius, max = Trigger::MAX_RADIUS, unit = "px")]
    burst_radius: f64,
    /// A projectile that is fired from the owner at the other creature. If `on` is `"self"`, it is
    /// fired at the nearest enemy. If the other creature is dead, it is fired from there at the
    /// nearest enemy.
    #[property(at = data.projectile)]
    projectile: Option<Sealed<Gd<CombatProjectile>>>,
}

#[derive(Clone, Default)]
pub struct TriggerData {
    trigger: Trigger,
    pub(super) hit: Option<Sealed<Gd<CombatHit>>>,
    pub(super) projectile: Option<Sealed<Gd<CombatProjectile>>>,
}

impl SharedData for TriggerData {
    type Owner = CombatTrigger;
}

impl TriggerData {
    pub fn deals_something(&self) -> bool {
        self.hit.is_some() || self.projectile.is_some()
    }
}

impl CombatTrigger {
    /// Those that deal something. `holder` names the status or the upgrade, for their cooldowns.
    pub fn held(triggers: &[Sealed<Gd<Self>>], holder: impl Fn() -> String) -> Vec<ActiveTrigger> {
        let hold = |(index, TriggerData { mut trigger, hit, projectile })| {
            trigger.hit = hit.as_ref().map(|hit| hit.data().stored());
            trigger.projectile =
                projectile.as_ref().map(|projectile| Box::new(projectile.data().stored()));
            ActiveTrigger { trigger, hit, projectile, key: format!("{} {index}", holder()).into() }
        };
        let all = triggers.iter().map(|each| each.data().with(|data| data.clone()));
        all.filter(TriggerData::deals_something).enumerate().map(hold).collect()
    }

    /// With the numbers that a state holds.
    pub fn described(triggers: &[Trigger], known_hits: &[Sealed<Gd<CombatHit>>]) -> Slots<Self> {
        let describe = |trigger: &Trigger| {
            let resource = Self::new_gd();
            let hit = trigger.hit.as_ref().map(|hit| CombatHit::among_or_new(known_hits, hit));
            let projectile = trigger.projectile.as_deref().map(CombatProjectile::described);
            Shared::of(&resource)
                .with(|data| *data = TriggerData { trigger: trigger.clone(), hit, projectile });
            Some(resource)
        };
        triggers.iter().map(describe).collect()
    }
}

impl Kit for CombatTrigger {
    fn settle(&mut self, out: Outbox<Self>) {
        catalogue::note_part(out.id);
    }
}
