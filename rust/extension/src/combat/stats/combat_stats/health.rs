use super::*;
use crate::combat::{CombatHit, PendingHit, Place, Source};
use crate::kit::Optional;
use arcade_rules::combat::{HitNumbers, PHYSICAL};

#[kit_api(secondary)]
impl CombatStats {
    /// Takes a `CombatHit`, and returns the health really lost.
    ///
    /// It is refused if these stats are dead or invulnerable, or share a team with `source`, which may be
    /// stats, their parent or a physics body around them. It may be dodged. Then come the roll with the attacker's attributes, `hit_filter`,
    /// the resistance, `damage_taken`, armour, `damage_cap`, the shield and health. Last are the hit's statuses, life steal, thorns,
    /// triggers and experience.
    #[func(gd_self)]
    fn take_hit(
        this: Gd<Self>,
        hit: Variant,
        #[opt(default = Optional::default())] source: Optional,
    ) -> i64 {
        let mut hit = CombatHit::argument::<Self>(&hit, source);
        hit.as_mut().map_or(0, |hit| Shared::of(&this).take_hit_and_flush(hit, None))
    }

    /// The least and the most health that `take_hit` could take now, as `x` and `y`. It changes nothing, and so asks no
    /// `hit_filter`. If it may be dodged, the least is 0. A hit that heals takes none.
    #[func(gd_self)]
    fn preview_hit(
        this: Gd<Self>,
        hit: Variant,
        #[opt(default = Optional::default())] source: Optional,
    ) -> Vector2i {
        let Some(hit) = CombatHit::argument::<Self>(&hit, source) else { return Vector2i::ZERO };
        let [least, most] = Shared::of(&this).preview(hit);
        kit::flush();
        Vector2i::new(least as i32, most as i32)
    }

    /// The push of the last hit that had a `knock_back`, for the body to add to its velocity. It fades over
    /// `knock_back_seconds`. It is a Vector2, or under a Node3D a Vector3.
    #[func(gd_self)]
    fn get_knock_back(this: Gd<Self>) -> Variant {
        let velocity = Shared::of(&this).with(|data| data.stats.knock_back.velocity());
        let is_3d = this.get_parent().is_some_and(|body| body.try_cast::<Node3D>().is_ok());
        Place { point: Vector3::from_array(velocity), is_3d }.to_variant()
    }

    /// Takes a physical hit of this amount, as `take_hit` does. Fractions add up, so `30 * delta` in each
    /// frame is 30 a second.
    #[func(gd_self)]
    fn take_damage(
        this: Gd<Self>,
        amount: f64,
        #[opt(default = Optional::default())] source: Optional,
        #[opt(default = false)] critical: bool,
    ) {
        let Some(source) = Source::argument::<Self>(source) else { return };
        let Some(amount) = kit::quantity::<Self>("amount", amount) else { return };
        let numbers = HitNumbers { critical, ..HitNumbers::exactly(amount) };
        Shared::of(&this).take_hit_and_flush(&mut PendingHit::new(numbers, PHYSICAL, source), None);
    }

    /// Life steal: moves up to `amount` from `regenable_health` back to `health`. Fractions add up.
    #[func(gd_self)]
    fn regenerate(this: Gd<Self>, amount: f64) {
        if let Some(amount) = kit::quantity::<Self>("amount", amount) {
            Shared::of(&this).cure(|stats| stats.win_back(amount));
            kit::flush();
        }
    }

    /// Cures actual damage first, then the regenable part. Fractions add up. The dead are not healed.
    #[func(gd_self)]
    fn heal(this: Gd<Self>, amount: f64) {
        if let Some(amount) = kit::quantity::<Self>("amount", amount) {
            Shared::of(&this).cure(|stats| stats.heal(amount));
            kit::flush();
        }
    }

    /// Brings the dead back with this much health, or at 0 with all. It does nothing to the living.
    #[func(gd_self)]
    fn revive(this: Gd<Self>, #[opt(default = 0)] health: i64) {
        if let Some(health) = kit::amount::<Self>("health", health) {
            let health = if health == 0 { MAX_AMOUNT } else { health };
            Self::change(this, |stats| stats.health.revive(health));
        }
    }

    /// Protects from all damage for a time, also from the ticks of statuses, as after a respawn.
    #[func(gd_self)]
    fn make_invulnerable(this: Gd<Self>, seconds: f64) {
        if let Some(seconds) = kit::span::<Self>(seconds) {
            Self::change(this, |stats| stats.health.protect(seconds));
        }
    }

    /// Ends any invulnerability now.
    #[func(gd_self)]
    fn end_invulnerability(this: Gd<Self>) {
        Self::change(this, |stats| stats.health.end_protection());
    }

    /// Whether health is 0.
    #[func]
    fn is_dead(&self) -> bool {
        self.read(|stats| stats.health.is_dead())
    }

    /// Whether a hit that is not `lasting` would be ignored now.
    #[func]
    fn is_invulnerable(&self) -> bool {
        self.read(|stats| stats.health.is_invulnerable())
    }

    /// Health over its maximum, from 0 to 1.
    #[func]
    fn get_health_ratio(&self) -> f64 {
        self.read(|stats| stats.health.ratio())
    }
}
