use super::{Health, HealthState, Kind, Pool, Stamina, StaminaState};
use crate::Activity;
use crate::files::{Fault, Format};
use crate::time::Stepper;
use serde::{Deserialize, Serialize};

/// One creature's health and stamina together.
#[derive(Clone, Debug, Default)]
pub struct Vitals {
    pub kind: Kind,
    pub health: Health,
    pub stamina: Stamina,
    /// It copies another machine's values, and has no time of its own.
    pub is_replica: bool,
    early: Early,
    part_tick: Stepper,
}

/// A replica's values come in any order. These came before there was room for them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Early {
    health: Option<i64>,
    regenable: Option<i64>,
    stamina: Option<i64>,
}

/// What others need to know of it before they act on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Presence {
    pub kind: Kind,
    pub is_alive: bool,
    pub is_replica: bool,
    pub activity: Activity,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VitalsState {
    health: HealthState,
    stamina: StaminaState,
    part_tick: Stepper,
    early: Early,
}

impl Format for VitalsState {
    fn check(&self) -> Result<(), Fault> {
        self.health.check()?;
        self.stamina.check()
    }
}

impl Vitals {
    pub fn state(&self) -> VitalsState {
        VitalsState {
            health: self.health.state(),
            stamina: self.stamina.state.clone(),
            part_tick: self.part_tick,
            early: self.early.clone(),
        }
    }

    pub fn restore(&mut self, state: VitalsState) {
        self.health.restore(state.health);
        self.stamina.state = state.stamina;
        self.part_tick = state.part_tick;
        self.early = state.early;
    }

    pub fn presence(&self, activity: Activity) -> Presence {
        let is_alive = !self.health.is_dead();
        Presence { kind: self.kind, is_alive, is_replica: self.is_replica, activity }
    }

    pub fn begin_play(&mut self) {
        self.health.edit_pool(Pool::begin_play);
        self.stamina.edit_pool(Pool::begin_play);
    }

    /// After any change.
    pub fn settle(&mut self) {
        self.stamina.owner_is_dead = self.health.is_dead();
        if self.is_replica {
            self.health.end_protection();
        } else {
            self.early = Early::default();
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.is_replica && (self.stamina.is_busy() || self.health.is_invulnerable())
    }

    pub fn pass(&mut self, seconds: f64) {
        if self.is_replica {
            return;
        }
        let ticks = self.part_tick.ticks(seconds);
        self.stamina.advance(ticks);
        self.health.advance(ticks);
    }

    pub fn set_health(&mut self, value: i64) {
        if !self.is_replica {
            return self.health.set(value);
        }
        self.health.overwrite_pool(|pool| pool.set(value));
        self.early.health = (value > self.health.max()).then_some(value);
        if let Some(regenable) = self.early.regenable {
            self.set_regenable(regenable);
        }
    }

    pub fn set_max_health(&mut self, max: i64) {
        let value = self.early.health.unwrap_or(self.health.value());
        self.health.set_max(max);
        if self.keeps_its_value(self.health.pool()) {
            self.set_health(value);
        }
    }

    /// A replica remembers it even if it fits, since health may yet pass through a value that
    /// leaves no room.
    pub fn set_regenable(&mut self, value: i64) {
        self.health.set_regenable(value);
        self.early.regenable = self.is_replica.then_some(value);
    }

    pub fn set_stamina(&mut self, value: i64) {
        self.stamina.edit_pool(|pool| pool.set(value));
        self.early.stamina = (self.is_replica && value > self.stamina.max()).then_some(value);
    }

    pub fn set_max_stamina(&mut self, max: i64) {
        let value = self.early.stamina.unwrap_or(self.stamina.value());
        self.stamina.set_max(max);
        if self.keeps_its_value(self.stamina.pool()) {
            self.set_stamina(value);
        }
    }

    /// A replica's full pool does not follow its maximum: if the original's did, that comes too.
    fn keeps_its_value(&self, pool: &Pool) -> bool {
        self.is_replica && !pool.is_in_setup()
    }
}
