use super::*;
use crate::combat::hits::CombatResult;
use crate::combat::{CombatHit, CombatStatus};

#[kit_api]
impl CombatStats {
    /// `stamina` or its maximum changed.
    #[signal]
    fn stamina_changed(stamina: i64, max_stamina: i64);
    /// `is_sprinting` became true.
    #[signal]
    fn sprint_started();
    /// `is_sprinting` became false.
    #[signal]
    fn sprint_stopped();
    /// Stamina fell to 0.
    #[signal]
    fn exhausted();
    /// `display_divisor` changed.
    #[signal]
    fn display_divisor_changed(display_divisor: i64);
    /// Health, its regenable part or its maximum changed.
    #[signal]
    fn health_changed(health: i64, regenable_health: i64, max_health: i64);
    /// Damage got past the shield. `amount` may be more than there was to lose. `source` is null when
    /// none was given.
    #[signal]
    fn damaged(amount: i64, source: Variant, critical: bool);
    /// Health came back through `heal`, `regenerate`, a hit that heals or the defence. `amount` is what fitted.
    #[signal]
    fn healed(amount: i64);
    /// Health reached 0. It fires once for each death.
    #[signal]
    fn died();
    /// `revive` undid a death.
    #[signal]
    fn revived();

    /// A hit of any kind was not refused. `lost` is the health that it really took, which is 0 if it
    /// heals or a shield took it all. `hit` is as it came to the defence; do not change it.
    #[signal]
    fn hit_taken(hit: Gd<CombatHit>, lost: i64, source: Variant);
    /// `reason` is `"dead"`, `"invulnerable"`, `"team"`, `"unhealable"`, `"dodged"` or `"filtered"`.
    #[signal]
    fn hit_refused(hit: Gd<CombatHit>, reason: GString);
    /// Follows `died` if a hit or a plant caused it. For a status's tick, `source` is whoever applied it.
    #[signal]
    fn killed(source: Variant);
    /// A status came, gained a stack or, with `stacks` 0, went.
    #[signal]
    fn status_changed(status: Gd<CombatStatus>, stacks: i64);
    /// A hit on these stats is over, also one that was refused. It follows `killed`.
    #[signal]
    fn hit_resolved(result: Gd<CombatResult>);
    /// The same for a hit of which these stats are the attacker.
    #[signal]
    fn hit_dealt(result: Gd<CombatResult>);
    /// What `get_attribute` returns changed.
    #[signal]
    fn attribute_changed(name: StringName, value: f64);
    /// What `has_tag` returns changed.
    #[signal]
    fn tag_changed(tag: StringName, has: bool);
    /// These stats killed one with this `experience_reward`. Their `CombatLevels` listens to it.
    #[signal]
    fn experience_earned(amount: i64);
    /// A hit brought a `CombatUpgrade`. Their `CombatLoadout` listens to it.
    #[signal]
    fn upgrade_received(upgrade: Gd<Resource>);
}
