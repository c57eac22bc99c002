mod absence;
mod ties;

use super::{GameClock, NO_CLOCK, PlantAreaOfEffect, PlantSpecies, lacks_clock, wiring, world};
use crate::combat::CombatStats;
use crate::files::Saved;
use crate::kit::prelude::*;
use absence::Absence;
use arcade_rules::garden::{Grower, Growth, GrowthState, Key, Species, Stage};
use ties::Ties;

/// Grows a plant through six stages, from seedling to dead, as a `GameClock` runs.
///
/// Add it under the plant's node, and set `species`. It sets the stage of a sibling
/// `PlantAreaOfEffect`. If a sibling `CombatStats` dies, the plant is dead too.
///
/// If you restore its state and the clock shows a later time than when it was saved, the plant
/// grows by the minutes in between. So a farm catches up after it was unloaded.
///
/// ```gdscript
/// var clock := GameClock.new()
/// var growth := PlantGrowth.new()
/// add_child(clock)
/// add_child(growth)
/// growth.stage_changed.connect(func(stage: String) -> void: print(stage))  # sprout
/// clock.advance_minutes(60)
/// ```
#[kit_class(Node, saved)]
pub struct PlantGrowth {
    /// The kind of plant, which sets how long each stage lasts. If empty, the default values of a
    /// `PlantSpecies` are used.
    #[property]
    species: Option<Gd<PlantSpecies>>,
    /// The current stage: `"seedling"`, `"sprout"`, `"juvenile"`, `"adult"`, `"decaying"` or
    /// `"dead"`. Setting it restarts the plant from that stage, so that it can be harvested again.
    /// If the plant's stats are dead, the new stage takes effect when they are revived.
    #[property(get = growth.stage(), set = replant, choice)]
    growth_stage: Stage,
    /// The growth so far in the current stage. If you set more than the stage lasts, the rest
    /// carries over into the next stage.
    #[property(get = current().minutes_in_stage(), set = growth.set_minutes_in_stage, gauge, max = MAX_AMOUNT, unit = "min")]
    minutes_in_stage: i64,
    /// The minutes of growth for each minute of the clock. For example, use 2 with fertiliser and 0
    /// without water. It is included in `get_state`.
    #[property(at = growth.rate, max = Growth::MAX_RATE, unit = "x")]
    growth_rate: f64,
    /// The `PlantAreaOfEffect` whose stage this node sets. If empty, a sibling or the parent is
    /// used.
    #[property(group = "Links")]
    area: Link<PlantAreaOfEffect>,
    /// The plant's stats. If empty, a sibling `CombatStats` is used.
    #[property]
    stats: Link<CombatStats>,
    /// The clock that the plant grows by. If empty, the `GameClock` in the same scene is used.
    #[property]
    clock: Link<GameClock>,
    pub growth: Growth,
    /// While it is in the tree.
    key: Option<Key>,
    joined_area: Option<InstanceId>,
    absence: Absence,
    died_hook: Hook,
    revived_hook: Hook,
    told: Watch<Stage>,
    joined: Watch<Ties>,
}

#[kit_api]
impl PlantGrowth {
    /// Emitted when `growth_stage` changes.
    #[signal]
    fn stage_changed(stage: GString);

    /// Returns `true` if the plant is an adult, has a `harvest_yield` above 0, and has not been
    /// harvested.
    #[func]
    pub fn is_ripe(&self) -> bool {
        self.growth.is_ripe(&self.traits())
    }

    /// Harvests the plant, and returns the `harvest_yield` of its species. Returns 0 if it is not
    /// ripe. A species with a `regrow_stage` goes back to that stage, and becomes ripe again later.
    #[func(gd_self)]
    fn harvest(this: Gd<Self>) -> i64 {
        change(this, |this, _| this.pick())
    }

    /// Returns `true` if the plant is decaying or dead. Its `PlantAreaOfEffect` then damages the
    /// plants around it.
    #[func]
    pub fn is_spent(&self) -> bool {
        self.growth.is_spent()
    }

    /// Returns the progress through the current stage, from 0 to 1. Returns 1 for a stage that
    /// never ends.
    #[func]
    fn get_progress(&self) -> f64 {
        self.current().progress(&self.traits())
    }

    #[func(gd_self)]
    fn _on_died(this: Gd<Self>) {
        // By now an earlier handler may have revived it.
        change(this, Self::join_plant);
    }

    #[func(gd_self)]
    fn _on_revived(this: Gd<Self>) {
        change(this, |this, _| {
            if let Some(stage) = this.growth.stage_on_revival {
                this.replant(stage);
            }
        });
    }
}

