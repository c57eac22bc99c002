//! A hit as clients hear it. The same blow on the same kind of creature gives the same report.

use super::{Key, Place, SourceName};
use crate::combat::attack::Roll;
use crate::combat::resolve::Defended;
use crate::combat::{Cause, HitNumbers, HitResult, Host, Name, PendingHit, Refusal, Scaling};
use crate::files::{Fault, check_range};
use crate::kit::MAX_AMOUNT;
use crate::kit::binary::short;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct HitReport {
    /// An `Entry::Hit`, if a Resource was dealt.
    pub hit: Option<Key>,
    pub was_filtered: bool,
    pub arithmetic: Arithmetic,
    pub outcome: Result<HitResult, Refusal>,
    /// These two may be in the attacker's body.
    pub source: SourceName,
    pub hitbox: Option<Place>,
    /// It may be in the target's body.
    pub hurtbox: Option<Place>,
    /// An `Entry::Space`, which tells that it has landed.
    pub space: Option<Key>,
}

/// What `explain` and a copy of the hit show.
#[derive(Clone, Serialize, Deserialize)]
pub struct Arithmetic {
    numbers: HitNumbers,
    damage_type: Name,
    scaling: Option<Scaling>,
    cause: Cause,
    #[serde(with = "short")]
    factor: f64,
    roll: Roll,
    defended: Defended,
}

impl HitReport {
    pub(super) fn check(&self) -> Result<(), Fault> {
        let HitResult { damage, absorbed, lost, healed, .. } = self.outcome.unwrap_or_default();
        let mut amounts = [damage, absorbed, lost, healed].into_iter();
        amounts.try_for_each(|amount| check_range("hit", amount, 0, MAX_AMOUNT))
    }
}

impl Arithmetic {
    pub fn of<H: Host>(hit: &PendingHit<H>) -> Self {
        let PendingHit { numbers, cause, factor, roll, defended, .. } = *hit;
        let (damage_type, scaling) = (hit.damage_type.clone(), hit.scaling.clone());
        Self { numbers, damage_type, scaling, cause, factor, roll, defended }
    }

    /// `resource` is the client's own, which gives its statuses.
    pub fn hit<H: Host>(
        &self,
        resource: Option<&H::HitResource>,
        source: H::Source,
    ) -> PendingHit<H> {
        let Self { numbers, damage_type, scaling, cause, factor, roll, defended } = self.clone();
        let plain = match resource {
            Some(resource) => H::read_hit(resource, source),
            None => PendingHit::new(numbers, damage_type.clone(), source),
        };
        PendingHit { numbers, damage_type, scaling, cause, factor, roll, defended, ..plain }
    }
}
