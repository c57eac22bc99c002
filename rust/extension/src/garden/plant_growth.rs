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
/// growth.stage_changed.connect(sprite.play)
/// ```
#[kit_class(Node)]
pub struct PlantGrowth {
    /// How long each stage lasts. When empty, the defaults of a `PlantSpecies`.
    #[property]
    species: Option<Gd<PlantSpecies>>,
    /// `"seedling"`, `"sprout"`, `"juvenile"`, `"adult"`, `"decaying"` or `"dead"`.
    #[property(get = growth.stage(), set = growth.set_stage, choice)]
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
    /// A GardenGoal has harvested or cleared it, and will not again.
    pub(super) taken: bool,
    hook: Hook,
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
        change(this, |this, _| this.growth.set_stage(Stage::Dead));
    }
}

impl PlantGrowth {
    pub(super) fn traits(&self) -> Species {
        self.species.as_ref().map(|species| species.bind().species.clone()).unwrap_or_default()
    }

    pub(super) fn pass_minute(&mut self, minute: Minute) {
        if minute.reaches(&self.core, &mut self.clock) {
            self.growth.pass_minute(&self.traits());
        }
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
        let stats = self.linked_or_beside(&self.stats);
        self.hook.follow(stats.as_ref().map(Gd::instance_id), CombatStats::DIED, out, "_on_died");
        if stats.is_some_and(|stats| stats.bind().life.is_dead()) {
            self.growth.set_stage(Stage::Dead);
        }
        if let Some(mut area) = self.linked_or_beside(&self.area) {
            kit::edit(&mut area, |area, _| area.plant.stage = self.growth.stage());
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
