//! How long one attack takes to kill a creature that stands still. Each hit takes the path of `resolve.rs`.

mod fight;

use super::{Ability, Host, PendingHit, Pool, Stats};
use crate::kit::TICK;
use fight::Fight;

/// For the mean, where dice have a say. Long fights differ less, and get fewer.
const MOST_FIGHTS: i64 = 100;
const MOST_HITS_IN_ALL: i64 = 5000;

#[derive(Clone, Default)]
pub struct Duellist<H: Host> {
    pub stats: Stats<H>,
    pub shield: Option<Pool>,
}

/// An ability. Any other attack is one that only waits for its cooldown.
#[derive(Clone, Default)]
pub struct Attack<H: Host> {
    pub ability: Ability,
    pub pool: Option<Pool>,
    pub is_hastened: bool,
    /// Dealt as it fires.
    pub hits: Vec<PendingHit<H>>,
    pub self_hit: Option<PendingHit<H>>,
    /// It touches the target while the ability is active.
    pub hitbox: Option<Contact<H>>,
}

#[derive(Clone)]
pub struct Contact<H: Host> {
    pub hit: PendingHit<H>,
    pub repeat_seconds: f64,
}

#[derive(Clone)]
pub struct Duel<H: Host> {
    pub attack: Attack<H>,
    pub attacker: Duellist<H>,
    pub target: Duellist<H>,
    /// The hits of a projectile that a trigger fires.
    pub shots: fn(&H::ProjectileResource, &Stats<H>) -> Vec<PendingHit<H>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kill {
    /// The attack's own, also those that were dodged. Ticks and triggers are not counted.
    pub hits: f64,
    /// From the start of the first use.
    pub seconds: f64,
    /// Dice had a say, so these are means.
    pub is_mean: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Survival {
    SameTeam,
    Unharmed,
    CannotPay,
    AttackerDied,
    /// It lasts an hour, or 10,000 hits.
    Outlasted,
}

impl<H: Host> Attack<H> {
    pub fn every(seconds: f64, hit: PendingHit<H>) -> Self {
        let ability = Ability { cooldown: seconds, blocked_by: Vec::new(), ..Ability::default() };
        Self { ability, hits: vec![hit], ..Self::default() }
    }

    pub fn pass_through_hurtbox(&mut self, multiplier: f64) {
        let of_hitbox = self.hitbox.iter_mut().map(|contact| &mut contact.hit);
        self.hits.iter_mut().chain(of_hitbox).for_each(|hit| hit.hurtbox_multiplier = multiplier);
    }

    /// A hitbox that is always open, and repeats.
    pub fn lasting(contact: Contact<H>) -> Self {
        let ability = Ability { active_seconds: Ability::MAX_SECONDS, ..Ability::default() };
        Self { ability, hitbox: Some(contact), ..Self::default() }
    }
}

impl<H: Host> Duel<H> {
    /// Each fight is seeded by its number, so the answer is always the same.
    pub fn time_to_kill(&self) -> Result<Kill, Survival> {
        let (mut fights, mut hits, mut ticks, mut is_mean) = (0, 0, 0, false);
        while fights == 0 || (is_mean && fights < MOST_FIGHTS && hits < MOST_HITS_IN_ALL) {
            fights += 1;
            let mut fight = Fight::new(self.clone(), fights);
            fight.run()?;
            hits += fight.hits;
            ticks += fight.ticks;
            is_mean |= fight.has_rolled();
        }
        let mean = |sum: i64| sum as f64 / fights as f64;
        Ok(Kill { hits: mean(hits), seconds: mean(ticks) * TICK, is_mean })
    }
}
