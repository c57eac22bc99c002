use super::*;
use crate::combat::{Blow, DamageType, Source};
use crate::kit::Optional;
use arcade_rules::combat::{Hit, PHYSICAL};

#[kit_api(secondary)]
impl CombatStats {
    /// Takes a `CombatHit`, and returns the health really lost.
    ///
    /// It is refused if these stats are dead or invulnerable, or share a team with `source`, which may be
    /// stats, their parent or a physics body around them. Then come `hit_filter`, the resistance and the statuses' factors, armour,
    /// `damage_cap`, the shield, health, and the hit's own statuses.
    #[func(gd_self)]
    fn take_hit(
        this: Gd<Self>,
        hit: Variant,
        #[opt(default = Optional::default())] source: Optional,
    ) -> i64 {
        let source = Source::argument::<Self>(source);
        let blow = source.and_then(|source| Blow::argument::<Self>(&hit, source));
        blow.map_or(0, |blow| Fighter::of(&this).take_and_tell(blow))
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
        let hit = Hit { critical, ..Hit::exactly(amount) };
        Fighter::of(&this).take_and_tell(Blow::new(hit, DamageType::Kit(PHYSICAL), source));
    }

    /// Life steal: moves up to `amount` from `regenable_health` back to `health`. Fractions add up.
    #[func(gd_self)]
    fn regenerate(this: Gd<Self>, amount: f64) {
        if let Some(amount) = kit::quantity::<Self>("amount", amount) {
            change(this, |this, out| this.gauges().recover(|vitals| vitals.win_back(amount), out));
        }
    }

    /// Cures actual damage first, then the regenable part. Fractions add up. The dead are not healed.
    #[func(gd_self)]
    fn heal(this: Gd<Self>, amount: f64) {
        if let Some(amount) = kit::quantity::<Self>("amount", amount) {
            change(this, |this, out| this.gauges().recover(|vitals| vitals.heal(amount), out));
        }
    }

    /// Brings the dead back with this much health, or at 0 with all. It does nothing to the living.
    #[func(gd_self)]
    fn revive(this: Gd<Self>, #[opt(default = 0)] health: i64) {
        if let Some(health) = kit::amount::<Self>("health", health) {
            let health = if health == 0 { MAX_AMOUNT } else { health };
            change(this, |this, _| this.gauges().vitals.health.revive(health));
        }
    }

    /// Protects from all damage for a time, also from the ticks of statuses, as after a respawn.
    #[func(gd_self)]
    fn make_invulnerable(this: Gd<Self>, seconds: f64) {
        if let Some(seconds) = kit::span::<Self>(seconds) {
            change(this, |this, _| this.gauges().vitals.health.protect(seconds));
        }
    }

    /// Ends any invulnerability now.
    #[func(gd_self)]
    fn end_invulnerability(this: Gd<Self>) {
        change(this, |this, _| this.gauges().vitals.health.end_protection());
    }

    /// Whether health is 0.
    #[func]
    fn is_dead(&self) -> bool {
        self.gauges().vitals.health.is_dead()
    }

    /// Whether a hit that is not `lasting` would be ignored now.
    #[func]
    fn is_invulnerable(&self) -> bool {
        self.gauges().vitals.health.is_invulnerable()
    }

    /// Health over its maximum, from 0 to 1.
    #[func]
    fn get_health_ratio(&self) -> f64 {
        let health = &self.gauges().vitals.health;
        health.value() as f64 / health.max() as f64
    }
}
