//! Who comes in the night, how many, from where and when. All of it is settled at dawn.

use super::calendar::since_dusk;
use super::{Almanac, Event, Names, Outlook, Phase, Season, SeasonState};
use crate::files::{Fault, check_range};
use crate::garden::{MINUTES_PER_DAY, MINUTES_PER_HOUR};
use crate::kit::{Dice, MAX_AMOUNT, share_of};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// In minutes after dusk.
const FIRST_RAID: i64 = 70;
const BOSS_RAID: i64 = 200;
/// The raids of a night set out within this many minutes.
const RAIDING_MINUTES: i64 = 320;
const WARNING_MINUTES: i64 = 40;
const MINUTES_BETWEEN_RAIDERS: i64 = 4;
const MOST_RAIDS: i64 = 4;
const MOST_IN_A_RAID: i64 = 20;

#[derive(Clone, Debug, SmartDefault)]
pub struct Raider {
    pub names: Names,
    /// What one takes of a night's threat.
    #[default(1.0)]
    pub threat: f64,
    #[default(1)]
    pub first_night: i64,
    pub flies: bool,
    /// It comes alone, on the last night, and has to be beaten.
    pub is_boss: bool,
    /// The coins for beating one.
    pub bounty: i64,
}

impl Raider {
    fn turnout(&self, outlook: Outlook) -> f64 {
        if self.flies { outlook.fliers } else { outlook.walkers }
    }
}

/// What the raids of a night add up to.
#[derive(Clone, Copy, Debug, SmartDefault)]
pub struct Threat {
    #[default(4.0)]
    pub first_night: f64,
    #[default(4.0)]
    pub nightly_rise: f64,
    /// Multiplies it, and a boss's health, on easy, normal and hard.
    #[default([0.5, 1.0, 1.4])]
    pub strength: [f64; 3],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Raid {
    pub raider: String,
    pub side: String,
    pub count: i64,
    pub arrived: i64,
    /// After dusk.
    minute: i64,
    pub is_near: bool,
}

impl Raid {
    pub(super) fn check(&self) -> Result<(), Fault> {
        check_range("count", self.count, 1, MOST_IN_A_RAID)?;
        check_range("arrived", self.arrived, 0, self.count)?;
        check_range("minute", self.minute, 0, MINUTES_PER_DAY)
    }

    pub(super) fn pass_minute(&mut self, since_dusk: i64, dice: &mut Dice) -> Option<Event> {
        if !self.is_near && since_dusk >= self.minute - WARNING_MINUTES {
            self.is_near = true;
            return Some(Event::RaidNears { raider: self.raider.clone(), side: self.side.clone() });
        }
        let next_arrival = self.minute + self.arrived * MINUTES_BETWEEN_RAIDERS;
        if self.arrived == self.count || since_dusk < next_arrival {
            return None;
        }
        self.arrived += 1;
        let lane = dice.between(-1.0, 1.0);
        Some(Event::RaiderArrives { raider: self.raider.clone(), side: self.side.clone(), lane })
    }
}

impl SeasonState {
    /// Gives each raider today's name, and calls off the raids of those that are gone, which it returns.
    pub fn recognise_raiders(&mut self, raiders: &[Raider]) -> Vec<String> {
        let find = |stored: &str| {
            let own = raiders.iter().find(|raider| raider.names.stored() == stored);
            own.or_else(|| raiders.iter().find(|raider| raider.names.is_stored_as(stored)))
        };
        let mut gone = Vec::from_iter(
            self.raids.extract_if(.., |raid| find(&raid.raider).is_none()).map(|raid| raid.raider),
        );
        gone.extend(self.met.extract_if(.., |name| find(name).is_none()));
        self.newcomers.retain(|name| find(name).is_some());
        let tonight = self.raids.iter_mut().map(|raid| &mut raid.raider);
        for name in tonight.chain(&mut self.met).chain(&mut self.newcomers) {
            *name = find(name).map(|raider| raider.names.stored()).unwrap_or_default();
        }
        let is_boss = |raid: &&Raid| find(&raid.raider).is_some_and(|raider| raider.is_boss);
        self.bosses_left = self.bosses_left.min(self.raids.iter().filter(is_boss).count() as i64);
        gone.sort();
        gone.dedup();
        gone
    }
}

impl Season {
    fn strength(&self) -> f64 {
        self.threat.strength[self.difficulty as usize]
    }

    /// A boss that comes back after the season is tougher each time.
    pub fn raider_health(&self, base: i64, raider: &Raider) -> i64 {
        let visits = (self.state.day / self.days).max(1);
        let factor = if raider.is_boss { self.strength() * visits as f64 } else { 1.0 };
        share_of(base, factor).clamp(1, MAX_AMOUNT)
    }

