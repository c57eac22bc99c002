//! An ability and the rest of its creature: who pays, who is busy, and the hitbox.

use super::*;
use crate::combat::boxes::HitboxData;
use crate::combat::combat_pool::PoolData;
use crate::combat::space::Shooter;
use crate::combat::{Source, StatsHandle, creature};
use crate::kit::{Activity, Shared};
use arcade_rules::combat::{Pace, Price};

#[derive(Default)]
pub(super) struct User {
    stats: Option<StatsHandle>,
    /// It is what keeps those stats busy.
    is_caster: bool,
    tag_hook: Hook,
    death_hook: Hook,
    pub attribute_hook: Hook,
}

impl User {
    pub fn stats(&self) -> Option<&StatsHandle> {
        self.stats.as_ref().filter(|stats| stats.is_alive() && kit::is_id_in_reach(stats.id()))
    }

    fn set_caster(&mut self, ability: InstanceId, is_caster: bool) {
        if std::mem::replace(&mut self.is_caster, is_caster) == is_caster {
            return;
        }
        self.stats.iter().for_each(|stats| {
            stats.with(|data| {
                data.casters.retain(|other| *other != ability);
                data.casters.extend(is_caster.then_some(ability));
            });
        });
    }
}

impl CombatAbility {
    /// It listens to its user only while something could interrupt it.
    pub(super) fn follow_user(&mut self, out: Outbox<Self>) {
        self.stats.find_own(&self.core);
        if self.ability.price.points > 0.0 {
            self.pool.find_own(&self.core);
        }
        if self.user.stats.as_ref().map(StatsHandle::id) != self.stats.id() {
            self.user.set_caster(out.id, false);
            self.user.stats = self.stats.get().as_ref().map(Shared::of);
        }
        self.user.set_caster(out.id, self.is_casting() && !self.is_stopped());
        let takes_time = self.ability.cast_seconds > 0.0 || self.ability.active_seconds > 0.0;
        let followed =
            self.stats.id().filter(|_| takes_time && self.ability.phase() != Phase::Idle);
        self.user.tag_hook.follow(followed, CombatStats::TAG_CHANGED, out, "_on_tag_changed");
        self.user.death_hook.follow(followed, CombatStats::DIED, out, "_on_died");
    }

    /// But for its target.
    pub(super) fn denial(&self) -> Option<Denial> {
        let ability = &self.ability;
        let of_user = match self.user.stats() {
            Some(stats) => stats.with(|data| {
                let is_another_cast = data.casters.iter().any(|other| other.lookup_validity());
                ability.denial(Some(data.catch_up()), is_another_cast)
            }),
            None if self.has_lost_user() => Some(Denial::Dead),
            None => ability.denial::<crate::combat::host::Godot>(None, false),
        };
        self.with_remote_denial(of_user.or_else(|| (!self.fits_pool()).then_some(Denial::Cost)))
    }

    pub(super) fn is_hindered(&self) -> bool {
        let ability = &self.ability;
        self.has_lost_user()
            || self
                .user
                .stats()
                .is_some_and(|stats| stats.read(|stats| ability.hindrance(stats).is_some()))
    }

    pub(super) fn is_on_replica(&self) -> bool {
        self.user.stats().is_some_and(|stats| stats.with(|data| data.stats.is_replica))
    }

    pub(super) fn pace(&self) -> Pace {
        self.user.stats().map_or(Pace::NORMAL, |stats| stats.read(Pace::of))
    }

    pub(super) fn can_afford(&self) -> bool {
        let price = self.ability.price;
        self.fits_pool()
            && self
                .user
                .stats()
                .map_or(!price.needs_a_creature(), |stats| stats.read(|stats| price.fits(stats)))
    }

    pub(super) fn pay(&self) {
        let price = self.ability.price;
        if let Some(pool) = self.paying_pool().filter(|_| price.points > 0.0) {
            pool.edit(|data, _| data.pool.try_spend(price.points));
        }
        if let Some(stats) = self.user.stats().filter(|_| price.needs_a_creature()) {
            stats.edit(|data, _| price.take_from(data.catch_up()));
        }
    }

    pub(super) fn give_back(&self, price: Price) {
        if let Some(pool) = self.paying_pool().filter(|_| price.points > 0.0) {
            pool.edit(|data, _| data.pool.set(data.pool.value() + price.points));
        }
        if let Some(stats) = self.user.stats().filter(|_| price.needs_a_creature()) {
            stats.edit(|data, _| price.give_back_to(data.catch_up()));
        }
    }

    /// With no stats, the source of its hits is its parent.
    pub(super) fn shooter(&self) -> Shooter {
        self.user.stats().map(Shooter::bearing).unwrap_or_else(|| {
            let source = Source::node(self.base().get_parent());
            Shooter { source, ..Shooter::default() }
        })
    }

    pub(super) fn take_hitbox(&mut self, hitbox: Link<Node>) {
        match hitbox.assigned().filter(|node| HitboxData::of(node).is_none()) {
            Some(wrong) => {
                let complaint = format!(
                    "must be a CombatHitbox2D or a CombatHitbox3D, not a {}",
                    wrong.get_class()
                );
                kit::later(move || kit::refuse::<Self>("hitbox", complaint));
            }
            None => self.box_link = hitbox,
        }
    }

    pub(super) fn edit_hitbox(&self, work: impl FnOnce(&mut HitboxData) + Send) {
        if let Some(hitbox) = self.box_link.get().as_ref().and_then(HitboxData::of) {
            hitbox.edit(|data, _| work(data));
        }
    }

    /// It was taken out of the tree, or disabled.
    pub(super) fn is_stopped(&self) -> bool {
        let has_left = self.core.activity == Activity::Outside && self.core.has_entered_play();
        has_left || self.core.activity == Activity::Disabled
    }

    pub(super) fn has_pool_in_editor(&self, this: &Gd<Node>) -> bool {
        let shield =
            || self.stats.get().or_else(|| creature::find(this))?.get("shield").object_id();
        let found =
            creature::find::<CombatPool>(this).filter(|pool| Some(pool.instance_id()) != shield());
        self.pool.get().or(found).is_some()
    }

    fn has_lost_user(&self) -> bool {
        self.stats.is_set() && self.user.stats().is_none()
    }

    pub(super) fn fits_pool(&self) -> bool {
        let price = self.ability.price;
        let fits = |pool: Shared<PoolData>| pool.with(|data| price.fits_pool(Some(&data.pool)));
        price.fits_pool(None) || self.paying_pool().is_some_and(fits)
    }

    pub(super) fn paying_pool(&self) -> Option<Shared<PoolData>> {
        let pool = Shared::of(&self.pool.get()?);
        let is_shield =
            || self.user.stats().is_some_and(|stats| stats.with(|data| data.has_shield(pool.id())));
        (self.pool.is_set() || !is_shield()).then_some(pool)
    }
}
