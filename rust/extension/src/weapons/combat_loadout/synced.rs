//! What a loadout holds and offers, on the way from a server to its clients.

use super::*;
use crate::combat::sync::{Client, Server, Synced};
use arcade_rules::combat::sync::Facet;
use std::cell::RefCell;

#[derive(Default)]
pub(super) struct Mirror {
    /// On a client, what the server last said, and the gifts in it.
    copy: Option<(LoadoutState, Vec<Gd<CombatUpgrade>>)>,
    /// On the server, its state without the gifts and with them, which are slow to describe.
    described: RefCell<Option<[Facet; 2]>>,
}

impl Synced for CombatLoadout {
    fn view(&self, _: &mut Server) -> Vec<Facet> {
        let brief = Facet::of_state(&self.loadout.state);
        let mut described = self.mirror.described.borrow_mut();
        described.take_if(|[known, _]| *known != brief);
        let [_, whole] = described.get_or_insert_with(|| [brief, Facet::of_state(&self.state())]);
        vec![whole.clone()]
    }

    fn set_remote(&mut self, is_remote: bool) {
        self.mirror.copy.take_if(|_| !is_remote);
    }

    fn show(&mut self, facets: &[Facet], _: &Client) {
        let Some(state) = facets.iter().find_map(Facet::state) else { return };
        self.restore(state);
        let old = self.mirror.copy.replace((self.loadout.state.clone(), self.gifts.clone()));
        // Their scripts may run as they are freed.
        kit::later(move || drop(old));
    }
}

impl CombatLoadout {
    /// The server's upgrades win over whatever a script did.
    pub(super) fn follow_copy(&mut self) {
        let Some((state, gifts)) = self.mirror.copy.clone() else { return };
        self.loadout.state = state;
        let old = std::mem::replace(&mut self.gifts, gifts);
        kit::later(move || drop(old));
    }
}
