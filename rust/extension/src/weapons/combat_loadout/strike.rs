//! A strike with the upgrades, top to bottom.

use super::*;
use crate::combat::{PendingHit, Source, StatsHandle};
use crate::kit::{Range, Sealed};
use crate::weapons::Weapon;
use crate::weapons::combat_upgrade::Effect;
use arcade_rules::combat::HitResult;
use arcade_rules::weapons::{Bonus, Fit, Moment, Move};

const MAX_FACTOR: f64 = 1000.0;

struct Strike {
    rack: Gd<WeaponRack>,
    weapon: Gd<Weapon>,
    target: Gd<CombatStats>,
    moment: Moment,
    fit: Fit,
    /// Of the upgrades held; none for a strike that glances.
    effects: Vec<Effect>,
}

impl Strike {
    /// Those whose occasion holds, as far as the strike has come.
    fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().filter(|effect| effect.occasion.holds(&self.moment))
    }

    fn bonus(&self) -> Bonus {
        self.effects().map(|effect| effect.bonus).sum()
    }
}

#[kit_api(secondary)]
impl CombatLoadout {
    /// Hits a `CombatStats` with the weapon in hand, for `factor` times its damage. `made_as` is
    /// `"swing"`, `"finisher"` or `"airborne"`. Returns the damage that got past its shield.
    #[func(gd_self)]
    fn strike(mut this: Gd<Self>, target: Variant, factor: f64, made_as: GString) -> i64 {
        let Some(factor) = kit::argument::<Self, _>("factor", Range(0.0, MAX_FACTOR).admit(factor))
        else {
            return 0;
        };
        let Some(mut strike) = this.bind().aim(&target, &made_as) else { return 0 };
        let hit = kit::edit(&mut this, |this, _| this.swing(&mut strike, factor));
        let result = StatsHandle::of(&strike.target).take_hit(hit);
        // The target's filter may have freed any of them.
        let all_remain = this.is_instance_valid()
            && strike.rack.is_instance_valid()
            && strike.target.is_instance_valid();
        if let Some(result) = result.filter(|_| all_remain) {
            kit::edit(&mut this, |this, out| this.land(strike, result, out));
        }
        kit::flush();
        result.map_or(0, |result| result.damage)
    }
}

impl CombatLoadout {
    fn aim(&self, target: &Variant, made_as: &GString) -> Option<Strike> {
        let target = kit::object::<Self, CombatStats>("target", target)?;
        let made_as = kit::choice::<Self, Move>("made_as", made_as)?;
        let armed = self.rack.get().and_then(|rack| {
            let weapon = rack.bind().get_current_weapon()?;
            Some((rack, weapon))
        });
        let unarmed = || "must be a WeaponRack that holds a Weapon before a strike".to_owned();
        let (rack, weapon) = kit::argument::<Self, _>("rack", armed.ok_or_else(unarmed))?;
        let is_wounded =
            |stats: Gd<CombatStats>| stats.bind().read(|stats| stats.health.regenable() > 0);
        let moment = Moment {
            made_as,
            heat: rack.bind().heat(),
            wounded: self.wielder().is_some_and(is_wounded),
            afflicted: !target.bind().read(|stats| stats.statuses.all().is_empty()),
            ..Moment::default()
        };
        let damage_type = weapon.bind().damage_type();
        let fit =
            self.loadout.fit(StatsHandle::of(&target).with(|data| data.resistance(&damage_type)));
        let held = if fit == Fit::Glancing { &[][..] } else { &self.loadout.state.held };
        let effect_of = |upgrade: &Gd<CombatUpgrade>| upgrade.bind().effect_with(&weapon);
        let effects = self.named(held).iter().filter_map(effect_of).collect();
        Some(Strike { rack, weapon, target, moment, fit, effects })
    }

    fn swing(&mut self, strike: &mut Strike, factor: f64) -> PendingHit {
        strike.moment.after_swap = self.loadout.note_weapon(strike.rack.bind().in_hand());
        let glances = strike.fit == Fit::Glancing;
        let extra_chance = if glances { -1.0 } else { strike.bonus().critical_chance };
        let mut hit =
            kit::edit(&mut strike.rack, |rack, _| rack.swing(&strike.weapon, extra_chance));
        strike.moment.critical = hit.numbers.critical;
        hit.scale(factor * self.loadout.growth_factor() * (1.0 + strike.bonus().damage));
        if glances {
            hit.statuses.clear();
        }
        hit.statuses.extend(
            strike.effects().filter_map(|effect| effect.target_status.clone()).map(Sealed::new),
        );
        hit
    }

    fn land(&self, mut strike: Strike, result: HitResult, out: Outbox<Self>) {
        out.struck(&strike.target, result.damage, strike.fit.name());
        if result.damage == 0 || strike.fit == Fit::Glancing {
            return;
        }
        strike.moment.kill = result.killed;
        let bonus = strike.bonus();
        let stolen = kit::edit(&mut strike.rack, |rack, rack_out| {
            rack.land(&strike.target, strike.moment.critical, result, bonus, rack_out)
        });
        if stolen > 0 {
            out.life_stolen(&strike.target, stolen);
        }
        let Some(mut wielder) = self.wielder() else { return };
        for status in
            strike.effects().filter_map(|effect| effect.wielder_status.clone()).map(Sealed::new)
        {
            CombatStats::edit(&mut wielder, |stats| stats.apply_status(status, Source::Nobody));
        }
    }
}
