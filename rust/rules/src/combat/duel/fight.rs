//! One fight of a duel, from event to event.

use super::{Attack, Duel, Duellist, Survival};
use crate::combat::{
    Cause, Due, Host, Pace, Party, PendingHit, Phase, Pool, Reaction, Refusal, Response,
};
use crate::kit::{Dice, TICK, ticks};

const MOST_SECONDS: f64 = 3600.0;
const MOST_HITS: i64 = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Attacker,
    Target,
}

impl Side {
    const BOTH: [Self; 2] = [Self::Attacker, Self::Target];

    fn other(self) -> Self {
        if self == Self::Attacker { Self::Target } else { Self::Attacker }
    }
}

pub(super) struct Fight<H: Host> {
    duel: Duel<H>,
    seed: i64,
    pub ticks: i64,
    pub hits: i64,
    has_harmed: bool,
    is_spared: bool,
    /// The tick from which the open hitbox may strike.
    contact_due: Option<i64>,
}

impl<H: Host> Fight<H> {
    pub fn new(mut duel: Duel<H>, seed: i64) -> Self {
        duel.target.stats.dice.reseed(seed);
        duel.attacker.stats.dice.reseed(-seed);
        Self {
            duel,
            seed,
            ticks: 0,
            hits: 0,
            has_harmed: false,
            is_spared: false,
            contact_due: None,
        }
    }

    pub fn has_rolled(&self) -> bool {
        [(&self.duel.target, self.seed), (&self.duel.attacker, -self.seed)]
            .iter()
            .any(|(side, seed)| side.stats.dice.clone().unit() != Dice::new(*seed).unit())
    }

    /// In a frame's order: statuses, then the ability with its hitbox.
    pub fn run(&mut self) -> Result<(), Survival> {
        loop {
            Side::BOTH.into_iter().for_each(|side| self.play_statuses(side));
            let is_waiting = self.play_ability();
            if self.duel.target.stats.health.is_dead() {
                return Ok(());
            }
            self.survival(is_waiting).map_or(Ok(()), Err)?;
            self.pass(self.ticks_to_next_event());
        }
    }

    fn survival(&self, is_waiting: bool) -> Option<Survival> {
        let Duel { attack, attacker, target, .. } = &self.duel;
        let may_change = attack.pool.as_ref().is_some_and(Pool::is_busy)
            || attacker.stats.is_busy()
            || target.stats.statuses.next_due().is_some();
        let is_over = self.ticks >= ticks(MOST_SECONDS) || self.hits >= MOST_HITS;
        match () {
            _ if self.is_spared && !self.has_harmed => Some(Survival::SameTeam),
            _ if attacker.stats.health.is_dead() => Some(Survival::AttackerDied),
            _ if is_waiting && !may_change => Some(Survival::CannotPay),
            _ if is_over && !self.has_harmed => Some(Survival::Unharmed),
            _ => is_over.then_some(Survival::Outlasted),
        }
    }

    fn play_statuses(&mut self, side: Side) {
        while let Some(due) = self.side(side).stats.take_due() {
            if let Due::Tick(Some(hit)) = due {
                _ = self.deal(*hit, side.other(), side);
            }
        }
    }

    /// Returns whether it is ready, but cannot start.
    fn play_ability(&mut self) -> bool {
        self.play_phases();
        let ability = &self.duel.attack.ability;
        let is_ready = ability.phase() == Phase::Idle && ability.charges() > 0;
        let has_started = is_ready && self.try_start();
        self.play_phases();
        is_ready && !has_started
    }

    fn try_start(&mut self) -> bool {
        let (Attack { ability, pool, .. }, user) =
            (&mut self.duel.attack, &mut self.duel.attacker.stats);
        if ability.denial(Some(user), false).is_some() || !ability.price.fits_pool(pool.as_ref()) {
            return false;
        }
        pool.iter_mut().for_each(|pool| _ = pool.try_spend(ability.price.points));
        ability.price.take_from(user);
        ability.start();
        true
    }

    fn play_phases(&mut self) {
        self.touch();
        while let Some(phase) = self.duel.attack.ability.take_next_phase() {
            self.contact_due = None;
            if phase == Phase::Active {
                self.fire();
            }
        }
    }

