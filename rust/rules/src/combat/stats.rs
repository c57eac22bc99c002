use super::attributes::Attributes;
use super::regeneration::PARTS_A_POINT;
use super::stamina::StaminaState;
use super::{
    ActiveStatus, Attribute, BuiltIn, Due, Gauge, Health, HealthState, Host, Kind, KnockBack,
    Sheet, Stamina, StatsState, Statuses, StoredStatus,
};
use crate::files::{Fault, check_range};
use crate::kit::{Activity, Carry, Dice, MAX_AMOUNT, Stepper, ticks};
use serde::{Deserialize, Serialize};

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

/// What [`Stats::advance`] got through.
pub struct Advanced {
    pub ticks: i64,
    pub healed: i64,
}

/// Parts of a point that have yet to add up.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Fractions {
    pub damage: Carry,
    pub healing: Carry,
    stamina: Carry,
}

/// A replica's values come in any order. These came before there was room for them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Early {
    health: Option<i64>,
    regenable: Option<i64>,
    stamina: Option<i64>,
    health_follows: bool,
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VitalsState {
    health: HealthState,
    stamina: StaminaState,
    part_tick: Stepper,
    early: Early,
    part_health: i64,
    fractions: Fractions,
}

impl VitalsState {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        check_range("part_health", self.part_health, 0, PARTS_A_POINT - 1)?;
        self.health.check()?;
        self.stamina.check()
    }
}

impl<H: Host> Stats<H> {
    /// Only the host can describe the statuses, and make them again.
    pub fn state(&self, statuses: Vec<StoredStatus>) -> StatsState {
        StatsState {
            vitals: self.vitals(),
            statuses,
            attributes: self.attributes_state(),
            dice: self.dice.clone(),
            knock_back: Some(self.knock_back).filter(KnockBack::is_fading),
            dead_ticks: self.dead_ticks,
        }
    }

    pub fn restore(&mut self, state: StatsState, statuses: Vec<ActiveStatus<H>>) {
        self.restore_vitals(state.vitals);
        self.statuses.restore(statuses);
        self.restore_attributes(state.attributes.unwrap_or_default());
        // One from before there were dice leaves a chosen seed.
        if state.dice.seed() != 0 {
            self.dice = state.dice;
        }
        self.knock_back = state.knock_back.unwrap_or_default();
        self.dead_ticks = state.dead_ticks;
    }

    fn vitals(&self) -> VitalsState {
        VitalsState {
            health: self.health.state(),
            stamina: self.stamina.state(),
            part_tick: self.part_tick,
            early: Early {
                health: self.health.gauge().early,
                regenable: self.early_regenable,
                stamina: self.stamina.gauge.early,
                health_follows: self.health_follows,
            },
            part_health: self.health.gauge().progress,
            fractions: self.fractions,
        }
    }

    fn restore_vitals(&mut self, state: VitalsState) {
        self.health.restore(state.health);
        self.health.gauge_mut().progress = state.part_health;
        self.stamina.restore(state.stamina);
        self.part_tick = state.part_tick;
        self.set_early(state.early);
        self.fractions = state.fractions;
    }

    fn set_early(&mut self, early: Early) {
        self.health.gauge_mut().early = early.health;
        self.early_regenable = early.regenable;
        self.stamina.gauge.early = early.stamina;
        self.health_follows = early.health_follows;
    }

    pub fn summary(&self, activity: Activity) -> StatsSummary {
        StatsSummary {
            kind: self.kind,
            is_alive: !self.health.is_dead(),
            is_killable: self.defence().killable,
            is_replica: self.is_replica,
            activity,
        }
    }

    pub fn begin_play(&mut self) {
        self.health.edit_gauge(Gauge::begin_play);
        self.stamina.edit_gauge(Gauge::begin_play);
    }

    /// After any change.
    pub fn settle(&mut self) {
        let is_dead = self.health.is_dead();
        // A replica's statuses may come before the health of a revival, so death leaves them.
        if is_dead && !self.is_replica {
            self.statuses.retain(|_| false);
        }
        self.refresh_attributes();
        self.forget_stale_shares();
        self.stamina.owner_is_dead = is_dead;
        if !self.is_regenerating() {
            self.health.gauge_mut().progress = 0;
        }
        if is_dead {
            self.fractions = Fractions::default();
        } else {
            self.dead_ticks = 0;
            if self.health.gauge().is_full() {
                self.fractions.healing.clear();
            }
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

    /// Whether it has been dead for `free_after_death`.
    pub fn is_due_to_go(&self) -> bool {
        self.ticks_until_gone() == Some(0)
    }

    #[inline]
    pub fn is_busy(&self) -> bool {
        if self.is_replica {
            return self.statuses.is_counting_down();
        }
        self.statuses.next_due().is_some() || self.has_timers() || self.stamina.is_busy()
    }

    pub fn count_ticks(&mut self, seconds: f64) -> i64 {
        self.part_tick.ticks(seconds)
    }

    /// Passes up to `ticks`, stopping where a status is due.
    #[inline]
    pub fn advance(&mut self, ticks: i64) -> Advanced {
        if self.is_replica {
            self.statuses.count_down(ticks);
            return Advanced { ticks, healed: 0 };
        }
        let ticks = self.statuses.next_due().map_or(ticks, |due| due.min(ticks));
        self.statuses.advance(ticks);
        let has_more = self.has_timers() || self.stamina.is_busy();
        Advanced { ticks, healed: if has_more { self.advance_timers(ticks) } else { 0 } }
    }

    /// Whether time matters to more than its stamina and statuses.
    #[inline]
    fn has_timers(&self) -> bool {
        self.health.is_invulnerable()
            || self.is_regenerating()
            || self.knock_back.is_fading()
            || self.is_cooling_down()
            || self.ticks_until_gone().is_some_and(|left| left > 0)
    }

    /// Returns the health regained.
    fn advance_timers(&mut self, ticks: i64) -> i64 {
        self.stamina.advance(ticks);
        self.health.advance(ticks);
        self.knock_back.advance(ticks);
        self.cool_down(ticks);
        self.dead_ticks += self.ticks_until_gone().map_or(0, |left| left.min(ticks));
        let healed = self.health.regenerate(self.health_per_second(), ticks);
        self.forget_stale_shares();
        healed
    }

    #[inline]
    fn ticks_until_gone(&self) -> Option<i64> {
        let will_go = self.health.is_dead() && self.free_after_death >= 0.0 && !self.is_replica;
        will_go.then(|| (ticks(self.free_after_death) - self.dead_ticks).max(0))
    }

    #[inline]
    fn health_per_second(&self) -> f64 {
        let rate = self.sheet.get(BuiltIn::HealthPerSecond);
        if rate == 0.0 || self.health.is_dead() { 0.0 } else { self.healing_from(rate) }
    }

    #[inline]
    fn is_regenerating(&self) -> bool {
        self.health.gauge().is_regenerating(self.health_per_second())
    }

    /// For a replica, returns the healing that this stands for, or below 0 the damage.
    pub fn set_health(&mut self, value: i64) -> i64 {
        if !self.is_replica {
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
        if !self.is_replica || gauge.is_in_setup() {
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
        self.early_regenable = self.is_replica.then_some(value);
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
        self.stamina.edit_gauge(|gauge| gauge.assign(value, self.is_replica));
    }
}
