//! The classes that only one game of the arcade needs: its campaign.

mod artillery_ladder;
mod boxing_career;
mod run;
mod season;
