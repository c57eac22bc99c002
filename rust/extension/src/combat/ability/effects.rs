//! What an ability brings about as it fires. It is all done with no node borrowed.

use super::aim::Aim;
use super::mount::Stance;
use crate::combat::debugger::{self, Row, Subject};
use crate::combat::space::queries::{Masks, Query};
use crate::combat::space::{CombatProjectile, Launch, Shooter, level, world};
use crate::combat::{CombatHit, Delivery, StatsHandle};
use crate::kit::{Sealed, prelude::*};
use arcade_rules::combat::space::{Vec3, Walls};
use arcade_rules::combat::{BuiltIn, Cause, Denial};

type Hit = Option<Sealed<Gd<CombatHit>>>;

#[derive(Clone, Default)]
pub(super) struct Effects {
    /// 0 is any.
    pub reach: f64,
    pub projectile: Option<Sealed<Gd<CombatProjectile>>>,
    pub ray_hit: Hit,
    pub ray_pierce: i64,
    pub target_hit: Hit,
    pub burst_hit: Hit,
    pub burst_radius: f64,
    pub bursts_on_user: bool,
    pub self_hit: Hit,
    pub masks: Masks,
}

/// One use.
pub(super) struct Firing {
    pub ability: InstanceId,
    pub effects: Effects,
    pub shooter: Shooter,
    pub stance: Stance,
    pub aim: Aim,
}

impl Effects {
    /// Nobody should pay for a use that can do nothing.
    pub fn denial(&self, aim: &Aim, stance: &Stance, has_hitbox: bool) -> Option<Denial> {
        let flies = has_hitbox || self.projectile.is_some() || self.ray_hit.is_some();
        let bursts_there = self.burst_hit.is_some() && !self.bursts_on_user;
        let needs_reach = !flies && (self.target_hit.is_some() || bursts_there);
        match aim.living_creature() {
            Some(creature) => {
                (needs_reach && !stance.reaches(creature, self.reach)).then_some(Denial::OutOfReach)
            }
            None => (needs_reach && self.burst_hit.is_none()).then_some(Denial::NoTarget),
        }
    }

    /// Of what it deals to others. False if that is nothing.
    pub fn only_heal(&self) -> bool {
        let of_shots = self
            .projectile
            .as_ref()
            .and_then(|shot| shot.data().with(|data| data.hit_data.clone()));
        let others = [&self.ray_hit, &self.target_hit, &self.burst_hit]
            .into_iter()
            .flatten()
            .map(Sealed::data);
        let mut heals =
            others.chain(of_shots).map(|hit| hit.with(|data| data.numbers.heals)).peekable();
        heals.peek().is_some() && heals.all(|heals| heals)
    }

    /// Its projectile's, if it has one.
    pub fn wall_mask(&self) -> u32 {
        let of_shots =
            self.projectile.as_ref().map(|shot| shot.data().with(|data| data.numbers.wall_mask));
        of_shots.unwrap_or(self.masks.walls) as u32
    }

    pub fn resources(&self) -> Vec<Gd<Resource>> {
        let hits = [&self.ray_hit, &self.target_hit, &self.burst_hit, &self.self_hit]
            .into_iter()
            .flatten();
        let projectile =
            self.projectile.iter().map(|projectile| projectile.open().clone().upcast());
        hits.map(|hit| hit.open().clone().upcast()).chain(projectile).collect()
    }
}

impl Firing {
    /// The hit on its user comes last, so that one which kills him spoils nothing.
    pub fn bring_about(&self) {
        let Effects { projectile, ray_hit, target_hit, burst_hit, self_hit, .. } = &self.effects;
        projectile.iter().for_each(|projectile| self.launch(projectile));
        ray_hit.iter().for_each(|hit| self.cast_ray(hit));
        target_hit.iter().for_each(|hit| self.strike_target(hit));
        burst_hit.iter().for_each(|hit| self.burst(hit));
        self_hit
            .iter()
            .zip(&self.shooter.stats)
            .for_each(|(hit, user)| self.strike(hit, user, Cause::SelfHit));
    }

