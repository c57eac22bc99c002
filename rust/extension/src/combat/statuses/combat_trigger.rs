use super::catalogue;
use crate::combat::CombatHit;
use crate::combat::host::ActiveTrigger;
use crate::combat::space::CombatProjectile;
use crate::kit::{Sealed, Shared, SharedData, prelude::*};
use arcade_rules::combat::{Party, Trigger, TriggerEvent};

/// A hit or a shot that follows when something happens: a burn on a critical hit, a blast at death.
///
/// Put it in a `CombatStatus` or a `CombatUpgrade`. Ticks, thorns and triggered hits trigger nothing,
/// so there are no loops.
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
    /// Its bearer does harm by a `"hit"`, a rolled `"critical"` one or a `"kill"`. Or he is `"hurt"` and lives, or has `"died"`.
    /// With `"dodge"`, his `dodge_chance` has refused an attack.
    #[property(at = data.trigger.when, choice)]
    when: TriggerEvent,
    /// From 0 to 1.
    #[property(at = data.trigger.chance, max = 1.0, unit = "chance")]
    chance: f64,
    /// From when it fires until it can again.
    #[property(at = data.trigger.cooldown, max = Trigger::MAX_COOLDOWN, unit = "s")]
    cooldown: f64,
    /// Whom it hits: the `"other"` one, or its bearer's `"self"`. A hit on oneself ignores team and invulnerability.
    #[property(at = data.trigger.on, choice)]
    on: Party,
    /// Dealt with its bearer's attributes. For a status alone, set the hit's amount to 0.
    #[property(at = data.hit)]
    hit: Option<Sealed<Gd<CombatHit>>>,
    /// Above 0, its hit reaches every hurtbox within this distance of that one, times the attribute `area`, but not through walls on layer 1. Harm spares
    /// the bearer and his team, and healing reaches only them. In 3D it is in metres.
    #[property(at = data.trigger.burst_radius, max = Trigger::MAX_RADIUS, unit = "px")]
    burst_radius: f64,
    /// Fired from its bearer at the other. On `"self"`, or from where the other has fallen, it goes for the nearest enemy.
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
