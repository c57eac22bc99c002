//! A shell's way from the barrel to its blast: flying, splitting, bouncing, rolling and digging.

use super::flight::facing;
use super::{Duel, Event, Field, Flight, Point, Shell, Tricks};
use crate::files::{Fault, check_range};
use crate::kit::{TICK, named_enum, ticks};
use serde::{Deserialize, Serialize};

/// The share of its speed that a shell keeps in a bounce, and as it begins to roll.
const BOUNCE_SHARE: f64 = 0.42;
const ROLL_SHARE: f64 = 0.5;
/// The share of its speed that a rolling shell loses in a second.
const ROLL_FRICTION: f64 = 0.8;
const MAX_ROLL_SPEED: f64 = 600.0;
const DIG_STEP: f64 = 7.0;
/// Bombs begin this far over the highest ground, each higher than the last, and at this speed.
const BOMB_HEIGHT: f64 = 420.0;
const BOMB_STAGGER: f64 = 60.0;
const BOMB_SPEED: f64 = 120.0;

named_enum! {
    Motion { Flying = "flying", Dropping = "dropping", Rolling = "rolling", Digging = "digging" }
}

named_enum! { Verdict { Hit = "hit", Short = "short", Long = "long", Blocked = "blocked" } }

/// How far a shell has come with its tricks.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub motion: Motion,
    pub is_traced: bool,
    /// From then on it neither splits nor calls bombs.
    pub has_struck: bool,
    pub bounces: i64,
    pub rolled_ticks: i64,
    pub dug: f64,
}

impl Progress {
    pub(super) fn check(&self) -> Result<(), Fault> {
        check_range("bounces", self.bounces, 0, Tricks::MAX_COUNT)?;
        check_range("rolled_ticks", self.rolled_ticks, 0, ticks(Tricks::MAX_ROLL_SECONDS))?;
        check_range("dug", self.dug, 0.0, Tricks::MAX_LENGTH + DIG_STEP)
    }
}

/// Where a shot first struck, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landing {
    pub at: Point,
    /// Past the middle of the other tank; negative is short.
    pub overshoot: f64,
    pub verdict: Verdict,
    pub wind: f64,
}

impl Duel {
    pub(super) fn move_shells(&mut self) {
        for flight in std::mem::take(&mut self.state.flights) {
            match flight.progress.motion {
                Motion::Flying | Motion::Dropping => self.fly(flight),
                Motion::Rolling => self.roll(flight),
                Motion::Digging => self.dig(flight),
            }
        }
        if self.state.flights.is_empty() {
            self.settle();
        }
    }

    fn fly(&mut self, mut flight: Flight) {
        let was_rising = flight.velocity[1] < 0.0;
        let field = match flight.progress.motion {
            Motion::Dropping => Field { wind: 0.0, ..self.field() },
            _ => self.field_for(&self.state.loaded),
        };
        let struck = field.fly(&mut flight, field.ceiling());
        self.trace(&flight);
        let is_at_apex = was_rising && flight.velocity[1] >= 0.0 && !flight.progress.has_struck;
        if struck {
            self.strike(flight);
        } else if is_at_apex && self.state.loaded.fragments > 1 {
            self.split(flight);
        } else {
            self.state.flights.push(flight);
        }
    }

    fn trace(&mut self, flight: &Flight) {
        if flight.progress.is_traced {
            self.state.traces[self.state.turn].push(flight.position);
        }
    }

    /// The middle fragment comes first, and the trace follows it.
    fn split(&mut self, flight: Flight) {
        let Shell { fragments, spread, .. } = self.state.loaded;
        for index in 0..fragments {
            let place = (index + fragments / 2) % fragments;
            let mut fragment = flight;
            fragment.velocity[0] += from_middle(place, fragments) * spread;
            fragment.progress.is_traced = index == 0;
            self.state.flights.push(fragment);
        }
        self.events.push(Event::Split(flight.position));
    }

    fn strike(&mut self, mut flight: Flight) {
        let tricks = self.state.loaded.tricks.clone();
        let is_first_strike = !flight.progress.has_struck;
        flight.progress.has_struck = true;
        let is_unreported = is_first_strike || self.state.landings[self.state.turn].is_none();
        if is_unreported && flight.progress.is_traced {
            self.note_landing(&flight);
        }
        if is_first_strike && tricks.bombs > 0 {
            self.call_bombs(flight.position);
        } else if self.field().is_in_a_tank(flight.position) {
            self.explode(flight.position);
        } else if flight.progress.bounces < tricks.bounces {
            self.bounce(flight);
        } else if flight.progress.rolled_ticks < ticks(tricks.roll_seconds) {
            flight.velocity = [flight.velocity[0] * ROLL_SHARE, 0.0];
            self.go_on(flight, Motion::Rolling);
        } else if flight.progress.dug < tricks.dig_length {
            self.go_on(flight, Motion::Digging);
        } else {
            self.explode(flight.position);
        }
    }

