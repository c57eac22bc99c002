mod state;
mod time;

use super::attributes::Attributes;
use super::sync::StatsCopy;
use super::{
    ActiveStatus, Attribute, BuiltIn, Due, Gauge, Health, Host, Kind, KnockBack, Sheet, Stamina,
    Statuses,
};
use crate::kit::{Activity, Carry, Dice, MAX_AMOUNT, Stepper};
use serde::{Deserialize, Serialize};
use state::Early;
pub use state::VitalsState;

/// One creature's health, stamina, attributes and statuses together.
#[derive(Clone)]
pub struct Stats<H: Host> {
    pub kind: Kind,
    /// 0 is none.
    pub team: i64,
    pub health: Health,
    pub stamina: Stamina,
    pub statuses: Statuses<H>,
    /// It copies another machine's values. Time only counts its statuses down.
    pub is_replica: bool,
    pub(super) is_remote: bool,
    pub(super) copy: Option<Box<StatsCopy<H>>>,
    pub knock_back: KnockBack,
    /// Seconds from its death until its body goes; below 0 never.
    pub free_after_death: f64,
    /// For the hits that it takes, and its own triggers. With a seed of 0, one is yet to be drawn.
    pub dice: Dice,
    pub(super) sheet: Sheet,
    pub(super) attributes: Option<Box<Attributes<H>>>,
    pub(super) revision: u64,
    /// The revision of the statuses that `sheet` has counted.
    pub(super) counted_statuses: u64,
    pub(crate) fractions: Fractions,
    dead_ticks: i64,
    /// A replica's regenable health as it was assigned, for which there may be no room yet.
    early_regenable: Option<i64>,
    /// A replica's maximum rose over full health. So the original's health rose, and that is yet to come.
    health_follows: bool,
    part_tick: Stepper,
}

impl<H: Host> Default for Stats<H> {
    fn default() -> Self {
        let mut stats = Self {
            kind: Kind::default(),
            team: 0,
            health: Health::default(),
            stamina: Stamina::default(),
            statuses: Statuses::default(),
            is_replica: false,
            is_remote: false,
            copy: None,
            knock_back: KnockBack::default(),
            free_after_death: -1.0,
            dice: Dice::default(),
            sheet: Sheet::default(),
            attributes: None,
            revision: 0,
            counted_statuses: 0,
            fractions: Fractions::default(),
            dead_ticks: 0,
            early_regenable: None,
            health_follows: false,
            part_tick: Stepper::default(),
        };
        stats.recompute();
        stats
    }
}

/// Parts of a point that have yet to add up.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Fractions {
    pub damage: Carry,
    pub healing: Carry,
    stamina: Carry,
}

/// What others need to know of it before they act on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StatsSummary {
    pub kind: Kind,
    pub is_alive: bool,
    pub is_killable: bool,
    pub is_replica: bool,
    pub activity: Activity,
}

impl<H: Host> Stats<H> {
    pub fn summary(&self, activity: Activity) -> StatsSummary {
        StatsSummary {
            kind: self.kind,
            is_alive: !self.health.is_dead(),
            is_killable: self.defence().killable,
            is_replica: self.is_replica,
            activity,
        }
    }

    /// A replica whose values come one by one. A remote one is set up as the server's is, until those come.
    pub(super) fn is_assigned(&self) -> bool {
        self.is_replica && !self.is_remote
    }

    pub fn begin_play(&mut self) {
        self.health.edit_gauge(Gauge::begin_play);
        self.stamina.edit_gauge(Gauge::begin_play);
    }

    /// After any change.
    pub fn settle(&mut self) {
        if self.copy.is_some() {
            return self.follow_copy();
        }
        let is_dead = self.health.is_dead();
        // A replica's statuses may come before the health of a revival, so death leaves them.
        if is_dead && !self.is_replica {
            self.statuses.retain(|_| false);
        }
        self.refresh_attributes();
        self.forget_stale_shares();
        self.stamina.owner_is_dead = is_dead;
        if is_dead {
            self.fractions = Fractions::default();
        } else {
            self.dead_ticks = 0;
        }
        // A pause in regeneration keeps its part of a point: a load brings gear after the stats.
        if is_dead || self.is_unhurt() {
            self.health.gauge_mut().progress = 0;
            self.fractions.healing.clear();
        }
        if self.is_replica {
            self.health.end_protection();
        } else {
            self.set_early(Early::default());
        }
    }

