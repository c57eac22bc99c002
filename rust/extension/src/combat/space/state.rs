//! A space's state. A game may spawn the creatures that it names after it is restored, so they are
//! looked for only as time next passes.

use super::SpaceHandle;
use super::payload::Payload;
use crate::combat::StatsHandle;
use crate::kit::prelude::*;
use arcade_rules::combat::space::{Creature, Flight, SpaceState, Volley};

/// A path from a state stands in for its creature, as its place in `loaded_paths` counted down from -1.
fn path_of(creature: Creature, loaded_paths: &[String]) -> Option<&String> {
    loaded_paths.get(usize::try_from(-1 - creature).ok()?)
}

impl SpaceHandle {
    pub fn state(&self) -> SpaceState {
        let space = Gd::<Node>::from_instance_id(self.id());
        let loaded_paths = self.with(|data| data.loaded_paths.clone()).unwrap_or_default();
        let path_to = |creature| {
            let stats = || Gd::try_from_instance_id(InstanceId::from_i64(creature)).ok();
            path_of(creature, &loaded_paths)
                .cloned()
                .or_else(|| kit::path_between(&space, &stats()?))
        };
        let store = |volley: &Volley<Payload>| {
            volley.payload.stored(volley.projectile.clone(), volley.boost, &space)
        };
        self.with_flight(|flight| flight.state(store, path_to))
    }

    pub fn restore(&self, state: SpaceState) {
        let mut paths = Vec::new();
        let stand_in = |path| {
            paths.push(path);
            -(paths.len() as i64)
        };
        self.clear();
        self.with_flight(|flight| flight.restore(state, Payload::restored, stand_in));
        self.with(|data| data.loaded_paths = Some(paths));
    }

    /// Forgets whoever is still not there.
    pub(super) fn find_loaded(&self, paths: &[String]) {
        let find = |path: &String| Some(StatsHandle::at(self.id(), path)?.id().to_i64());
        let found = Vec::from_iter(paths.iter().map(find));
        self.with_flight(|flight| {
            flight.rename_creatures(|creature| {
                usize::try_from(-1 - creature).map_or(Some(creature), |place| found[place])
            });
            flight.payloads().for_each(|payload| payload.find_shooter(self.id()));
        });
        self.note_replaced_shots();
    }

    /// Outside the lock, for work that opens Resources but runs no script.
    pub(super) fn with_flight<R>(&self, work: impl FnOnce(&mut Flight<Payload>) -> R) -> R {
        let mut flight = self.with(|data| std::mem::take(&mut data.flight));
        let result = work(&mut flight);
        self.with(|data| data.flight = flight);
        result
    }
}
