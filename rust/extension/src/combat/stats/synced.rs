//! Stats and their hits, on the way from a server to its clients.

use super::{CombatStats, Delivery, Impact, Outcome, StatsData, StatsHandle};
use crate::combat::host::Godot;
use crate::combat::space::SpaceHandle;
use crate::combat::sync::{self, Client, Server, Session, Synced};
use crate::combat::{ActiveStatus, CombatHit, PendingHit, Place, Source, designs};
use crate::kit::{Sealed, prelude::*};
use arcade_rules::combat::Kind;
use arcade_rules::combat::space::Dimension;
use arcade_rules::combat::sync::{Arithmetic, Entry, Event, Facet, HitReport, Key, Models, Vector};

/// The keys of what is slow to describe, and what they hold for.
pub(super) struct Described {
    moment: (u64, u64, i64, Kind),
    traits: Key,
    statuses: Vec<Key>,
    dimension: Dimension,
}

impl Synced for CombatStats {
    const IS_STATS: bool = true;

    fn view(&self, server: &mut Server) -> Vec<Facet> {
        self.data.view(server)
    }

    fn set_remote(&mut self, is_remote: bool) {
        self.data.with(|data| data.stats.set_remote(is_remote));
    }

    fn show(&mut self, facets: &[Facet], client: &Client) {
        let models = &client.content.models;
        self.data.with(|data| data.show(facets, models));
    }

    fn hear(&mut self, event: &Event, client: &Client, out: Outbox<Self>) {
        match event {
            Event::Healed(amount) => out.healed(i64::from(*amount)),
            Event::ExperienceEarned(amount) => out.experience_earned(i64::from(*amount)),
            Event::Killed(source) => out.killed(&client.anchor(None).source_named(source)),
            _ => {}
        }
    }
}

impl StatsData {
    fn show(&mut self, facets: &[Facet], models: &Models<Godot>) {
        self.stats.show(facets, models);
        self.stats.settle();
        if facets.iter().any(|facet| matches!(facet, Facet::Traits(_))) {
            self.show_bases();
        }
    }

    fn moment(&mut self, edition: u64) -> (u64, u64, i64, Kind) {
        let stats = self.catch_up();
        (edition, stats.revision(), stats.team, stats.kind)
    }

    fn facets(&mut self, edition: u64) -> Option<Vec<Facet>> {
        let moment = self.moment(edition);
        let known = self.described.as_ref().filter(|known| known.moment == moment)?;
        Some(self.stats.facets(known.traits, &known.statuses, known.dimension))
    }
}

impl StatsHandle {
    fn view(&self, server: &mut Server) -> Vec<Facet> {
        let edition = server.edition();
        let mut facets = self.with(|data| data.facets(edition)).unwrap_or_else(|| {
            let described = Box::new(self.describe(server));
            self.with(|data| {
                let facets =
                    data.stats.facets(described.traits, &described.statuses, described.dimension);
                data.described = Some(described);
                facets
            })
        });
        facets.push(Facet::Paused(!self.runs_by_itself()));
        facets
    }

    fn describe(&self, server: &mut Server) -> Described {
        let edition = server.edition();
        let (moment, traits, statuses) = self.with(|data| {
            (data.moment(edition), data.stats.traits(), data.stats.statuses.all().to_vec())
        });
        let traits = server.define(&Entry::Traits(traits));
        let define = |each: &ActiveStatus| {
            let path = each.resource.open().get_path().to_string();
            server.define(&Entry::Status { design: designs::of_active(each), path })
        };
        let dimension = Place::of(self.id()).unwrap_or_default().dimension();
        Described { moment, traits, statuses: statuses.iter().map(define).collect(), dimension }
    }