    fn fire(&mut self) {
        for hit in self.duel.attack.hits.clone() {
            self.strike(hit);
        }
        if let Some(mut hit) = self.duel.attack.self_hit.clone() {
            hit.cause = Cause::SelfHit;
            _ = self.deal(hit, Side::Attacker, Side::Attacker);
        }
        self.contact_due = self.duel.attack.hitbox.is_some().then_some(self.ticks);
        self.touch();
    }

    /// A hitbox that is refused tries again in the next tick.
    fn touch(&mut self) {
        let is_due = self.contact_due.is_some_and(|due| due <= self.ticks);
        let Some(contact) = self.duel.attack.hitbox.clone().filter(|_| is_due) else { return };
        let wait = match self.strike(contact.hit) {
            true => (contact.repeat_seconds > 0.0).then(|| ticks(contact.repeat_seconds).max(1)),
            false => Some(1),
        };
        self.contact_due = wait.map(|wait| self.ticks + wait);
    }

    /// Returns whether the hit is used up.
    fn strike(&mut self, hit: PendingHit<H>) -> bool {
        let refusal = self.deal(hit, Side::Attacker, Side::Target).err();
        let is_used = refusal.is_none_or(Refusal::is_final);
        self.hits += i64::from(is_used);
        self.is_spared |= refusal == Some(Refusal::Team);
        is_used
    }

    fn deal(&mut self, mut hit: PendingHit<H>, from: Side, to: Side) -> Result<(), Refusal> {
        let dealer = &self.side(from).stats;
        hit.is_own = from == to;
        hit.source_team.get_or_insert(dealer.team);
        hit.arm(dealer.sheet());
        let Duellist { stats, shield } = self.side(to);
        let landing = stats.resolve(&mut hit, shield.as_mut())?;
        self.has_harmed |=
            to == Side::Target && landing.result.damage + landing.result.absorbed > 0;
        let has_spoils = !hit.is_own && !hit.numbers.heals;
        let spoils = has_spoils.then(|| self.side(from).stats.take_spoils(&hit, &landing.result));
        self.react(to, landing.reactions);
        self.react(from, spoils.map(|spoils| spoils.reactions).unwrap_or_default());
        Ok(())
    }

    fn react(&mut self, bearer: Side, reactions: Vec<Reaction<H>>) {
        for Reaction { response, on } in reactions {
            let (hits, is_own) = match response {
                Response::Hit { hit, burst_radius: 0.0 } => (vec![*hit], on == Party::Own),
                Response::Hit { hit, .. } => (vec![(*hit).clone()], hit.numbers.heals),
                Response::Projectile(shot) => {
                    let read = self.duel.shots;
                    let hits = read(&shot, &self.side(bearer).stats).into_iter();
                    (hits.map(|hit| PendingHit { cause: Cause::Trigger, ..hit }).collect(), false)
                }
            };
            for hit in hits {
                _ = self.deal(hit, bearer, if is_own { bearer } else { bearer.other() });
            }
        }
    }

    fn ticks_to_next_event(&self) -> i64 {
        let Duel { attack, attacker, target, .. } = &self.duel;
        if attack.ability.phase() == Phase::Idle && attack.ability.charges() > 0 {
            return 1;
        }
        let statuses = [attacker, target].map(|side| side.stats.statuses.next_due());
        let contact = self.contact_due.map(|due| due - self.ticks);
        let waits = statuses.into_iter().chain([contact]).flatten();
        waits.fold(ticks(MOST_SECONDS), i64::min)
    }

    /// It stops early where the ability has something to do.
    fn pass(&mut self, most: i64) {
        let Duel { attack, attacker, target, .. } = &mut self.duel;
        let pace = if attack.is_hastened { Pace::of(&attacker.stats) } else { Pace::NORMAL };
        let passed = attack.ability.advance(most, pace);
        attacker.stats.advance(passed);
        target.stats.advance(passed);
        for pool in [&mut attack.pool, &mut attacker.shield, &mut target.shield] {
            pool.iter_mut().for_each(|pool| pool.pass(passed as f64 * TICK));
        }
        self.ticks += passed;
    }

    fn side(&mut self, side: Side) -> &mut Duellist<H> {
        match side {
            Side::Attacker => &mut self.duel.attacker,
            Side::Target => &mut self.duel.target,
        }
    }
}
