use crate::kit::{self, prelude::*};
use arcade_rules::artillery::Meter;

/// A power from 0 to 100 that moves slowly on a tap and ever faster while held.
///
/// It moves at `rate` times s squared a second. s begins at `start_speed`, grows by `acceleration`,
/// and begins again whenever `direction` changes.
///
/// ```gdscript
/// meter.direction = roundi(Input.get_axis("ui_down", "ui_up"))
/// label.text = str(meter.get_display_power())
/// ```
#[kit_class(Node)]
pub struct PowerMeter {
    /// From 0 to 100.
    #[property(at = meter.power, max = Meter::MAX, unit = "%")]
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
        self.meter.advance(seconds);
    }
}
