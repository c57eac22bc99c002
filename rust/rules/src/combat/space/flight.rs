//! All the shots of one space. A tick moves those that meet nothing, and leaves an encounter for each
//! of the rest. The host then plays those out one at a time, since a hit may run scripts.

use super::clearings::Clearings;
use super::encounter::Encounter;
use super::shot::{Memory, Shot};
use super::targets::is_in_sight;
use super::{
    Ballistics, Boost, Creature, Dimension, Grid, Hurtbox, MAX_COORDINATE, Path, Piece, Pose,
    Projectile, Targets, Vec3, Walls,
};
use crate::kit::Stepper;
use parry3d::math::Vec3A;
use slab::Slab;
use std::collections::VecDeque;

/// What shots need to know of their world. `T` is what the host keeps with each volley.
pub trait Surroundings<T>: Walls {
    /// None if the shots of this volley pass through the piece.
    fn hurtbox(&mut self, piece: &Piece, volley: &Volley<T>) -> Option<Hurtbox>;

    /// Where to aim, while it is still worth following.
    fn follow(&mut self, quarry: Creature) -> Option<Vec3>;

    fn choose_quarry(
        &mut self,
        from: Vec3,
        volley: &Volley<T>,
        struck: &[Creature],
    ) -> Option<Creature>;
}

/// What shots of one projectile and one attacker share.
pub struct Volley<T> {
    pub projectile: Projectile,
    pub boost: Boost,
    pub ballistics: Ballistics,
    pub payload: T,
    pub(super) shots: usize,
}

impl<T> Volley<T> {
    /// Of those in flight.
    pub fn count(&self) -> usize {
        self.shots
    }

    fn curves(&self) -> bool {
        self.ballistics.turn > 0.0 || self.ballistics.fall != Vec3::ZERO
    }
}

pub struct Flight<T> {
    pub dimension: Dimension,
    /// In the order in which they were fired, but that the last takes the place of one that has ended.
    pub(super) shots: Vec<Shot>,
    pub(super) volleys: Slab<Volley<T>>,
    pub(super) encounters: VecDeque<Encounter>,
    /// They keep their places until the last event of the tick, since encounters name shots by place.
    pub(super) ended: Vec<usize>,
    clearings: Clearings,
    /// Kept only for its room.
    suspects: Vec<u32>,
    pub part_tick: Stepper,
    /// See `take_turns`.
    pub(super) turns: Vec<(u32, Option<Creature>)>,
}

impl<T> Default for Flight<T> {
    fn default() -> Self {
        Self::new(Dimension::Flat)
    }
}

impl<T> Flight<T> {
    pub const MAX_SHOTS: usize = 100_000;

