use super::{MINUTES_PER_HOUR, Stage};
use crate::named::named_enum;
use crate::stats::Kind;

named_enum! {
    EffectType {
        None = "none", Health = "health", Poison = "poison", Decay = "decay", Eat = "eat",
        Sound = "sound", Custom = "custom",
    }
}

/// What one pulse does to one kind of target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Dose {
    /// Health gained; negative harms.
    pub amount: i64,
    /// Added to the amount for each point of the weather's modifier.
    pub weather_factor: f64,
}

impl Dose {
    const NONE: Self = Self::new(0, 0.0);

    const fn new(amount: i64, weather_factor: f64) -> Self {
        Self { amount, weather_factor }
    }

    /// Weather can bring a dose to zero, never across it.
    fn in_weather(self, modifier: i64) -> i64 {
        let shifted = self.amount + (self.weather_factor * modifier as f64).round() as i64;
        if shifted.signum() == self.amount.signum() { shifted } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    /// It pulses when the clock's minutes divide by this.
    pub period_minutes: i64,
    pub player: Dose,
    pub animal: Dose,
    pub plant: Dose,
    pub other: Dose,
}

impl Default for Effect {
    fn default() -> Self {
        Self::NONE
    }
}

impl Effect {
    const NONE: Self = Self {
        period_minutes: 5,
        player: Dose::NONE,
        animal: Dose::NONE,
        plant: Dose::NONE,
        other: Dose::NONE,
    };
    const HEALTH: Self = Self {
        player: Dose::new(4, 0.0),
        animal: Dose::new(4, 0.0),
        plant: Dose::new(4, 1.0),
        ..Self::NONE
    };
    const POISON: Self =
        Self { player: Dose::new(-1, -1.0), animal: Dose::new(-5, -1.0), ..Self::NONE };
    const DECAY: Self = Self { plant: Dose::new(-4, 1.0), ..Self::NONE };

    pub fn amount(&self, kind: Kind, modifier: i64) -> i64 {
        let dose = match kind {
            Kind::Player => self.player,
            Kind::Animal => self.animal,
            Kind::Plant => self.plant,
            Kind::Other => self.other,
        };
        dose.in_weather(modifier)
    }
}

/// What a plant does in one minute.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pulse {
    pub effect: Option<Effect>,
    /// How many animals it may eat.
    pub appetite: usize,
    pub sounds: bool,
}

#[derive(Clone, Debug)]
pub struct Plant {
    pub effect_type: EffectType,
    pub stage: Stage,
    /// In tiles.
    pub radius: f64,
    /// In pixels.
    pub tile_size: f64,
    /// Minutes from one meal to the next. At 0 it eats every animal in range.
    pub digestion_minutes: i64,
    digesting: i64,
}

impl Default for Plant {
    fn default() -> Self {
        Self {
            effect_type: EffectType::None,
            stage: Stage::Adult,
            radius: 1.0,
            tile_size: 32.0,
            digestion_minutes: 0,
            digesting: 0,
        }
    }
}

impl Plant {
    pub fn reach(&self) -> f64 {
        self.radius * self.tile_size
    }

    pub fn active_effect(&self) -> EffectType {
        match self.stage {
            Stage::Adult => self.effect_type,
            Stage::Decaying | Stage::Dead => EffectType::Decay,
            _ => EffectType::None,
        }
    }

    /// Lives through the minute in which the clock reaches `minutes`.
    pub fn pass_minute(&mut self, minutes: i64, custom: impl FnOnce() -> Option<Effect>) -> Pulse {
        self.digesting = (self.digesting - 1).max(0);
        let effect = match self.active_effect() {
            EffectType::Health => Some(Effect::HEALTH),
            EffectType::Poison => Some(Effect::POISON),
            EffectType::Decay => Some(Effect::DECAY),
            EffectType::Custom => custom(),
            EffectType::Eat | EffectType::Sound | EffectType::None => None,
        };
        let hungry = self.active_effect() == EffectType::Eat && self.digesting == 0;
        Pulse {
            effect: effect.filter(|effect| minutes % effect.period_minutes == 0),
            appetite: match (hungry, self.digestion_minutes) {
                (false, _) => 0,
                (true, 0) => usize::MAX,
                (true, _) => 1,
            },
            sounds: self.stage != Stage::Dead && minutes % MINUTES_PER_HOUR == 0,
        }
    }

    /// A plant that grows up again starts with an empty stomach.
    pub fn set_stage(&mut self, stage: Stage) {
        if stage != self.stage {
            self.digesting = 0;
        }
        self.stage = stage;
    }

    pub fn swallow(&mut self) {
        self.digesting = self.digestion_minutes;
    }
}
