mod absence;
mod ties;

use super::{GameClock, NO_CLOCK, PlantAreaOfEffect, PlantSpecies, lacks_clock, wiring, world};
use crate::combat::CombatStats;
use crate::files::Saved;
use crate::kit::prelude::*;
use absence::Absence;
use arcade_rules::garden::{Grower, Growth, GrowthState, Key, Species, Stage};
use ties::Ties;

/// Moves a plant through its six stages on the clock.
///
/// It sets the stage of the `PlantAreaOfEffect` beside it, and the plant is dead once the
/// `CombatStats` beside it has no health. Given a state under a clock that reads later, it grows by
/// the minutes between, so a farm that was unloaded catches up.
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
    /// How long each stage lasts. When empty, the defaults of a `PlantSpecies`.
    #[property]
    species: Option<Gd<PlantSpecies>>,
    /// `"seedling"`, `"sprout"`, `"juvenile"`, `"adult"`, `"decaying"` or `"dead"`. Setting it makes
    /// the plant as new from that stage on, so it can be harvested again. A plant with no health takes
    /// that stage as it is revived.
    #[property(get = growth.stage(), set = replant, choice)]
    growth_stage: Stage,
    /// How much it has grown in this stage. What is more than the stage lasts goes on into the next.
    #[property(get = current().minutes_in_stage(), set = growth.set_minutes_in_stage, gauge, max = MAX_AMOUNT, unit = "min")]
    minutes_in_stage: i64,
    /// Minutes of growth in each minute of the clock: 2 with fertiliser, 0 without water. It is
    /// part of the state.
    #[property(at = growth.rate, max = Growth::MAX_RATE, unit = "x")]
    growth_rate: f64,
    /// When empty, the one beside it.
    #[property(group = "Links")]
    area: Link<PlantAreaOfEffect>,
    /// When empty, the one beside it.
    #[property]
    stats: Link<CombatStats>,
    /// When empty, the clock in its scene.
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
    /// The plant reached another stage.
    #[signal]
    fn stage_changed(stage: GString);

    /// Whether it is an adult with a harvest still on it.
    #[func]
    pub fn is_ripe(&self) -> bool {
        self.growth.is_ripe(&self.traits())
    }

    /// Picks a ripe plant, and returns its `harvest_yield`; 0 for any other. A species with a
    /// `regrow_stage` goes back to that stage, and so ripens again.
    #[func(gd_self)]
    fn harvest(this: Gd<Self>) -> i64 {
        change(this, |this, _| this.pick())
    }

    /// Whether it is decaying or dead, and so harms the plants around it.
    #[func]
    pub fn is_spent(&self) -> bool {
        self.growth.is_spent()
    }

    /// How far it is through its present stage, from 0 to 1. A stage that never ends gives 1.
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
