//! The nodes that a `CombatSync` covers, and what their classes must do for it.

use super::{Client, Server, Session, address, is_online};
use crate::kit::{Activity, local, prelude::*};
use arcade_rules::combat::sync::{Event, Facet, Request};
use godot::classes::MultiplayerPeer;
use godot::register::info::PropertyUsageFlags;
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::rc::Rc;

/// Its `Kit::notice` calls [`notice`].
pub trait Synced: Kit + Inherits<Node> {
    /// The creature is gone once this part's parent is freed.
    const IS_STATS: bool = false;

    /// On the server.
    fn view(&self, server: &mut Server) -> Vec<Facet>;

    /// Whether a server decides on it from now on.
    fn set_remote(&mut self, is_remote: bool);

    /// On a client. The first call has a whole view. Its `settle` must undo what a script changes afterwards.
    fn show(&mut self, facets: &[Facet], client: &Client);

    /// After the changes that came with the event have been reported.
    fn hear(&mut self, _event: &Event, _client: &Client, _out: Outbox<Self>) {}
}

/// `Synced`, for a node that is not borrowed. Its signals wait for the next `flush`.
pub(super) trait PartClass {
    fn view(&self, node: InstanceId, server: &mut Server) -> Vec<Facet>;
    fn set_remote(&self, node: InstanceId, is_remote: bool);
    fn show(&self, node: InstanceId, facets: &[Facet], event: &Event, client: &Client);
}

struct Class<T>(PhantomData<fn() -> T>);

impl<T: Synced> PartClass for Class<T> {
    fn view(&self, node: InstanceId, server: &mut Server) -> Vec<Facet> {
        Gd::<T>::from_instance_id(node).bind().view(server)
    }

    fn set_remote(&self, node: InstanceId, is_remote: bool) {
        kit::rewind(&mut Gd::<T>::from_instance_id(node), |node| node.set_remote(is_remote));
    }

    fn show(&self, node: InstanceId, facets: &[Facet], event: &Event, client: &Client) {
        let mut node = Gd::<T>::from_instance_id(node);
        if *event == Event::Rewound {
            return kit::rewind(&mut node, |node| node.show(facets, client));
        }
        kit::edit(&mut node, |node, _| node.show(facets, client));
        if *event != Event::Changed {
            kit::edit(&mut node, |node, out| node.hear(event, client, out));
        }
    }
}

#[derive(Clone)]
struct Cover {
    sync: InstanceId,
    creature: InstanceId,
    session: Rc<Session>,
}

#[derive(Clone)]
pub(super) struct Part {
    pub id: InstanceId,
    pub class: &'static dyn PartClass,
    /// For stats, the scene that their parent was placed in. A node that is being freed no longer knows that.
    pub scene: Option<Rc<str>>,
    cover: Cover,
}

// By the creature and its CombatSync.
local!(COVERS: BTreeMap<(i64, i64), Cover>);
local!(PARTS: BTreeMap<InstanceId, Part>);

impl Part {
    pub fn find(id: InstanceId) -> Option<Self> {
        PARTS.with(|parts| parts.borrow().get(&id).cloned())
    }

    pub fn all_in(session: &Session) -> Vec<Self> {
        let is_in = |part: &&Part| std::ptr::eq(&*part.cover.session, session);
        PARTS.with(|parts| parts.borrow().values().filter(is_in).cloned().collect())
    }

    pub fn address(&self) -> String {
        let node = Gd::from_instance_id(self.id);
        let root = self.cover.session.root();
        root.and_then(|root| address::of(&node, &root, Some(self.cover.creature)))
            .unwrap_or_default()
    }
}

pub(super) fn cover(creature: &Gd<Node>, sync: InstanceId) {
    let cover =
        Cover { sync, creature: creature.instance_id(), session: Session::around(creature) };
    COVERS
        .with(|covers| covers.borrow_mut().insert((cover.creature.to_i64(), sync.to_i64()), cover));
}

pub(super) fn uncover(creature: &Gd<Node>, sync: InstanceId) {
    let key = (creature.instance_id().to_i64(), sync.to_i64());
    let _last_use = COVERS.with(|covers| covers.borrow_mut().remove(&key));
}

/// That of the node itself, or of its nearest ancestor that has one.
fn cover_of(node: impl FnOnce() -> Option<Gd<Node>>) -> Option<Cover> {
    COVERS.with(|covers| {
        let covers = covers.borrow();
        let first = (!covers.is_empty()).then(node).flatten();
        std::iter::successors(first, |node| node.get_parent()).find_map(|node| {
            let id = node.instance_id().to_i64();
            covers.range((id, i64::MIN)..=(id, i64::MAX)).next().map(|(_, cover)| cover.clone())
        })
    })
}

