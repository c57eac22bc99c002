//! Whom an attack that picks its own targets is meant for.

use crate::combat::{HitNumbers, Host, Stats};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sides {
    /// The attacker's. 0 is none.
    pub team: i64,
    heals: bool,
    friendly_fire: bool,
}

impl Sides {
    pub fn enemies_of(team: i64) -> Self {
        Self { team, ..Self::default() }
    }

    pub fn friends_of(team: i64) -> Self {
        Self { team, heals: true, friendly_fire: false }
    }

    pub fn of_hit(team: i64, hit: &HitNumbers) -> Self {
        Self { team, heals: hit.heals, friendly_fire: hit.friendly_fire }
    }

    /// Friendly fire is never aimed.
    pub fn aimed(self) -> Self {
        Self { friendly_fire: false, ..self }
    }

    /// Healing is for the attacker's team, if he has one.
    pub fn include_team(self, team: i64) -> bool {
        let is_friend = team == self.team;
        self.team == 0 || if self.heals { is_friend } else { !is_friend || self.friendly_fire }
    }

    pub fn include<H: Host>(self, stats: &Stats<H>) -> bool {
        !stats.health.is_dead() && self.include_team(stats.team)
    }
}