    /// At once, since a handler of its signals may free the creature.
    pub(super) fn tell_of_hit(
        &self,
        hit: &PendingHit,
        delivery: &Delivery,
        outcome: Outcome,
        was_filtered: bool,
    ) {
        self.tell(|server| {
            let attacker = delivery.attacker.as_ref().map(StatsHandle::id);
            let near_attacker = server.anchor(attacker);
            let report = HitReport {
                hit: CombatHit::origin_of(hit).map(|resource| define_hit(resource, server)),
                was_filtered,
                arithmetic: Arithmetic::of(hit),
                outcome,
                source: near_attacker.name_of(&hit.source),
                hitbox: near_attacker.place_of(delivery.hitbox),
                hurtbox: server.anchor(Some(self.id())).place_of(delivery.hurtbox),
                space: delivery
                    .space
                    .and_then(SpaceHandle::find)
                    .and_then(|space| space.define(server)),
            };
            let (position, direction) =
                (delivery.position(self.id()), delivery.direction(hit, self.id()));
            Event::Hit {
                report: server.define(&Entry::HitReport(report)),
                attacker: attacker.and_then(|stats| server.key_of(stats)),
                position: Vector::of_point(position.vector(), position.dimension()),
                direction: Vector::of_direction(direction.vector(), direction.dimension()),
            }
        });
    }

    pub(super) fn tell_of_kill(&self, source: &Source) {
        self.tell(|server| Event::Killed(server.anchor(None).name_of(source)));
    }

    fn tell(&self, event: impl FnOnce(&mut Server) -> Event) {
        let Some(session) = sync::session_of(self.id()).filter(|session| session.is_serving())
        else {
            return;
        };
        let server = &mut *session.server();
        let (event, facets) = (event(server), self.view(server));
        server.update(self.id(), facets, event);
    }
}

fn define_hit(resource: Gd<CombatHit>, server: &mut Server) -> Key {
    let path = resource.get_path().to_string();
    server.define(&Entry::Hit { design: designs::of_hit(&Sealed::new(resource)), path })
}

/// On a client. Returns false, and does nothing, unless the event is a hit on stats that it has.
pub fn replay_hit(session: &Session, part: Key, changes: &[Facet], event: &Event) -> bool {
    let Some(replay) = Replay::of(&session.client(), part, event) else { return false };
    let Replay { target, hit, delivery, outcome, was_filtered } = replay;
    let filtered = was_filtered.then(|| CombatHit::copy_of(&hit));
    let describe =
        || target.out().is_heard(CombatStats::HIT_TAKEN).then(|| CombatHit::describing(&hit));
    let for_scripts = filtered.clone().or_else(describe).map(Sealed::new);
    {
        let models = &session.client().content.models;
        target.edit(|data, out| {
            data.show(changes, models);
            if let Ok(result) = &outcome {
                data.told.report_hit(&data.stats, &hit, for_scripts.as_ref(), result, out);
            }
        });
    }
    let space = delivery.space.and_then(SpaceHandle::find).filter(|_| outcome.is_ok());
    let result = target.announce(&hit, filtered, &delivery, outcome, space.is_some());
    space.zip(result).into_iter().for_each(|(space, result)| space.tell_of_landing(&result));
    if let Ok(result) = outcome {
        target.tell_of_aftermath(&hit, &result);
    }
    true
}

struct Replay {
    target: StatsHandle,
    hit: PendingHit,
    delivery: Delivery,
    outcome: Outcome,
    was_filtered: bool,
}

impl Replay {
    fn of(client: &Client, part: Key, event: &Event) -> Option<Self> {
        let Event::Hit { report, attacker, position, direction } = *event else { return None };
        let (target, report) = (client.stats_of(Some(part))?, client.content.reports.get(&report)?);
        let attacker = client.stats_of(attacker);
        let near_attacker = client.anchor(attacker.as_ref().map(StatsHandle::id));
        let source = near_attacker.source_named(&report.source);
        let id_of = |node: Option<Gd<Node>>| node.map(|node| node.instance_id());
        let space =
            report.space.and_then(|key| client.content.spaces.get(&key)?.find(&near_attacker.root));
        let delivery = Delivery {
            attacker: attacker.or_else(|| Delivery::from_source(&source).attacker),
            hitbox: id_of(near_attacker.node_at(report.hitbox.as_ref())),
            hurtbox: id_of(client.anchor(Some(target.id())).node_at(report.hurtbox.as_ref())),
            impact: Some(Impact {
                position: Place::at(position.point(), position.dimension()),
                direction: Place::at(direction.direction(), direction.dimension()),
            }),
            space: space.map(|space| space.id()),
        };
        let hit =
            report.arithmetic.hit(report.hit.and_then(|key| client.content.hits.get(&key)), source);
        Some(Self {
            target,
            hit,
            delivery,
            outcome: report.outcome,
            was_filtered: report.was_filtered,
        })
    }
}
