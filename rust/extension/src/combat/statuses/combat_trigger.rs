use super::catalogue;
use crate::combat::CombatHit;
use crate::combat::host::ActiveTrigger;
use crate::kit::{Sealed, Shared, SharedData, prelude::*};
use arcade_rules::combat::{Party, Trigger, TriggerEvent};

/// A hit that follows when something happens: a burn on a critical hit, a blast at death.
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
    /// Above 0, it hits every hurtbox within this distance of that one, times the attribute `area`. Harm spares
    /// the bearer and his team, and healing reaches only them. In 3D it is in metres.
    #[property(at = data.trigger.burst_radius, max = Trigger::MAX_RADIUS, unit = "px")]
    burst_radius: f64,
}

#[derive(Default)]
pub struct TriggerData {
    trigger: Trigger,
    pub(super) hit: Option<Sealed<Gd<CombatHit>>>,
}

impl SharedData for TriggerData {
    type Owner = CombatTrigger;
}

impl CombatTrigger {
    /// Those that have a hit. `holder` names the status or the upgrade, for their cooldowns.
    pub fn held(triggers: &[Sealed<Gd<Self>>], holder: impl Fn() -> String) -> Vec<ActiveTrigger> {
        let read = |each: &Sealed<Gd<Self>>| {
            let (trigger, hit) = each.data().with(|data| (data.trigger.clone(), data.hit.clone()));
            hit.map(|hit| (Trigger { hit: Some(hit.data().stored()), ..trigger }, hit))
        };
        let hold = |(index, (trigger, hit))| ActiveTrigger {
            trigger,
            hit,
            key: format!("{} {index}", holder()).into(),
        };
        triggers.iter().filter_map(read).enumerate().map(hold).collect()
    }

    /// With the numbers that a state holds.
    pub fn described(triggers: &[Trigger], known_hits: &[Sealed<Gd<CombatHit>>]) -> Slots<Self> {
        let describe = |trigger: &Trigger| {
            let resource = Self::new_gd();
            let hit = trigger.hit.as_ref().map(|hit| CombatHit::among_or_new(known_hits, hit));
            Shared::of(&resource)
                .with(|data| *data = TriggerData { trigger: trigger.clone(), hit });
            Some(resource)
        };
        triggers.iter().map(describe).collect()
    }

    pub fn has_hit(this: &Gd<Self>) -> bool {
        Shared::of(this).with(|data| data.hit.is_some())
    }
}

impl Kit for CombatTrigger {
    fn settle(&mut self, out: Outbox<Self>) {
        catalogue::note_part(out.id);
    }
}
