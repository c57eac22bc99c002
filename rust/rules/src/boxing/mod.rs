//! A boxing match as a deterministic state machine, with its replays, bots and career.

mod bot;
mod bout;
mod career;
mod lab;
mod opponent;
mod player;
mod profile;
mod referee;
mod replay;
mod rules;
mod saved;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use bot::{Bot, Skill};
pub use bout::{Board, Bout};
pub use career::Career;
pub use lab::{Lab, Outcome, Tally, fight};
pub use profile::{Attack, BoxerPhase, Pattern, Profile};
pub use replay::{Playback, Replay, TimedInput};
pub use rules::Rules;
pub use saved::{Pace, SavedMatch};
pub use vocabulary::*;
