//! What a server does with the requests of its clients. It logs nothing about a bad one, since a log can be flooded.

use super::*;
use crate::combat::ability::CombatAbility;
use crate::combat::space::level;
use crate::combat::sync::player_of;
use arcade_rules::combat::sync::{Allowance, PROTOCOL, Request, Sender};

/// In seconds. A welcome is the one large answer.
const REST_AFTER_WELCOME: f64 = 2.0;

#[derive(Default)]
pub(super) struct Guest {
    stream: Option<Sender>,
    allowance: Allowance,
    /// The protocol of a hello that is yet to be answered.
    hello: Option<u32>,
    rest: f64,
}

impl Guest {
    /// It has been welcomed, and gets every message.
    pub fn is_member(&self) -> bool {
        self.stream.is_some()
    }

    pub fn pack(&mut self, peer: i32, packets: &[Vec<u8>]) -> Vec<(i32, Vec<u8>)> {
        let Some(stream) = &mut self.stream else { return Vec::new() };
        packets.iter().map(|packet| (peer, stream.pack(packet))).collect()
    }

    pub fn pass(&mut self, seconds: f64) {
        self.allowance.pass(seconds);
        self.rest -= seconds;
    }
}

impl Session {
    pub(in crate::combat::sync) fn read_request(&self, sender: i32, packet: &[u8]) {
        let mut server = self.server();
        let guest = server.guests.entry(sender).or_default();
        match guest.allowance.try_take().then(|| Request::read(packet)).flatten() {
            Some(Request::Hello { protocol }) => guest.hello = Some(protocol),
            Some(Request::Use { ability, creature, point }) if guest.is_member() => {
                let [ability, creature] =
                    [Some(ability), creature].map(|key| server.parts.get(&key?).copied());
                drop(server);
                let own = ability.filter(|ability| player_of(*ability) == sender);
                if let Some(ability) = own.and_then(|id| Gd::try_from_instance_id(id).ok()) {
                    CombatAbility::use_for_client(ability, creature, point);
                }
            }
            _ => {}
        }
    }

    pub(super) fn drop_lost_guests(&self) {
        if self.server().guests.is_empty() {
            return;
        }
        let peers = self.peers();
        let mut server = self.server();
        server.guests.retain(|peer, _| peers.contains(peer));
        if self.is_serving() && !server.has_members() {
            let guests = std::mem::take(&mut server.guests);
            server.dismiss_guests();
            server.guests = guests;
            self.set_serving(false);
        }
    }

    pub(super) fn welcome_guests(&self) {
        let take_hello = |(peer, guest): (&i32, &mut Guest)| {
            let protocol = guest.hello.take_if(|_| guest.rest <= 0.0)?;
            guest.rest = REST_AFTER_WELCOME;
            Some((*peer, protocol))
        };
        let hellos = Vec::from_iter(self.server().guests.iter_mut().filter_map(take_hello));
        for (peer, protocol) in hellos {
            let (stream, welcome) = Sender::open();
            self.send(&[(peer, welcome)]);
            if protocol == PROTOCOL {
                self.admit(peer, stream);
            }
        }
    }

    fn admit(&self, peer: i32, stream: Sender) {
        self.server().guests.entry(peer).or_default().stream = None;
        let mut present = Packets::default();
        self.describe_present(&mut present);
        // The others get what that has defined, and he has it already.
        self.send_to_members();
        let mut server = self.server();
        let guest = server.guests.entry(peer).or_default();
        guest.stream = Some(stream);
        let mail = guest.pack(peer, &present.take());
        drop(server);
        self.set_serving(true);
        self.send(&mail);
    }

    fn describe_present(&self, out: &mut Packets) {
        let (parts, mut server) = (Part::all_in(self), self.server());
        server.refresh(&parts);
        let spaces = level::all_spaces().into_iter();
        let shots =
            Vec::from_iter(spaces.flat_map(|space| space.describe_shots(self, &mut server)));
        server.out.tell_time();
        out.set_speed(Engine::singleton().get_time_scale());
        server.glossary.define_all(out);
        parts.iter().for_each(|part| out.push(&server.entrance(part)));
        server.graves.describe(out);
        shots.iter().for_each(|message| out.push(message));
    }
}
