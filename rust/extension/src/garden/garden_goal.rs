use super::{GameClock, NO_CLOCK, PlantGrowth, PlantSpecies, lacks_clock, wiring};
use crate::combat::CombatStats;
use crate::kit::prelude::*;
use arcade_rules::garden::{Goal, GoalState, Outcome, Species, Timing};

/// The aim of a gardening game: harvest enough before the last day ends.
///
/// Planting costs seeds and stamina, and only harvests pay seeds back. The scene makes and frees
/// the plants; this node says whether it may.
///
/// ```gdscript
/// var goal := GardenGoal.new()
/// add_child(goal)
/// var pumpkin := PlantSpecies.new()
/// pumpkin.harvest_yield = 1
/// if goal.try_plant(pumpkin):
///     var growth := PlantGrowth.new()
///     growth.species = pumpkin
///     add_child(growth)
///     growth.growth_stage = "adult"
///     print(goal.try_harvest(growth))  # true
/// ```
#[kit_class(Node, saved(goal.state: GoalState))]
pub struct GardenGoal {
    /// The harvest that wins.
    #[property(at = goal.harvest_target, min = 1, max = 99_999, unit = "crops")]
    harvest_target: i64,
    /// The game is lost when the clock reaches this day.
    #[property(at = goal.days, min = 1, max = 9999, unit = "days")]
    days: i64,
    /// The seeds in hand.
    #[property(at = goal.state.seeds, gauge, max = MAX_AMOUNT, unit = "seeds")]
    seeds: i64,
    /// With fewer seeds than this, the gardener finds one every hour.
    #[property(at = goal.seed_floor, max = 99, unit = "seeds")]
    seed_floor: i64,
    /// For each crop harvested.
    #[property(at = goal.harvest_points, max = 99_999, unit = "points", group = "Score")]
    harvest_points: i64,
    /// For each decaying or dead plant cleared.
    #[property(at = goal.clearing_points, max = 99_999, unit = "points")]
    clearing_points: i64,
    /// For each game minute to spare on winning.
    #[property(at = goal.points_per_minute_left, max = 99_999, unit = "points")]
    points_per_minute_left: i64,
    /// Pays the stamina. The game is lost when it has no health.
    #[property(group = "Links")]
    gardener: Link<CombatStats>,
    /// When empty, the clock in its scene.
    #[property]
    clock: Link<GameClock>,
    /// The harvest so far.
    #[property(get = goal.state.harvested, unit = "crops")]
    harvested: i64,
    /// The score so far.
    #[property(get = goal.state.score, unit = "points")]
    score: i64,
    /// `"playing"`, `"won"`, `"out_of_time"` or `"fainted"`.
    #[property(get = goal.state.outcome, choice)]
    outcome: Outcome,
    pub(super) goal: Goal,
    hook: Hook,
    told_harvest: Watch<[i64; 2]>,
    told_seeds: Watch<i64>,
    told_outcome: Watch<Outcome>,
}

#[kit_api]
impl GardenGoal {
    /// The harvest or its target changed.
    #[signal]
    fn harvest_changed(harvested: i64, harvest_target: i64);
    /// `seeds` changed.
    #[signal]
    fn seeds_changed(seeds: i64);
    /// `try_plant` failed for lack of `"seeds"` or `"stamina"`.
    #[signal]
    fn planting_refused(lacking: GString);
    /// The game is over: `"won"`, `"out_of_time"` or `"fainted"`.
    #[signal]
    fn ended(outcome: GString);

    /// Pays for one plant of a `PlantSpecies`. Returns false if it cannot.
    #[func(gd_self)]
    fn try_plant(this: Gd<Self>, species: Variant) -> bool {
        let Some(species) = kit::object::<Self, PlantSpecies>("species", &species) else {
            return false;
        };
        let species = species.bind().species;
        change(this, |this, out| this.goal.is_playing() && this.pay_for(&species, out))
    }

    /// Counts a ripe `PlantGrowth` into the harvest, once. Returns false for any other. A species
    /// with a `regrow_stage` goes back to that stage, and so ripens again.
    #[func(gd_self)]
    fn try_harvest(this: Gd<Self>, growth: Variant) -> bool {
        Self::take(this, &growth, PlantGrowth::is_ripe, |this, plant| {
            let species = plant.traits();
            let minutes = this.total_minutes();
            plant.pick();
            this.goal.harvest(&species, minutes);
        })
    }

    /// Scores a decaying or dead `PlantGrowth` as cleared, once. Returns false for any other.
    #[func(gd_self)]
    fn try_clear(this: Gd<Self>, growth: Variant) -> bool {
        Self::take(this, &growth, PlantGrowth::is_spent, |this, plant| {
            plant.growth.taken = true;
            this.goal.clear();
        })
    }

    #[func(gd_self)]
    fn _on_died(this: Gd<Self>) {
        change(this, |this, _| this.goal.end(Outcome::Fainted));
    }
}

impl GardenGoal {
    fn take(
        this: Gd<Self>,
        growth: &Variant,
        ready: fn(&PlantGrowth) -> bool,
        reward: fn(&mut Self, &mut PlantGrowth),
    ) -> bool {
        let Some(mut growth) = kit::object::<Self, PlantGrowth>("growth", growth) else {
            return false;
        };
        change(this, |this, _| {
            this.goal.is_playing()
                && PlantGrowth::take(&mut growth, ready, |plant| reward(this, plant))
        })
    }

    fn pay_for(&mut self, species: &Species, out: Outbox<Self>) -> bool {
        let gardener = self.gardener.get();
        let stamina_of = |stats: &Gd<CombatStats>| stats.bind().read(|stats| stats.stamina.value());
        if let Err(lack) = self.goal.plant(species, gardener.as_ref().map_or(i64::MAX, stamina_of))
        {
            out.planting_refused(lack);
            return false;
        }
        if let Some(mut gardener) = gardener {
            CombatStats::edit(&mut gardener, |stats| stats.stamina.change(-species.stamina_cost));
        }
        true
    }

    fn total_minutes(&mut self) -> i64 {
        let clock = self.clock.or_nearest(&self.core);
        let clock = clock.and_then(|id| Gd::<GameClock>::try_from_instance_id(id).ok());
        clock.map_or(0, |clock| clock.bind().total())
    }

    pub(super) fn timing(&mut self) -> Timing {
        wiring::timing(&self.core, &mut self.clock)
    }
}

impl Kit for GardenGoal {
    const ON_ROSTER: bool = true;

    fn settle(&mut self, out: Outbox<Self>) {
        self.hook.follow(self.gardener.id(), CombatStats::DIED, out, "_on_died");
    }

    fn report(&mut self, out: Outbox<Self>) {
        let GoalState { harvested, seeds, outcome, .. } = self.goal.state;
        let harvest_target = self.goal.harvest_target;
        if self.told_harvest.changed([harvested, harvest_target]) {
            out.harvest_changed(harvested, harvest_target);
        }
        if self.told_seeds.changed(seeds) {
            out.seeds_changed(seeds);
        }
        if self.told_outcome.changed(outcome) {
            out.ended(outcome.name());
        }
    }

    fn warnings(&self) -> PackedStringArray {
        kit::warnings([
            (lacks_clock(&self.base(), &self.clock), NO_CLOCK),
            (
                self.gardener.get().is_none(),
                "Planting costs no stamina and nobody can faint. Set Gardener to the player's CombatStats.",
            ),
        ])
    }
}
