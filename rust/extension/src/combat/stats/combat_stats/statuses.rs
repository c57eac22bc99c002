use super::*;
use crate::combat::{CombatStatus, Source};
use crate::kit::Optional;
use arcade_rules::kit::time::TICK;

impl CombatStats {
    pub fn afflict(&self, status: &Gd<CombatStatus>, source: Source) {
        let mut gauges = self.gauges();
        if !gauges.vitals.health.is_dead() {
            gauges.afflict(status, source);
        }
    }
}

#[kit_api(secondary)]
impl CombatStats {
    /// Puts a `CombatStatus` on the living, whatever their team or invulnerability. `source` gets the
    /// credit for its ticks.
    #[func(gd_self)]
    fn apply_status(
        this: Gd<Self>,
        status: Variant,
        #[opt(default = Optional::default())] source: Optional,
    ) {
        let Some(status) = kit::object::<Self, CombatStatus>("status", &status) else { return };
        let Some(source) = Source::argument::<Self>(source) else { return };
        change(this, |this, _| this.afflict(&status, source));
    }

    /// Takes off the status with this id, with all its stacks.
    #[func(gd_self)]
    fn remove_status(this: Gd<Self>, id: StringName) {
        let id = id.to_string();
        change(this, |this, _| this.gauges().vitals.statuses.retain(|each| each.status.id != id));
    }

    /// Of the status with this id, or 0.
    #[func]
    fn get_stacks(&self, id: StringName) -> i64 {
        self.gauges().vitals.statuses.find(&id.to_string()).map_or(0, |each| each.progress.stacks)
    }

    /// What is left of the status with this id: 0 if it is not there, and `INF` if it has no end.
    #[func]
    fn get_status_seconds(&self, id: StringName) -> f64 {
        let gauges = self.gauges();
        let Some(affliction) = gauges.vitals.statuses.find(&id.to_string()) else { return 0.0 };
        affliction.progress.ends_in.map_or(f64::INFINITY, |ticks| ticks as f64 * TICK)
    }

    /// Those that it has, oldest first.
    #[func]
    fn get_statuses(&self) -> Array<Gd<CombatStatus>> {
        let gauges = self.gauges();
        gauges.vitals.statuses.all().iter().map(|each| each.cause.resource.0.clone()).collect()
    }
}
