//! An ability in the balance table.

use super::*;
use crate::combat::{Attack, HitboxData, Source, Stats};

impl CombatAbility {
    /// It is unlocked, and all that it fires hits. With no time of its own, it is used at this `pace`.
    pub fn as_attack(&self, user: &Stats, hurtbox_multiplier: f64, pace: f64) -> Attack {
        let Effects { projectile, ray_hit, target_hit, burst_hit, self_hit, .. } = &self.effects;
        let read = |hit: &Sealed<Gd<CombatHit>>| hit.data().read(Source::Nobody);
        let shots = projectile.iter().flat_map(|shot| CombatProjectile::hits_of_volley(shot, user));
        let hitbox = self.box_link.get().as_ref().and_then(HitboxData::of);
        let mut attack = Attack {
            ability: self.ability.clone(),
            is_hastened: true,
            hits: shots.chain(ray_hit.iter().chain(burst_hit).map(read)).collect(),
            self_hit: self_hit.as_ref().map(read),
            hitbox: hitbox.and_then(|hitbox| hitbox.with(|data| data.as_contact())),
            pool: None,
        };
        attack.pass_through_hurtbox(hurtbox_multiplier);
        attack.hits.extend(target_hit.iter().map(read));
        let ability = &mut attack.ability;
        ability.required_tags.clear();
        if !self.auto_use && ability.cooldown + ability.cast_seconds + ability.active_seconds == 0.0
        {
            (ability.cooldown, ability.max_charges) = (pace, 1);
        }
        attack
    }
}
