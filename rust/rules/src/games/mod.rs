//! The campaigns of the arcade's games.

pub mod career;
pub mod challenge;
pub mod ladder;
pub mod run;
pub mod season;
