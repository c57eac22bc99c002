//! How a restored growth makes up the minutes that its clock has run since the state was taken.

use super::PlantGrowth;
use crate::files::Saved;
use crate::garden::GameClock;
use crate::kit::prelude::*;
use arcade_rules::garden::{Growth, GrowthState, Id};

#[derive(Default)]
pub(super) struct Absence {
    /// The one that it last followed.
    clock: Option<InstanceId>,
    /// The clock's minute at which it stopped growing: as it left the tree, or as its state was taken.
    since: Option<i64>,
    /// It was restored, and has yet to catch up.
    is_behind: bool,
    last_catch_up: Option<CatchUp>,
}

/// Kept because the clock may be restored after the plant, and then it was the wrong one.
struct CatchUp {
    from: GrowthState,
    to: Growth,
}

impl Absence {
    pub fn begin(&mut self) {
        if !self.is_behind {
            self.since = self.clock.and_then(lived_minutes);
        }
    }

    pub fn restore(&mut self, state: GrowthState) {
        self.since = state.clock_minutes;
        self.is_behind = self.since.is_some();
        self.last_catch_up = None;
    }

    pub fn forget(&mut self) {
        *self = Self { clock: self.clock, ..Self::default() };
    }

    /// It catches up in the queue, by when an `ArcadeSave` has restored the clock too.
    pub fn follow(&mut self, clock: Option<Id>, out: Outbox<PlantGrowth>) {
        self.clock = clock.map(InstanceId::from_i64);
        if self.is_behind && clock.is_some() {
            out.then(PlantGrowth::catch_up_with_clock);
        }
    }
}

fn lived_minutes(clock: InstanceId) -> Option<i64> {
    let clock = Gd::<GameClock>::try_from_instance_id(clock).ok()?;
    Some(clock.bind().clock.lived_minutes())
}

impl PlantGrowth {
    pub(super) fn grown_until(&self) -> Option<i64> {
        if self.key.is_none() || self.absence.is_behind {
            return self.absence.since;
        }
        self.clock_minutes()
    }

    fn clock_minutes(&self) -> Option<i64> {
        self.key?;
        self.clock.clone().or_nearest(&self.core).and_then(lived_minutes)
    }

    fn catch_up_with_clock(mut this: Gd<Self>) {
        if !this.bind().absence.is_behind {
            return;
        }
        let from = kit::edit(&mut this, |this, _| {
            let missed = this.clock_minutes()? - this.absence.since?;
            let from = this.state();
            this.absence.is_behind = false;
            if missed > 0 {
                this.growth.pass_minutes(missed, &this.traits());
            }
            Some(from)
        });
        let this = &mut *this.bind_mut();
        this.absence.last_catch_up = from.map(|from| CatchUp { from, to: this.growth });
    }

    /// After a clock was restored: its plants that were restored just before count their minutes again.
    pub(in crate::garden) fn recount_under(clock: Gd<GameClock>) {
        for mut growth in kit::members::<Self>() {
            let state = growth.bind().state_to_recount(clock.instance_id());
            if let Some(state) = state {
                kit::edit(&mut growth, |growth, _| growth.restore(state));
            }
        }
    }

    fn state_to_recount(&self, clock: InstanceId) -> Option<GrowthState> {
        let CatchUp { from, to } = self.absence.last_catch_up.as_ref()?;
        (self.absence.clock == Some(clock) && self.current() == *to).then_some(*from)
    }
}
