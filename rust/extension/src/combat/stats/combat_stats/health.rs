use super::*;
use crate::combat::{CombatHit, PendingHit, Place, Source};
use crate::kit::Optional;
use arcade_rules::combat::{HitNumbers, PHYSICAL};

#[kit_api(secondary)]
impl CombatStats {
    /// Applies a `CombatHit` to this creature, and returns the health that it actually lost.
    /// `source` is the attacker: its `CombatStats`, their parent, or a physics body that contains
    /// them. The steps are:
    ///
    /// 1. The hit is refused if this creature is dead, invulnerable or on the attacker's team.
    /// 2. The `dodge_chance` attribute may dodge the hit.
    /// 3. The amount is calculated from the hit and the attacker's attributes.
    /// 4. `hit_filter` may change or refuse the hit.
    /// 5. The resistance, `damage_taken`, armour and `damage_cap` are applied, in that order.
    /// 6. The `shield` absorbs what it can, and the rest is taken from health.
    /// 7. The hit's statuses, life steal, thorns, triggers and experience are applied.
    #[func(gd_self)]
    fn take_hit(
        this: Gd<Self>,
        hit: Variant,
        #[opt(default = Optional::default())] source: Optional,
    ) -> i64 {
        let mut hit = CombatHit::argument::<Self>(&hit, source);
        hit.as_mut().map_or(0, |hit| Shared::of(&this).take_hit_and_flush(hit, None))
    }

    /// Returns the least (`x`) and the most (`y`) health that `take_hit` could take right now. It
    /// changes nothing, and does not call `hit_filter`. If the hit could be dodged, `x` is 0. For a
    /// healing hit, both are 0.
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

    /// Returns the knockback velocity from the last hit that had a `knock_back`. Add it to your
    /// body's velocity. It fades to zero over `knock_back_seconds`. It is a Vector3 if the parent
    /// is a Node3D, and otherwise a Vector2.
    #[func(gd_self)]
    fn get_knock_back(this: Gd<Self>) -> Variant {
        let velocity = Shared::of(&this).with(|data| data.stats.knock_back.velocity());
        let is_3d = this.get_parent().is_some_and(|body| body.try_cast::<Node3D>().is_ok());
        Place { point: Vector3::from_array(velocity), is_3d }.to_variant()
    }

    /// Deals `amount` physical damage to this creature, with the same steps as `take_hit`.
    /// Fractions add up, so `30 * delta` in every frame deals 30 per second. `critical` is passed
    /// on to `damaged`, and does not change the amount.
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

    /// Moves up to `amount` from `regenable_health` back to `health`, for example for life steal.
    /// Fractions add up.
    #[func(gd_self)]
    fn regenerate(this: Gd<Self>, amount: f64) {
        if let Some(amount) = kit::quantity::<Self>("amount", amount) {
            Shared::of(&this).cure(|stats| stats.win_back(amount));
            kit::flush();
        }
    }

    /// Restores `amount` health. It first heals the damage that is not regenable, and then the
    /// regenable part. Fractions add up. It does nothing if the creature is dead.
    #[func(gd_self)]
    fn heal(this: Gd<Self>, amount: f64) {
        if let Some(amount) = kit::quantity::<Self>("amount", amount) {
            Shared::of(&this).cure(|stats| stats.heal(amount));
            kit::flush();
        }
    }

    /// Brings a dead creature back to life with the given `health`, or with full health if that is 0.
    /// It does nothing if the creature is alive.
    #[func(gd_self)]
    fn revive(this: Gd<Self>, #[opt(default = 0)] health: i64) {
        if let Some(health) = kit::amount::<Self>("health", health) {
            let health = if health == 0 { MAX_AMOUNT } else { health };
            Self::change(this, |stats| stats.health.revive(health));
        }
    }

    /// Protects the creature from all damage for `seconds`, including the ticks of statuses. Use it
    /// after a respawn, for example.
    #[func(gd_self)]
    fn make_invulnerable(this: Gd<Self>, seconds: f64) {
        if let Some(seconds) = kit::span::<Self>(seconds) {
            Self::change(this, |stats| stats.health.protect(seconds));
        }
    }

    /// Ends any invulnerability immediately.
    #[func(gd_self)]
    fn end_invulnerability(this: Gd<Self>) {
        Self::change(this, |stats| stats.health.end_protection());
    }

    /// Returns `true` if `health` is 0.
    #[func]
    fn is_dead(&self) -> bool {
        self.read(|stats| stats.health.is_dead())
    }

    /// Returns `true` if the creature is invulnerable, either after a hit or through
    /// `make_invulnerable`. Only `make_invulnerable` also blocks `lasting` hits.
    #[func]
    fn is_invulnerable(&self) -> bool {
        self.read(|stats| stats.health.is_invulnerable())
    }

    /// Returns `health` divided by `max_health`, from 0 to 1.
    #[func]
    fn get_health_ratio(&self) -> f64 {
        self.read(|stats| stats.health.ratio())
    }
}
