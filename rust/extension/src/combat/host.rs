//! The combat rules, with Godot's values in them.

use super::statuses::{StatusData, cycles};
use super::{CombatHit, CombatStatus, DamageType, Source};
use crate::kit::{Sealed, prelude::*};
use arcade_rules::combat::{self as rules, Host, Status};

pub type Stats = rules::Stats<Godot>;
pub type PendingHit = rules::PendingHit<Godot>;
pub type ActiveStatus = rules::ActiveStatus<Godot>;

#[derive(Clone, Default)]
pub struct Godot;

impl Host for Godot {
    type Source = Source;
    type DamageType = DamageType;
    type HitResource = Sealed<Gd<CombatHit>>;
    type StatusResource = Sealed<Gd<CombatStatus>>;

    fn read_hit(hit: &Self::HitResource, source: Source) -> PendingHit {
        hit.data().read(source)
    }

    fn read_status(status: &Self::StatusResource) -> (Status, Option<Self::HitResource>) {
        let data = status.data();
        let StatusData { status, tick_hit } = data.read();
        if tick_hit.as_ref().is_some_and(|hit| hit.data().has_statuses()) {
            cycles::watch(data.id());
        }
        (status, tick_hit)
    }
}