    fn launch(&self, projectile: &Sealed<Gd<CombatProjectile>>) {
        let Some(space) =
            self.node().and_then(|node| level::find_or_make(&node, self.stance.dimension))
        else {
            return;
        };
        let design = projectile.data();
        let (numbers, dimension) =
            (design.with(|data| data.numbers.clone()), self.stance.dimension);
        let from = self.start(numbers.wall_mask);
        let lob = self.aim.place(dimension).and_then(|goal| numbers.lob(goal - from, dimension));
        let heading = lob.unwrap_or_else(|| self.stance.heading(&self.aim));
        let launch = Launch {
            from,
            heading,
            quarry: self.aim.living_creature().map(StatsHandle::id),
            cause: Cause::Attack,
        };
        space.fire(&design, self.shooter.clone(), launch);
    }

    fn cast_ray(&self, hit: &Sealed<Gd<CombatHit>>) {
        let Effects { reach, ray_pierce, masks, .. } = self.effects;
        let length =
            if reach > 0.0 { reach as f32 } else { self.stance.dimension.choose(10_000.0, 1000.0) };
        let from = self.start(masks.walls);
        self.query(hit).ray(from, from + self.stance.heading(&self.aim) * length, ray_pierce, None);
    }

    fn burst(&self, hit: &Sealed<Gd<CombatHit>>) {
        let Effects { reach, burst_radius, bursts_on_user, .. } = self.effects;
        let Stance { origin, dimension, user, .. } = self.stance;
        let centre = match self.aim.place(dimension).filter(|_| !bursts_on_user) {
            None => user.unwrap_or(origin),
            Some(goal) if reach == 0.0 => goal,
            Some(goal)
                if self
                    .aim
                    .living_creature()
                    .is_some_and(|target| self.stance.reaches(target, reach)) =>
            {
                goal
            }
            Some(goal) => origin.move_towards(goal, reach as f32),
        };
        let area = self
            .shooter
            .stats
            .as_ref()
            .map_or(1.0, |user| user.read(|user| user.sheet().get(BuiltIn::Area)));
        let radius = if burst_radius > 0.0 { burst_radius } else { dimension.choose(64.0, 2.0) };
        self.query(hit).burst(centre, (radius * area) as f32, None);
    }

    fn strike_target(&self, hit: &Sealed<Gd<CombatHit>>) {
        let Some(target) = self.aim.living_creature() else { return };
        if self.stance.reaches(target, self.effects.reach) {
            self.strike(hit, target, Cause::Attack);
        } else if debugger::is_on() {
            debugger::note_miss(Row {
                attacker: Subject::attacker(self.shooter.stats.as_ref(), self.shooter.node),
                means: Subject::node(Some(self.ability)),
                target: Subject::creature(target),
                text: format!("out of its Reach of {} as it fired", self.effects.reach),
            });
        }
    }

    fn strike(&self, hit: &Sealed<Gd<CombatHit>>, target: &StatsHandle, cause: Cause) {
        if target.is_alive() && !target.read(|stats| stats.is_replica) {
            let mut hit = hit.data().read(self.shooter.source.clone());
            hit.cause = cause;
            _ = target.take_hit(
                &mut hit,
                &Delivery { attacker: self.shooter.stats.clone(), ..Delivery::default() },
            );
        }
    }

    /// A muzzle may poke through a thin wall.
    fn start(&self, wall_mask: i64) -> Vec3 {
        let Stance { origin, dimension, user, .. } = self.stance;
        let is_cut_off = |user: &Vec3| {
            world::with(self.ability, dimension, |world| {
                world.walls.first(*user, origin, wall_mask as u32)
            })
            .is_some_and(|wall| wall > 0.0)
        };
        user.filter(is_cut_off).unwrap_or(origin)
    }

    fn query(&self, hit: &Sealed<Gd<CombatHit>>) -> Query {
        Query {
            node: self.ability,
            dimension: self.stance.dimension,
            space: self.node().and_then(|node| level::find(&node, self.stance.dimension)),
            shooter: self.shooter.clone(),
            hit: hit.data().read(self.shooter.source.clone()),
            masks: self.effects.masks,
        }
    }

    fn node(&self) -> Option<Gd<Node>> {
        Gd::try_from_instance_id(self.ability).ok()
    }
}
