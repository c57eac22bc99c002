//! The combat rules, with Godot's values in them.

use super::space::CombatProjectile;
use super::statuses::cycles;
use super::{CombatHit, CombatStatus, Source};
use crate::kit::{Sealed, prelude::*};
use arcade_rules::combat::{self as rules, Host, StatusReading};

pub type Stats = rules::Stats<Godot>;
pub type PendingHit = rules::PendingHit<Godot>;
pub type ActiveStatus = rules::ActiveStatus<Godot>;
pub type ActiveTrigger = rules::ActiveTrigger<Godot>;
pub type Grant = rules::Grant<Godot>;
pub type Attack = rules::duel::Attack<Godot>;
pub type Contact = rules::duel::Contact<Godot>;
pub type Duellist = rules::duel::Duellist<Godot>;
pub type Landing = rules::Landing<Godot>;
pub type Reaction = rules::Reaction<Godot>;

#[derive(Clone, Default)]
pub struct Godot;

impl Host for Godot {
    type Source = Source;
    type HitResource = Sealed<Gd<CombatHit>>;
    type StatusResource = Sealed<Gd<CombatStatus>>;
    type ProjectileResource = Sealed<Gd<CombatProjectile>>;
    type Item = Sealed<Gd<Resource>>;

    fn read_hit(hit: &Self::HitResource, source: Source) -> PendingHit {
        hit.data().read(source)
    }

    fn read_status(status: &Self::StatusResource) -> StatusReading<Self> {
        let data = status.data();
        data.note_use();
        let reading = data.read();
        let mut hits =
            reading.tick_hit.iter().chain(reading.triggers.iter().flat_map(|each| &each.hit));
        if hits.any(|hit| hit.data().has_statuses())
            || reading.triggers.iter().any(|each| each.projectile.is_some())
        {
            cycles::watch(data.id());
        }
        reading
    }

    fn new_seed() -> i64 {
        kit::new_seed()
    }
}
