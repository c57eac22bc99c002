//! Each day has one kind of weather, known a day ahead.

use crate::kit::Dice;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// What a kind of weather does to a day.
#[derive(Clone, Copy, Debug, SmartDefault)]
pub struct Outlook {
    #[default(1.0)]
    pub weight: f64,
    pub severe_chance: f64,
    /// Each of these multiplies: the pace of unripe crops, and the worth of what is picked.
    #[default(1.0)]
    pub growth: f64,
    #[default(1.0)]
    pub prices: f64,
    /// The size of a raid on foot, and of one on wings. At 0 there is none.
    #[default(1.0)]
    pub walkers: f64,
    #[default(1.0)]
    pub fliers: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sky {
    /// Its place among the outlooks.
    pub outlook: usize,
    pub severe: bool,
}

impl Sky {
    pub fn of(self, outlooks: &[Outlook]) -> Outlook {
        outlooks.get(self.outlook).copied().unwrap_or_default()
    }

    /// Another kind, if there is one.
    pub(super) fn next(self, outlooks: &[Outlook], dice: &mut Dice) -> Self {
        let weight =
            |index: usize| if index == self.outlook { 0.0 } else { outlooks[index].weight };
        let outlook = dice.weighted((0..outlooks.len()).map(weight)).unwrap_or(self.outlook);
        let mild = Self { outlook, severe: false };
        Self { severe: dice.chance(mild.of(outlooks).severe_chance), ..mild }
    }
}
