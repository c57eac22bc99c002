//! Shots, rays and bursts, on the way from a server to its clients. A client's copy of a shot hits nobody.

use super::data::{Launch, SpaceData};
use super::payload::Payload;
use super::{CombatProjectile, Shooter, SpaceHandle, level};
use crate::combat::sync::{self, Server, Session, address};
use crate::kit::{Sealed, Shared, prelude::*};
use arcade_rules::combat::space::{
    Boost, Creature, Dimension, Projectile, StoredProjectile, Volley,
};
use arcade_rules::combat::sync::{Entry, Key, Message, SpaceEvent, Vector};
use std::rc::Rc;

#[derive(Clone)]
pub struct RemoteProjectile {
    /// Only for its look.
    pub resource: Sealed<Gd<CombatProjectile>>,
    pub numbers: Projectile,
    pub boost: Boost,
}

#[derive(Clone)]
pub struct RemoteSpace {
    pub address: String,
    pub level: String,
    pub dimension: Dimension,
}

impl RemoteSpace {
    pub fn find(&self, root: &Gd<Node>) -> Option<SpaceHandle> {
        let own = address::find(root, &self.address)
            .and_then(|node| SpaceHandle::find(node.instance_id()));
        let own = own.filter(|space| space.with(|data| data.flight.dimension) == self.dimension);
        own.or_else(|| level::find_in(&address::find(root, &self.level)?, self.dimension))
    }

    /// It may run scripts.
    fn find_or_make(&self, root: &Gd<Node>) -> Option<SpaceHandle> {
        self.find(root)
            .or_else(|| level::make_in(address::find(root, &self.level)?, self.dimension))
    }
}

impl Shooter {
    /// The session that decides on his attacks, if a `CombatSync` covers him or the space.
    #[inline]
    pub(super) fn session(&self, space: InstanceId) -> Option<Rc<Session>> {
        if !sync::is_online() {
            return None;
        }
        let of_stats = self.stats.as_ref().and_then(|stats| sync::session_of(stats.id()));
        of_stats.or_else(|| self.node.into_iter().chain([space]).find_map(sync::session_around))
    }

    /// Then the server's attack is shown here, and this one would be a second.
    pub(super) fn is_remote(&self, space: InstanceId) -> bool {
        self.session(space).is_some_and(|session| session.is_client())
    }
}

impl SpaceHandle {
    /// None for one that clients could not find.
    pub fn define(&self, server: &mut Server) -> Option<Key> {
        let (root, dimension) = (server.root(), self.with(|data| data.flight.dimension));
        let level = address::of(&level::of_space(self.id(), dimension)?, &root, None)?;
        // One that was just made may not be in its level yet.
        let own = address::of(&Gd::from_instance_id(self.id()), &root, None);
        Some(server.define(&Entry::Space {
            address: own.unwrap_or(level.clone()),
            level,
            dimension,
        }))
    }

    /// To the clients of the server that it is a part of.
    pub(super) fn tell(&self, event: impl FnOnce(&mut Server) -> SpaceEvent) {
        let Some(session) = self.serving_session() else { return };
        let server = &mut *session.server();
        if let Some(space) = self.define(server) {
            let event = event(server);
            server.tell(&Message::Space { space, event });
        }
    }

    /// For the `count` that were just fired.
    pub(super) fn tell_of_shots(
        &self,
        projectile: InstanceId,
        boost: Boost,
        launch: &Launch,
        count: usize,
    ) {
        let Ok(resource) = Gd::<CombatProjectile>::try_from_instance_id(projectile) else { return };
        let numbers = Shared::of(&resource).stored().numbers;
        self.tell(|server| {
            let serial = server.take_serials(count as u32);
            let dimension = self.with(|data| {
                data.flight.number_newest(count, serial);
                data.flight.dimension
            });
            SpaceEvent::Fired {
                quarry: launch
                    .quarry
                    .filter(|_| numbers.homing > 0.0)
                    .and_then(|stats| server.key_of(stats)),
                projectile: define_projectile(projectile, numbers, boost, server),
                serial,
                from: Vector::of_point(launch.from, dimension),
                heading: Vector::of_direction(launch.heading, dimension),
            }
        });
    }

    pub(super) fn tell_of_turn(&self, serial: u32, quarry: Option<Creature>) {
        self.tell(|server| SpaceEvent::Turned { serial, quarry: key_of(quarry, server) });
    }

    /// Clients get all its shots again, and whether they fly.
    pub(super) fn note_replaced_shots(&self) {
        if let Some(session) = self.serving_session() {
            session.server().stale_spaces.insert(self.id());
        }
    }

