//! An ability on a client, which shows the server's and asks it for each use.

use super::*;
use crate::combat::StatsHandle;
use crate::combat::sync::{self, Client, Server, Synced};
use crate::kit::Activity;
use arcade_rules::combat::space::Vec3;
use arcade_rules::combat::sync::{self as rules, Event, Facet, Request, Vector};
use godot::classes::Engine;

#[derive(Default)]
pub(super) struct Remote {
    /// The server takes this client's word for it.
    is_own: bool,
    /// The physics frame until which it waits for an answer.
    asked_until: u64,
}

impl Synced for CombatAbility {
    fn view(&self, server: &mut Server) -> Vec<Facet> {
        let creature = self.aim.living_creature().and_then(|stats| server.key_of(stats.id()));
        let aim = match (creature, self.aim.point) {
            (Some(key), _) => rules::Aim::Creature(key),
            (None, Some(point)) => {
                rules::Aim::Point(Vector::of_point(point, self.stance().dimension))
            }
            (None, None) => rules::Aim::Ahead,
        };
        let mut facets = self.ability.facets(self.pace(), aim);
        facets.push(Facet::Player(sync::player_of(self.base().instance_id())));
        facets.push(Facet::Paused(!self.core.runs_by_itself()));
        facets
    }

    fn set_remote(&mut self, is_remote: bool) {
        if self.ability.is_remote() != is_remote {
            self.ability.set_remote(is_remote);
            (self.aim, self.remote) = Default::default();
        }
    }

    fn show(&mut self, facets: &[Facet], client: &Client) {
        let was_active = self.is_active();
        for facet in facets {
            self.ability.show(facet);
            match *facet {
                Facet::Player(peer) => self.remote.is_own = peer == client.unique_id,
                Facet::Use { aim: rules::Aim::Ahead, .. } => self.aim = Aim::default(),
                Facet::Use { aim: rules::Aim::Point(point), .. } => {
                    self.aim = Aim::at_point(point.point())
                }
                Facet::Use { aim: rules::Aim::Creature(key), .. } => {
                    let at = |stats| Aim::at(stats, self.stance().dimension);
                    self.aim = client.stats_of(Some(key)).map(at).unwrap_or_default();
                }
                _ => {}
            }
        }
        if self.is_active() && !was_active {
            let id = self.base().instance_id();
            self.edit_hitbox(|hitbox| hitbox.open_for(id));
        }
    }

    fn hear(&mut self, event: &Event, _: &Client, out: Outbox<Self>) {
        if matches!(event, Event::Started | Event::Refused(_)) {
            self.remote.asked_until = 0;
        }
        match event {
            Event::Started => out.started(),
            Event::Fired => out.fired(),
            Event::Finished => out.finished(),
            Event::Interrupted => out.interrupted(),
            Event::Refused(denial) if self.remote.is_own => out.refused(denial.name()),
            _ => {}
        }
    }
}

impl CombatAbility {
    /// With what only a client has against a use.
    pub(super) fn with_remote_denial(&self, denial: Option<Denial>) -> Option<Denial> {
        if !self.ability.is_remote() {
            return denial;
        }
        if !self.remote.is_own {
            return Some(Denial::NotOwner);
        }
        let is_waiting = Engine::singleton().get_physics_frames() < self.remote.asked_until;
        denial.or(is_waiting.then_some(Denial::Busy))
    }

    /// On a client. Returns whether it has asked.
    pub(super) fn ask_server(this: Gd<Self>, aim: &Aim, stance: &Stance) -> bool {
        let id = this.instance_id();
        let denial = change(this.clone(), |this, _| this.denial_of(aim, stance));
        let request = |client: &Client| {
            let creature = aim.living_creature().and_then(|stats| client.key_of(stats.id()));
            Some(Request::Use {
                ability: client.key_of(id)?,
                creature,
                point: aim.point.map(Vec3::into),
            })
        };
        let denial = denial.or_else(|| (!sync::ask(id, request)).then_some(Denial::NotOwner));
        if this.is_instance_valid() {
            change(this, |this, out| match denial {
                Some(denial) => out.refused(denial.name()),
                None => this.wait_for_answer(),
            });
        }
        denial.is_none()
    }

    /// On the server, for the client who has authority. Only he hears of a refusal.
    pub fn use_for_client(this: Gd<Self>, creature: Option<InstanceId>, point: Option<[f32; 3]>) {
        let stance = this.bind().stance();
        let point = point.map(|[x, y, z]| Vec3::new(x, y, stance.dimension.choose(0.0, z)));
        let aim = match (creature.and_then(StatsHandle::find), point) {
            (_, Some(point)) if !vectors::is_in_range(point) => return,
            (Some(stats), _) => Aim::at(stats, stance.dimension),
            (None, point) => point.map(Aim::at_point).unwrap_or_default(),
        };
        kit::play_out(this, |this, out| {
            let is_running = this.core.activity == Activity::Running;
            let started =
                if is_running { this.try_start(aim, &stance, out) } else { Err(Denial::Busy) };
            if let Err(denial) = started {
                sync::tell_soon(out, Event::Refused(denial));
            }
        });
    }

    fn wait_for_answer(&mut self) {
        let engine = Engine::singleton();
        let frames = self.ability.patience() * f64::from(engine.get_physics_ticks_per_second());
        self.remote.asked_until = engine.get_physics_frames() + frames.ceil() as u64;
    }
}
