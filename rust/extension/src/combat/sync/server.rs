//! What a server's clients know, and the messages that keep that true.

mod graves;
mod guests;

use super::Session;
use super::address::{self, Anchor};
use super::parts::Part;
use crate::combat::space::SpaceHandle;
use crate::kit::prelude::*;
use arcade_rules::combat::sync::{
    Entry, Event, Facet, Glossary, HEARTBEAT, Key, Message, Packets, View,
};
use godot::classes::Engine;
use graves::Graves;
use guests::Guest;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU64, Ordering};

pub struct Server {
    root: InstanceId,
    guests: BTreeMap<i32, Guest>,
    /// Kept only while a client listens.
    known: BTreeMap<InstanceId, Known>,
    parts: BTreeMap<Key, InstanceId>,
    last_key: Key,
    graves: Graves,
    glossary: Glossary,
    edition: u64,
    out: Packets,
    last_serial: u32,
    /// Those whose shots were cleared or loaded.
    pub stale_spaces: BTreeSet<InstanceId>,
    /// The real seconds that timers have run since the last heartbeat.
    since_heartbeat: Option<f64>,
    has_warned: bool,
}

struct Known {
    key: Key,
    view: View,
}

fn new_edition() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed)
}

impl Server {
    pub(super) fn new(root: InstanceId) -> Self {
        Self {
            root,
            guests: BTreeMap::new(),
            known: BTreeMap::new(),
            parts: BTreeMap::new(),
            last_key: 0,
            graves: Graves::default(),
            glossary: Glossary::default(),
            edition: new_edition(),
            out: Packets::default(),
            last_serial: 0,
            stale_spaces: BTreeSet::new(),
            since_heartbeat: None,
            has_warned: false,
        }
    }

    pub fn root(&self) -> Gd<Node> {
        Gd::from_instance_id(self.root)
    }

    /// For the nodes around a creature.
    pub fn anchor(&self, stats: Option<InstanceId>) -> Anchor {
        Anchor::new(self.root(), stats.filter(|stats| self.known.contains_key(stats)))
    }

    pub fn key_of(&self, part: InstanceId) -> Option<Key> {
        self.known.get(&part).map(|known| known.key)
    }

    pub fn define(&mut self, entry: &Entry) -> Key {
        self.glossary.key(entry, &mut self.out)
    }

    /// The keys that `define` gave hold while this stays the same.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    /// The first of this many numbers for shots. None of them is 0.
    pub fn take_serials(&mut self, count: u32) -> u32 {
        let before =
            if self.last_serial.checked_add(count).is_some() { self.last_serial } else { 0 };
        self.last_serial = before + count;
        before + 1
    }

    pub fn tell(&mut self, message: &Message) {
        self.out.push(message);
    }

    /// It sends nothing if nothing has changed or happened. A new part enters only now, after its `_ready`.
    pub fn update(&mut self, part: InstanceId, facets: Vec<Facet>, event: Event) {
        let changes = match self.known.get_mut(&part) {
            Some(known) => known.view.correct(facets),
            None => {
                self.enter(part, &facets);
                Vec::new()
            }
        };
        if !changes.is_empty() || !matches!(event, Event::Changed | Event::Rewound) {
            self.out.push(&Message::Update { part: self.known[&part].key, changes, event });
        }
    }

    pub(super) fn make_room_for(&mut self, part: &Part) {
        self.graves.make_room_for(part, &mut self.out);
    }

    /// `body` is given for stats.
    pub(super) fn remove(
        &mut self,
        part: &Part,
        body: Option<Gd<Node>>,
        view: impl FnOnce(&mut Self) -> Vec<Facet>,
    ) {
        if self.known.contains_key(&part.id) {
            let facets = view(self);
            self.update(part.id, facets, Event::Changed);
        }
        let key = self.known.remove(&part.id).map(|known| known.key);
        key.and_then(|key| self.parts.remove(&key));
        self.graves.note_departure(part, key, body);
    }

    pub(super) fn advance(&mut self, ticks: u32) {
        if ticks == 0 {
            return;
        }
        self.out.advance(ticks);
        for known in self.known.values_mut() {
            if !known.view.advance(ticks).is_empty() {
                self.since_heartbeat.get_or_insert(0.0);
            }
        }
    }

    /// `seconds` are real ones. A client's timers would run ahead of a server that stalls or slows down.
    fn keep_time(&mut self, seconds: f64) {
        self.guests.values_mut().for_each(|guest| guest.pass(seconds));
        self.out.set_speed(Engine::singleton().get_time_scale());
        self.since_heartbeat.iter_mut().for_each(|since| *since += seconds);
        if self.since_heartbeat.take_if(|since| *since >= HEARTBEAT).is_some() {
            self.out.tell_time();
        }
    }

    /// Each packet with its peer.
    pub(super) fn take_mail(&mut self) -> Vec<(i32, Vec<u8>)> {
        let packets = self.out.take();
        self.guests.iter_mut().flat_map(|(peer, guest)| guest.pack(*peer, &packets)).collect()
    }

    pub(super) fn dismiss_guests(&mut self) {
        let graves = std::mem::take(&mut self.graves);
        *self = Self { graves, last_key: self.last_key, ..Self::new(self.root) };
    }

    fn has_members(&self) -> bool {
        self.guests.values().any(Guest::is_member)
    }

    fn enter(&mut self, part: InstanceId, facets: &[Facet]) {
        self.last_key += 1;
        let mut view = View::default();
        view.take(facets);
        self.known.insert(part, Known { key: self.last_key, view });
        self.parts.insert(self.last_key, part);
        if let Some(entrance) = Part::find(part).map(|part| self.entrance(&part)) {
            self.out.push(&entrance);
        }
    }

    fn entrance(&mut self, part: &Part) -> Message {
        let address = part.address();
        if address::is_made_up(&address) && !std::mem::replace(&mut self.has_warned, true) {
            kit::later({
                let address = address.clone();
                move || {
                    godot_warn!(
                        "CombatSync: clients cannot find {address}, since Godot made up a name in it. Give that node the same name on every machine."
                    )
                }
            });
        }
        let Known { key, view } = &self.known[&part.id];
        Message::Enter { part: *key, address, view: view.clone() }
    }

    fn refresh(&mut self, parts: &[Part]) {
        let starts_again = self.glossary.is_full();
        if starts_again {
            self.glossary.forget(&mut self.out);
            self.edition = new_edition();
        }
        for part in parts {
            let facets = part.class.view(part.id, self);
            self.update(part.id, facets, Event::Changed);
        }
        if starts_again {
            self.glossary.keep();
        }
    }
}

impl Session {
    /// After physics frames of this many real seconds.
    pub(super) fn serve(&self, seconds: f64) {
        self.drop_lost_guests();
        let mut server = self.server();
        server.keep_time(seconds);
        let Server { graves, last_key, out, root, .. } = &mut *server;
        graves.settle(*root, last_key, out);
        if self.is_serving() {
            server.refresh(&Part::all_in(self));
        }
        for space in
            std::mem::take(&mut server.stale_spaces).into_iter().filter_map(SpaceHandle::find)
        {
            let messages = space.describe_shots(self, &mut server);
            messages.iter().for_each(|message| server.tell(message));
        }
        drop(server);
        self.send_to_members();
        self.welcome_guests();
    }
}