    /// What `call_raid` would pay now.
    pub fn call_reward(&self, now: i64) -> i64 {
        let Some(place) = self.callable_raid(now) else { return 0 };
        let minutes_early = self.state.raids[place].minute - since_dusk(now);
        (minutes_early * self.call_coins / MINUTES_PER_HOUR).min(MAX_AMOUNT)
    }

    /// Makes the next raid set out now, for a reward. Returns whether there was one to call.
    pub fn call_raid(&mut self, now: i64) -> bool {
        let Some(place) = self.callable_raid(now) else { return false };
        self.state.purse.fill_basket(self.call_reward(now));
        self.state.raids[place].minute = since_dusk(now);
        true
    }

    /// The place of the first raid that has not set out.
    pub fn callable_raid(&self, now: i64) -> Option<usize> {
        let is_waiting = |raid: &Raid| raid.arrived == 0 && raid.minute > since_dusk(now);
        self.state.raids.iter().position(is_waiting).filter(|_| self.state.phase == Phase::Night)
    }

    pub(super) fn plan_raids(&mut self, almanac: &Almanac) {
        self.state.raids.clear();
        self.state.newcomers.clear();
        self.state.bosses_left = 0;
        if almanac.sides.is_empty() {
            return;
        }
        let outlook = self.state.today.of(&almanac.outlooks);
        let kinds = self.draw_kinds(&almanac.raiders, outlook);
        let rise = (self.state.day - 1) as f64 * self.threat.nightly_rise;
        let threat_each = (self.threat.first_night + rise) * self.strength() / kinds.len() as f64;
        for (place, raider) in (0..).zip(&kinds) {
            let count = (threat_each * raider.turnout(outlook) / raider.threat).round() as i64;
            let minute = FIRST_RAID + place * RAIDING_MINUTES / kinds.len() as i64;
            self.add_raid(raider, count.clamp(1, MOST_IN_A_RAID), minute, &almanac.sides);
        }
        if self.state.day % self.days == 0 {
            for boss in almanac.raiders.iter().filter(|raider| raider.is_boss) {
                self.meet(boss);
                self.add_raid(boss, 1, BOSS_RAID, &almanac.sides);
                self.state.bosses_left += 1;
            }
        }
        self.state.raids.sort_by_key(|raid| raid.minute);
    }

    /// No kind twice, and one new kind at most. Every second night has one raid more.
    fn draw_kinds<'a>(&mut self, raiders: &'a [Raider], outlook: Outlook) -> Vec<&'a Raider> {
        let night = self.state.day;
        let willing = raiders.iter().filter(|raider| {
            !raider.is_boss && raider.first_night <= night && raider.turnout(outlook) > 0.0
        });
        let (mut known, unknown): (Vec<_>, Vec<_>) =
            willing.partition(|raider| self.state.met.contains(&raider.names.stored()));
        let mut kinds = Vec::from_iter(self.draw_newcomer(unknown));
        let wanted = (1 + night / 2).min(MOST_RAIDS) as usize;
        while kinds.len() < wanted && !known.is_empty() {
            let drawn = self.state.dice.whole(0, known.len() as i64 - 1);
            kinds.push(known.remove(drawn as usize));
        }
        kinds
    }

    /// One of those that have waited longest, since the weather may have kept one away.
    fn draw_newcomer<'a>(&mut self, mut unknown: Vec<&'a Raider>) -> Option<&'a Raider> {
        let earliest = unknown.iter().map(|raider| raider.first_night).min()?;
        unknown.retain(|raider| raider.first_night == earliest);
        let newcomer = self.state.dice.pick(&unknown);
        self.meet(newcomer);
        Some(newcomer)
    }

    fn meet(&mut self, raider: &Raider) {
        let name = raider.names.stored();
        if !self.state.met.contains(&name) {
            self.state.met.push(name.clone());
            self.state.newcomers.push(name);
        }
    }

    /// From one of the sides with the fewest raids, so that nobody can stand at every gate.
    fn add_raid(&mut self, raider: &Raider, count: i64, minute: i64, sides: &[String]) {
        let raids = &self.state.raids;
        let uses = |side: &&String| raids.iter().filter(|raid| raid.side == **side).count();
        let fewest = sides.iter().map(|side| uses(&side)).min();
        let quietest = Vec::from_iter(sides.iter().filter(|side| Some(uses(side)) == fewest));
        let side = self.state.dice.pick(&quietest).clone();
        let raider = raider.names.stored();
        self.state.raids.push(Raid { raider, side, count, arrived: 0, minute, is_near: false });
    }
}
