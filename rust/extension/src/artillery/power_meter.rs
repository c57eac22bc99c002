use crate::kit::prelude::*;
use arcade_rules::artillery::{EndMode, Meter, MeterState};
use std::sync::Weak;

/// A power value from 0 to 100 that changes slowly on a tap, and faster the longer a key is held.
///
/// Set `direction` from your input, and read `power`. Use it for an artillery shot, a bow or a golf
/// swing.
///
/// The power changes by `rate * s * s` per second. The speed `s` starts at `start_speed`, and grows
/// by `acceleration` each second. It starts again whenever `direction` changes.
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
    /// The current power, from 0 to 100.
    #[property(get = meter.state.power, set = meter.set_power, gauge, max = Meter::MAX, unit = "%")]
    power: f64,
    /// What the power does at 0 and at 100: `"stop"`, `"bounce"` back, or `"wrap"` around to the
    /// other end. The meter keeps getting faster after a bounce or a wrap, so set `acceleration` to
    /// 0 for a constant speed.
    #[property(at = meter.end_mode, choice)]
    end_mode: EndMode,
    /// If `true`, time passes for this node in every physics frame. If `false`, time passes only
    /// when you call `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// Multiplies the speed of the whole movement.
    #[property(at = meter.rate, min = 0.001, max = 100.0, unit = "%/s", group = "Speed")]
    rate: f64,
    /// The speed `s` when the key is first pressed; see the class description. A higher value makes
    /// a tap change the power more.
    #[property(at = meter.start_speed, max = 100.0, unit = "x")]
    start_speed: f64,
    /// The amount that the speed `s` grows each second while the key is held; see the class
    /// description.
    #[property(at = meter.acceleration, max = 100.0, unit = "1/s")]
    acceleration: f64,
    /// Set this from your input: 1 raises the power (Up), -1 lowers it (Down), and 0 stops it.
    #[property(get = meter.direction(), set = meter.set_direction, min = -1, max = 1, runtime)]
    direction: i64,
    pub(super) meter: Meter,
    /// While a gunner holds it, it moves only in the gunner's ticks.
    pub(super) hand: Weak<()>,
    told: Watch<f64>,
}

#[kit_api]
impl PowerMeter {
    /// Emitted when `power` changes.
    #[signal]
    fn power_changed(power: f64);

    /// Advances this node's time by `seconds`. The result is the same at any frame rate.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// Returns the seconds until `power` next reaches 100, if `direction` is 1 from now on. With
    /// the default values, it takes 4.29 seconds from 0. Returns `INF` if the meter has no speed.
    #[func]
    fn get_seconds_to_full(&self) -> f64 {
        self.meter.seconds_to_full()
    }

    /// Returns `power` rounded down, for display.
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
