use super::Attribute;
use crate::files::{Fault, check_range};
use crate::kit::binary::short;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct Modifier {
    pub attribute: Attribute,
    #[serde(with = "short")]
    pub add: f64,
    /// 20 is a fifth more.
    #[serde(with = "short")]
    pub percent: f64,
    #[default(1.0)]
    #[serde(with = "short")]
    pub factor: f64,
    /// `add` counts once for each point of this.
    pub per: Option<Attribute>,
}

impl Modifier {
    pub const MAX_PERCENT: f64 = 100_000.0;
    pub const MAX_FACTOR: f64 = 1000.0;

    /// One that changes nothing yet.
    pub fn of(attribute: impl Into<Attribute>) -> Self {
        Self { attribute: attribute.into(), ..Self::default() }
    }

    pub fn changes_nothing(&self) -> bool {
        self.add == 0.0 && self.percent == 0.0 && self.factor == 1.0
    }

    /// As much as this many of it.
    pub fn times(&self, count: i64) -> Self {
        let count = count as f64;
        Self {
            add: self.add * count,
            percent: self.percent * count,
            factor: self.factor.powf(count).min(Attribute::MAX),
            ..self.clone()
        }
    }

    pub(crate) fn check(&self) -> Result<(), Fault> {
        check_range("add", self.add, -Attribute::MAX, Attribute::MAX)?;
        check_range("percent", self.percent, -Self::MAX_PERCENT, Self::MAX_PERCENT)?;
        check_range("factor", self.factor, 0.0, Self::MAX_FACTOR)
    }
}