impl PlantGrowth {
    /// Harvests or clears it, if it is `ready` and that has not been done. Returns whether it did.
    pub fn take(
        this: &mut Gd<Self>,
        ready: fn(&Self) -> bool,
        deed: impl FnOnce(&mut Self),
    ) -> bool {
        kit::edit(this, |plant, _| {
            let is_allowed = !plant.growth.taken && ready(plant);
            if is_allowed {
                deed(plant);
            }
            is_allowed
        })
    }

    /// `harvest`, for a plant that is borrowed.
    pub fn pick(&mut self) -> i64 {
        self.growth.harvest(&self.traits())
    }

    /// From 0 to 1; 1 without stats.
    pub fn health_share(&self) -> f64 {
        let stats = self.linked_or_beside(&self.stats);
        stats.map_or(1.0, |stats| stats.bind().read(|stats| stats.health.ratio()))
    }

    pub fn traits(&self) -> Species {
        self.species.as_ref().map(|species| species.bind().species).unwrap_or_default()
    }

    fn current(&self) -> Growth {
        let in_garden = self.key.and_then(|key| world::garden().growth(key).copied());
        in_garden.unwrap_or(self.growth)
    }

    fn replant(&mut self, stage: Stage) {
        let minutes = self.growth.minutes_in_stage();
        self.growth.replant(stage);
        self.absence.forget();
        if !self.core.has_entered_play() {
            self.growth.set_minutes_in_stage(minutes);
        }
        if self.has_dead_stats() {
            self.growth.stage_on_revival = Some(stage);
            self.growth.die();
        }
    }

    fn enter_garden(&mut self) {
        wiring::note_follower();
        let key = world::with_nodes(|nodes| nodes.growths.insert(self.to_gd()));
        self.key = Some(key);
        wiring::move_in(&self.base(), key);
    }

    fn leave_garden(&mut self) {
        let Some(key) = self.key.take() else { return };
        self.absence.begin();
        world::garden().remove_grower(key);
        world::with_nodes(|nodes| nodes.growths.remove(key));
        wiring::move_out(&self.base(), key);
    }
}

impl Saved for PlantGrowth {
    type State = GrowthState;

    fn state(&self) -> GrowthState {
        let growth = self.current();
        let area = self.linked_or_beside(&self.area);
        let area_stage = area.map_or(growth.stage(), |area| area.bind().state().stage);
        GrowthState { growth, area_stage, clock_minutes: self.grown_until() }
    }

    /// Dead stats do not kill it here, since they may be restored after it.
    fn restore(&mut self, state: GrowthState) {
        self.growth = state.growth;
        self.absence.restore(state);
        self.joined.changed(self.ties());
        self.follow_stats(Outbox::of(&self.to_gd()));
        self.set_area_stage(state.area_stage);
    }
}

impl Kit for PlantGrowth {
    const ON_ROSTER: bool = true;

    fn catch_up(&mut self) {
        self.growth = self.current();
    }

    fn settle(&mut self, out: Outbox<Self>) {
        if self.core.has_entered_play() {
            self.growth.leave_finished_stages(&self.traits());
        }
        if self.joined.changed(self.ties()) {
            self.join_plant(out);
        }
        let Some(key) = self.key else { return };
        let grower = Grower {
            growth: self.growth,
            species: self.traits(),
            timing: wiring::timing(&self.core, &mut self.clock),
            site: self.joined_area.map(InstanceId::to_i64),
        };
        self.absence.follow(grower.timing.clock, out);
        world::garden().set_grower(key, grower);
    }

    fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
        match notice {
            // A reload of the library also tells those outside the tree that they entered it.
            Notice::EnterTree if self.base().is_inside_tree() => self.enter_garden(),
            Notice::PostEnterTree => {
                self.key.into_iter().for_each(wiring::note_joined);
                self.join_plant(out);
            }
            Notice::ExitTree => self.leave_garden(),
            _ => {}
        }
    }

    fn report(&mut self, out: Outbox<Self>) {
        if self.told.changed(self.growth.stage()) {
            out.stage_changed(self.growth.stage().name());
        }
    }

    fn tuning(&self) -> kit::Tuning {
        vec![("growth_rate".into(), self.growth.rate)]
    }

    fn retune(&mut self, _name: &str, rate: Option<f64>) {
        self.growth.rate = rate.unwrap_or(self.growth.rate);
    }

    fn warnings(&self) -> PackedStringArray {
        kit::warnings([
            (
                self.species.is_none(),
                "The plant grows at the default pace. Set Species to a PlantSpecies.",
            ),
            (lacks_clock(&self.base(), &self.clock), NO_CLOCK),
        ])
    }
}
