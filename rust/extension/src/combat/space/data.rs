//! What the twin spaces share: firing and time.

use super::combat_projectile::ProjectileData;
use super::impacts::Impacts;
use super::payload::{self, Payload};
use super::vectors::Vector;
use super::{CombatProjectile, CombatSpace2D, CombatSpace3D, Shooter, painter, world};
use crate::combat::debugger;
use crate::combat::hits::CombatResult;
use crate::combat::sync::is_online;
use crate::combat::{PendingHit, Source};
use crate::kit::{Shared, SharedData, Turn, prelude::*};
use arcade_rules::combat::Cause;
use arcade_rules::combat::space::{
    Boost, Dimension, Ending, Event, Flight, Incident, Piece, Projectile, Vec3, Volley,
};
use arcade_rules::combat::sync::{self, SpaceEvent};
use arcade_rules::kit::TICKS_PER_SECOND;
use godot::classes::Engine;
use std::collections::BTreeMap;

/// What one span of time may hold.
const HITS_A_SHOT: i64 = 1000;

pub type SpaceHandle = Shared<SpaceData>;

#[derive(Default)]
pub struct SpaceData {
    pub flight: Flight<Payload>,
    /// The newest volley of each projectile and attacker, for the next shot to join. Each is checked before it is used.
    newest: BTreeMap<(InstanceId, Option<InstanceId>), usize>,
    has_overflowed: bool,
    /// See `state.rs`.
    pub loaded_paths: Option<Vec<String>>,
    pub is_in_game: bool,
    pub is_painted: bool,
    /// On a client.
    pub is_paused_by_server: bool,
    /// It left the tree with shots on its picture.
    pub has_old_picture: bool,
    /// The physics frame in which time last passed, and how many ticks that was.
    pub last_span: (u64, f32),
}

pub struct Launch {
    pub from: Vec3,
    /// Its length is 1.
    pub heading: Vec3,
    /// For a shot that homes in.
    pub quarry: Option<InstanceId>,
    pub cause: Cause,
}

impl SharedData for SpaceData {
    type Owner = Node;
    const TURN: Turn = Turn::Shots;

    fn report(&mut self, out: Outbox<Node>) {
        let needs_paint = self.is_busy() || self.has_old_picture;
        if self.is_in_game && needs_paint && !std::mem::replace(&mut self.is_painted, true) {
            painter::start(out.id);
        }
    }

    fn is_busy(&self) -> bool {
        self.flight.count() > 0
    }

    fn pass(&mut self, seconds: f64, out: Outbox<Node>) {
        let is_paused = self.is_paused_by_server && is_online();
        let Some(space) = SpaceHandle::find(out.id).filter(|_| self.is_busy() && !is_paused) else {
            return;
        };
        let mut ticks_left = self.flight.part_tick.ticks(seconds);
        self.last_span =
            (Engine::singleton().get_physics_frames(), (seconds * TICKS_PER_SECOND) as f32);
        let expected_hits = (self.flight.count() as i64 * HITS_A_SHOT).min(kit::MAX_HITS);
        kit::in_steps(out, expected_hits, move || space.step(&mut ticks_left));
    }
}

impl SpaceHandle {
    /// Returns how many shots that was. Its signals wait for the next `flush`.
    pub fn fire(
        &self,
        projectile: &Shared<ProjectileData>,
        mut shooter: Shooter,
        launch: Launch,
    ) -> i64 {
        let session = shooter.session(self.id());
        // The server's shot is shown here, and this one would be a second.
        if session.as_ref().is_some_and(|session| session.is_client()) {
            return 0;
        }
        let (count, boost) = projectile.with(|design| {
            let mut hit = design.hit_data.as_ref().map(|hit| hit.read(shooter.source.clone()));
            hit.iter_mut().for_each(|hit| hit.cause = launch.cause);
            let boost = shooter.arm(hit.as_mut());
            let count = self.edit(|data, _| {
                if !data.admit(&design.numbers, &boost) {
                    return 0;
                }
                let volley = data.volley(projectile.id(), design, boost, &shooter, &hit);
                let quarry = launch.quarry.map(InstanceId::to_i64);
                data.flight.fire(volley, launch.from, launch.heading, quarry)
            });
            (count, boost)
        });
        if session.is_some() && count > 0 {
            self.tell_of_shots(projectile.id(), boost, &launch, count);
        }
        if count > 0 {
            self.tell_of_launch(projectile.id(), launch.from);
        }
        count as i64
    }

