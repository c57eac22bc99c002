use super::{Barrel, Meter, Progress, Terrain};
use crate::files::{Fault, check_range};
use crate::kit::TICK;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

pub type Point = [f64; 2];

/// A shell is tested this often along its path: less than the thinnest ground.
const SWEEP_PIXELS: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub angle: f64,
    pub power: f64,
    pub shell: usize,
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Ballistics {
    #[default(450.0)]
    pub gravity: f64,
    /// Launch speed is `(power + base_power) * speed_per_power`.
    #[default(20.0)]
    pub base_power: f64,
    #[default(8.3)]
    pub speed_per_power: f64,
    #[default(52.0)]
    pub tank_radius: f64,
}

/// Everything that a shell can meet. Side 0 is the left tank.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    pub ballistics: &'a Ballistics,
    pub terrain: &'a Terrain,
    pub tank_x: [f64; 2],
    pub wind: f64,
    /// Multiplies how far a shot goes.
    pub carry: f64,
}

/// A shot, and how far from the other tank it lands.
#[derive(Clone, Copy, Debug)]
pub struct Aimed {
    pub shot: Shot,
    pub miss: f64,
}

impl Aimed {
    const NOWHERE: Self =
        Self { shot: Shot { angle: 0.0, power: 0.0, shell: 0 }, miss: f64::INFINITY };
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Flight {
    pub position: Point,
    pub velocity: Point,
    pub progress: Progress,
}

impl Flight {
    /// No tuning gives more, and much more would take too long to land.
    pub(super) fn check(&self) -> Result<(), Fault> {
        check_range("position", self.position[0], -1e9, 1e9)?;
        check_range("position", self.position[1], -1e7, 1e7)?;
        check_range("velocity", self.velocity[0], -1e6, 1e6)?;
        check_range("velocity", self.velocity[1], -1e5, 1e5)?;
        self.progress.check()
    }

    fn after(self, seconds: f64, pull: Point) -> Self {
        let velocity = [0, 1].map(|axis| self.velocity[axis] + pull[axis] * seconds);
        let mean = |axis: usize| (self.velocity[axis] + velocity[axis]) / 2.0;
        let position = [0, 1].map(|axis| self.position[axis] + mean(axis) * seconds);
        Self { position, velocity, ..self }
    }
}

impl Field<'_> {
    pub fn tank_foot(&self, side: usize) -> Point {
        [self.tank_x[side], self.terrain.ground(self.tank_x[side])]
    }

    /// From the tank's hull; 0 or less is inside it.
    pub fn distance_to_tank(&self, side: usize, [x, y]: Point) -> f64 {
        let [centre_x, centre_y] = self.tank_centre(side);
        ((x - centre_x).powi(2) + (y - centre_y).powi(2)).sqrt() - self.ballistics.tank_radius
    }

    pub fn launch(&self, side: usize, shot: Shot) -> Flight {
        let (sin, cos) = shot.angle.to_radians().sin_cos();
        let heading = [cos * facing(side), sin];
        let Ballistics { base_power, speed_per_power, tank_radius, .. } = *self.ballistics;
        let centre = self.tank_centre(side);
        // Range grows with the square of the speed.
        let speed_per_power = speed_per_power * self.carry.sqrt();
        Flight {
            position: [0, 1].map(|axis| centre[axis] + heading[axis] * (tank_radius + 12.0)),
            velocity: heading.map(|part| part * (shot.power + base_power) * speed_per_power),
            progress: Progress { is_traced: true, ..Progress::default() },
        }
    }