pub fn notice<T: Synced>(node: &mut T, notice: Notice, out: Outbox<T>) {
    let is_in_game = !matches!(node.core().activity, Activity::Outside | Activity::Edited);
    match notice {
        Notice::ExitTree => leave(node, out.id),
        Notice::Renamed if is_in_game => {
            leave(node, out.id);
            review(node, out);
        }
        Notice::PostEnterTree | Notice::CreatureChanged if is_in_game => review(node, out),
        _ => {}
    }
}

fn review<T: Synced>(node: &mut T, out: Outbox<T>) {
    let cover = cover_of(|| Some(node.to_gd().upcast()));
    let known = Part::find(out.id).map(|part| part.cover.sync);
    if known.is_some() && known == cover.as_ref().map(|cover| cover.sync) {
        return;
    }
    leave(node, out.id);
    node.set_remote(cover.as_ref().is_some_and(|cover| cover.session.is_client()));
    let Some(cover) = cover else { return };
    let session = cover.session.clone();
    let owner = body_of(node).and_then(|body| body.get_owner());
    let scene = owner.map(|owner| owner.get_scene_file_path().to_string().into());
    let part = Part { id: out.id, class: const { &Class::<T>(PhantomData) }, scene, cover };
    PARTS.with(|parts| parts.borrow_mut().insert(out.id, part.clone()));
    if session.is_client() {
        out.then(move |_| session.bind(part.id));
    } else {
        session.server().make_room_for(&part);
    }
}

/// Its last hits go out now, ahead of a spawner's word that it is gone.
fn leave<T: Synced>(node: &mut T, id: InstanceId) {
    let Some(part) = Part::find(id) else { return };
    let session = &part.cover.session;
    if session.is_client() {
        session.client.borrow_mut().unbind(id);
    } else {
        session.server().remove(&part, body_of(node), |server| node.view(server));
        session.send_to_members();
    }
    PARTS.with(|parts| parts.borrow_mut().remove(&id));
}

fn body_of<T: Synced>(node: &T) -> Option<Gd<Node>> {
    T::IS_STATS.then(|| node.to_gd().upcast::<Node>().get_parent())?
}

pub fn session_of(part: InstanceId) -> Option<Rc<Session>> {
    PARTS.with(|parts| Some(parts.borrow().get(&part)?.cover.session.clone()))
}

/// For any node that a `CombatSync` covers.
pub fn session_around(node: InstanceId) -> Option<Rc<Session>> {
    Some(cover_of(|| Gd::try_from_instance_id(node).ok())?.session)
}

/// The client who has authority over the part, its `CombatSync` or its creature, and else the server.
pub fn player_of(part: InstanceId) -> i32 {
    let cover = Part::find(part).map(|part| [part.id, part.cover.sync, part.cover.creature]);
    let nodes =
        cover.into_iter().flatten().filter_map(|id| Gd::<Node>::try_from_instance_id(id).ok());
    let mut authorities = nodes.map(|node| node.get_multiplayer_authority());
    let server = MultiplayerPeer::TARGET_PEER_SERVER;
    authorities.find(|peer| *peer != server).unwrap_or(server)
}

/// Clients get the part as it is when the signals queued so far have been heard, and then hear the event.
#[inline]
pub fn tell_soon<T: GodotClass>(out: Outbox<T>, event: Event) {
    if !is_online() {
        return;
    }
    out.then(move |_| {
        let Some(part) = Part::find(out.id).filter(|part| part.cover.session.is_serving()) else {
            return;
        };
        let server = &mut *part.cover.session.server();
        let facets = part.class.view(part.id, server);
        server.update(part.id, facets, event);
    });
}

/// On a client. Returns whether there was a request to send.
pub fn ask(part: InstanceId, request: impl FnOnce(&Client) -> Option<Request>) -> bool {
    let Some(session) = session_of(part) else { return false };
    let request = request(&session.client.borrow());
    request.inspect(|request| session.send_to_server(request)).is_some()
}

/// For `Kit::adjust_property`. A packed or duplicated node must find out for itself whether it is a client's.
pub fn leave_replica_unstored(part: InstanceId, property: &mut PropertyInfo) {
    if property.property_name == "replica"
        && session_of(part).is_some_and(|session| session.is_client())
    {
        property.usage = PropertyUsageFlags::EDITOR;
    }
}
