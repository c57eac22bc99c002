//! Where an ability is, and whom it chooses by itself.

use super::super::mount::Mount;
use super::*;
use crate::combat::StatsHandle;
use crate::combat::space::world::{self, Enemies, Freshness, Seeker};
use crate::kit::Activity;
use arcade_rules::combat::space::Sides;

impl CombatAbility {
    /// For `Kit::settle`.
    pub(super) fn keep_mount(&mut self) {
        let key = (self.core.surroundings(), self.stats.id());
        if !self.auto_use || matches!(self.core.activity, Activity::Outside | Activity::Edited) {
            self.mount = None;
        } else if self.mount.as_ref().is_none_or(|(known, _)| *known != key) {
            let mount = Mount::of(&self.base(), self.user.stats());
            self.mount = Some((key, mount));
        }
    }

    pub(super) fn stance(&self) -> Stance {
        self.with_mount(|mount| mount.stance(self.user.stats()))
    }

    /// The nearest enemy or, if all that it deals heals, the nearest wounded friend.
    pub(super) fn choose_target(
        &self,
        stance: &Stance,
        freshness: Freshness,
    ) -> Option<StatsHandle> {
        let team = self.user.stats().map_or(0, |stats| stats.with(|data| data.stats.team));
        let heals = !self.box_link.is_set() && self.effects.only_heal();
        let sides = if heals { Sides::friends_of(team) } else { Sides::enemies_of(team) };
        let is_wanted = |other: &StatsHandle| {
            self.shooter().is_apart_from(other)
                && (!heals || other.read(|other| !other.health.gauge().is_full()))
        };
        self.with_mount(|mount| {
            let viewport = mount.viewport.as_ref()?;
            if !stance.has_place {
                return Enemies::first_without_place(viewport, sides, is_wanted);
            }
            let wall_mask = if self.needs_sight { self.effects.wall_mask() } else { 0 };
            let seeker =
                Seeker::new(stance.origin, self.effects.reach, sides).in_sight_by(wall_mask);
            world::with_viewport(Some(viewport), stance.dimension, |world| {
                world.nearest(&seeker, freshness, is_wanted)
            })
        })
    }

    fn with_mount<R>(&self, work: impl FnOnce(&Mount) -> R) -> R {
        match &self.mount {
            Some((_, mount)) => work(mount),
            None => work(&Mount::of(&self.base(), self.user.stats())),
        }
    }
}
