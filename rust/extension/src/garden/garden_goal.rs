use super::{GameClock, NO_CLOCK, PlantGrowth, PlantSpecies, lacks_clock, wiring};
use crate::combat::CombatStats;
use crate::kit::prelude::*;
use arcade_rules::garden::{Goal, GoalState, Outcome, Species, Timing};

/// The rules of a simple gardening game: harvest enough crops before the last day ends.
///
/// Planting costs seeds and stamina, and harvesting gives seeds back. Your scene creates and frees
/// the plants. Call `try_plant`, `try_harvest` and `try_clear` first, and act only if they return
/// `true`. After the game ends, they all return `false`.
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
    /// The number of crops to harvest to win.
    #[property(at = goal.harvest_target, min = 1, max = 99_999, unit = "crops")]
    harvest_target: i64,
    /// The game is lost when `GameClock.day` reaches this value.
    #[property(at = goal.days, min = 1, max = 9999, unit = "days")]
    days: i64,
    /// The number of seeds that the gardener has.
    #[property(at = goal.state.seeds, gauge, max = MAX_AMOUNT, unit = "seeds")]
    seeds: i64,
    /// While `seeds` is below this value, the gardener gets one free seed every game hour.
    #[property(at = goal.seed_floor, max = 99, unit = "seeds")]
    seed_floor: i64,
    /// The score for each crop harvested.
    #[property(at = goal.harvest_points, max = 99_999, unit = "points", group = "Score")]
    harvest_points: i64,
    /// The score for each decaying or dead plant cleared.
    #[property(at = goal.clearing_points, max = 99_999, unit = "points")]
    clearing_points: i64,
    /// The score for each game minute that is left when the game is won.
    #[property(at = goal.points_per_minute_left, max = 99_999, unit = "points")]
    points_per_minute_left: i64,
    /// The player's stats. Planting takes their stamina, and the game is lost if they die. If
    /// empty, planting costs no stamina.
    #[property(group = "Links")]
    gardener: Link<CombatStats>,
    /// The clock that measures the time limit. If empty, the `GameClock` in the same scene is used.
    #[property]
    clock: Link<GameClock>,
    /// The number of crops harvested so far.
    #[property(get = goal.state.harvested, unit = "crops")]
    harvested: i64,
    /// The current score.
    #[property(get = goal.state.score, unit = "points")]
    score: i64,
    /// The state of the game: `"playing"`, `"won"`, `"out_of_time"` or `"fainted"` (the gardener
    /// died).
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
    /// Emitted when `harvested` or `harvest_target` changes.
    #[signal]
    fn harvest_changed(harvested: i64, harvest_target: i64);
    /// Emitted when `seeds` changes.
    #[signal]
    fn seeds_changed(seeds: i64);
    /// Emitted when `try_plant` cannot pay. `lacking` is `"seeds"` or `"stamina"`.
    #[signal]
    fn planting_refused(lacking: GString);
    /// Emitted when the game ends. `outcome` is `"won"`, `"out_of_time"` or `"fainted"`.
    #[signal]
    fn ended(outcome: GString);

    /// Pays the seeds and the stamina for one plant of a `PlantSpecies`, and returns `true`.
    /// Returns `false` if there is not enough of either.
    #[func(gd_self)]
    fn try_plant(this: Gd<Self>, species: Variant) -> bool {
        let Some(species) = kit::object::<Self, PlantSpecies>("species", &species) else {
            return false;
        };
        let species = species.bind().species;
        change(this, |this, out| this.goal.is_playing() && this.pay_for(&species, out))
    }

    /// Harvests a ripe `PlantGrowth`, adds its crops, seeds and score, and returns `true`. Returns
    /// `false` if the plant is not ripe or was already harvested. A species with a `regrow_stage`
    /// goes back to that stage, and becomes ripe again later.
    #[func(gd_self)]
    fn try_harvest(this: Gd<Self>, growth: Variant) -> bool {
        Self::take(this, &growth, PlantGrowth::is_ripe, |this, plant| {
            let species = plant.traits();
            let minutes = this.total_minutes();
            plant.pick();
            this.goal.harvest(&species, minutes);
        })
    }

    /// Adds `clearing_points` for a decaying or dead `PlantGrowth`, and returns `true`. Returns
    /// `false` for any other plant, or for one that was already cleared or harvested.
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
