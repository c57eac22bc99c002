//! An ability's time and its conditions. The host pays its price and brings its effects about.

mod copy;

use super::{BuiltIn, Host, Name, Pool, Stats};
use crate::files::{Fault, Format, check_count, check_range};
use crate::kit::binary::short;
use crate::kit::{MAX_AMOUNT, Stepper, named_enum, ticks};
use copy::AbilityCopy;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// Timers count these parts of a tick, so that haste gives the same however time is cut up.
const PARTS: i64 = 1_000_000;
const MAX_HASTE: f64 = 1000.0;

named_enum! {
    Phase { Idle = "idle", Casting = "casting", Active = "active" }
}

named_enum! {
    /// Why an ability cannot be used. Of several, the first is given.
    Denial {
        NotOwner = "not_owner",
        Dead = "dead", Blocked = "blocked", MissingTag = "missing_tag", Busy = "busy",
        Cooldown = "cooldown", Cost = "cost", NoTarget = "no_target", OutOfReach = "out_of_reach",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Price {
    #[serde(with = "short")]
    pub points: f64,
    pub stamina: i64,
    pub health: i64,
}

impl Price {
    pub fn fits_pool(&self, pool: Option<&Pool>) -> bool {
        self.points == 0.0 || pool.is_some_and(|pool| pool.can_spend(self.points))
    }

    /// It never takes the last point of health.
    pub fn fits<H: Host>(&self, user: &Stats<H>) -> bool {
        self.stamina <= user.stamina.value()
            && (self.health == 0 || self.health < user.health.value())
    }

    pub fn needs_a_creature(&self) -> bool {
        self.stamina > 0 || self.health > 0
    }

    /// This is no hit.
    pub fn take_from<H: Host>(&self, user: &mut Stats<H>) {
        self.change(user, -1);
    }

    /// The dead get no health back.
    pub fn give_back_to<H: Host>(&self, user: &mut Stats<H>) {
        self.change(user, 1);
    }

    fn change<H: Host>(&self, user: &mut Stats<H>, sign: i64) {
        if self.stamina > 0 {
            user.stamina.change(sign * self.stamina);
        }
        if self.health > 0 && !user.health.is_dead() {
            user.health.set(user.health.value() + sign * self.health);
        }
        user.settle();
    }
}

/// What an ability is used on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct StoredAim {
    /// The path to its stats.
    pub creature: Option<String>,
    /// Or where that creature was as the cast began.
    pub point: Option<[f32; 3]>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub phase: Phase,
    /// Of the phase, in `PARTS`.
    elapsed: i64,
    spent_charges: i64,
    /// Of the cooldown of the next charge, in `PARTS`.
    recovered: i64,
    /// For the cast that is under way.
    paid: Price,
    part_tick: Stepper,
}

#[derive(Serialize, Deserialize)]
pub struct AbilityState {
    pub progress: Progress,
    pub aim: StoredAim,
}

impl Format for AbilityState {
    fn node_paths(&mut self) -> Vec<&mut String> {
        self.aim.creature.iter_mut().collect()
    }

    fn check(&self) -> Result<(), Fault> {
        let Progress { elapsed, spent_charges, recovered, paid, .. } = self.progress;
        check_count("elapsed", elapsed)?;
        check_range("spent_charges", spent_charges, 0, Ability::MAX_CHARGES)?;
        check_count("recovered", recovered)?;
        check_range("paid.points", paid.points, 0.0, Pool::MAX)?;
        check_range("paid.stamina", paid.stamina, 0, MAX_AMOUNT)?;
        check_range("paid.health", paid.health, 0, MAX_AMOUNT)?;
        let furthest = super::space::MAX_COORDINATE;
        self.aim
            .point
            .iter()
            .flatten()
            .try_for_each(|each| check_range("aim.point", *each, -furthest, furthest))
    }
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Ability {
    pub price: Price,
    pub cast_seconds: f64,
    pub active_seconds: f64,
    pub cooldown: f64,
    #[default(1)]
    pub max_charges: i64,
    pub required_tags: Vec<Name>,
    #[default(vec![Name::new_inline("stun")])]
    pub blocked_by: Vec<Name>,
    pub progress: Progress,
    /// On a client, it takes the place of `progress`.
    pub(super) copy: Option<AbilityCopy>,
}

/// What `haste` makes of a tick.
#[derive(Clone, Copy)]
pub struct Pace(i64);

impl Pace {
    pub const NORMAL: Self = Self(PARTS);

    pub fn of<H: Host>(user: &Stats<H>) -> Self {
        Self((user.sheet().get(BuiltIn::Haste).min(MAX_HASTE) * PARTS as f64).round() as i64)
    }

    /// Until this much has passed. None if it never will.
    fn ticks_for(self, parts: i64) -> Option<i64> {
        if parts <= 0 { Some(0) } else { (parts + self.0 - 1).checked_div(self.0) }
    }

    fn parts_in(self, ticks: i64) -> i64 {
        self.0.saturating_mul(ticks).min(i64::MAX / 2)
    }
}

fn parts(seconds: f64) -> i64 {
    if seconds > 0.0 { ticks(seconds).max(1) * PARTS } else { 0 }
}

impl Ability {
    pub const MAX_SECONDS: f64 = 86_400.0;
    pub const MAX_CHARGES: i64 = 9999;

    pub fn phase(&self) -> Phase {
        self.copy.map_or(self.progress.phase, |copy| copy.phase)
    }

    pub fn charges(&self) -> i64 {
        let own = (self.max_charges - self.progress.spent_charges).max(0);
        self.copy.map_or(own, |copy| copy.charges)
    }

    /// What is left of the wait for the next charge, from 1 down to 0.
    pub fn cooldown_ratio(&self) -> f64 {
        if let Some(copy) = self.copy {
            return copy.next_charge.share_left();
        }
        let is_waiting = self.progress.spent_charges > 0;
        if is_waiting { 1.0 - ratio(self.progress.recovered, parts(self.cooldown)) } else { 0.0 }
    }

    pub fn seconds_to_charge(&self, haste: Pace) -> f64 {
        self.cooldown_ratio() * self.cooldown * PARTS as f64 / haste.0 as f64
    }

    /// From 0 up to 1 during a cast, and else 0.
    pub fn cast_ratio(&self) -> f64 {
        let is_casting = self.phase() == Phase::Casting;
        match self.copy {
            _ if !is_casting => 0.0,
            Some(copy) => 1.0 - copy.cast.share_left(),
            None => ratio(self.progress.elapsed, parts(self.cast_seconds)),
        }
    }

    /// What would also interrupt it.
    pub fn hindrance<H: Host>(&self, user: &Stats<H>) -> Option<Denial> {
        if user.health.is_dead() {
            return Some(Denial::Dead);
        }
        self.blocked_by.iter().any(|tag| user.has_tag(tag)).then_some(Denial::Blocked)
    }

    /// But for its pool and its target.
    pub fn denial<H: Host>(
        &self,
        user: Option<&Stats<H>>,
        is_another_cast: bool,
    ) -> Option<Denial> {
        let has_tag = |tag: &Name| user.is_some_and(|user| user.has_tag(tag));
        let can_pay = user.map_or(!self.price.needs_a_creature(), |user| self.price.fits(user));
        let checks = [
            (!self.required_tags.iter().all(has_tag), Denial::MissingTag),
            (is_another_cast || self.phase() != Phase::Idle, Denial::Busy),
            (self.charges() == 0, Denial::Cooldown),
            (!can_pay, Denial::Cost),
        ];
        let failed = checks.into_iter().find_map(|(fails, denial)| fails.then_some(denial));
        user.and_then(|user| self.hindrance(user)).or(failed)
    }

    /// Once the price is paid.
    pub fn start(&mut self) {
        self.enter(Phase::Casting);
        self.progress.paid = self.price;
    }

    /// Returns the price to give back, or None if it was not in use.
    pub fn interrupt(&mut self) -> Option<Price> {
        let paid = (self.progress.phase != Phase::Idle).then_some(self.progress.paid);
        self.enter(Phase::Idle);
        paid
    }

    /// If its phase is over, goes on to the next and returns that.
    pub fn take_next_phase(&mut self) -> Option<Phase> {
        if self.phase_parts_left()? > 0 {
            return None;
        }
        if self.phase() == Phase::Active {
            self.enter(Phase::Idle);
        } else {
            self.progress.spent_charges += 1;
            self.settle();
            self.enter(Phase::Active);
        }
        Some(self.phase())
    }

    pub fn is_busy(&self) -> bool {
        self.phase() != Phase::Idle || self.progress.spent_charges > 0
    }

    pub fn count_ticks(&mut self, seconds: f64) -> i64 {
        self.progress.part_tick.ticks(seconds)
    }

    /// Stops where a phase is over or a charge comes back. Returns the ticks that passed.
    pub fn advance(&mut self, most: i64, haste: Pace) -> i64 {
        let pace = if self.phase() == Phase::Casting { haste } else { Pace::NORMAL };
        let to_phase = self.phase_parts_left().and_then(|left| pace.ticks_for(left));
        let is_cooling = self.progress.spent_charges > 0;
        let to_charge =
            haste.ticks_for(parts(self.cooldown) - self.progress.recovered).filter(|_| is_cooling);
        let ticks = to_phase.into_iter().chain(to_charge).fold(most, i64::min);
        if self.phase() != Phase::Idle {
            self.progress.elapsed += pace.parts_in(ticks);
        }
        if is_cooling {
            self.progress.recovered += haste.parts_in(ticks);
        }
        self.settle();
        ticks
    }

    /// After any change, also of its cooldown or its charges.
    pub fn settle(&mut self) {
        let (cooldown, progress) = (parts(self.cooldown), &mut self.progress);
        let returned = progress.recovered.checked_div(cooldown).unwrap_or(i64::MAX);
        progress.spent_charges = (progress.spent_charges.min(self.max_charges) - returned).max(0);
        progress.recovered =
            if progress.spent_charges > 0 { progress.recovered % cooldown } else { 0 };
    }

    fn phase_parts_left(&self) -> Option<i64> {
        let seconds = match self.phase() {
            Phase::Idle => return None,
            Phase::Casting => self.cast_seconds,
            Phase::Active => self.active_seconds,
        };
        Some(parts(seconds) - self.progress.elapsed)
    }

    fn enter(&mut self, phase: Phase) {
        self.progress = Progress { phase, elapsed: 0, paid: Price::default(), ..self.progress };
    }
}

fn ratio(part: i64, whole: i64) -> f64 {
    if part < whole { part as f64 / whole as f64 } else { 1.0 }
}
