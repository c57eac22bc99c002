//! The classes that only one game of the arcade needs: its campaign.

mod arcade_challenge;
mod artillery_ladder;
mod boxing_career;
mod opponents;
mod run;
mod season;
