use super::{BuiltIn, Gauge, Host, Stats};
use crate::files::{Fault, Format, check_range};
use crate::kit::MAX_AMOUNT;
use serde::{Deserialize, Deserializer};

/// Starting values, as in `player.json`. A missing key leaves its stat alone.
#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
pub struct StatsConfig {
    #[serde(default, deserialize_with = "not_null")]
    pub health: Option<i64>,
    #[serde(default, deserialize_with = "not_null")]
    pub stamina: Option<i64>,
}

fn not_null<'de, D: Deserializer<'de>>(json: D) -> Result<Option<i64>, D::Error> {
    i64::deserialize(json).map(Some)
}

impl Format for StatsConfig {
    const NEEDS_VERSION: bool = false;

    fn check(&self) -> Result<(), Fault> {
        check_range("health", self.health.unwrap_or(1), 1, MAX_AMOUNT)?;
        check_range("stamina", self.stamina.unwrap_or(1), 1, MAX_AMOUNT)
    }
}

impl StatsConfig {
    pub fn apply<H: Host>(&self, stats: &mut Stats<H>) {
        self.set_with(fill, stats);
    }

    /// Like [`apply`](Self::apply), but it also wins over what the rest of a set-up assigns.
    pub fn overrule<H: Host>(&self, stats: &mut Stats<H>) {
        self.set_with(overrule, stats);
    }

    fn set_with<H: Host>(&self, set: fn(&mut Gauge, Option<i64>), stats: &mut Stats<H>) {
        stats.health.edit_gauge(|gauge| set(gauge, self.health));
        stats.stamina.edit_gauge(|gauge| set(gauge, self.stamina));
        let given = [(self.health, BuiltIn::MaxHealth), (self.stamina, BuiltIn::MaxStamina)];
        stats.forget_bases(given.into_iter().filter_map(|(full, maximum)| full.and(Some(maximum))));
    }
}

fn fill(gauge: &mut Gauge, full: Option<i64>) {
    if let Some(full) = full {
        gauge.fill_to(full);
    }
}

fn overrule(gauge: &mut Gauge, full: Option<i64>) {
    if gauge.is_in_setup() {
        gauge.set_from_file(full);
    } else {
        fill(gauge, full);
    }
}
