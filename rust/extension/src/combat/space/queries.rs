//! Rays, bursts and the nearest enemy. They need no space, but tell the level's if it has one.

use super::impacts::Impacts;
use super::world::{self, Freshness, Seeker, roster};
use super::{Shooter, SpaceHandle};
use crate::combat::hits::CombatResult;
use crate::combat::{PendingHit, StatsHandle};
use crate::kit::prelude::*;
use arcade_rules::combat::space::{Contact, Dimension, Hurtbox, Path, Piece, Sides, Vec3, Walls};
use arcade_rules::combat::sync::{SpaceEvent, Vector};
use smart_default::SmartDefault;

pub type Results = Array<Gd<CombatResult>>;

#[derive(Clone, Copy, SmartDefault)]
pub struct Masks {
    #[default(u32::MAX.into())]
    pub targets: i64,
    #[default(1)]
    pub walls: i64,
}

/// All that a ray or a burst needs but its place.
pub struct Query {
    /// Any node of the world.
    pub node: InstanceId,
    pub dimension: Dimension,
    pub space: Option<SpaceHandle>,
    pub shooter: Shooter,
    pub hit: PendingHit,
    pub masks: Masks,
}

impl Query {
    /// It passes through `pierce` of those who take it, and through all who refuse it.
    pub fn ray(mut self, from: Vec3, to: Vec3, pierce: i64, results: Option<&mut Results>) {
        let sides = self.arm();
        let (heading, length) = (to - from).normalize_and_length();
        let ray = Path { from, heading, length, radius: 0.0 };
        let (contacts, wall) = world::with(self.node, self.dimension, |world| {
            world.refresh(Freshness::Latest);
            let wall = world.walls.first(from, to, self.masks.walls as u32);
            (world.targets.on_ray(&ray, wall, |piece| self.target(piece, sides)), wall)
        });
        let mut impacts = Impacts::new(self.hit.clone(), self.dimension);
        let (mut end, mut passed) = (wall.map_or(to, |wall| ray.at(wall)), 0);
        for contact in &contacts {
            impacts.add(&self.shooter, contact, heading);
            let stats = StatsHandle::find(InstanceId::from_i64(contact.hurtbox.creature));
            passed += i64::from(stats.is_some_and(|stats| stats.refusal(&self.hit).is_none()));
            if passed > pierce {
                end = contact.point;
                break;
            }
        }
        self.space.iter().for_each(|space| space.tell_of_ray(from, end, self.dimension));
        let [from, to] = [from, end].map(|point| Vector::of_point(point, self.dimension));
        self.tell(SpaceEvent::Traced { from, to });
        self.deal(impacts, results);
    }

    pub fn burst(mut self, centre: Vec3, radius: f32, results: Option<&mut Results>) {
        let sides = self.arm();
        let contacts = self.within(centre, radius, |piece| self.target(piece, sides));
        self.deal_burst(centre, radius, &contacts, results);
    }

    /// A trigger's. It reaches the creature at its centre also without a hurtbox, and heals only the
    /// bearer and his team.
    pub fn burst_around(mut self, party: &StatsHandle, centre: Vec3, radius: f32) {
        let sides = self.arm();
        let (shooter, heals) = (&self.shooter, self.hit.numbers.heals);
        let is_meant = |stats: &StatsHandle| {
            let is_on_side = if shooter.is(stats) { heals } else { !heals || shooter.team != 0 };
            is_on_side && Shooter::is_meant(sides, stats)
        };
        let mut contacts =
            self.within(centre, radius, |piece| roster::hurtbox(piece, u32::MAX, is_meant));
        let creature = party.id().to_i64();
        if is_meant(party) && !contacts.iter().any(|contact| contact.hurtbox.creature == creature) {
            let hurtbox = Hurtbox { id: 0, creature, multiplier: 1.0 };
            contacts.insert(0, Contact { hurtbox, distance: 0.0, point: centre, centre });
        }
        self.deal_burst(centre, radius, &contacts, None);
    }

    fn arm(&mut self) -> Sides {
        self.shooter.arm(Some(&mut self.hit));
        Sides::of_hit(self.shooter.team, &self.hit.numbers)
    }

    fn target(&self, piece: &Piece, sides: Sides) -> Option<Hurtbox> {
        self.shooter.touch(piece, self.masks.targets as u32, sides)
    }

    fn within(
        &self,
        centre: Vec3,
        radius: f32,
        admit: impl FnMut(&Piece) -> Option<Hurtbox>,
    ) -> Vec<Contact> {
        world::with(self.node, self.dimension, |world| {
            world.refresh(Freshness::Latest);
            world.targets.within(centre, radius, (&mut world.walls, self.masks.walls as u32), admit)
        })
    }

    fn deal_burst(
        self,
        centre: Vec3,
        radius: f32,
        contacts: &[Contact],
        results: Option<&mut Results>,
    ) {
        let mut impacts = Impacts::new(self.hit.clone(), self.dimension);
        impacts.add_burst(&self.shooter, centre, contacts);
        self.space.iter().for_each(|space| space.tell_of_burst(centre, radius, self.dimension));
        self.tell(SpaceEvent::Blasted { centre: Vector::of_point(centre, self.dimension), radius });
        self.deal(impacts, results);
    }

    fn tell(&self, event: SpaceEvent) {
        let synced = self.space.iter().filter(|space| self.shooter.session(space.id()).is_some());
        synced.for_each(|space| space.tell(|_| event.clone()));
    }

    fn deal(self, impacts: Impacts, results: Option<&mut Results>) {
        impacts.deal(self.space.as_ref(), results);
    }
}

/// `node` is any of the world. A reach of 0 is any.
pub fn nearest_enemy(
    node: InstanceId,
    dimension: Dimension,
    point: Vec3,
    reach: f64,
    shooter: &Shooter,
) -> Option<StatsHandle> {
    let team = shooter.stats.as_ref().map_or(0, |stats| stats.with(|data| data.stats.team));
    let seeker = Seeker::new(point, reach, Sides::enemies_of(team));
    let is_another = |stats: &StatsHandle| shooter.is_apart_from(stats);
    world::with(node, dimension, |world| world.nearest(&seeker, Freshness::Latest, is_another))
}
