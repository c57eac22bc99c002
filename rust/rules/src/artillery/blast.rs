//! What a burst does to the ground and the tanks, and the fires that it leaves.

use super::{Duel, Event, Point, Shell, Tricks};
use crate::files::{Fault, check_range};
use crate::kit::MAX_AMOUNT;
use serde::{Deserialize, Serialize};

/// Burning ground. It hurts a tank that ends its own turn there.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fire {
    pub x: f64,
    pub radius: f64,
    damage: i64,
    /// Turns of either side, after the one in which it was lit.
    turns_left: i64,
    lit_by: usize,
    is_new: bool,
}

impl Fire {
    pub(super) fn check(&self) -> Result<(), Fault> {
        check_range("radius", self.radius, 0.0, Tricks::MAX_LENGTH)?;
        check_range("damage", self.damage, 0, MAX_AMOUNT)?;
        check_range("turns_left", self.turns_left, 1, Tricks::MAX_COUNT)?;
        check_range("lit_by", self.lit_by, 0, 1)
    }
}

impl Duel {
    /// The fiercest that a tank stands in.
    pub fn fire_under(&self, side: usize) -> Option<Fire> {
        let reaches = |fire: &&Fire| (fire.x - self.state.tank_x[side]).abs() <= fire.radius;
        self.state.fires.iter().filter(reaches).max_by_key(|fire| fire.damage).copied()
    }

    pub(super) fn explode(&mut self, at: Point) {
        let Shell { damage, splash_radius, crater_radius, .. } = self.state.loaded;
        let gaps = [0, 1].map(|side| self.field().distance_to_tank(side, at));
        let grounds = [0, 1].map(|side| self.field().tank_foot(side)[1]);
        self.state.terrain.crater(at, crater_radius);
        self.heap_dirt(at[0]);
        self.light_fire(at[0]);
        self.events.push(Event::Exploded { at, radius: crater_radius });
        for side in 0..2 {
            let force = (1.0 - gaps[side] / splash_radius).clamp(0.0, 1.0);
            let distance = self.field().tank_foot(side)[1] - grounds[side];
            if distance > 0.0 {
                self.events.push(Event::Fell { side, distance });
            }
            let away = self.state.tank_x[side] - at[0];
            self.shove(side, (self.state.loaded.tricks.push * force).copysign(away));
            let fall = (distance - self.safe_fall).max(0.0) * self.fall_damage;
            let amount = (damage as f64 * force + fall).round() as i64;
            if amount == 0 {
                continue;
            }
            self.count_damage(side, amount, self.state.turn);
            if side != self.state.turn {
                self.note_hit(at);
            }
            self.events.push(Event::Damaged { side, amount, direct: gaps[side] <= 0.0 });
        }
    }

    /// At the end of a turn.
    pub(super) fn burn(&mut self) {
        let side = self.state.turn;
        if let Some(Fire { damage: amount @ 1.., lit_by, .. }) = self.fire_under(side) {
            self.count_damage(side, amount, lit_by);
            self.events.push(Event::Burned { side, amount, lit_by });
        }
        for fire in &mut self.state.fires {
            fire.turns_left -= i64::from(!fire.is_new);
            fire.is_new = false;
        }
        self.state.fires.retain(|fire| fire.turns_left > 0);
    }

    fn count_damage(&mut self, side: usize, amount: i64, by: usize) {
        let taken = amount.min(self.health[side]);
        self.health[side] -= taken;
        if by != side {
            self.state.dealt[by] += taken;
        }
    }

    /// It smothers every fire that it touches.
    fn heap_dirt(&mut self, x: f64) {
        let radius = self.state.loaded.tricks.dirt_radius;
        if radius > 0.0 {
            self.state.terrain.heap(x, radius, self.state.tank_x, self.ballistics.tank_radius);
            self.state.fires.retain(|fire| (fire.x - x).abs() > fire.radius + radius);
        }
    }

    fn light_fire(&mut self, x: f64) {
        let Tricks { fire_radius, fire_damage, fire_turns, .. } = self.state.loaded.tricks;
        if fire_radius > 0.0 {
            self.state.fires.push(Fire {
                x,
                radius: fire_radius,
                damage: fire_damage,
                turns_left: fire_turns,
                lit_by: self.state.turn,
                is_new: true,
            });
        }
    }
}
