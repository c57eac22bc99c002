//! A boxing match as a deterministic state machine, with its replays and bots.

mod attack;
mod blind_bot;
mod bot;
mod bout;
mod habits;
mod hands;
mod lab;
mod mistakes;
mod opponent;
mod opportunist;
mod player;
mod profile;
mod punches;
mod referee;
mod replay;
mod rules;
mod saved;
mod skill;
#[cfg(test)]
mod tests;
mod vocabulary;
mod wind_up;

pub use attack::{Attack, Looks};
pub use bout::{Board, Bout};
pub use lab::{Lab, Outcome, Tally, fight};
pub use profile::{BoxerPhase, Pattern, Profile};
pub use replay::{Playback, Replay, TimedInput};
pub use rules::Rules;
pub use saved::{Pace, SavedMatch};
pub use skill::Skill;
pub use vocabulary::*;
