use crate::combat::{CombatStats, Grant, StatsHandle};
use crate::kit::prelude::*;

/// A field of a node whose grants stand on a creature until it is linked to another, or freed.
#[derive(Default)]
pub struct Giver(Option<Gift>);

struct Gift {
    giver: i64,
    receiver: StatsHandle,
}

impl Giver {
    /// For `Kit::settle`. They take the place of all that it gave before. A scene in the editor gets none.
    pub fn give(&mut self, giver: InstanceId, receiver: Option<StatsHandle>, grants: Vec<Grant>) {
        let receiver = receiver.filter(|_| !kit::in_editor() && !grants.is_empty());
        let is_same =
            |old: &Gift| receiver.as_ref().is_some_and(|new| new.id() == old.receiver.id());
        if let Some(old) = self.0.take().filter(|old| !is_same(old) && old.is_in_reach()) {
            old.receiver.edit(|data, _| data.stats.set_grants(old.giver, Vec::new()));
        }
        let giver = giver.to_i64();
        self.0 = receiver.map(|receiver| {
            receiver.edit(|data, _| data.stats.set_grants(giver, grants));
            Gift { giver, receiver }
        });
    }
}

impl Gift {
    fn is_in_reach(&self) -> bool {
        self.receiver.is_alive() && kit::is_id_in_reach(self.receiver.id())
    }
}

impl Drop for Giver {
    /// The signals wait, since the whole creature may be in the middle of being freed.
    fn drop(&mut self) {
        let Some(Gift { giver, receiver }) = self.0.take() else { return };
        let Ok(mut stats) = Gd::<Object>::try_from_instance_id(receiver.id()) else { return };
        receiver.with(|data| data.stats.set_grants(giver, Vec::new()));
        stats.call_deferred(CombatStats::CATCH_UP, &[]);
    }
}
