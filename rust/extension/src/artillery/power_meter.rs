use crate::kit::{self, prelude::*};
use arcade_rules::artillery::Meter;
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
#[kit_class(Node)]
pub struct PowerMeter {
    /// From 0 to 100.
    #[property(at = meter.power, gauge, max = Meter::MAX, unit = "%")]
    power: f64,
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

    /// The power, rounded down.
    #[func]
    fn get_display_power(&self) -> i64 {
        self.meter.display()
    }
}

impl Kit for PowerMeter {
    fn report(&mut self, out: Outbox<Self>) {
        if self.told.changed(self.meter.power) {
            out.power_changed(self.meter.power);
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
