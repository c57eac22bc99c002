//! The computer player. It has only a person's controls: it holds and lets go.

use super::{Barrel, Duel, Meter, Shot};
use crate::Difficulty;
use crate::dice::Dice;
use crate::time::TICK;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Controls {
    power: i64,
    turn: i64,
    precise: bool,
}

impl Controls {
    fn hold(self, meter: &mut Meter, barrel: &mut Barrel) {
        meter.set_direction(self.power);
        barrel.direction = self.turn;
        barrel.precise = self.precise;
    }
}

#[derive(Clone, Debug)]
pub struct Gunner {
    pub level: Difficulty,
    /// The most that a round's first shot is off in power, on easy, normal and hard.
    pub power_error: [f64; 3],
    pub dice: Dice,
}

impl Default for Gunner {
    fn default() -> Self {
        Self { level: Difficulty::Normal, power_error: [20.0, 10.0, 3.5], dice: Dice::default() }
    }
}

impl Gunner {
    /// Its error shrinks with each shot of the round, as a person finds the range.
    pub fn plan(&mut self, duel: &Duel) -> Shot {
        let side = duel.turn;
        let (best, _) = duel.field.best_shot(side);
        let practice = (1.0 - 0.12 * duel.shots_this_round(side) as f64).max(0.45);
        let error = self.power_error[self.level as usize] * practice * self.dice.between(-1.0, 1.0);
        let stock = (0..duel.shells.len()).map(|shell| duel.ammo(side, shell) != Some(0));
        let shell = self.dice.weighted(stock.map(f64::from)).unwrap_or(0);
        Shot { power: (best.power + error).clamp(0.0, Meter::MAX), shell, ..best }
    }

    /// Works the meter and the barrel for one tick. Returns false, with both let go, when it is
    /// time to fire.
    pub fn steer(wanted: Shot, meter: &mut Meter, barrel: &mut Barrel) -> bool {
        let controls = Self::choose_controls(wanted, meter, barrel);
        controls.unwrap_or_default().hold(meter, barrel);
        meter.advance(TICK);
        barrel.advance(TICK);
        controls.is_some()
    }

    pub fn let_go(meter: &mut Meter, barrel: &mut Barrel) {
        Controls::default().hold(meter, barrel);
    }

    fn choose_controls(wanted: Shot, meter: &Meter, barrel: &Barrel) -> Option<Controls> {
        // It lets go when one more such step would land no nearer.
        let turn = (wanted.angle - barrel.angle).signum() as i64;
        let precise = (wanted.angle - barrel.angle).abs() < 12.0;
        let mut turned = Barrel { direction: turn, precise, ..*barrel };
        turned.advance(TICK);
        if (wanted.angle - turned.angle).abs() < (wanted.angle - barrel.angle).abs() {
            return Some(Controls { power: 0, turn, precise });
        }
        let power = (wanted.power - meter.power).signum() as i64;
        let mut moved = meter.clone();
        moved.set_direction(power);
        moved.advance(TICK);
        let nearer = (wanted.power - moved.power).abs() < (wanted.power - meter.power).abs();
        nearer.then_some(Controls { power, ..Controls::default() })
    }
}