    /// Flies one tick, or up to what it strikes. Returns whether it struck.
    pub fn fly(&self, flight: &mut Flight, ceiling: f64) -> bool {
        let (start, pull) = (*flight, [self.wind, self.ballistics.gravity]);
        *flight = start.after(TICK, pull);
        if start.position[1].max(flight.position[1]) < ceiling {
            return false;
        }
        let length: f64 =
            (0..2).map(|axis| (flight.position[axis] - start.position[axis]).abs()).sum();
        let steps = (length / SWEEP_PIXELS).ceil().max(1.0);
        (1..=steps as i32).any(|step| {
            *flight = start.after(TICK * f64::from(step) / steps, pull);
            self.is_solid(flight.position)
        })
    }

    /// Nothing solid lies above this.
    pub fn ceiling(&self) -> f64 {
        self.terrain.peak() - 2.0 * self.ballistics.tank_radius
    }

    /// Where a shot comes down. Past the edges the ground runs on level.
    pub fn impact(&self, side: usize, shot: Shot) -> Point {
        let (mut flight, ceiling) = (self.launch(side, shot), self.ceiling());
        while !self.fly(&mut flight, ceiling) {}
        flight.position
    }

    /// Whether, with no ground in its way, it would get as far as that side's target.
    pub(super) fn would_reach(&self, side: usize, mut flight: Flight) -> bool {
        let [x, y] = self.tank_foot(1 - side);
        while flight.velocity[1] < 0.0 || flight.position[1] <= y {
            let gap = (x - flight.position[0]) * facing(side);
            if gap <= self.ballistics.tank_radius && flight.position[1] <= y {
                return true;
            }
            flight = flight.after(TICK, [self.wind, self.ballistics.gravity]);
        }
        false
    }

    /// The power that lands nearest the other tank at this angle.
    pub fn solve(&self, side: usize, angle: f64) -> Aimed {
        self.search(side, angle, self.tank_x[1 - side], |impact| {
            self.distance_to_tank(1 - side, impact).max(0.0)
        })
    }

    /// The power that lands nearest `x` at this angle.
    pub fn solve_for(&self, side: usize, angle: f64, x: f64) -> Aimed {
        self.search(side, angle, x, |impact| (impact[0] - x).abs())
    }

    fn search(&self, side: usize, angle: f64, x: f64, miss_of: impl Fn(Point) -> f64) -> Aimed {
        let (mut low, mut high) = (0.0, Meter::MAX);
        let mut best = Aimed::NOWHERE;
        for _ in 0..10 {
            let shot = Shot { angle, power: f64::midpoint(low, high), shell: 0 };
            let impact = self.impact(side, shot);
            let miss = miss_of(impact);
            if miss <= best.miss {
                best = Aimed { shot, miss };
            }
            let short = (x - impact[0]) * facing(side) > 0.0;
            if short {
                low = shot.power;
            } else {
                high = shot.power;
            }
        }
        best
    }

    pub fn best_shot(&self, side: usize) -> Aimed {
        self.best_of(side, &[-45.0, -55.0, -63.0, Barrel::STEEPEST, -35.0])
    }

    /// A direct hit at the first angle that allows one, else the nearest miss.
    pub fn best_of(&self, side: usize, angles: &[f64]) -> Aimed {
        let mut best = Aimed::NOWHERE;
        for &angle in angles {
            let tried = self.solve(side, angle);
            if tried.miss < best.miss {
                best = tried;
            }
            if best.miss == 0.0 {
                break;
            }
        }
        best
    }

    fn tank_centre(&self, side: usize) -> Point {
        let [x, y] = self.tank_foot(side);
        [x, y - self.ballistics.tank_radius * 0.8]
    }

    pub(super) fn is_in_a_tank(&self, point: Point) -> bool {
        (0..2).any(|side| self.distance_to_tank(side, point) <= 0.0)
    }

    pub(super) fn is_underground(&self, [x, y]: Point) -> bool {
        y >= self.terrain.ground(x)
    }

    fn is_solid(&self, point: Point) -> bool {
        self.is_underground(point) || self.is_in_a_tank(point)
    }
}

pub(super) fn facing(side: usize) -> f64 {
    if side == 0 { 1.0 } else { -1.0 }
}
