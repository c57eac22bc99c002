use crate::combat::Kind;
use crate::kit::named_enum;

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
        if modifier == 0 || self.weather_factor == 0.0 {
            return self.amount;
        }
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
    pub(super) const HEALTH: Self = Self {
        player: Dose::new(4, 0.0),
        animal: Dose::new(4, 0.0),
        plant: Dose::new(4, 1.0),
        ..Self::NONE
    };
    pub(super) const POISON: Self =
        Self { player: Dose::new(-1, -1.0), animal: Dose::new(-5, -1.0), ..Self::NONE };
    pub(super) const DECAY: Self = Self { plant: Dose::new(-4, 1.0), ..Self::NONE };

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