    fn note_landing(&mut self, flight: &Flight) {
        let (side, at) = (self.state.turn, flight.position);
        let overshoot = (at[0] - self.state.tank_x[1 - side]) * facing(side);
        let verdict = if self.state.landings[side].is_some() {
            Verdict::Hit
        } else if overshoot > 0.0 {
            Verdict::Long
        } else if self.field_for(&self.state.loaded).would_reach(side, *flight) {
            Verdict::Blocked
        } else {
            Verdict::Short
        };
        self.state.landings[side] = Some(Landing { at, overshoot, verdict, wind: self.state.wind });
    }

    /// Another fragment may hit before the traced one strikes.
    pub(super) fn note_hit(&mut self, at: Point) {
        let hit = Landing { at, overshoot: 0.0, verdict: Verdict::Hit, wind: self.state.wind };
        self.state.landings[self.state.turn].get_or_insert(hit).verdict = Verdict::Hit;
    }

    fn go_on(&mut self, mut flight: Flight, motion: Motion) {
        flight.progress.motion = motion;
        self.state.flights.push(flight);
        self.events.push(Event::Touched { at: flight.position, motion });
    }

    /// They fall in a row, from the shooter's side first.
    fn call_bombs(&mut self, at: Point) {
        let Shell { spread, tricks: Tricks { bombs, .. }, .. } = self.state.loaded;
        let lowest = self.state.terrain.peak() - BOMB_HEIGHT;
        for index in 0..bombs {
            let x = at[0] + from_middle(index, bombs) * spread * facing(self.state.turn);
            self.state.flights.push(Flight {
                position: [x, lowest - index as f64 * BOMB_STAGGER],
                velocity: [0.0, BOMB_SPEED],
                progress: Progress {
                    motion: Motion::Dropping,
                    has_struck: true,
                    ..Progress::default()
                },
            });
        }
        self.events.push(Event::Touched { at, motion: Motion::Dropping });
    }

    /// Always onwards and upwards, whatever the slope, so that a player can foresee it.
    fn bounce(&mut self, mut flight: Flight) {
        self.explode(flight.position);
        let [along, down] = flight.velocity;
        flight.velocity = [along * BOUNCE_SHARE, -down.abs() * BOUNCE_SHARE];
        flight.progress.bounces += 1;
        self.state.flights.push(flight);
    }

    fn roll(&mut self, mut flight: Flight) {
        let terrain = &self.state.terrain;
        let slope = terrain.slope(flight.position[0], DIG_STEP);
        let pull = self.ballistics.gravity * slope / (1.0 + slope * slope);
        let speed = flight.velocity[0] + (pull - flight.velocity[0] * ROLL_FRICTION) * TICK;
        let speed = speed.clamp(-MAX_ROLL_SPEED, MAX_ROLL_SPEED);
        let x = flight.position[0] + speed * TICK;
        flight.position = [x, terrain.ground(x)];
        flight.velocity = [speed, 0.0];
        flight.progress.rolled_ticks += 1;
        self.trace(&flight);
        let has_time = flight.progress.rolled_ticks < ticks(self.state.loaded.tricks.roll_seconds);
        if has_time && !self.field().is_in_a_tank(flight.position) {
            self.state.flights.push(flight);
        } else {
            self.strike(Flight { velocity: [0.0, 1.0], ..flight });
        }
    }

    /// In a straight line. If it comes out of a hill, it flies on as fast as it went in.
    fn dig(&mut self, mut flight: Flight) {
        let [along, down] = flight.velocity;
        let speed = (along * along + down * down).sqrt().max(1.0);
        flight.position[0] += along / speed * DIG_STEP;
        flight.position[1] += down / speed * DIG_STEP;
        flight.progress.dug += DIG_STEP;
        self.trace(&flight);
        let is_spent = flight.progress.dug >= self.state.loaded.tricks.dig_length;
        if is_spent || self.field().is_in_a_tank(flight.position) {
            return self.explode(flight.position);
        }
        if !self.field().is_underground(flight.position) {
            flight.progress.motion = Motion::Flying;
            if flight.progress.is_traced {
                // That hill did not stop it, so its next strike is the one to learn from.
                self.state.landings[self.state.turn].take_if(|it| it.verdict != Verdict::Hit);
            }
        }
        self.state.flights.push(flight);
    }
}

/// How many places the one at `index` stands from the middle of a row.
fn from_middle(index: i64, count: i64) -> f64 {
    index as f64 - (count - 1) as f64 / 2.0
}
