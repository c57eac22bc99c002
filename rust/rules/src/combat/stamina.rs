use super::pool::Pool;
use crate::files::{Fault, check_count};
use crate::kit::time::ticks;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub struct Stamina {
    /// The dead do not sprint.
    pub owner_is_dead: bool,
    /// Points a tick while sprinting.
    pub sprint_cost: i64,
    /// Points a tick while resting.
    pub regeneration: i64,
    /// Seconds from the last spending to the first regained point.
    pub regeneration_delay: f64,
    /// Points to regain after exhaustion before the next sprint.
    pub recovery_level: i64,
    /// Points to one displayed point.
    pub display_divisor: i64,
    /// The speed of a sprint, as a multiple of walking.
    pub sprint_speed: f64,
    pub state: StaminaState,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StaminaState {
    pool: Pool,
    pub sprint_held: bool,
    /// From exhaustion until the recovery level.
    winded: bool,
    /// In ticks.
    delay_left: i64,
}

impl StaminaState {
    pub(super) fn check(&self) -> Result<(), Fault> {
        self.pool.check("stamina")?;
        check_count("delay_left", self.delay_left)
    }
}

impl Default for Stamina {
    fn default() -> Self {
        Self {
            owner_is_dead: false,
            sprint_cost: 2,
            regeneration: 1,
            regeneration_delay: 0.0,
            recovery_level: 0,
            display_divisor: 5,
            sprint_speed: 2.0,
            state: StaminaState {
                pool: Pool::full(500),
                sprint_held: false,
                winded: false,
                delay_left: 0,
            },
        }
    }
}

impl Stamina {
    pub fn value(&self) -> i64 {
        self.state.pool.value()
    }

    pub fn max(&self) -> i64 {
        self.state.pool.max()
    }

    pub fn display(&self) -> i64 {
        self.value() / self.display_divisor
    }

    pub fn is_sprinting(&self) -> bool {
        self.tries_to_sprint() && self.value() > 0 && !self.is_winded()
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

    pub fn pool(&self) -> &Pool {
        &self.state.pool
    }

    pub fn set_max(&mut self, max: i64) {
        self.edit_pool(|pool| pool.set_max(max));
    }

    pub fn edit_pool(&mut self, edit: impl FnOnce(&mut Pool)) {
        edit(&mut self.state.pool);
        self.state.winded &= !self.state.pool.is_in_setup();
        self.note_exhaustion();
    }

    pub fn change(&mut self, delta: i64) {
        if self.state.pool.add(delta) < 0 && self.regeneration_delay > 0.0 {
            self.state.delay_left = ticks(self.regeneration_delay);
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
        if self.state.delay_left > 0 {
            let waited = self.state.delay_left.min(ticks_left);
            self.state.delay_left -= waited;
            return waited;
        }
        // A held sprint resumes on the tick that reaches the recovery level.
        let goal = if self.tries_to_sprint() { self.level_to_recover() } else { self.max() };
        let needed = (goal - self.value() + self.regeneration - 1) / self.regeneration;
        let rested = needed.clamp(1, ticks_left);
        self.change(rested * self.regeneration);
        rested
    }

    fn tries_to_sprint(&self) -> bool {
        self.state.sprint_held && !self.owner_is_dead
    }

    fn level_to_recover(&self) -> i64 {
        self.recovery_level.min(self.max())
    }

    fn is_winded(&self) -> bool {
        self.state.winded && self.value() < self.level_to_recover()
    }

    fn note_exhaustion(&mut self) {
        self.state.winded = self.value() == 0 || self.is_winded();
    }
}
