use super::Point;
use crate::files::{Fault, check_range, check_that};
use crate::kit::Dice;
use serde::{Deserialize, Serialize};
use std::f64::consts::{PI, TAU};

pub const WIDTH: f64 = 1920.0;
pub const HEIGHT: f64 = 1080.0;
const COLUMN: f64 = 4.0;
pub(super) const PLAIN: f64 = HEIGHT - 260.0;
/// No crater goes deeper.
pub(super) const BEDROCK: f64 = HEIGHT - 150.0;
/// No heap rises higher.
const SUMMIT: f64 = 120.0;
/// The height of a heap, for each pixel of its radius.
const HEAP_STEEPNESS: f64 = 1.3;

/// The ground's y at every fourth x. It has no overhangs: what is undercut falls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terrain {
    surface: Vec<f64>,
}

impl Default for Terrain {
    fn default() -> Self {
        Self::from_fn(|_| PLAIN)
    }
}

impl Terrain {
    pub fn from_fn(surface: impl Fn(f64) -> f64) -> Self {
        let columns = 0..=(WIDTH / COLUMN) as i32;
        Self { surface: columns.map(|column| surface(f64::from(column) * COLUMN)).collect() }
    }

    /// Rolling hills up to `height` over the plain, tallest near the middle.
    pub fn hills(dice: &mut Dice, height: f64) -> Self {
        let waves = [(1.6, 0.3), (3.7, 0.15), (8.3, 0.05)]
            .map(|(count, size)| (count * dice.between(0.8, 1.25), size, dice.between(0.0, TAU)));
        let ridge = dice.between(0.25, 0.5);
        Self::from_fn(|x| {
            let along = x / WIDTH;
            let wave = |&(count, size, shift): &(f64, f64, f64)| {
                size * (1.0 + (along * count * TAU + shift).sin()) / 2.0
            };
            PLAIN
                - height
                    * (waves.iter().map(wave).sum::<f64>() + ridge * (along * PI).sin().powi(6))
        })
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        let is_whole = self.surface.len() == Self::default().surface.len();
        check_that(is_whole, "surface", "does not span the field")?;
        self.surface.iter().try_for_each(|&y| check_range("surface", y, 0.0, HEIGHT))
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        (0..).zip(&self.surface).map(|(column, &y)| [f64::from(column) * COLUMN, y])
    }

    pub fn ground(&self, x: f64) -> f64 {
        let place = x.clamp(0.0, WIDTH) / COLUMN;
        let left = (place as usize).min(self.surface.len() - 2);
        self.surface[left] + (self.surface[left + 1] - self.surface[left]) * (place - left as f64)
    }

    /// Over this far to either side. Positive runs down to the right.
    pub fn slope(&self, x: f64, reach: f64) -> f64 {
        (self.ground(x + reach) - self.ground(x - reach)) / (2.0 * reach)
    }

    pub fn peak(&self) -> f64 {
        self.surface.iter().copied().fold(HEIGHT, f64::min)
    }

    /// Makes a level pad, blended into the slopes beside it.
    pub fn level(&mut self, x: f64, half_width: f64) {
        let pad = self.ground(x);
        self.reshape(|at, y| {
            let blend = ((at - x).abs() / half_width - 1.0).clamp(0.0, 1.0);
            pad + (y - pad) * blend * blend * (3.0 - 2.0 * blend)
        });
    }

    pub fn crater(&mut self, [x, y]: Point, radius: f64) {
        self.reshape(|at, ground| {
            let half_chord = (radius * radius - (at - x).powi(2)).max(0.0).sqrt();
            let removed = (y + half_chord - ground.max(y - half_chord)).max(0.0);
            (ground + removed).min(BEDROCK)
        });
    }

    /// Earth slides off a tank, so that one under the heap is left in a pit.
    pub fn heap(&mut self, x: f64, radius: f64, tank_x: [f64; 2], tank_radius: f64) {
        self.reshape(|at, ground| {
            let height = HEAP_STEEPNESS * radius * (1.0 - ease((at - x).abs() / radius));
            let [left, right] = tank_x.map(|tank| ease((at - tank).abs() / tank_radius - 1.0));
            (ground - height * left * right).max(SUMMIT.min(ground))
        });
    }

    fn reshape(&mut self, shape: impl Fn(f64, f64) -> f64) {
        self.surface = self.points().map(|[x, y]| shape(x, y)).collect();
    }
}

/// Rises smoothly from 0 at 0 to 1 at 1, and stays there.
pub(super) fn ease(along: f64) -> f64 {
    let along = along.clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}
