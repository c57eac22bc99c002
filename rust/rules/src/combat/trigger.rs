//! A hit that follows from another. Only an attack sets one off, so no chain is longer than two.

use super::space::StoredProjectile;
use super::{Cause, Host, Name, PendingHit, Stats, StoredHit};
use crate::files::{Fault, check_count, check_range};
use crate::kit::{named_enum, ticks};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

named_enum! {
    TriggerEvent {
        Hit = "hit", Critical = "critical", Kill = "kill", Hurt = "hurt", Died = "died",
        Dodge = "dodge",
    }
}

named_enum! {
    /// Whom a reaction strikes, as its owner sees it.
    Party { Other = "other", Own = "self" }
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct Trigger {
    pub when: TriggerEvent,
    #[default(1.0)]
    pub chance: f64,
    pub cooldown: f64,
    pub on: Party,
    pub burst_radius: f64,
    /// The numbers of its hit.
    pub hit: Option<StoredHit>,
    pub projectile: Option<Box<StoredProjectile>>,
}

impl Trigger {
    pub const MAX_COOLDOWN: f64 = 86_400.0;
    pub const MAX_RADIUS: f64 = 100_000.0;

    pub(crate) fn check(&self) -> Result<(), Fault> {
        check_range("trigger.chance", self.chance, 0.0, 1.0)?;
        check_range("trigger.cooldown", self.cooldown, 0.0, Self::MAX_COOLDOWN)?;
        check_range("trigger.burst_radius", self.burst_radius, 0.0, Self::MAX_RADIUS)?;
        self.projectile.iter().try_for_each(|projectile| projectile.check())?;
        self.hit.iter().try_for_each(StoredHit::check)
    }
}

/// A trigger that someone holds.
#[derive(Clone)]
pub struct ActiveTrigger<H: Host> {
    pub trigger: Trigger,
    pub hit: Option<H::HitResource>,
    pub projectile: Option<H::ProjectileResource>,
    /// Of its cooldown, which so outlasts taking an item off and on.
    pub key: Name,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cooldown {
    key: Name,
    ticks_left: i64,
}

impl Cooldown {
    pub(super) fn check(&self) -> Result<(), Fault> {
        check_count("cooldown.ticks_left", self.ticks_left)
    }
}

/// What a creature deals in answer. The host gives it a source and finds its targets.
pub struct Reaction<H: Host> {
    pub response: Response<H>,
    pub on: Party,
}

pub enum Response<H: Host> {
    /// With a radius above 0, it strikes all within this distance of the party.
    Hit {
        hit: Box<PendingHit<H>>,
        burst_radius: f64,
    },
    Projectile(H::ProjectileResource),
}

impl<H: Host> Stats<H> {
    /// Those of its triggers that these events set off, by chance and cooldown.
    pub(super) fn fire(&mut self, holds: impl Fn(TriggerEvent) -> bool) -> Vec<Reaction<H>> {
        let of_grants = self.grants().flat_map(|grant| &grant.triggers);
        let held = self.statuses.triggers().chain(of_grants);
        let due = Vec::from_iter(held.filter(|each| holds(each.trigger.when)).cloned());
        due.into_iter().flat_map(|each| self.try_fire(each)).collect()
    }

    pub(super) fn is_cooling_down(&self) -> bool {
        self.attributes.as_ref().is_some_and(|own| !own.cooldowns.is_empty())
    }

    pub(super) fn cool_down(&mut self, ticks: i64) {
        let Some(own) = &mut self.attributes else { return };
        own.cooldowns.retain_mut(|cooldown| {
            cooldown.ticks_left -= ticks;
            cooldown.ticks_left > 0
        });
    }

    fn try_fire(&mut self, active: ActiveTrigger<H>) -> Vec<Reaction<H>> {
        let ActiveTrigger { trigger, hit, projectile, key } = active;
        let mut cooldowns = self.attributes.iter().flat_map(|own| &own.cooldowns);
        if cooldowns.any(|cooldown| cooldown.key == key) || !self.is_lucky(trigger.chance) {
            return Vec::new();
        }
        if trigger.cooldown > 0.0 {
            let ticks_left = ticks(trigger.cooldown).max(1);
            self.attributes_mut().cooldowns.push(Cooldown { key, ticks_left });
        }
        let burst_radius = trigger.burst_radius * self.sheet.get(super::BuiltIn::Area);
        let hit =
            hit.map(|hit| Response::Hit { hit: Box::new(self.triggered(&hit)), burst_radius });
        let responses = hit.into_iter().chain(projectile.map(Response::Projectile));
        responses.map(|response| Reaction { response, on: trigger.on }).collect()
    }

    fn triggered(&self, hit: &H::HitResource) -> PendingHit<H> {
        let mut hit = H::read_hit(hit, H::Source::default());
        hit.cause = Cause::Trigger;
        hit.source_team = Some(self.team);
        hit.arm(&self.sheet);
        hit
    }
}
