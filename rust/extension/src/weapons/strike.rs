//! A strike with a rack's weapon, top to bottom. Its hit takes the same path as any other.

use super::combat_upgrade::Effect;
use super::{CombatLoadout, Weapon, WeaponRack};
use crate::combat::{
    ActiveStatus, CombatStats, Outcome, PendingHit, Source, Stats, StatsHandle, Swing,
};
use crate::kit::{Sealed, prelude::*};
use arcade_rules::combat::{HitResult, Modifier, Offence, Sheet};
use arcade_rules::weapons::{Fit, Moment};

/// What a loadout adds.
pub(super) struct Upgrades {
    pub out: Outbox<CombatLoadout>,
    pub effects: Vec<Effect>,
    pub growth: Option<Modifier>,
    pub glancing_resistance: f64,
    pub after_swap: bool,
}

pub(super) struct Strike {
    rack: Gd<WeaponRack>,
    wielder: Option<StatsHandle>,
    target: StatsHandle,
    swing: Swing,
    hit: PendingHit,
    moment: Moment,
    fit: Fit,
    upgrades: Option<Upgrades>,
}

impl Strike {
    /// With no upgrades. None, and an error, if the rack is empty.
    pub fn by_rack(rack: Gd<WeaponRack>, target: &StatsHandle, swing: Swing) -> Option<Self> {
        let weapon = rack.bind().get_current_weapon();
        let unarmed = || "must hold a Weapon before a strike".to_owned();
        let weapon = kit::argument::<WeaponRack, _>("weapons", weapon.ok_or_else(unarmed))?;
        let wielder = rack.bind().wielder_stats().as_ref().map(StatsHandle::of);
        Some(Self::new(rack, &weapon, wielder, target, swing))
    }

    pub fn new(
        rack: Gd<WeaponRack>,
        weapon: &Gd<Weapon>,
        wielder: Option<StatsHandle>,
        target: &StatsHandle,
        mut swing: Swing,
    ) -> Self {
        let is_wounded = |stats: &StatsHandle| stats.read(|stats| stats.health.regenable() > 0);
        let moment = Moment {
            made_as: swing.made_as,
            heat: rack.bind().heat(),
            wounded: wielder.as_ref().is_some_and(is_wounded),
            afflicted: !target.read(|stats| stats.statuses.all().is_empty()),
            ..Moment::default()
        };
        swing.delivery.attacker = wielder.clone();
        let hit = weapon
            .bind()
            .hit(wielder.as_ref().and_then(StatsHandle::body).map_or(Source::Nobody, Source::Node));
        Self {
            rack,
            wielder,
            target: target.clone(),
            swing,
            hit,
            moment,
            fit: Fit::Plain,
            upgrades: None,
        }
    }

    /// A strike that glances has only their growth.
    pub fn with(mut self, mut upgrades: Upgrades) -> Self {
        let damage_type = &self.hit.damage_type;
        let resistance = self.target.read(|stats| stats.sheet().resistance(damage_type));
        self.fit = Fit::of(resistance, upgrades.glancing_resistance);
        if self.fit == Fit::Glancing {
            upgrades.effects.clear();
            self.hit.statuses.clear();
        }
        self.moment.after_swap = upgrades.after_swap;
        Self { upgrades: Some(upgrades), ..self }
    }

    /// For a script's call. Returns the damage that got past the shield.
    pub fn deal_and_flush(self) -> i64 {
        let outcome = self.deal();
        kit::flush();
        outcome.map_or(0, |result| result.damage)
    }

    /// The target's filter may run, so no node may be borrowed.
    pub fn deal(mut self) -> Outcome {
        let mut hit = self.roll();
        let result = self.target.take_hit(&mut hit, &self.swing.delivery)?;
        // The filter may have freed any of them.
        if let Ok(target) = Gd::try_from_instance_id(self.target.id())
            && self.rack.is_instance_valid()
        {
            self.land(&target, result);
        }
        Ok(result)
    }

    fn roll(&mut self) -> PendingHit {
        let (luck, combo) = kit::edit(&mut self.rack, |rack, _| rack.swing());
        let glances = self.fit == Fit::Glancing;
        let luck = if glances { luck.never_critical() } else { luck };
        let mut hit = self.hit.clone();
        hit.offence = Some(self.offence());
        self.moment.critical = hit.is_critical_with(luck);
        // The upgrades for a critical hit count from here on, but not for its chance.
        let critical_chance = hit.offence.map_or(0.0, |offence| offence.critical_chance);
        hit.offence = Some(Offence { critical_chance, ..self.offence() });
        hit.luck = Some(luck);
        hit.factor = self.swing.factor * combo;
        hit.hurtbox_multiplier = self.swing.hurtbox_multiplier;
        hit.statuses
            .extend(self.effects().filter_map(|each| each.target_status.clone()).map(Sealed::new));
        hit
    }

    /// What is won back is left to `land`, since a kill may add to it.
    fn offence(&self) -> Offence {
        let offence = Offence::of(&self.sheet(), &[]);
        let life_steal = if self.fit == Fit::Glancing { 0.0 } else { offence.life_steal };
        Offence { regain: 0.0, life_steal, ..offence }
    }

    fn land(mut self, target: &Gd<CombatStats>, result: HitResult) {
        let out = self.upgrades.as_ref().map(|upgrades| upgrades.out);
        out.inspect(|out| out.struck(target, result.damage, self.fit.name()));
        if result.damage == 0 || self.fit == Fit::Glancing {
            return;
        }
        self.moment.kill = result.killed;
        let stolen = self.rack.bind().land(result, &self.sheet());
        let wielder = self.wielder.as_ref().filter(|stats| stats.is_alive());
        let regained = wielder.map_or(0, |wielder| wielder.cure(|stats| stats.win_back(stolen)));
        Outbox::of(&self.rack).hit_landed(target, result.damage, self.moment.critical);
        if let Some(out) = out.filter(|_| regained > 0) {
            out.life_stolen(target, regained);
        }
        let Some(wielder) = wielder else { return };
        for status in self.effects().filter_map(|each| each.wielder_status.clone()) {
            let new = ActiveStatus::new(Sealed::new(status), Source::Nobody, None);
            wielder.edit(|data, _| data.stats.apply_status(new));
        }
    }

    /// Those whose occasion holds, as far as the strike has come.
    fn effects(&self) -> impl Iterator<Item = &Effect> {
        let all = self.upgrades.iter().flat_map(|upgrades| &upgrades.effects);
        all.filter(|effect| effect.occasion.holds(&self.moment))
    }

    /// The wielder's attributes, with the modifiers of those effects.
    fn sheet(&self) -> Sheet {
        let mut extra =
            Vec::from_iter(self.effects().flat_map(|each| each.modifiers.iter().cloned()));
        extra.extend(self.upgrades.iter().filter_map(|upgrades| upgrades.growth.clone()));
        match &self.wielder {
            Some(wielder) => wielder.read(|stats| stats.sheet_with(&extra)),
            None => Stats::default().sheet_with(&extra),
        }
    }
}
