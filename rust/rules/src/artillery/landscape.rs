//! The ground of a round, and where the tanks stand on it.

use super::terrain::{BEDROCK, PLAIN, ease};
use super::{Duel, Field, Terrain, WIDTH, wind};
use crate::kit::{Dice, named_enum};
use smart_default::SmartDefault;
use std::f64::consts::TAU;

/// A tank stands no nearer to an edge.
const MARGIN: f64 = 160.0;
/// Half the width of the level ground under a tank.
const PAD: f64 = 75.0;
/// From tank to tank, in a duel with no landscapes.
const PLAIN_RANGE: [f64; 2] = [1120.0, 1560.0];

named_enum! { Shape { Hills = "hills", Dunes = "dunes", Peak = "peak", Canyon = "canyon" } }

#[derive(Clone, Debug, SmartDefault)]
pub struct Landscape {
    #[default(Shape::Hills)]
    pub shape: Shape,
    #[default(360.0)]
    pub height: f64,
    /// The least and the most from tank to tank, in either order.
    #[default([900.0, 1400.0])]
    pub range: [f64; 2],
    /// In tenths of the duel's strongest wind.
    #[default(wind::TENTHS)]
    pub wind_limit: i64,
    /// Multiplies how far a shot goes.
    #[default(1.0)]
    pub carry: f64,
}

impl Landscape {
    pub const MIN_CARRY: f64 = 0.5;
    pub const MAX_CARRY: f64 = 2.0;
    pub const MIN_RANGE: f64 = 400.0;
    pub const MAX_RANGE: f64 = WIDTH - 2.0 * MARGIN;

    fn place_tanks(&self, dice: &mut Dice) -> [f64; 2] {
        let range = dice.between(self.range[0], self.range[1]);
        let slack = (Self::MAX_RANGE - range) / 2.0;
        let middle = WIDTH / 2.0 + dice.between(-slack, slack) / 2.0;
        [middle - range / 2.0, middle + range / 2.0]
    }
}

impl Shape {
    fn terrain(self, dice: &mut Dice, height: f64, tank_x: [f64; 2]) -> Terrain {
        match self {
            Self::Hills => Terrain::hills(dice, height),
            Self::Dunes => dunes(dice, height),
            Self::Peak => peak(dice, height, tank_x),
            Self::Canyon => canyon(dice, height, tank_x),
        }
    }
}

/// A wave from 0 to 1, with about this many crests across the field.
fn wave(dice: &mut Dice, crests: f64) -> impl Fn(f64) -> f64 + use<> {
    let crests = crests * dice.between(0.8, 1.25);
    let shift = dice.between(0.0, TAU);
    move |x| (1.0 + (x / WIDTH * crests * TAU + shift).sin()) / 2.0
}

/// Long gentle backs and short steep faces, on a swell.
fn dunes(dice: &mut Dice, height: f64) -> Terrain {
    const CREST: f64 = 0.7;
    let swell = wave(dice, 0.9);
    let length = dice.between(380.0, 520.0) * dice.pick(&[-1.0, 1.0]);
    let shift = dice.unit();
    Terrain::from_fn(|x| {
        let along = (x / length + shift).rem_euclid(1.0);
        let dune = ease(along / CREST).min(ease((1.0 - along) / (1.0 - CREST)));
        PLAIN - height * (0.2 + 0.35 * dune + 0.45 * swell(x))
    })
}

/// One jagged mountain between the tanks.
fn peak(dice: &mut Dice, height: f64, [left, right]: [f64; 2]) -> Terrain {
    let (foothills, crags) = (wave(dice, 1.7), wave(dice, 15.0));
    let summit = left + (right - left) * dice.between(0.42, 0.58);
    let half_width = (right - left) * 0.38;
    let tallness = dice.between(0.6, 0.8);
    Terrain::from_fn(|x| {
        let mountain = (1.0 - (x - summit).abs() / half_width).max(0.0);
        let roughness = 0.01 + 0.07 * mountain.sqrt();
        PLAIN - height * (0.05 + 0.16 * foothills(x) + tallness * mountain + roughness * crags(x))
    })
}

/// Two cliffs of unlike height, over a chasm.
fn canyon(dice: &mut Dice, height: f64, [left, right]: [f64; 2]) -> Terrain {
    const CLIFF_WIDTH: f64 = 70.0;
    let rubble = wave(dice, 11.0);
    let mut tops = [dice.between(0.15, 0.45), dice.between(0.7, 1.0)];
    if dice.chance(0.5) {
        tops.reverse();
    }
    let ledge = (right - left) * dice.between(0.14, 0.22);
    Terrain::from_fn(|x| {
        let (top, past_edge) = if x < f64::midpoint(left, right) {
            (tops[0], x - left - ledge)
        } else {
            (tops[1], right - ledge - x)
        };
        let plateau = PLAIN - height * top;
        let steps = (ease(past_edge / CLIFF_WIDTH) + ease(past_edge / CLIFF_WIDTH - 1.4)) / 2.0;
        plateau + (BEDROCK - plateau) * steps - 10.0 * rubble(x)
    })
}

impl Duel {
    /// Lowers the ground until each tank can hit the other into the strongest wind.
    pub(super) fn lay_out(&mut self, wanted: Option<usize>) {
        let landscape = self.choose_landscape(wanted);
        let tank_x = landscape.place_tanks(&mut self.state.dice);
        let Landscape { shape, height, wind_limit, carry, .. } = landscape;
        self.state.tank_x = tank_x;
        self.state.wind_limit = wind_limit;
        self.state.carry = carry;
        for share in [1.0, 0.85, 0.7, 0.5, 0.25, 0.0] {
            self.state.terrain = shape.terrain(&mut self.state.dice, height * share, tank_x);
            self.state.terrain.level(tank_x[0], PAD);
            self.state.terrain.level(tank_x[1], PAD);
            if self.is_fair_in_a_gale() {
                break;
            }
        }
    }

    /// Another than the last, if it can.
    fn choose_landscape(&mut self, wanted: Option<usize>) -> Landscape {
        if self.landscapes.is_empty() {
            self.state.landscape = None;
            return Landscape {
                height: self.hill_height,
                range: PLAIN_RANGE,
                ..Landscape::default()
            };
        }
        let is_new = (0..self.landscapes.len()).map(|index| Some(index) != self.state.landscape);
        let index = wanted.or_else(|| self.state.dice.weighted(is_new.map(f64::from))).unwrap_or(0);
        self.state.landscape = Some(index);
        self.landscapes[index].clone()
    }

    fn is_fair_in_a_gale(&self) -> bool {
        let gale = self.wind_of(self.state.wind_limit);
        let can_hit = |side, wind| Field { wind, ..self.field() }.best_shot(side).miss <= 0.0;
        [-gale, gale].into_iter().all(|wind| can_hit(0, wind) && can_hit(1, wind))
    }
}
