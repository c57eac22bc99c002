//! A client's picture of the server's parts. It has a view of each, also of those that it has no node for yet.

use super::Session;
use super::address::Anchor;
use super::content::{Content, Meaning};
use super::hidden::Hidden;
use super::parts::Part;
use crate::combat::{StatsHandle, space, stats};
use crate::kit::prelude::*;
use arcade_rules::combat::sync::{
    Entry, Event, Facet, Key, Lead, Message, Received, Receiver, View, read_packet,
};
use std::cell::Ref;
use std::collections::BTreeMap;
use std::rc::Rc;

pub struct Client {
    root: InstanceId,
    pub unique_id: i32,
    pub content: Content,
    stream: Receiver,
    lead: Lead,
    known: BTreeMap<Key, Known>,
    keys: BTreeMap<InstanceId, Key>,
    /// By address: the server's parts that have no node here, and the nodes here that it has not named.
    unbound: BTreeMap<String, Key>,
    waiting: BTreeMap<String, InstanceId>,
}

struct Known {
    address: String,
    /// As it was at the server's last word on the time.
    view: View,
    node: Option<InstanceId>,
    /// That of its last node, if that was placed.
    scene: Option<Rc<str>>,
    hidden: Option<Hidden>,
}

impl Client {
    pub(super) fn new(root: InstanceId, unique_id: i32) -> Self {
        Self {
            root,
            unique_id,
            content: Content::default(),
            stream: Receiver::default(),
            lead: Lead::default(),
            known: BTreeMap::new(),
            keys: BTreeMap::new(),
            unbound: BTreeMap::new(),
            waiting: BTreeMap::new(),
        }
    }

    pub fn node_of(&self, part: Key) -> Option<InstanceId> {
        self.known.get(&part)?.node
    }

    pub fn stats_of(&self, part: Option<Key>) -> Option<StatsHandle> {
        StatsHandle::find(self.node_of(part?)?)
    }

    pub fn key_of(&self, node: InstanceId) -> Option<Key> {
        self.keys.get(&node).copied()
    }

    /// For the nodes around a creature.
    pub fn anchor(&self, stats: Option<InstanceId>) -> Anchor {
        Anchor::new(Gd::from_instance_id(self.root), stats)
    }

    /// `seconds` are real ones.
    pub(super) fn pass(&mut self, seconds: f64) {
        if self.lead.pass(seconds) {
            for (key, known) in &self.known {
                self.show_timers(*key, &known.view.after(self.lead.ticks()));
            }
        }
    }

    fn hear_time(&mut self, ticks: u32, speed: f64) {
        self.lead.hear(ticks, speed);
        let advance = |(key, known): (&Key, &mut Known)| (*key, known.view.advance(ticks));
        for (key, mut moved) in Vec::from_iter(self.known.iter_mut().map(advance)) {
            moved.iter_mut().for_each(|facet| facet.advance(self.lead.ticks()));
            self.show_timers(key, &moved);
        }
    }

    fn show_timers(&self, key: Key, facets: &[Facet]) {
        if !facets.is_empty() {
            self.show(key, facets, &Event::Changed);
        }
    }

    pub(super) fn unbind(&mut self, node: InstanceId) {
        let Some(key) = self.keys.remove(&node) else {
            return self.waiting.retain(|_, other| *other != node);
        };
        let known = self.known.get_mut(&key).expect("a bound part is known");
        known.node = None;
        self.unbound.entry(known.address.clone()).or_insert(key);
    }

    /// Shows it as it is, with no word of how it came to that.
    fn pair(&mut self, key: Key, node: InstanceId) {
        let known = self.known.get_mut(&key).expect("only a known part is paired");
        let scene = Part::find(node).and_then(|part| part.scene);
        let is_reloaded = scene.is_some() && known.scene == scene;
        (known.node, known.scene) = (Some(node), scene);
        self.keys.insert(node, key);
        if is_reloaded && known.view.is_gone() {
            known.hidden = Hidden::hide(node);
        } else {
            self.show(key, self.known[&key].view.facets(), &Event::Rewound);
        }
    }

    fn add_node(&mut self, part: &Part) {
        if !self.stream.is_open() || self.keys.contains_key(&part.id) {
            return;
        }
        let address = part.address();
        match self.unbound.remove(&address) {
            Some(key) => self.pair(key, part.id),
            None => _ = self.waiting.insert(address, part.id),
        }
    }

