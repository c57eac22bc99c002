use super::*;
use crate::combat::hits::CombatResult;
use crate::combat::{CombatHit, CombatStatus};

#[kit_api]
impl CombatStats {
    /// Emitted when `stamina` or `max_stamina` changes.
    #[signal]
    fn stamina_changed(stamina: i64, max_stamina: i64);
    /// Emitted when the creature starts sprinting. See `is_sprinting`.
    #[signal]
    fn sprint_started();
    /// Emitted when the creature stops sprinting. See `is_sprinting`.
    #[signal]
    fn sprint_stopped();
    /// Emitted when `stamina` reaches 0.
    #[signal]
    fn exhausted();
    /// Emitted when `display_divisor` changes.
    #[signal]
    fn display_divisor_changed(display_divisor: i64);
    /// Emitted when `health`, `regenable_health` or `max_health` changes.
    #[signal]
    fn health_changed(health: i64, regenable_health: i64, max_health: i64);
    /// Emitted when the creature takes damage that its shield did not absorb. `amount` can be more
    /// than the health that was left. `source` is `null` if the hit had none.
    #[signal]
    fn damaged(amount: i64, source: Variant, critical: bool);
    /// Emitted when health is restored by `heal`, `regenerate`, a healing hit, life steal or
    /// regeneration. `amount` is the health actually gained.
    #[signal]
    fn healed(amount: i64);
    /// Emitted when `health` reaches 0, once for each death.
    #[signal]
    fn died();
    /// Emitted when `revive` brings the creature back to life.
    #[signal]
    fn revived();

    /// Emitted for every hit that is not refused. `lost` is the health actually lost, which is 0 if
    /// the hit heals or the shield absorbed all of it. `hit` is the hit before the defence was
    /// applied; do not modify it.
    #[signal]
    fn hit_taken(hit: Gd<CombatHit>, lost: i64, source: Variant);
    /// Emitted when a hit is refused. `reason` is `"dead"`, `"invulnerable"`, `"team"`,
    /// `"unhealable"`, `"dodged"` or `"filtered"` (by `hit_filter`).
    #[signal]
    fn hit_refused(hit: Gd<CombatHit>, reason: GString);
    /// Emitted after `died` if a hit or a plant caused the death. `source` is the killer. For the
    /// tick of a status, that is whoever applied the status.
    #[signal]
    fn killed(source: Variant);
    /// Emitted when a status is applied, changes its number of stacks, or ends. `stacks` is 0 when
    /// it ends.
    #[signal]
    fn status_changed(status: Gd<CombatStatus>, stacks: i64);
    /// Emitted after every hit on this creature, even a refused one. It comes after the hit's other
    /// signals, such as `killed`.
    #[signal]
    fn hit_resolved(result: Gd<CombatResult>);
    /// Emitted after every hit that this creature deals, even a refused one.
    #[signal]
    fn hit_dealt(result: Gd<CombatResult>);
    /// Emitted when the value of an attribute changes. See `get_attribute`.
    #[signal]
    fn attribute_changed(name: StringName, value: f64);
    /// Emitted when the creature gains or loses a tag. See `has_tag`.
    #[signal]
    fn tag_changed(tag: StringName, has: bool);
    /// Emitted when this creature kills another. `amount` is the victim's `experience_reward`
    /// attribute; if that is 0, the signal is not emitted. The creature's `CombatLevels` adds the
    /// experience automatically.
    #[signal]
    fn experience_earned(amount: i64);
    /// Emitted when the creature takes a hit that has a `CombatHit.upgrade`, and survives. The
    /// creature's `CombatLoadout` adds the upgrade automatically.
    #[signal]
    fn upgrade_received(upgrade: Gd<Resource>);
}