    /// Those in flight that this session decides on, in place of any that a client has.
    pub fn describe_shots(&self, session: &Session, server: &mut Server) -> Vec<Message> {
        let Some(space) = self.define(server) else { return Vec::new() };
        let is_its = |volley: &Volley<Payload>| {
            let Shooter { node, .. } = volley.payload.shooter;
            let own = node.into_iter().chain([self.id()]).find_map(sync::session_around);
            own.is_some_and(|own| std::ptr::eq(&*own, session))
        };
        let shots = self.with_flight(|flight| {
            let views = flight.views(is_its, || server.take_serials(1));
            let describe = |(volley, shot, quarry)| {
                let Volley { projectile, boost, payload, .. } = &flight.volleys()[volley];
                let projectile =
                    define_projectile(payload.design.0, projectile.clone(), *boost, server);
                SpaceEvent::InFlight { projectile, shot, quarry: key_of(quarry, server) }
            };
            Vec::from_iter(views.into_iter().map(describe))
        });
        let events =
            [SpaceEvent::Cleared { is_paused: !self.runs_by_itself() }].into_iter().chain(shots);
        events.map(|event| Message::Space { space, event }).collect()
    }

    fn serving_session(&self) -> Option<Rc<Session>> {
        let dimension = sync::is_online().then(|| self.with(|data| data.flight.dimension))?;
        Session::serving_at(&level::of_space(self.id(), dimension)?)
    }
}

fn key_of(quarry: Option<Creature>, server: &Server) -> Option<Key> {
    server.key_of(InstanceId::try_from_i64(quarry?)?)
}

fn define_projectile(
    id: InstanceId,
    numbers: Projectile,
    boost: Boost,
    server: &mut Server,
) -> Key {
    let resource = Gd::<CombatProjectile>::try_from_instance_id(id).ok();
    let hit = resource.as_ref().and_then(|resource| Shared::of(resource).stored().hit);
    let path = resource.map(|resource| resource.get_path().to_string()).unwrap_or_default();
    server.define(&Entry::Projectile { design: StoredProjectile { numbers, hit }, boost, path })
}

/// On a client. It may run scripts.
pub fn replay(session: &Session, space: Key, event: SpaceEvent) {
    let remote = session.client().content.spaces.get(&space).cloned();
    let space = remote.zip(session.root()).and_then(|(remote, root)| remote.find_or_make(&root));
    let Some(space) = space else { return };
    let dimension = space.with(|data| data.flight.dimension);
    let client = session.client();
    let creature = |part| client.stats_of(part).map(|stats| stats.id().to_i64());
    let design = |key| client.content.projectiles.get(&key);
    match event {
        SpaceEvent::Fired { projectile, serial, from, heading, quarry } => {
            let (Some(design), quarry) = (design(projectile), creature(quarry)) else { return };
            let heading = heading.direction();
            let fired = space.edit(|data, _| {
                let volley = data.add_copy(design).filter(|_| heading.is_normalized())?;
                let count = data.flight.fire(volley, from.point(), heading, quarry);
                data.flight.number_newest(count, serial);
                Some(design.resource.id())
            });
            fired.into_iter().for_each(|projectile| space.tell_of_launch(projectile, from.point()));
        }
        SpaceEvent::InFlight { projectile, shot, quarry } => {
            let (Some(design), quarry) = (design(projectile), creature(quarry)) else { return };
            space.edit(|data, _| {
                data.add_copy(design).map(|volley| data.flight.add_viewed(volley, shot, quarry))
            });
        }
        SpaceEvent::Cleared { is_paused } => space.edit(|data, _| {
            data.end_copies(|_| true);
            data.is_paused_by_server = is_paused;
        }),
        SpaceEvent::Turned { serial, quarry } => {
            let quarry = creature(quarry);
            space.with(|data| data.flight.turn_numbered(serial, quarry));
        }
        SpaceEvent::Ended { serial, position, ending } => {
            if space.edit(|data, _| data.end_copies(|other| other == serial)) {
                space.tell_of_end(position.point(), ending, dimension);
            }
        }
        SpaceEvent::Traced { from, to } => space.tell_of_ray(from.point(), to.point(), dimension),
        SpaceEvent::Blasted { centre, radius } => {
            space.tell_of_burst(centre.point(), radius, dimension)
        }
    }
}

impl SpaceData {
    /// A volley, unless the space is full.
    fn add_copy(&mut self, design: &RemoteProjectile) -> Option<usize> {
        let RemoteProjectile { resource, numbers, boost } = design;
        let payload = Payload::harmless(resource);
        let has_room = self.flight.has_room_for(numbers, boost);
        has_room.then(|| self.flight.add_volley(numbers.clone(), *boost, payload))
    }

    fn end_copies(&mut self, is_wanted: impl Fn(u32) -> bool) -> bool {
        let has_ended_any = self.flight.end_numbered(is_wanted);
        if self.flight.count() == 0 {
            self.clear();
        }
        has_ended_any
    }
}