    fn enter(&mut self, key: Key, address: String, view: View) {
        self.leave(key);
        self.known.insert(
            key,
            Known { address: address.clone(), view, node: None, scene: None, hidden: None },
        );
        match self.waiting.remove(&address) {
            Some(node) => self.pair(key, node),
            None => _ = self.unbound.insert(address, key),
        }
    }

    /// Its node keeps the last values.
    fn leave(&mut self, key: Key) {
        let Some(known) = self.known.remove(&key) else { return };
        if self.unbound.get(&known.address) == Some(&key) {
            self.unbound.remove(&known.address);
        }
        if let Some(part) = known.node.and_then(Part::find) {
            self.keys.remove(&part.id);
            self.add_node(&part);
        }
    }

    fn show(&self, key: Key, facets: &[Facet], event: &Event) {
        let Some(part) = self.node_of(key).and_then(Part::find) else { return };
        let Some(Facet::Gone(scene)) = facets.last() else {
            return part.class.show(part.id, facets, event, self);
        };
        // Another level may have a creature of that name.
        let body = Gd::<Node>::from_instance_id(part.id).get_parent();
        if let Some(mut body) = body.filter(|_| scene.as_deref() == part.scene.as_deref()) {
            body.queue_free();
        }
    }
}

impl Session {
    pub fn client(&self) -> Ref<'_, Client> {
        self.client.borrow()
    }

    pub(super) fn bind(&self, node: InstanceId) {
        Part::find(node).iter().for_each(|part| self.client.borrow_mut().add_node(part));
    }

    pub(super) fn read_packet(&self, packet: &[u8]) {
        let received = self.client.borrow_mut().stream.unpack(packet);
        match received {
            Received::Welcome => self.start_afresh(),
            Received::Messages(messages) => self.read_messages(&messages),
            Received::Damaged => self.ask_again(),
            Received::OtherVersion => {
                godot_error!("CombatSync: the server has another version of Arcade Kit.");
            }
        }
    }

    /// Handlers hear each before the next.
    fn read_messages(&self, messages: &[u8]) {
        for message in read_packet(messages) {
            // A handler may have ended the game.
            if !self.client().stream.is_open() || self.root().is_none() {
                return;
            }
            let Ok(message) = message else { return self.ask_again() };
            self.read_message(message);
            kit::flush();
        }
    }

    fn ask_again(&self) {
        self.client.borrow_mut().stream.close();
        self.has_greeted.set(false);
        godot_error!(
            "CombatSync: a packet from the server is damaged, so it is asked for everything again."
        );
    }

    fn read_message(&self, message: Message) {
        match message {
            Message::Clock { ticks, speed } => self.client.borrow_mut().hear_time(ticks, speed.0),
            Message::Define { key, entry } => match Entry::read(&entry).map(Meaning::of) {
                Ok(meaning) => self.client.borrow_mut().content.insert(key, meaning),
                Err(cause) => {
                    godot_error!("CombatSync: a Resource of the server is left out, since {cause}.")
                }
            },
            Message::Forget => {
                let old = std::mem::take(&mut self.client.borrow_mut().content);
                drop(old);
            }
            Message::Enter { part, address, view } => {
                self.client.borrow_mut().enter(part, address, view)
            }
            Message::Update { part, changes, event } => self.update(part, &changes, &event),
            Message::Leave { part } => self.client.borrow_mut().leave(part),
            Message::Space { space, event } => space::replay(self, space, event),
        }
    }

    fn start_afresh(&self) {
        let mut client = self.client.borrow_mut();
        let stream = std::mem::take(&mut client.stream);
        let fresh = Client { stream, ..Client::new(client.root, client.unique_id) };
        let old = std::mem::replace(&mut *client, fresh);
        Part::all_in(self).iter().for_each(|part| client.add_node(part));
        // Its Resources' scripts may run as they are freed.
        kit::later(move || drop(old));
    }

    fn update(&self, key: Key, changes: &[Facet], event: &Event) {
        self.client.borrow_mut().known.entry(key).and_modify(|known| known.view.take(changes));
        if !stats::replay_hit(self, key, changes, event) {
            self.client().show(key, changes, event);
        }
    }
}
