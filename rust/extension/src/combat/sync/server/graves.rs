//! Creatures that were freed on the server. No spawner frees one that was placed in the level, so the kit
//! does, also for a client who joins later.

use crate::combat::sync::address;
use crate::combat::sync::parts::Part;
use crate::kit::prelude::*;
use arcade_rules::combat::sync::{Event, Facet, Key, Message, Packets, View};

#[derive(Default)]
pub(super) struct Graves {
    /// As a node leaves, it is not yet known why.
    departures: Vec<(Option<Key>, Option<Body>)>,
    /// Placed ones that are out of the tree, and may yet be freed.
    absent: Vec<Body>,
    graves: Vec<(Key, Body)>,
}

struct Body {
    id: InstanceId,
    parent: InstanceId,
    /// If it was placed.
    scene: Option<String>,
    /// Of its stats.
    address: String,
}

impl Body {
    /// If its level goes too, clients change the level themselves.
    fn has_level(&self) -> bool {
        Gd::<Node>::try_from_instance_id(self.parent).is_ok_and(|parent| parent.is_inside_tree())
    }

    fn is_gone(&self, root: InstanceId) -> bool {
        let is_freed = Gd::<Node>::try_from_instance_id(self.id)
            .map_or(true, |body| body.is_queued_for_deletion());
        is_freed && self.has_level() && !self.is_replaced(root)
    }

    fn is_replaced(&self, root: InstanceId) -> bool {
        address::find(&Gd::from_instance_id(root), &self.address).is_some()
    }

    fn grave(&self, part: Key) -> Message {
        let mut view = View::default();
        view.take(&[Facet::Gone(self.scene.clone())]);
        Message::Enter { part, address: self.address.clone(), view }
    }
}

impl Graves {
    /// `key` is there if clients know of the part.
    pub fn note_departure(&mut self, part: &Part, key: Option<Key>, body: Option<Gd<Node>>) {
        let describe = |body: Gd<Node>| {
            // Directly under the window is a level, and no creature.
            let parent = body.get_parent().filter(|parent| parent.get_parent().is_some())?;
            let scene = part.scene.as_deref().map(str::to_owned);
            let (id, parent) = (body.instance_id(), parent.instance_id());
            (scene.is_some() || key.is_some()).then(|| Body {
                id,
                parent,
                scene,
                address: part.address(),
            })
        };
        self.departures.push((key, body.and_then(describe)));
    }

    pub fn make_room_for(&mut self, part: &Part, out: &mut Packets) {
        if !self.graves.is_empty() || !self.absent.is_empty() {
            let address = part.address();
            self.absent.retain(|body| body.address != address);
            self.remove(|body| body.address == address, out);
        }
    }

    pub fn settle(&mut self, root: InstanceId, last_key: &mut Key, out: &mut Packets) {
        for (key, body) in std::mem::take(&mut self.departures) {
            let is_gone = body.as_ref().is_some_and(|body| body.is_gone(root));
            if let (Some(part), Some(body), true) = (key, &body, is_gone) {
                let changes = vec![Facet::Gone(body.scene.clone())];
                out.push(&Message::Update { part, changes, event: Event::Changed });
            }
            match (key, body.filter(|body| body.scene.is_some())) {
                (Some(key), Some(body)) if is_gone => self.graves.push((key, body)),
                (key, body) => {
                    key.into_iter().for_each(|part| out.push(&Message::Leave { part }));
                    self.absent.extend(body.filter(|body| !body.is_replaced(root)));
                }
            }
        }
        self.absent.retain(Body::has_level);
        for body in self.absent.extract_if(.., |body| body.is_gone(root)) {
            *last_key += 1;
            out.push(&body.grave(*last_key));
            self.graves.push((*last_key, body));
        }
        self.remove(|body| !body.has_level(), out);
    }

    /// For a client that joins.
    pub fn describe(&self, out: &mut Packets) {
        self.graves.iter().for_each(|(key, body)| out.push(&body.grave(*key)));
    }

    fn remove(&mut self, is_over: impl Fn(&Body) -> bool, out: &mut Packets) {
        for (part, _) in self.graves.extract_if(.., |(_, body)| is_over(body)) {
            out.push(&Message::Leave { part });
        }
    }
}
