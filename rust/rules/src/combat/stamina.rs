use super::Gauge;
use super::sync::Ramp;
use crate::files::{Fault, check_count};
use crate::kit::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, SmartDefault)]
pub struct Stamina {
    /// The dead do not sprint.
    pub owner_is_dead: bool,
    /// Points a tick while sprinting.
    #[default(2)]
    pub sprint_cost: i64,
    /// Points a tick while resting.
    #[default(1)]
    pub regeneration: i64,
    /// Seconds from the last spending to the first regained point.
    pub regeneration_delay: f64,
    /// Points to regain after exhaustion before the next sprint.
    pub recovery_level: i64,
    /// Points to one displayed point.
    #[default(5)]
    pub display_divisor: i64,
    /// The speed of a sprint, as a multiple of walking.
    #[default(2.0)]
    pub sprint_speed: f64,
    pub sprint_held: bool,
    #[default(Gauge::full(500))]
    pub(super) gauge: Gauge,
    /// From exhaustion until the recovery level.
    pub(super) winded: bool,
    /// Whether it sprints on the server.
    pub(super) copied_sprint: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StaminaState {
    pool: Gauge,
    sprint_held: bool,
    winded: bool,
    delay_left: i64,
}

impl StaminaState {
    pub(super) fn check(&self) -> Result<(), Fault> {
        self.pool.check("stamina.pool.value", "stamina.pool.max")?;
        check_count("delay_left", self.delay_left)
    }
}

impl Stamina {
    pub(super) fn state(&self) -> StaminaState {
        let Self { sprint_held, winded, .. } = *self;
        StaminaState {
            pool: self.gauge.clone(),
            sprint_held,
            winded,
            delay_left: self.gauge.delay_left,
        }
    }

    pub(super) fn restore(&mut self, state: StaminaState) {
        self.gauge = state.pool;
        self.gauge.delay_left = state.delay_left;
        self.sprint_held = state.sprint_held;
        self.winded = state.winded;
    }

    pub fn value(&self) -> i64 {
        self.gauge.value()
    }

    pub fn max(&self) -> i64 {
        self.gauge.max()
    }

    pub fn display(&self) -> i64 {
        self.value() / self.display_divisor
    }

    pub fn is_sprinting(&self) -> bool {
        let own = || self.tries_to_sprint() && self.value() > 0 && !self.is_winded();
        self.copied_sprint.unwrap_or_else(own)
    }

    /// A sprint stops short of 0, since only the server may say that it is exhausted.
    pub(super) fn ramp(&self) -> Ramp {
        let (each_tick, end, wait) = match self.is_sprinting() {
            true => (-self.sprint_cost, 1, 0),
            false if self.is_busy() => (self.regeneration, self.max(), self.gauge.delay_left),
            false => (0, 0, 0),
        };
        Ramp::new(self.value() as f64, each_tick as f64 * TICKS_PER_SECOND, end as f64, wait)
    }

    pub fn speed_factor(&self) -> f64 {
        if self.is_sprinting() { self.sprint_speed } else { 1.0 }
    }

    /// Whether time would change anything.
    pub fn is_busy(&self) -> bool {
        if self.is_sprinting() {
            return self.sprint_cost > 0;
        }
        let pinned = self.tries_to_sprint() && self.value() == 0;
        !pinned && self.regeneration > 0 && self.value() < self.max()
    }

    pub fn gauge(&self) -> &Gauge {
        &self.gauge
    }

    pub fn set_max(&mut self, max: i64) {
        self.edit_gauge(|gauge| gauge.set_max(max));
    }

    pub fn edit_gauge(&mut self, edit: impl FnOnce(&mut Gauge)) {
        edit(&mut self.gauge);
        self.winded &= !self.gauge.is_in_setup();
        self.note_exhaustion();
    }

    pub fn change(&mut self, delta: i64) {
        if self.gauge.add(delta) < 0 && self.regeneration_delay > 0.0 {
            self.gauge.delay_regeneration(self.regeneration_delay);
        }
        self.note_exhaustion();
    }

    pub fn try_spend(&mut self, cost: i64) -> bool {
        let can_pay = !self.owner_is_dead && cost <= self.value();
        if can_pay {
            self.change(-cost);
        }
        can_pay
    }

    /// Works in stretches, not tick by tick, so that any span costs the same.
    pub fn advance(&mut self, mut ticks_left: i64) {
        while ticks_left > 0 && self.is_busy() {
            ticks_left -= if self.is_sprinting() {
                self.change(-self.sprint_cost.saturating_mul(ticks_left));
                ticks_left
            } else {
                self.rest(ticks_left)
            };
        }
    }

    fn rest(&mut self, ticks_left: i64) -> i64 {
        // A held sprint resumes on the tick that reaches the recovery level.
        let goal = if self.tries_to_sprint() { self.level_to_recover() } else { self.max() };
        let needed = (goal - self.value() + self.regeneration - 1) / self.regeneration;
        let rested = ticks_left.min(self.gauge.delay_left + needed.max(1));
        self.gauge.regenerate(self.regeneration as f64 * TICKS_PER_SECOND, rested);
        self.note_exhaustion();
        rested
    }

    fn tries_to_sprint(&self) -> bool {
        self.sprint_held && !self.owner_is_dead
    }

    fn level_to_recover(&self) -> i64 {
        self.recovery_level.min(self.max())
    }

    fn is_winded(&self) -> bool {
        self.winded && self.value() < self.level_to_recover()
    }

    fn note_exhaustion(&mut self) {
        self.winded = self.value() == 0 || self.is_winded();
    }
}
