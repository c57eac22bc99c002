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
    graves: Vec<(Key, Body)>,
}

struct Body {
    id: InstanceId,
    parent: InstanceId,
    is_placed: bool,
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
        is_freed
            && self.has_level()
            && address::find(&Gd::from_instance_id(root), &self.address).is_none()
    }
}

impl Graves {
    /// `key` is there if clients know of the part.
    pub fn note_departure(&mut self, part: &Part, key: Option<Key>, body: Option<Gd<Node>>) {
        let describe = |body: Gd<Node>| {
            // Directly under the window is a level, and no creature.
            let parent = body.get_parent().filter(|parent| parent.get_parent().is_some())?;
            let is_placed = part.is_placed;
            let (id, parent) = (body.instance_id(), parent.instance_id());
            (is_placed || key.is_some()).then(|| Body {
                id,
                parent,
                is_placed,
                address: part.address(),
            })
        };
        self.departures.push((key, body.and_then(describe)));
    }

    pub fn make_room_for(&mut self, part: &Part, out: &mut Packets) {
        if !self.graves.is_empty() {
            let address = part.address();
            self.remove(|body| body.address == address, out);
        }
    }

    pub fn settle(&mut self, root: InstanceId, last_key: &mut Key, out: &mut Packets) {
        for (key, body) in std::mem::take(&mut self.departures) {
            let body = body.filter(|body| body.is_gone(root));
            if let Some(part) = key.filter(|_| body.is_some()) {
                out.push(&Message::Update {
                    part,
                    changes: vec![Facet::Gone],
                    event: Event::Changed,
                });
            }
            match (key, body.filter(|body| body.is_placed)) {
                (Some(part), None) => out.push(&Message::Leave { part }),
                (Some(key), Some(body)) => self.graves.push((key, body)),
                (None, Some(body)) => {
                    *last_key += 1;
                    self.graves.push((*last_key, body));
                }
                (None, None) => {}
            }
        }
        self.remove(|body| !body.has_level(), out);
    }

    /// For a client that joins.
    pub fn describe(&self, out: &mut Packets) {
        let mut view = View::default();
        view.take(&[Facet::Gone]);
        for (part, body) in &self.graves {
            out.push(&Message::Enter {
                part: *part,
                address: body.address.clone(),
                view: view.clone(),
            });
        }
    }

    fn remove(&mut self, is_over: impl Fn(&Body) -> bool, out: &mut Packets) {
        for (part, _) in self.graves.extract_if(.., |(_, body)| is_over(body)) {
            out.push(&Message::Leave { part });
        }
    }
}