    pub fn new(dimension: Dimension) -> Self {
        Self {
            dimension,
            shots: Vec::new(),
            volleys: Slab::new(),
            encounters: VecDeque::new(),
            ended: Vec::new(),
            clearings: Clearings::default(),
            suspects: Vec::new(),
            part_tick: Stepper::default(),
            turns: Vec::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.shots.len() - self.ended.len()
    }

    pub fn volleys(&self) -> &Slab<Volley<T>> {
        &self.volleys
    }

    /// It stays until a tick finds it with no shots.
    pub fn add_volley(&mut self, projectile: Projectile, boost: Boost, payload: T) -> usize {
        let ballistics = projectile.ballistics(&boost, self.dimension);
        self.volleys.insert(Volley { projectile, boost, ballistics, payload, shots: 0 })
    }

    pub fn has_room_for(&self, projectile: &Projectile, boost: &Boost) -> bool {
        self.count() + projectile.shots(boost) <= Self::MAX_SHOTS
    }

    /// The length of `heading` is 1. Returns how many shots that was.
    pub fn fire(
        &mut self,
        key: usize,
        from: Vec3,
        heading: Vec3,
        quarry: Option<Creature>,
    ) -> usize {
        let volley = &mut self.volleys[key];
        let count = volley.projectile.shots(&volley.boost);
        let Ballistics { step, radius, ticks, turn, .. } = volley.ballistics;
        let quarry = quarry.filter(|_| turn > 0.0);
        volley.shots += count;
        // Doubling would waste more room than the shots take.
        if self.shots.capacity() - self.shots.len() < count {
            self.shots.reserve_exact(count.max(self.shots.len() / 8).max(16));
        }
        self.shots.extend(volley.projectile.fan(count, heading, self.dimension).map(|heading| {
            Shot {
                position: from,
                step,
                heading,
                radius,
                ticks_left: ticks,
                volley: key as u32,
                memory: quarry.map(|_| Box::new(Memory { quarry, ..Memory::default() })),
            }
        }));
        count
    }

    /// How far around the middle of its path any shot gets in a tick, but for one that has gained speed by falling.
    pub fn reach(&self) -> f32 {
        let each = self
            .volleys
            .iter()
            .map(|(_, volley)| reach(volley.ballistics.step, volley.ballistics.radius));
        each.fold(0.0, f32::max)
    }

    /// `next_event` must have given all of the last one's.
    pub fn tick(&mut self, targets: &Targets, world: &mut impl Surroundings<T>) {
        self.volleys.retain(|_, volley| volley.shots > 0);
        if self.volleys.iter().any(|(_, volley)| volley.curves()) {
            self.steer(world);
        }
        let mask =
            self.volleys.iter().fold(0, |mask, (_, volley)| mask | volley.ballistics.wall_mask);
        let are_all_clear = self.clearings.survey(&self.shots, world, mask);
        let (mut suspects, reach) = (std::mem::take(&mut self.suspects), self.reach());
        self.move_the_lonely(&mut suspects, are_all_clear, &targets.grid, world.known(reach));
        for index in suspects.iter().map(|index| *index as usize) {
            let shot = &mut self.shots[index];
            let bounds = shot.path().bounds();
            let is_clear = (are_all_clear || self.clearings.holds(shot))
                && !world.known(reach).is_some_and(|known| known.touches(&bounds));
            let nearby = targets.grid.touches(&bounds).then_some(targets);
            let volley = &self.volleys[shot.volley as usize];
            let is_uneventful = is_clear && nearby.is_none() && shot.ticks_left > 1;
            match (!is_uneventful)
                .then(|| look_ahead(index, shot, volley, nearby, is_clear, world))
                .flatten()
            {
                Some(encounter) => self.encounters.push_back(encounter),
                None => shot.fly_on(),
            }
        }
        self.suspects = suspects;
    }

    /// Moves those that are surely far from everything, and lists the rest. This is most of a tick's work, so it has
    /// no branch that depends on the shot.
    fn move_the_lonely(
        &mut self,
        rest: &mut Vec<u32>,
        are_all_clear: bool,
        targets: &Grid,
        walls: Option<&Grid>,
    ) {
        rest.resize(self.shots.len(), 0);
        let mut count = 0;
        for (index, shot) in self.shots.iter_mut().enumerate() {
            let (from, way) = (Vec3A::from(shot.position), Vec3A::from(shot.heading) * shot.step);
            let is_empty =
                |grid: &Grid| grid.is_empty_around(from + way * 0.5, reach(shot.step, shot.radius));
            let is_clear = are_all_clear || self.clearings.holds(shot);
            let is_lonely =
                is_clear & is_empty(targets) & walls.is_none_or(is_empty) & (shot.ticks_left > 1);
            shot.position = (from + way * f32::from(u8::from(is_lonely))).into();
            shot.ticks_left -= u32::from(is_lonely);
            rest[count] = index as u32;
            count += usize::from(!is_lonely);
        }
        rest.truncate(count);
    }

    /// `ahead` is in ticks. Below 0 it goes back, but no further than where a shot began.
    #[inline]
    pub fn poses(&self, ahead: f32) -> impl Iterator<Item = Pose> {
        self.shots.iter().filter(|shot| shot.ticks_left > 0).map(move |shot| {
            let volley = shot.volley as usize;
            let age = || shot.age(&self.volleys[volley].ballistics) as f32;
            let ahead = if ahead < 0.0 { ahead.max(-age()) } else { ahead };
            let position = shot.position + shot.heading * (shot.step * ahead);
            Pose { volley, position, heading: shot.heading }
        })
    }

    pub(super) fn drop_ended(&mut self) {
        self.ended.sort_unstable();
        for index in self.ended.drain(..).rev() {
            self.shots.swap_remove(index);
        }
    }

    fn steer(&mut self, world: &mut impl Surroundings<T>) {
        for shot in &mut self.shots {
            let volley = &self.volleys[shot.volley as usize];
            if volley.ballistics.turn > 0.0
                && let Some(goal) = find_goal(shot, volley, world, &mut self.turns)
            {
                shot.turn_to(goal, volley.ballistics.turn, self.dimension);
            }
            if volley.ballistics.fall != Vec3::ZERO {
                shot.fall(&volley.ballistics);
                // Only falling can take a shot this far.
                if shot.position.abs().max_element() > 2.0 * MAX_COORDINATE {
                    shot.ticks_left = 1;
                }
            }
        }
    }
}

#[inline]
fn reach(step: f32, radius: f32) -> f32 {
    step * 0.5 + radius
}

fn find_goal<T>(
    shot: &mut Shot,
    volley: &Volley<T>,
    world: &mut impl Surroundings<T>,
    turns: &mut Vec<(u32, Option<Creature>)>,
) -> Option<Vec3> {
    let known = shot.memory.as_ref().and_then(|memory| memory.quarry);
    let open = known.filter(|quarry| !shot.struck().contains(quarry));
    open.and_then(|quarry| world.follow(quarry)).or_else(|| {
        let quarry = world.choose_quarry(shot.position, volley, shot.struck());
        if quarry != known {
            shot.memory().quarry = quarry;
            turns.extend(shot.serial().map(|serial| (serial, quarry)));
        }
        world.follow(quarry?)
    })
}

/// None if it only flies on.
#[inline(never)]
fn look_ahead<T>(
    index: usize,
    shot: &Shot,
    volley: &Volley<T>,
    targets: Option<&Targets>,
    is_clear: bool,
    world: &mut impl Surroundings<T>,
) -> Option<Encounter> {
    let mask = if is_clear { 0 } else { volley.ballistics.wall_mask };
    let wall = way_to_wall(shot, &volley.ballistics, mask, world);
    let mut contacts = Vec::new();
    if let Some(targets) = targets {
        // A little further, for a hurtbox whose edge is the wall's.
        let path = Path {
            length: wall.map_or(shot.step, |wall| wall + shot.radius / 50.0),
            ..shot.path()
        };
        let is_new = |hurtbox: &Hurtbox| !shot.struck().contains(&hurtbox.creature);
        contacts = targets.along(&path, |piece| world.hurtbox(piece, volley).filter(is_new));
        contacts
            .retain(|contact| is_in_sight(world, path.at(contact.distance), contact.point, mask));
    }
    let is_eventful = wall.is_some() || !contacts.is_empty() || shot.ticks_left == 1;
    is_eventful.then(|| Encounter::new(index, contacts, wall))
}

/// A wall stops a shot by its length and not by its width, so that a large one can be fired along a
/// wall or a floor. The ray starts at its tail, for a wall that has moved into it.
fn way_to_wall(
    shot: &Shot,
    ballistics: &Ballistics,
    mask: u32,
    walls: &mut impl Walls,
) -> Option<f32> {
    if mask == 0 {
        return None;
    }
    let path = shot.path();
    let tail = shot.radius.min(shot.step.min(ballistics.step) * shot.age(ballistics) as f32);
    let distance = walls.first(path.at(-tail), path.at(shot.step + shot.radius), mask)?;
    Some((distance - tail - shot.radius).max(0.0))
}
