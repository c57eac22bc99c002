//! The kit's side of one MultiplayerAPI: whether it is a client, its time, and its packets.

use super::parts::Part;
use super::{Client, Server, hub};
use crate::kit::{local, prelude::*};
use arcade_rules::combat::sync::{PROTOCOL, Request};
use arcade_rules::kit::{Stepper, binary};
use godot::classes::multiplayer_peer::ConnectionStatus;
use godot::classes::{Engine, MultiplayerApi, MultiplayerPeer};
use std::cell::{Cell, RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

const SERVER: i32 = MultiplayerPeer::TARGET_PEER_SERVER;

// By the root of each. A game has several if it gives branches a MultiplayerAPI of their own.
local!(SESSIONS: BTreeMap<InstanceId, Rc<Session>>);

thread_local! {
    static IS_ONLINE: Cell<bool> = const { Cell::new(false) };
}

/// Whether any session is a client or has one. It is all that a hit or a shot asks in a game with none.
#[inline]
pub fn is_online() -> bool {
    IS_ONLINE.get()
}

pub struct Session {
    root: InstanceId,
    hub: Cell<Option<InstanceId>>,
    link: Cell<Link>,
    pub(super) has_greeted: Cell<bool>,
    /// The physics frame up to which time has passed.
    clock: Cell<(u64, Stepper)>,
    last_frame: Cell<u64>,
    is_serving: Cell<bool>,
    server: RefCell<Server>,
    pub(super) client: RefCell<Client>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Link {
    peer: Option<InstanceId>,
    /// Only while it is connected.
    unique_id: Option<i32>,
    is_client: bool,
}

impl Session {
    /// The one that the node's RPCs would go through.
    pub(super) fn around(node: &Gd<Node>) -> Rc<Self> {
        let api = node.get_multiplayer();
        let parent = |node: &Gd<Node>| node.get_parent().filter(|up| up.get_multiplayer() == api);
        Self::at(&std::iter::successors(Some(node.clone()), parent).last().unwrap_or(node.clone()))
    }

    pub(super) fn at(root: &Gd<Node>) -> Rc<Self> {
        let id = root.instance_id();
        let known = SESSIONS.with(|sessions| sessions.borrow().get(&id).cloned());
        let session = known.unwrap_or_else(|| Self::open(id));
        session.follow_peer();
        session
    }

    /// The one with clients, if the node is in its branch.
    pub fn serving_at(node: &Gd<Node>) -> Option<Rc<Self>> {
        let is_it =
            |session: &&Rc<Self>| session.is_serving() && session.api() == node.get_multiplayer();
        SESSIONS.with(|sessions| sessions.borrow().values().find(is_it).cloned())
    }

    fn open(root: InstanceId) -> Rc<Self> {
        let now = Engine::singleton().get_physics_frames();
        let session = Rc::new(Self {
            root,
            hub: Cell::default(),
            link: Cell::default(),
            has_greeted: Cell::default(),
            clock: Cell::new((now, Stepper::default())),
            last_frame: Cell::new(now),
            is_serving: Cell::default(),
            server: RefCell::new(Server::new(root)),
            client: RefCell::new(Client::new(root, 0)),
        });
        SESSIONS.with(|sessions| sessions.borrow_mut().insert(root, session.clone()));
        let running = Rc::downgrade(&session);
        kit::every_process_frame(move || running.upgrade().is_some_and(|session| session.frame()));
        session
    }

    pub(super) fn close(root: InstanceId) {
        let _closed = SESSIONS.with(|sessions| sessions.borrow_mut().remove(&root));
        note_roles();
    }

    pub fn root(&self) -> Option<Gd<Node>> {
        Gd::try_from_instance_id(self.root).ok()
    }

    pub fn is_client(&self) -> bool {
        self.link.get().is_client
    }

    /// Whether any client listens.
    pub fn is_serving(&self) -> bool {
        self.is_serving.get()
    }

    /// With the time that has passed.
    pub fn server(&self) -> RefMut<'_, Server> {
        let mut server = self.server.borrow_mut();
        server.advance(self.take_ticks());
        server
    }

    pub(super) fn receive(self: &Rc<Self>, sender: i32, packet: &[u8]) {
        // Clients can reach each other through the server's relay.
        match self.is_client() {
            true if sender == SERVER => self.read_packet(packet),
            true => {}
            false => self.read_request(sender, packet),
        }
        kit::flush();
    }

    /// Each packet to its peer.
    pub(super) fn send(&self, mail: &[(i32, Vec<u8>)]) {
        let Some(mut hub) = self.hub().filter(|_| !mail.is_empty()) else { return };
        let connected = self.peers();
        for (peer, packet) in mail.iter().filter(|(peer, _)| connected.contains(peer)) {
            hub::send(&mut hub, *peer, packet);
        }
    }

    pub(super) fn send_to_members(&self) {
        let mail = self.server().take_mail();
        self.send(&mail);
    }

    pub(super) fn send_to_server(&self, request: &Request) {
        self.send(&[(SERVER, binary::encode(request))]);
    }

    /// None, unless it is connected.
    pub(super) fn peers(&self) -> Vec<i32> {
        let is_connected = |api: &Gd<MultiplayerApi>| {
            api.get_multiplayer_peer()
                .is_some_and(|peer| peer.get_connection_status() == ConnectionStatus::CONNECTED)
        };
        self.api().filter(is_connected).map(|api| api.get_peers().to_vec()).unwrap_or_default()
    }

    pub(super) fn set_serving(&self, is_serving: bool) {
        if self.is_serving.replace(is_serving) != is_serving {
            note_roles();
        }
    }

    fn api(&self) -> Option<Gd<MultiplayerApi>> {
        self.root()?.get_multiplayer()
    }

    fn hub(&self) -> Option<Gd<Node>> {
        Gd::<Node>::try_from_instance_id(self.hub.get()?).ok().filter(|hub| hub.is_inside_tree())
    }

    /// Returns whether it goes on. It works once after each physics frame, however many are drawn.
    fn frame(self: &Rc<Self>) -> bool {
        let Some(root) = self.root().filter(|root| root.is_inside_tree()) else {
            Self::close(self.root);
            return false;
        };
        let now = Engine::singleton().get_physics_frames();
        let frames = now - self.last_frame.replace(now);
        if frames == 0 {
            return true;
        }
        let seconds = frames as f64 / f64::from(Engine::singleton().get_physics_ticks_per_second());
        if self.hub().is_none() {
            self.hub.set(Some(hub::find_or_add(root)));
        }
        self.follow_peer();
        if self.is_client() {
            self.greet();
            self.client.borrow_mut().pass(seconds);
        } else {
            self.serve(seconds);
        }
        kit::flush();
        true
    }

    fn greet(&self) {
        if !self.has_greeted.get()
            && self.peers().contains(&SERVER)
            && !Part::all_in(self).is_empty()
        {
            self.has_greeted.set(true);
            self.send_to_server(&Request::Hello { protocol: PROTOCOL });
        }
    }

    fn take_ticks(&self) -> u32 {
        let (then, mut stepper) = self.clock.get();
        let now = Engine::singleton().get_physics_frames();
        let Some(root) = (now != then).then(|| self.root()).flatten() else { return 0 };
        let ticks = stepper.ticks((now - then) as f64 * root.get_physics_process_delta_time());
        self.clock.set((now, stepper));
        ticks as u32
    }

    /// A client that has lost its server stays one until its peer is replaced. Its signals wait for the next `flush`.
    fn follow_peer(&self) {
        let before = self.link.get();
        let now = self
            .api()
            .and_then(|api| api.get_multiplayer_peer())
            .map_or_else(Link::default, |peer| before.next(&peer));
        if self.link.replace(now) == now {
            return;
        }
        self.has_greeted.set(false);
        self.is_serving.set(false);
        self.server.borrow_mut().dismiss_guests();
        let old = self.client.replace(Client::new(self.root, now.unique_id.unwrap_or(0)));
        // Its Resources' scripts may run as they are freed.
        kit::later(move || drop(old));
        note_roles();
        if now.is_client != before.is_client {
            Part::all_in(self)
                .iter()
                .for_each(|part| part.class.set_remote(part.id, now.is_client));
        }
    }
}

impl Link {
    fn next(self, peer: &Gd<MultiplayerPeer>) -> Self {
        let status = peer.get_connection_status();
        let unique_id = (status == ConnectionStatus::CONNECTED).then(|| peer.get_unique_id());
        let peer = Some(peer.instance_id());
        let is_client = match unique_id {
            Some(id) => id != SERVER,
            None => status == ConnectionStatus::CONNECTING || (self.is_client && self.peer == peer),
        };
        Self { peer, unique_id, is_client }
    }
}

fn note_roles() {
    let is_online = |session: &Rc<Session>| session.is_client() || session.is_serving();
    IS_ONLINE.set(SESSIONS.with(|sessions| sessions.borrow().values().any(is_online)));
}
