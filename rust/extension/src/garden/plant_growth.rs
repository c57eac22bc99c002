use super::{GameClock, Minute, NO_CLOCK, PlantAreaOfEffect, PlantSpecies, lacks_clock};
use crate::kit::{self, prelude::*};
use crate::stats::CombatStats;
use arcade_rules::garden::{Growth, Species, Stage};

/// Moves a plant through its six stages on the clock.
///
/// It sets the stage of the `PlantAreaOfEffect` beside it, and the plant is dead once the
/// `CombatStats` beside it has no health.
///
/// ```gdscript
/// var clock := GameClock.new()
/// var growth := PlantGrowth.new()
/// add_child(clock)
/// add_child(growth)
/// growth.stage_changed.connect(func(stage: String) -> void: print(stage))  # sprout
/// clock.advance_minutes(60)
/// ```
#[kit_class(Node)]
pub struct PlantGrowth {
    /// How long each stage lasts. When empty, the defaults of a `PlantSpecies`.
    #[property]
    species: Option<Gd<PlantSpecies>>,
    /// `"seedling"`, `"sprout"`, `"juvenile"`, `"adult"`, `"decaying"` or `"dead"`. Setting it makes
    /// the plant as new from that stage on, so it can be harvested again. A plant with no health takes
    /// that stage as it is revived.
    #[property(get = growth.stage(), set = replant, choice)]
    growth_stage: Stage,
    /// When empty, the one beside it.
    #[property(group = "Links")]
    area: Link<PlantAreaOfEffect>,
    /// When empty, the one beside it.
    #[property]
    stats: Link<CombatStats>,
    /// When empty, the clock in its scene.
    #[property]
    clock: Link<GameClock>,
    pub(super) growth: Growth,
    /// Assigned while its stats were dead.
    stage_on_revival: Option<Stage>,
    /// How many children its parent had when it last looked beside it.
    siblings: i32,
    hooks: [Hook; 2],
    told: Watch<Stage>,
    joined: Watch<(Stage, [Option<InstanceId>; 2])>,
}

#[kit_api]
impl PlantGrowth {
    /// The plant reached another stage.
    #[signal]
    fn stage_changed(stage: GString);

    /// Whether it is an adult that yields a harvest.
    #[func]
    pub fn is_ripe(&self) -> bool {
        self.growth.stage() == Stage::Adult && self.traits().harvest_yield > 0
    }

    /// Whether it is decaying or dead, and so harms the plants around it.
    #[func]
    fn is_spent(&self) -> bool {
        self.growth.is_spent()
    }

    #[func(gd_self)]
    fn _on_died(this: Gd<Self>) {
        // By now an earlier handler may have revived it.
        change(this, Self::join_plant);
    }

    #[func(gd_self)]
    fn _on_revived(this: Gd<Self>) {
        change(this, |this, _| {
            if let Some(stage) = this.stage_on_revival {
                this.replant(stage);
            }
        });
    }
}

impl PlantGrowth {
    pub(super) fn traits(&self) -> Species {
        self.species.as_ref().map(|species| species.bind().species.clone()).unwrap_or_default()
    }

    pub(super) fn pass_minute(&mut self, minute: Minute, out: Outbox<Self>) {
        if !minute.reaches(&self.core, &mut self.clock) {
            return;
        }
        if self.siblings != self.count_siblings() {
            self.join_plant(out);
        }
        self.growth.pass_minute(&self.traits());
    }

    fn replant(&mut self, stage: Stage) {
        self.growth = Growth::new(stage);
        let is_dead = self.has_dead_stats();
        self.stage_on_revival = is_dead.then_some(stage);
        if is_dead {
            self.growth.die();
        }
    }

    /// Nothing is dead in the editor, where the stage would end up saved in the scene.
    fn has_dead_stats(&self) -> bool {
        let stats = self.linked_or_beside(&self.stats);
        !kit::in_editor() && stats.is_some_and(|stats| stats.bind().life.is_dead())
    }

    fn count_siblings(&self) -> i32 {
        self.base().get_parent().map_or(0, |parent| parent.get_child_count())
    }

    fn linked_or_beside<T: Inherits<Node>>(&self, link: &Link<T>) -> Option<Gd<T>> {
        link.get().or_else(|| {
            let parent = self.base().get_parent()?;
            parent
                .get_children()
                .iter_shared()
                .chain([parent])
                .find_map(|node| node.try_cast().ok())
        })
    }

    /// In the editor the area's stage would end up saved in the scene.
    fn join_plant(&mut self, out: Outbox<Self>) {
        if kit::in_editor() {
            return;
        }
        self.siblings = self.count_siblings();
        let stats = self.linked_or_beside(&self.stats).map(|stats| stats.instance_id());
        self.hooks[0].follow(stats, CombatStats::DIED, out, "_on_died");
        self.hooks[1].follow(stats, CombatStats::REVIVED, out, "_on_revived");
        if self.has_dead_stats() {
            self.growth.die();
        }
        if let Some(mut area) = self.linked_or_beside(&self.area) {
            kit::edit(&mut area, |area, _| area.plant.set_stage(self.growth.stage()));
        }
    }
}

impl Kit for PlantGrowth {
    const ON_ROSTER: bool = true;

    fn settle(&mut self, out: Outbox<Self>) {
        if self.joined.changed((self.growth.stage(), [self.area.id(), self.stats.id()])) {
            self.join_plant(out);
        }
    }

    fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
        if notice == Notice::PostEnterTree {
            self.join_plant(out);
        }
    }

    fn report(&mut self, out: Outbox<Self>) {
        if self.told.changed(self.growth.stage()) {
            out.stage_changed(self.growth.stage().name());
        }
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
