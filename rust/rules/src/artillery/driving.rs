//! Tanks moving over the ground, under their own power or shoved.

use super::{Duel, Phase, WIDTH};
use crate::kit::TICK;

/// The steepest rise that a tank climbs, and the steepest drop that it dares.
const MAX_SLOPE: f64 = 1.3;
/// The nearest that a tank comes to the other, and to an edge.
const MIN_GAP: f64 = 360.0;
const EDGE: f64 = 70.0;
const SHOVE_STEP: f64 = 2.0;

impl Duel {
    /// The tank in turn drives that way until it is told otherwise, fires or can go no further.
    pub fn drive(&mut self, direction: i64) {
        if self.state.phase == Phase::Aiming {
            self.state.drive_direction = direction;
        }
    }

    pub fn is_driving(&self) -> bool {
        let step = self.drive_step();
        self.state.phase == Phase::Aiming && step != 0.0 && self.can_move(self.state.turn, step)
    }

    pub(super) fn move_tank(&mut self) {
        if self.is_driving() {
            let step = self.drive_step();
            self.state.tank_x[self.state.turn] += step;
            self.state.fuel -= step.abs();
            if let Some(reserves) = &mut self.state.reserves {
                reserves[self.state.turn] = (reserves[self.state.turn] - step.abs()).max(0.0);
            }
        }
    }

    /// As a round begins, if its fuel is limited.
    pub fn add_fuel(&mut self, side: usize, distance: f64) {
        if let Some(reserves) = &mut self.state.reserves {
            reserves[side] += distance;
            self.refuel();
        }
    }

    pub(super) fn refuel(&mut self) {
        let reserve = self.state.reserves.map_or(WIDTH, |reserves| reserves[self.state.turn]);
        self.state.fuel = self.fuel_per_turn.min(reserve);
    }

    /// Negative is to the left.
    pub(super) fn shove(&mut self, side: usize, distance: f64) {
        let step = SHOVE_STEP.copysign(distance);
        for _ in 0..(distance / step) as i64 {
            if self.can_move(side, step) {
                self.state.tank_x[side] += step;
            }
        }
    }

    fn drive_step(&self) -> f64 {
        self.state.drive_direction as f64 * (self.drive_speed * TICK).min(self.state.fuel)
    }

    fn can_move(&self, side: usize, step: f64) -> bool {
        let [from, other] = [side, 1 - side].map(|side| self.state.tank_x[side]);
        let to = from + step;
        let closes_in = (other - to).abs() < MIN_GAP.min((other - from).abs());
        // Measured over half a tank, so that it crosses the lip of a small crater.
        let slope = self.state.terrain.slope(to, self.ballistics.tank_radius / 2.0);
        let is_too_steep = slope.abs() > MAX_SLOPE && slope.abs() >= self.slope_under(side).abs();
        (EDGE..=WIDTH - EDGE).contains(&to) && !closes_in && !is_too_steep
    }

    /// Positive runs down to the right.
    pub fn slope_under(&self, side: usize) -> f64 {
        self.state.terrain.slope(self.state.tank_x[side], self.ballistics.tank_radius / 2.0)
    }
}
