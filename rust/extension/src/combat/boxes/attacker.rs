//! Whose a hitbox is.

use crate::combat::creature::moves_with;
use crate::combat::{CombatStats, Delivery, PendingHit, StatsHandle, creature};
use crate::kit::{Core, prelude::*};
use arcade_rules::combat::{Name, Sheet};

#[derive(Default)]
pub(super) struct Attacker {
    pub link: Link<Node>,
    /// The node that `stats` and `team` were read from.
    known: Option<InstanceId>,
    stats: Option<StatsHandle>,
    /// A bolt stays on its side, and as strong, when its shooter is freed.
    team: i64,
    sheet: Option<Sheet>,
    /// The node that the stats describe.
    body: Option<InstanceId>,
}

impl Attacker {
    /// Living stats arm the hit themselves, as it lands.
    pub fn arm(&self, hit: &mut PendingHit) {
        hit.source_team = Some(self.team);
        if let Some(sheet) = self.sheet.as_ref().filter(|_| self.living_stats().is_none()) {
            hit.arm(sheet);
        }
    }

    pub fn delivery(&self, hitbox: InstanceId, hurtbox: InstanceId) -> Delivery {
        Delivery {
            attacker: self.living_stats().cloned(),
            hitbox: Some(hitbox),
            hurtbox: Some(hurtbox),
            ..Delivery::default()
        }
    }

    pub fn has_any(&self, tags: &[Name]) -> bool {
        let has_any =
            |stats: &StatsHandle| stats.read(|stats| tags.iter().any(|tag| stats.has_tag(tag)));
        !tags.is_empty() && self.living_stats().is_some_and(has_any)
    }

    /// Returns whether it is another than before.
    pub fn settle(&mut self, hitbox: &Core) -> bool {
        self.link.fall_back(hitbox, bearer_of);
        let is_new = self.known != self.link.id();
        if is_new {
            *self = Self { link: self.link.clone(), known: self.link.id(), ..Self::default() };
        }
        self.read_stats();
        is_new
    }

    pub fn read_stats(&mut self) {
        if !self.stats.as_ref().is_some_and(StatsHandle::is_alive) {
            self.find_stats();
        }
        if let Some(stats) = self.living_stats() {
            (self.team, self.sheet) = stats.read(|stats| (stats.team, Some(stats.sheet().clone())));
        }
    }

    fn living_stats(&self) -> Option<&StatsHandle> {
        self.stats.as_ref().filter(|stats| stats.is_alive())
    }

    /// Its stats, if they are dead or freed and the box is a part of their body.
    pub fn dead_bearer(&self, hitbox: InstanceId) -> Option<InstanceId> {
        let stats = self
            .stats
            .as_ref()
            .filter(|stats| !stats.is_alive() || stats.read(|stats| stats.health.is_dead()))?;
        moves_with(hitbox, self.body?).then(|| stats.id())
    }

    fn find_stats(&mut self) {
        let Some(node) = self.link.get() else { return };
        let Some(stats) = StatsHandle::of_source(node.instance_id()) else { return };
        let body = if stats.id() == node.instance_id() { node.get_parent() } else { Some(node) };
        self.body = body.map(|body| body.instance_id());
        self.stats = Some(stats);
    }
}

/// The creature that a hitbox is a part of. Lava or a bolt that is a scene of its own is no part of
/// the level that it is put in.
pub(super) fn bearer_of(hitbox: &Gd<Node>) -> Option<Gd<Node>> {
    let is_a_scene = !hitbox.get_scene_file_path().is_empty();
    let scene = if is_a_scene { Some(hitbox.clone()) } else { hitbox.get_owner() };
    creature::find_within::<CombatStats>(hitbox, scene)?.get_parent()
}
