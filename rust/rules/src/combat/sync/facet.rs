//! The pieces of a view. Each is sent by itself.

use super::{Aim, Key, Vector};
use crate::combat::Phase;
use crate::files::Format;
use crate::kit::binary::{self, Short, short};
use crate::kit::{MAX_AMOUNT, TICK};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Facet {
    /// Time does not pass for the part by itself.
    Paused(bool),
    /// An `Entry::Traits`.
    Traits(Key),
    Health {
        value: u32,
        regenable: u32,
    },
    Stamina {
        value: Ramp,
        is_sprinting: bool,
    },
    Statuses(Vec<StatusView>),
    /// The ticks of `protect`, and those that follow a hit.
    Protection([u32; 2]),
    KnockBack {
        start: Vector,
        fade: Countdown,
    },
    Pool {
        value: Ramp,
        max: Short,
    },
    Use {
        phase: Phase,
        cast: Countdown,
        aim: Aim,
    },
    Charges {
        count: u32,
        next: Countdown,
    },
    /// The peer who may use the ability.
    Player(i32),
    /// That of a class in a higher layer, encoded.
    State(Vec<u8>),
    /// The creature was freed. If it was placed, this is the path of that scene.
    Gone(Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatusView {
    /// An `Entry::Status`.
    pub status: Key,
    pub stacks: u32,
    pub ends_in: Option<u32>,
}

/// In ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Countdown {
    pub left: u32,
    pub whole: u32,
}

/// A number that moves steadily to its end, after a wait.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ramp {
    #[serde(with = "short")]
    value: f64,
    #[serde(with = "short")]
    per_second: f64,
    #[serde(with = "short")]
    end: f64,
    wait: u32,
}

/// Two years of ticks, or any amount, fit.
pub(in crate::combat) fn narrow(number: i64) -> u32 {
    number.clamp(0, u32::MAX.into()) as u32
}

impl Facet {
    pub fn of_state(state: &impl Serialize) -> Self {
        Self::State(binary::encode(state))
    }

    /// None for any other facet, and for a state that fails its checks.
    pub fn state<T: Format>(&self) -> Option<T> {
        let Self::State(bytes) = self else { return None };
        binary::decode(bytes).ok().filter(|state: &T| state.check().is_ok())
    }

    pub(super) fn is_running(&self) -> bool {
        match self {
            Self::Stamina { value, .. } | Self::Pool { value, .. } => value.is_running(),
            Self::Statuses(statuses) => statuses.iter().any(|each| each.ends_in > Some(0)),
            Self::Protection(timers) => *timers != [0, 0],
            Self::KnockBack { fade: timer, .. }
            | Self::Use { cast: timer, .. }
            | Self::Charges { next: timer, .. } => timer.left > 0,
            _ => false,
        }
    }

    pub fn advance(&mut self, ticks: u32) {
        let count_down = |left: &mut u32| *left = left.saturating_sub(ticks);
        match self {
            Self::Stamina { value, .. } | Self::Pool { value, .. } => value.advance(ticks),
            Self::Statuses(statuses) => {
                statuses.iter_mut().flat_map(|each| &mut each.ends_in).for_each(count_down);
            }
            Self::Protection(timers) => timers.iter_mut().for_each(count_down),
            Self::KnockBack { fade: timer, .. }
            | Self::Use { cast: timer, .. }
            | Self::Charges { next: timer, .. } => count_down(&mut timer.left),
            _ => {}
        }
    }

    /// Whether it is `actual`, but for timers that are up to `slack` ticks off.
    pub(super) fn is_near(&self, actual: &Self, slack: u32) -> bool {
        let near = |own: u32, actual: u32| own.abs_diff(actual) <= slack;
        let timer = |own: &Countdown, actual: &Countdown| {
            own.whole == actual.whole && near(own.left, actual.left)
        };
        let status = |(own, actual): (&StatusView, &StatusView)| {
            (own.status, own.stacks) == (actual.status, actual.stacks)
                && own.ends_in.zip(actual.ends_in).map_or(own == actual, |(a, b)| near(a, b))
        };
        match (self, actual) {
            (
                Self::Stamina { value, is_sprinting },
                Self::Stamina { value: v, is_sprinting: s },
            ) => is_sprinting == s && value.is_near(v, slack),
            (Self::Pool { value, max }, Self::Pool { value: v, max: m }) => {
                max == m && value.is_near(v, slack)
            }
            (Self::Statuses(own), Self::Statuses(actual)) => {
                own.len() == actual.len() && own.iter().zip(actual).all(status)
            }
            (Self::Protection(own), Self::Protection(actual)) => {
                near(own[0], actual[0]) && near(own[1], actual[1])
            }
            (Self::KnockBack { start, fade }, Self::KnockBack { start: s, fade: f }) => {
                start == s && timer(fade, f)
            }
            (Self::Use { phase, cast, aim }, Self::Use { phase: p, cast: c, aim: a }) => {
                (phase, aim) == (p, a) && timer(cast, c)
            }
            (Self::Charges { count, next }, Self::Charges { count: c, next: n }) => {
                count == c && timer(next, n)
            }
            _ => self == actual,
        }
    }
}

impl Countdown {
    pub(in crate::combat) fn new(left: i64, whole: i64) -> Self {
        Self { left: narrow(left), whole: narrow(whole) }
    }

    /// From 1 down to 0.
    pub fn share_left(self) -> f64 {
        f64::from(self.left.min(self.whole)) / f64::from(self.whole.max(1))
    }
}

impl Ramp {
    pub(in crate::combat) fn new(value: f64, per_second: f64, end: f64, wait: i64) -> Self {
        if (end - value) * per_second > 0.0 {
            Self { value, per_second, end, wait: narrow(wait) }
        } else {
            Self { value, per_second: 0.0, end: 0.0, wait: 0 }
        }
    }

    /// From 0 to the largest amount, whatever was sent.
    pub fn value(self) -> f64 {
        within_limits(self.value)
    }

    fn is_running(&self) -> bool {
        self.per_second != 0.0 && self.value != self.end
    }

    fn advance(&mut self, ticks: u32) {
        let waited = ticks.min(self.wait);
        self.wait -= waited;
        let moved = self.value + self.per_second * f64::from(ticks - waited) * TICK;
        self.value = if self.per_second > 0.0 { moved.min(self.end) } else { moved.max(self.end) };
    }

    /// One that has come to rest is never near one that moves, so the last value is always sent.
    fn is_near(&self, actual: &Self, slack: u32) -> bool {
        let tolerance = self.per_second.abs() * f64::from(slack) * TICK;
        (self.per_second, self.end) == (actual.per_second, actual.end)
            && self.wait.abs_diff(actual.wait) <= slack
            && (self.value - actual.value).abs() <= tolerance
    }
}

/// Also for a number that is none.
pub(in crate::combat) fn within_limits(amount: f64) -> f64 {
    if amount > 0.0 { amount.min(MAX_AMOUNT as f64) } else { 0.0 }
}
