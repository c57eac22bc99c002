//! How a growth finds the area and the stats of its plant, and keeps in step with them.

use super::PlantGrowth;
use crate::combat::CombatStats;
use crate::garden::world;
use crate::kit::prelude::*;
use arcade_rules::garden::Stage;

/// When any of these changes, it joins its plant anew.
#[derive(PartialEq)]
pub(super) struct Ties {
    stage: Stage,
    area: Option<InstanceId>,
    stats: Option<InstanceId>,
}

impl PlantGrowth {
    /// Nothing is dead in the editor, where the stage would end up saved in the scene.
    pub(super) fn has_dead_stats(&self) -> bool {
        let stats = self.linked_or_beside(&self.stats);
        !kit::in_editor()
            && stats.is_some_and(|stats| stats.bind().read(|stats| stats.health.is_dead()))
    }

    pub(super) fn linked_or_beside<T: Inherits<Node>>(&self, link: &Link<T>) -> Option<Gd<T>> {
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
    pub(super) fn join_plant(&mut self, out: Outbox<Self>) {
        if kit::in_editor() {
            return;
        }
        self.follow_stats(out);
        if self.has_dead_stats() {
            self.growth.die();
        }
        self.set_area_stage(self.growth.stage());
    }

    /// After a minute, when it need not look beside it again.
    pub(in crate::garden) fn show_new_stage(&mut self) {
        self.joined.changed(self.ties());
        // The garden has told an area that is in it.
        let outside = self.joined_area.filter(|area| !world::garden().has_site(area.to_i64()));
        if outside.is_some() {
            self.set_area_stage(self.growth.stage());
        }
    }

    /// After a node came or went beside it.
    pub(in crate::garden) fn look_around(&mut self, out: Outbox<Self>) {
        let area = self.linked_or_beside(&self.area).map(|area| area.instance_id());
        if self.follow_stats(out) || area != self.joined_area {
            self.join_plant(out);
        }
    }

    /// Returns whether they are other stats than before.
    pub(super) fn follow_stats(&mut self, out: Outbox<Self>) -> bool {
        let stats = self.linked_or_beside(&self.stats).filter(|_| !kit::in_editor());
        let stats = stats.map(|stats| stats.instance_id());
        self.revived_hook.follow(stats, CombatStats::REVIVED, out, "_on_revived");
        self.died_hook.follow(stats, CombatStats::DIED, out, "_on_died")
    }

    pub(super) fn set_area_stage(&mut self, stage: Stage) {
        let area = self.linked_or_beside(&self.area).filter(|_| !kit::in_editor());
        self.joined_area = area.as_ref().map(Gd::instance_id);
        if let Some(mut area) = area {
            kit::edit(&mut area, |area, _| area.plant.set_stage(stage));
        }
    }

    pub(super) fn ties(&self) -> Ties {
        Ties { stage: self.growth.stage(), area: self.area.id(), stats: self.stats.id() }
    }
}
