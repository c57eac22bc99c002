use super::{Effect, EffectType, MINUTES_PER_HOUR, Stage};
use crate::files::{Fault, Format, check_range};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Appetite {
    #[default]
    None,
    Nearest,
    All,
}

/// What a plant does in one minute.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pulse {
    /// Whether [`Plant::effect`] is due.
    pub has_effect: bool,
    pub appetite: Appetite,
    pub sounds: bool,
}

impl Pulse {
    pub fn does_anything(self) -> bool {
        self.has_effect || self.appetite != Appetite::None || self.sounds
    }
}

#[derive(Clone, Copy, Debug, SmartDefault)]
pub struct Plant {
    #[default(EffectType::None)]
    pub effect_type: EffectType,
    pub custom_effect: Option<Effect>,
    /// In tiles.
    #[default(1.0)]
    pub radius: f64,
    /// In pixels.
    #[default(32.0)]
    pub tile_size: f64,
    /// Minutes from one meal to the next. At 0 it eats every animal in range.
    pub digestion_minutes: i64,
    #[default(PlantState { stage: Stage::Adult, digesting: 0 })]
    pub state: PlantState,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PlantState {
    pub stage: Stage,
    /// Minutes until it is hungry again.
    digesting: i64,
}

impl PlantState {
    pub fn is_digesting(self) -> bool {
        self.digesting > 0
    }
}

impl Format for PlantState {
    fn check(&self) -> Result<(), Fault> {
        check_range("digesting", self.digesting, 0, Plant::MAX_DIGESTION)
    }
}

impl Plant {
    pub const MAX_DIGESTION: i64 = 100_000;

    pub fn reach(&self) -> f64 {
        self.radius * self.tile_size
    }

    pub fn active_effect(&self) -> EffectType {
        match self.state.stage {
            Stage::Adult => self.effect_type,
            Stage::Decaying | Stage::Dead => EffectType::Decay,
            _ => EffectType::None,
        }
    }

    /// What its pulses do to health at its present stage.
    pub fn effect(&self) -> Option<&Effect> {
        match self.active_effect() {
            EffectType::Health => Some(&Effect::HEALTH),
            EffectType::Poison => Some(&Effect::POISON),
            EffectType::Decay => Some(&Effect::DECAY),
            EffectType::Custom => self.custom_effect.as_ref(),
            EffectType::Eat | EffectType::Sound | EffectType::None => None,
        }
    }

    /// Lives through the minute in which the clock reaches `minutes`.
    pub fn pass_minute(&mut self, minutes: i64) -> Pulse {
        self.state.digesting = (self.state.digesting - 1).max(0);
        Pulse {
            has_effect: self.effect().is_some_and(|effect| minutes % effect.period_minutes == 0),
            appetite: self.appetite(),
            sounds: self.state.stage != Stage::Dead && minutes % MINUTES_PER_HOUR == 0,
        }
    }

    /// The next minute after `minutes` in which [`pass_minute`](Self::pass_minute) does anything.
    pub fn next_busy_minute(&self, minutes: i64) -> i64 {
        let next_multiple = |period: i64| (minutes / period + 1) * period;
        if self.state.digesting > 0 || self.active_effect() == EffectType::Eat {
            return minutes + 1;
        }
        let next_hour = next_multiple(MINUTES_PER_HOUR);
        self.effect()
            .map_or(next_hour, |effect| next_multiple(effect.period_minutes).min(next_hour))
    }

    /// A plant that grows up again starts with an empty stomach.
    pub fn set_stage(&mut self, stage: Stage) {
        if stage != self.state.stage {
            self.state = PlantState { stage, digesting: 0 };
        }
    }

    pub fn swallow(&mut self) {
        self.state.digesting = self.digestion_minutes;
    }

    fn appetite(&self) -> Appetite {
        if self.active_effect() != EffectType::Eat || self.state.digesting > 0 {
            Appetite::None
        } else if self.digestion_minutes == 0 {
            Appetite::All
        } else {
            Appetite::Nearest
        }
    }
}