    pub fn clear(&self) {
        self.with(SpaceData::clear);
        self.note_replaced_shots();
    }

    /// A signal goes by its name, which the twins share.
    pub fn tell_of_landing(&self, result: &Gd<CombatResult>) {
        Outbox::<CombatSpace2D>::to(self.id()).landed(result);
    }

    pub(super) fn tell_of_launch(&self, projectile: InstanceId, from: Vec3) {
        if !self.out().is_heard(CombatSpace2D::LAUNCHED) {
            return;
        }
        let Ok(projectile) = Gd::<CombatProjectile>::try_from_instance_id(projectile) else {
            return;
        };
        match self.with(|data| data.flight.dimension) {
            Dimension::Flat => Outbox::<CombatSpace2D>::to(self.id())
                .launched(&projectile, Vector2::from_rules(from)),
            Dimension::Solid => Outbox::<CombatSpace3D>::to(self.id())
                .launched(&projectile, Vector3::from_rules(from)),
        }
    }

    pub fn tell_of_ray(&self, from: Vec3, to: Vec3, dimension: Dimension) {
        match dimension {
            Dimension::Flat => Outbox::<CombatSpace2D>::to(self.id())
                .traced(Vector2::from_rules(from), Vector2::from_rules(to)),
            Dimension::Solid => Outbox::<CombatSpace3D>::to(self.id())
                .traced(Vector3::from_rules(from), Vector3::from_rules(to)),
        }
    }

    pub fn tell_of_burst(&self, centre: Vec3, radius: f32, dimension: Dimension) {
        let radius = f64::from(radius);
        match dimension {
            Dimension::Flat => {
                Outbox::<CombatSpace2D>::to(self.id()).blasted(Vector2::from_rules(centre), radius)
            }
            Dimension::Solid => {
                Outbox::<CombatSpace3D>::to(self.id()).blasted(Vector3::from_rules(centre), radius)
            }
        }
    }

    pub(super) fn tell_of_end(&self, point: Vec3, ending: Ending, dimension: Dimension) {
        match dimension {
            _ if !self.out().is_heard(CombatSpace2D::ENDED) => {}
            Dimension::Flat => Outbox::<CombatSpace2D>::to(self.id())
                .ended(Vector2::from_rules(point), ending.name()),
            Dimension::Solid => Outbox::<CombatSpace3D>::to(self.id())
                .ended(Vector3::from_rules(point), ending.name()),
        }
    }

    /// One event, and the ticks until it. Returns whether there was any.
    fn step(&self, ticks_left: &mut i64) -> bool {
        if let Some(paths) = self.with(|data| data.loaded_paths.take()) {
            self.find_loaded(&paths);
        }
        let (next, turns, dimension) = self.with(|data| {
            let next = data.next_incident(self.id(), ticks_left).map(|incident| {
                (data.impacts_of(&incident, self), data.flight.serial_of(&incident), incident)
            });
            (next, data.flight.take_turns(), data.flight.dimension)
        });
        turns.into_iter().for_each(|(serial, quarry)| self.tell_of_turn(serial, quarry));
        let Some((impacts, serial, incident)) = next else { return false };
        let position = || sync::Vector::of_point(incident.position, dimension);
        if let Some(radius) = serial.and(impacts.as_ref()).and_then(|impacts| impacts.burst_radius)
        {
            self.tell(|_| SpaceEvent::Blasted { centre: position(), radius });
        }
        impacts.into_iter().for_each(|impacts| impacts.deal(Some(self), None));
        let Event::End(ending) = incident.event else { return true };
        self.tell_of_end(incident.position, ending, dimension);
        if let Some(serial) = serial.filter(|_| ending != Ending::Expired || !self.runs_by_itself())
        {
            self.tell(|_| SpaceEvent::Ended { serial, position: position(), ending });
        }
        true
    }
}

impl SpaceData {
    /// It gives back all its memory.
    pub fn clear(&mut self) {
        self.flight = Flight::new(self.flight.dimension);
        self.newest.clear();
        self.has_overflowed = false;
        self.loaded_paths = None;
    }