    /// On the living, whatever their team, invulnerability or resistance, unless they are immune to a tag of it.
    pub fn apply_status(&mut self, new: ActiveStatus<H>) {
        let is_immune = new.status.tags.iter().any(|tag| self.defence().immune_tags.contains(tag));
        if !is_immune && (self.is_replica || !self.health.is_dead()) {
            self.statuses.apply(new);
            self.refresh_attributes();
        }
    }

    /// The next thing that a status does at this moment.
    pub fn take_due(&mut self) -> Option<Due<H>> {
        let due = self.statuses.take_due()?;
        if matches!(due, Due::End) {
            self.settle();
        }
        Some(due)
    }

    pub fn dice(&mut self) -> &mut Dice {
        if self.dice.seed() == 0 {
            self.dice.reseed(H::new_seed());
        }
        &mut self.dice
    }

    /// What is sure either way takes no roll.
    pub(super) fn is_lucky(&mut self, chance: f64) -> bool {
        chance > 0.0 && (chance >= 1.0 || self.dice().chance(chance))
    }

    pub fn speed_factor(&self) -> f64 {
        self.stamina.speed_factor() * self.sheet.get(BuiltIn::Speed)
    }

    /// For a replica, returns the healing that this stands for, or below 0 the damage.
    pub fn set_health(&mut self, value: i64) -> i64 {
        if !self.is_assigned() {
            self.health.set(value);
            return 0;
        }
        let has_followed = std::mem::take(&mut self.health_follows);
        let before = if has_followed { self.health.max() } else { self.health.value() };
        self.copy_health(|gauge| gauge.assign(value, true));
        if before == 0 { 0 } else { self.health.value() - before }
    }

    pub(super) fn set_health_gauge_max(&mut self, max: i64) {
        let gauge = self.health.gauge();
        if !self.is_assigned() || gauge.is_in_setup() {
            return self.health.set_max(max);
        }
        let was_full = gauge.is_full() || self.health_follows;
        self.health_follows = was_full && gauge.early.is_none() && max > gauge.value();
        self.copy_health(|gauge| gauge.assign_max(max, true));
    }

    fn copy_health(&mut self, edit: impl FnOnce(&mut Gauge)) {
        self.health.overwrite_gauge(edit);
        if let Some(regenable) = self.early_regenable {
            self.set_regenable(regenable);
        }
    }

    /// Moves the base of the maximum, and heals by what that adds. Returns the health regained.
    pub fn raise_max_health(&mut self, gain: i64) -> i64 {
        let before = self.health.value();
        let maximum = Attribute::from(BuiltIn::MaxHealth);
        let base = (self.base(&maximum) + gain as f64).clamp(-Attribute::MAX, Attribute::MAX);
        self.set_base(maximum, base);
        self.heal(gain.max(0) as f64);
        self.health.value() - before
    }

    /// Lets `raise` add a modifier to the maximum. In place of keeping its share, health then gains
    /// this much. Returns the health regained.
    pub fn heal_with(&mut self, gain: i64, raise: impl FnOnce(&mut Self)) -> i64 {
        let (before, regenable) = (self.health.value(), self.health.regenable());
        let was_full = self.health.gauge().is_full();
        raise(self);
        if !was_full {
            self.health.set(before);
            self.health.set_regenable(regenable);
            self.heal(gain as f64);
        }
        self.health.value() - before
    }

    /// A replica remembers it even if it fits, since health may yet pass through a value that
    /// leaves no room.
    pub fn set_regenable(&mut self, value: i64) {
        self.health.set_regenable(value);
        self.early_regenable = self.is_assigned().then_some(value);
    }

    /// Fractions add up.
    pub fn change_stamina(&mut self, delta: f64) {
        let limit = MAX_AMOUNT as f64;
        let points = self.fractions.stamina.add(delta.clamp(-limit, limit));
        let wanted = self.stamina.value() + points;
        self.stamina.change(points);
        if self.stamina.value() != wanted {
            self.fractions.stamina.clear();
        }
    }

    pub fn try_spend_stamina(&mut self, cost: f64) -> bool {
        let mut fraction = self.fractions.stamina;
        let points = -fraction.add(-cost.min(2.0 * MAX_AMOUNT as f64));
        let has_paid = self.stamina.try_spend(points);
        if has_paid {
            self.fractions.stamina = fraction;
        }
        has_paid
    }

    pub fn set_stamina(&mut self, value: i64) {
        let is_assigned = self.is_assigned();
        self.stamina.edit_gauge(|gauge| gauge.assign(value, is_assigned));
    }
}
