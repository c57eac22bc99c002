//! One shot, and how it turns and falls.

use super::{Ballistics, Creature, Dimension, Path, Vec3};
use std::num::NonZeroU32;

/// It is small, since a tick reads every one.
pub(super) struct Shot {
    pub position: Vec3,
    /// How far it goes in a tick.
    pub step: f32,
    pub heading: Vec3,
    pub radius: f32,
    /// 0 once it has ended.
    pub ticks_left: u32,
    pub volley: u32,
    /// None until it has met or chosen someone.
    pub memory: Option<Box<Memory>>,
}

#[derive(Default)]
pub(super) struct Memory {
    /// How many it has passed through. Those whom only its burst reached do not count.
    pub pierced: u32,
    pub struck: Vec<Creature>,
    /// They have heard of it by refusing it, and take it as soon as they can.
    pub refused_by: Vec<Creature>,
    /// Whom it homes in on.
    pub quarry: Option<Creature>,
    /// See `numbered.rs`.
    pub serial: Option<NonZeroU32>,
}

/// Where to draw a shot.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub volley: usize,
    pub position: Vec3,
    pub heading: Vec3,
}

impl Shot {
    pub fn path(&self) -> Path {
        Path { from: self.position, heading: self.heading, length: self.step, radius: self.radius }
    }

    pub fn fly_on(&mut self) {
        self.position += self.heading * self.step;
        self.ticks_left -= 1;
    }

    pub fn struck(&self) -> &[Creature] {
        self.memory.as_ref().map_or(&[], |memory| &memory.struck)
    }

    pub fn memory(&mut self) -> &mut Memory {
        self.memory.get_or_insert_default()
    }

    pub fn age(&self, ballistics: &Ballistics) -> u32 {
        ballistics.ticks - self.ticks_left
    }

    pub fn turn_to(&mut self, goal: Vec3, turn: f32, dimension: Dimension) {
        let Some(wanted) = (goal - self.position).try_normalize() else { return };
        let (sine, cosine) = turn.sin_cos();
        let ahead = wanted.dot(self.heading);
        if ahead >= cosine {
            self.heading = wanted;
            return;
        }
        let side = (wanted - self.heading * ahead).try_normalize().filter(|_| ahead > -0.999_999);
        let side = side.unwrap_or_else(|| dimension.side_of(self.heading));
        self.heading = (self.heading * cosine + side * sine).normalize();
    }

    /// The first tick gets half, which puts every position on the true parabola.
    pub fn fall(&mut self, ballistics: &Ballistics) {
        let share = if self.age(ballistics) == 0 { 0.5 } else { 1.0 };
        let way = self.heading * self.step + ballistics.fall * share;
        self.step = way.length();
        self.heading = way.try_normalize().unwrap_or(self.heading);
    }
}
