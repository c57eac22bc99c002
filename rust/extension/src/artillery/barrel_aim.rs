use crate::kit::prelude::*;
use arcade_rules::artillery::{Barrel, BarrelState};
use std::sync::Weak;

/// The angle of a gun barrel, from level to 70 degrees up, or between limits of your own.
///
/// ```gdscript
/// var aim := BarrelAim.new()
/// add_child(aim)
/// aim.direction = -1
/// aim.precise = true
/// aim.advance(1.0)
/// print(aim.angle)  # -45.0
/// ```
#[kit_class(Node, saved(barrel.state: BarrelState))]
pub struct BarrelAim {
    /// From `min_angle` to `max_angle`. 0 is level, and negative is up.
    #[property(get = barrel.angle(), set = barrel.set_angle, min = -Barrel::FULL_TURN, max = Barrel::FULL_TURN, unit = "°")]
    angle: f64,
    /// The furthest that it rises. An `ArtilleryMatch` fires only from -70 to 0.
    #[property(at = barrel.min_angle, min = -Barrel::FULL_TURN, max = Barrel::FULL_TURN, unit = "°")]
    min_angle: f64,
    /// The furthest that it drops.
    #[property(at = barrel.max_angle, min = -Barrel::FULL_TURN, max = Barrel::FULL_TURN, unit = "°")]
    max_angle: f64,
    /// Off, time passes only through `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// How fast it turns.
    #[property(at = barrel.speed, max = 3600.0, unit = "°/s", group = "Speed")]
    speed: f64,
    /// How fast it turns while `precise`.
    #[property(at = barrel.precise_speed, max = 3600.0, unit = "°/s")]
    precise_speed: f64,
    /// -1 while Left is held, which raises it; 1 while Right is; else 0.
    #[property(at = barrel.state.direction, min = -1, max = 1, runtime)]
    direction: i64,
    /// Set this while the fine-aim key is held.
    #[property(at = barrel.state.precise, runtime)]
    precise: bool,
    pub(super) barrel: Barrel,
    /// While a gunner holds it, it moves only in the gunner's ticks.
    pub(super) hand: Weak<()>,
    told: Watch<f64>,
}

#[kit_api]
impl BarrelAim {
    /// `angle` changed.
    #[signal]
    fn angle_changed(angle: f64);

    /// Lets time pass, by exact formula.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// The angle rounded down, without its sign.
    #[func]
    fn get_display_angle(&self) -> i64 {
        self.barrel.display()
    }
}

impl Kit for BarrelAim {
    fn settle(&mut self, _: Outbox<Self>) {
        if self.core.has_entered_play() {
            self.barrel.fit_angle();
        }
    }

    fn warnings(&self) -> PackedStringArray {
        let advice = "Min Angle is above Max Angle. Swap them: up is negative.";
        kit::warnings([(self.barrel.min_angle > self.barrel.max_angle, advice)])
    }

    fn report(&mut self, out: Outbox<Self>) {
        if self.told.changed(self.barrel.angle()) {
            out.angle_changed(self.barrel.angle());
        }
    }

    fn is_busy(&self) -> bool {
        self.barrel.is_moving()
    }

    fn pass(&mut self, seconds: f64, _: Outbox<Self>) {
        if self.hand.strong_count() == 0 {
            self.barrel.advance(seconds);
        }
    }
}
