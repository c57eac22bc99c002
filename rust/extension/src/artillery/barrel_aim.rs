use crate::kit::prelude::*;
use arcade_rules::artillery::{Barrel, BarrelState};
use std::sync::Weak;

/// The angle of a gun barrel, which turns while the player holds a key.
///
/// Set `direction` from your input, and read `angle`. By default it turns from level (0) to 70
/// degrees up (-70), as `ArtilleryMatch.fire` needs.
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
    /// The current angle, between `min_angle` and `max_angle`. 0 is level, and a negative angle
    /// points up.
    #[property(get = barrel.angle(), set = barrel.set_angle, min = -Barrel::FULL_TURN, max = Barrel::FULL_TURN, unit = "°")]
    angle: f64,
    /// The upward limit of `angle`. An `ArtilleryMatch` accepts only angles from -70 to 0.
    #[property(at = barrel.min_angle, min = -Barrel::FULL_TURN, max = Barrel::FULL_TURN, unit = "°")]
    min_angle: f64,
    /// The downward limit of `angle`.
    #[property(at = barrel.max_angle, min = -Barrel::FULL_TURN, max = Barrel::FULL_TURN, unit = "°")]
    max_angle: f64,
    /// If `true`, time passes for this node in every physics frame. If `false`, time passes only
    /// when you call `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// The turning speed.
    #[property(at = barrel.speed, max = 3600.0, unit = "°/s", group = "Speed")]
    speed: f64,
    /// The turning speed while `precise` is `true`.
    #[property(at = barrel.precise_speed, max = 3600.0, unit = "°/s")]
    precise_speed: f64,
    /// Set this from your input: -1 raises the barrel (Left), 1 lowers it (Right), and 0 stops it.
    #[property(at = barrel.state.direction, min = -1, max = 1, runtime)]
    direction: i64,
    /// If `true`, the barrel turns at `precise_speed`. Set it while the key for fine aiming is
    /// held.
    #[property(at = barrel.state.precise, runtime)]
    precise: bool,
    pub(super) barrel: Barrel,
    /// While a gunner holds it, it moves only in the gunner's ticks.
    pub(super) hand: Weak<()>,
    told: Watch<f64>,
}

#[kit_api]
impl BarrelAim {
    /// Emitted when `angle` changes.
    #[signal]
    fn angle_changed(angle: f64);

    /// Advances this node's time by `seconds`. The result is the same at any frame rate.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// Returns `angle` rounded down and then without its sign, for display. -44.5 gives 45.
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