    fn admit(&mut self, projectile: &Projectile, boost: &Boost) -> bool {
        let has_room = self.flight.has_room_for(projectile, boost);
        if !has_room && !std::mem::replace(&mut self.has_overflowed, true) {
            let refuse = self
                .flight
                .dimension
                .choose(kit::refuse::<CombatSpace2D> as fn(_, _), kit::refuse::<CombatSpace3D>);
            let most = Flight::<Payload>::MAX_SHOTS;
            kit::later(move || {
                refuse("fire", format!("is refused, since a space holds at most {most} shots"))
            });
        }
        has_room
    }

    fn volley(
        &mut self,
        id: InstanceId,
        design: &ProjectileData,
        boost: Boost,
        shooter: &Shooter,
        hit: &Option<PendingHit>,
    ) -> usize {
        let is_alike = |volley: &Volley<Payload>| {
            let known = &volley.payload;
            known.design == (id, design.revision)
                && volley.boost == boost
                && known.shooter.node == shooter.node
                && !matches!(
                    (&known.shooter.source, &shooter.source),
                    (Source::Given(_), _) | (_, Source::Given(_))
                )
                && known.deals(hit.as_ref())
        };
        let name = (id, shooter.node);
        if let Some(key) = self
            .newest
            .get(&name)
            .filter(|key| self.flight.volleys().get(**key).is_some_and(is_alike))
        {
            return *key;
        }
        if self.newest.len() > 2 * self.flight.volleys().len() + 64 {
            self.newest.clear();
        }
        let (look, resource) = (design.look.clone(), design.hit.clone());
        let payload = Payload {
            design: (id, design.revision),
            look,
            _resource: resource,
            hit: hit.clone(),
            shooter: shooter.clone(),
            loaded_attacker: None,
        };
        let key = self.flight.add_volley(design.numbers.clone(), boost, payload);
        self.newest.insert(name, key);
        key
    }

    fn next_incident(&mut self, space: InstanceId, ticks_left: &mut i64) -> Option<Incident> {
        // Nothing moves between ticks in which no script has run.
        let mut is_surveyed = false;
        loop {
            if let Some(incident) =
                self.flight.next_event(|volley, creature| volley.payload.judge(creature))
            {
                return Some(incident);
            }
            if !self.is_busy() {
                self.clear();
                return None;
            }
            *ticks_left = ticks_left.checked_sub(1).filter(|left| *left >= 0)?;
            world::with(space, self.flight.dimension, |world| {
                if !std::mem::replace(&mut is_surveyed, true) {
                    world.survey(self.flight.reach());
                }
                payload::tick(&mut self.flight, world);
            });
        }
    }

    fn impacts_of(&mut self, incident: &Incident, space: &SpaceHandle) -> Option<Impacts> {
        let dimension = self.flight.dimension;
        let Volley { ballistics, payload, .. } = &self.flight.volleys()[incident.volley];
        let (contact, may_burst) = match &incident.event {
            Event::Refusal(contact) => (Some(contact), false),
            Event::Strike(contact) => (Some(contact), true),
            Event::End(ending) => (None, *ending != Ending::Hit),
        };
        let bursts = may_burst && ballistics.burst_radius > 0.0;
        if let Event::End(ending) = incident.event
            && debugger::is_on()
            && !bursts
            && payload.hit.is_some()
            && !self.flight.has_struck(incident)
        {
            payload.shooter.note_end(ending);
        }
        let hit = payload.hit.as_ref().filter(|_| bursts || contact.is_some())?;
        let mut impacts = Impacts::new(hit.clone(), dimension);
        contact
            .into_iter()
            .for_each(|contact| impacts.add(&payload.shooter, contact, incident.heading));
        if bursts {
            let (shooter, sides, ballistics) =
                (payload.shooter.clone(), payload.sides()?, *ballistics);
            let mut contacts = world::with(space.id(), dimension, |world| {
                let walls = (&mut world.walls, ballistics.wall_mask);
                let admit = |piece: &Piece| shooter.touch(piece, ballistics.target_mask, sides);
                world.targets.within(incident.position, ballistics.burst_radius, walls, admit)
            });
            self.flight.share_burst(incident, &mut contacts);
            impacts.add_burst(&shooter, incident.position, &contacts);
            impacts.burst_radius = Some(ballistics.burst_radius);
            space.tell_of_burst(incident.position, ballistics.burst_radius, dimension);
        }
        Some(impacts)
    }
}
