use crate::kit::prelude::*;
use arcade_rules::artillery::{EndMode, Meter, MeterState};
use std::sync::Weak;

/// A power from 0 to 100 that moves slowly on a tap and ever faster while held.
///
/// It moves at `rate` times s squared a second. s begins at `start_speed`, grows by `acceleration`,
/// and begins again whenever `direction` changes.
///
/// ```gdscript
/// var meter := PowerMeter.new()
/// add_child(meter)
/// meter.direction = 1
/// meter.advance(2.0)
/// print(meter.get_display_power())  # 25
/// ```
#[kit_class(Node, saved(meter.state: MeterState))]
pub struct PowerMeter {
    /// From 0 to 100.
    #[property(get = meter.state.power, set = meter.set_power, gauge, max = Meter::MAX, unit = "%")]
    power: f64,
    /// At 0 and at 100 it will `"stop"`, `"bounce"` back, or `"wrap"` round to the other end. s
    /// grows on all the same, so set `acceleration` to 0 for a steady swing.
    #[property(at = meter.end_mode, choice)]
    end_mode: EndMode,
    /// Off, time passes only through `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// Raising it speeds up the whole movement.
    #[property(at = meter.rate, min = 0.001, max = 100.0, unit = "%/s", group = "Speed")]
    rate: f64,
    /// s as a hold begins. Raising it makes a tap move further.
    #[property(at = meter.start_speed, max = 100.0, unit = "x")]
    start_speed: f64,
    /// What s gains each second of a hold.
    #[property(at = meter.acceleration, max = 100.0, unit = "1/s")]
    acceleration: f64,
    /// 1 while Up is held, -1 while Down is, else 0.
    #[property(get = meter.direction(), set = meter.set_direction, min = -1, max = 1, runtime)]
    direction: i64,
    pub(super) meter: Meter,
    /// While a gunner holds it, it moves only in the gunner's ticks.
    pub(super) hand: Weak<()>,
    told: Watch<f64>,
}

#[kit_api]
impl PowerMeter {
    /// `power` changed.
    #[signal]
    fn power_changed(power: f64);

    /// Lets time pass, by exact formula.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// How long until it next reads 100, with `direction` 1 from now on. From 0 that is 4.29 s. A
    /// meter with no speed gives INF.
    #[func]
    fn get_seconds_to_full(&self) -> f64 {
        self.meter.seconds_to_full()
    }

    /// The power, rounded down.
    #[func]
    fn get_display_power(&self) -> i64 {
        self.meter.display()
    }
}

impl Kit for PowerMeter {
    fn report(&mut self, out: Outbox<Self>) {
        if self.told.changed(self.meter.state.power) {
            out.power_changed(self.meter.state.power);
        }
    }

    fn is_busy(&self) -> bool {
        self.meter.is_moving()
    }

    fn pass(&mut self, seconds: f64, _: Outbox<Self>) {
        if self.hand.strong_count() == 0 {
            self.meter.advance(seconds);
        }
    }
}
